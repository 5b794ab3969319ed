// Tell a browser that is too old for the client so. It must run in those very browsers, so this
// file alone is a classic script in ES5.
/* eslint-disable no-var */

(function () {
  // All of these came to Safari in 15.4, and to Chrome and Firefox before their floors.
  var modern =
    "findLast" in Array.prototype &&
    "hasOwn" in Object &&
    "structuredClone" in window &&
    "reportError" in window &&
    "HTMLDialogElement" in window;
  var app = document.getElementById("app");
  var notice = document.getElementById("old-browser");
  if (!app || !notice) return;
  if (modern) return notice.remove();
  app.setAttribute("hidden", "");
  notice.removeAttribute("hidden");
})();
