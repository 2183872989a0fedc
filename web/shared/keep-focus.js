// When a control goes away or is disabled, the browser drops its focus on the body, where a keyboard user sees nothing.

/** Focuses a part of the page that is no control, so that the next Tab goes into it. @param {Element | null} part */
export function focusPart(part) {
  if (!(part instanceof HTMLElement)) return;
  if (part.tabIndex < 0 && !part.hasAttribute("tabindex")) {
    part.tabIndex = -1;
    // Not when the whole window is left, or the focus could not come back here.
    part.addEventListener("blur", () => document.hasFocus() && part.removeAttribute("tabindex"), { once: true });
  }
  part.focus({ preventScroll: true });
}

/** @param {Element} element */
const canHoldFocus = (element) => element.getClientRects().length > 0 && !element.matches(":disabled");

/** Hands a lost focus to the nearest part that is left. Not to a control, which a second Enter would press. */
export function keepFocus() {
  /** The focused element, then its ancestors. @type {Element[]} */
  let trail = [];

  const observer = new MutationObserver(() => {
    const [focused, ...around] = trail;
    const { activeElement, body } = document;
    // Measuring forces a layout, which typing must not wait for.
    if (
      !focused ||
      (activeElement === focused && focused.matches("textarea:enabled, input:enabled, .cm-content, .surface"))
    )
      return;
    if ((activeElement !== focused && activeElement !== body) || canHoldFocus(focused)) return;
    focusPart(around.find((part) => part.clientHeight > 0 && canHoldFocus(part)) ?? document.querySelector("main"));
  });

  addEventListener("focusin", (event) => {
    trail = event.composedPath().flatMap((node) => (node instanceof Element && node.matches("body *") ? node : []));
    if (!trail[0]?.matches(":focus-visible")) return observer.disconnect();
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled", "class"] });
  });
  addEventListener("pointerdown", () => observer.disconnect(), { capture: true });
}
