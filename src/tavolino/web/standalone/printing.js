// A browser prints only the part of a frame that is in view, so it is handed a copy of the page.

/** @param {HTMLIFrameElement} frame */
export function printWhole(frame) {
  /** @type {Element[]} */
  let copy = [];
  addEventListener("beforeprint", () => {
    const page = frame.contentDocument;
    if (!page) return;
    const style = document.createElement("style");
    style.textContent = [...page.styleSheets].map(rulesOf).join("");
    const app = document.importNode(/** @type {Element} */ (page.getElementById("app")), true);
    for (const image of app.querySelectorAll("img")) {
      image.src = new URL(String(image.getAttribute("src")), page.baseURI).href;
    }
    document.body.append(...(copy = [style, app]));
    document.documentElement.dataset.printing = "";
  });
  addEventListener("afterprint", () => {
    for (const part of copy) part.remove();
    delete document.documentElement.dataset.printing;
  });
}

/**
 * @param {CSSStyleSheet} sheet
 * @returns {string} With what it imports, which could not be fetched in time.
 */
function rulesOf(sheet) {
  const absolute = (/** @type {string} */ path) => new URL(path, sheet.href ?? undefined).href;
  const text = (/** @type {any} */ rule) =>
    rule.styleSheet ? rulesOf(rule.styleSheet) : rule.cssText.replace(/[\w/.-]+\.svg/g, absolute);
  return [...sheet.cssRules].map(text).join("");
}
