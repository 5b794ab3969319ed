// Notifications on this device, if its player asks for them. Browsers allow them only on HTTPS.

import { address, ask } from "../api.js";
import { h } from "../dom.js";
import { standalone } from "../edition.js";
import { toggle } from "../forms.js";
import { preference, recall, remember } from "../memory.js";

/** @typedef {import("../words.js").Words} Words */

const isSecure = !standalone && location.protocol === "https:";
const canPush = isSecure && "serviceWorker" in navigator && "PushManager" in window;

function isNotified() {
  return canPush && recall("notified") === true && Notification.permission === "granted";
}

/** @param {Words} words */
export function notifySwitch(words) {
  // An iPhone has them only for a page that is on its home screen.
  if (isSecure && !canPush && "standalone" in navigator && !navigator.standalone) {
    return h("p", { class: "soft small" }, words.say("notify.install"));
  }
  const [label, help] = [words.say("notify.switch"), words.say("notify.help")];
  /** @param {boolean} on */
  const change = async (on) => {
    await (on ? subscribe(words) : ask("DELETE", "me/notifications", { tries: 3 }));
    remember("notified", on);
  };
  return canPush && toggle({ key: "notify", label, help, on: isNotified(), onChange: change });
}

/**
 * Put away a table's notification, and renew the subscription: its address, the language or the
 * theme may have changed.
 * @param {Words} words
 * @param {string} page
 */
export async function catchUp(words, page) {
  if (!isNotified()) return;
  const registration = await subscribe(words).catch(() => null);
  for (const shown of (await registration?.getNotifications({ tag: page })) ?? []) shown.close();
}

/** @param {Words} words */
async function subscribe(words) {
  // First, while it still counts as the answer to a tap.
  if (
    Notification.permission !== "granted" &&
    (await Notification.requestPermission()) !== "granted"
  ) {
    throw new Error(words.say("notify.blocked"));
  }
  const { key } = await ask("GET", "me/notifications");
  const options = { userVisibleOnly: true, applicationServerKey: key };
  await navigator.serviceWorker.register(address("service-worker.js"));
  const registration = await navigator.serviceWorker.ready;
  const { pushManager } = registration;
  // One that was made for another database's key must go first.
  const afresh = async () => {
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  };
  const subscription = await pushManager
    .subscribe(options)
    .catch((error) => (error.name === "InvalidStateError" ? afresh() : null));
  if (!subscription) throw new Error(words.say("notify.failed"));
  const { endpoint, keys } = subscription.toJSON();
  const body = { endpoint, keys, theme: preference("theme") };
  await ask("PUT", "me/notifications", { body, tries: 3 });
  return registration;
}
