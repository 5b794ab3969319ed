// On a device that is passed on: the way to sign its last player off.

import { command } from "../forms.js";

/**
 * @param {Pick<import("../shapes.js").Visit, "site" | "words">} page
 * @param {string} name
 */
export function notYou(page, name) {
  const onPress = async () => (await import("./devices.js")).askToSignOff(page);
  const control = { key: "not-you", commits: false, onPress };
  return command({ ...control, kind: "quiet" }, page.words.say("me.not_you", { name }));
}
