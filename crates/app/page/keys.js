// The page's own keys. They give way only to a field, or to a control reached by keyboard.

/** @param {Record<string, () => void>} actions By key, such as `z` or `Shift+ArrowUp`. */
export function watchKeys(actions) {
  /** @type {Element | null} The control that has the focus only because it was clicked. */
  let clicked = null;
  addEventListener("pointerdown", ({ target }) => {
    clicked = target instanceof Element ? target.closest("button, select") : null;
  });

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab") clicked = null;
    const action =
      (event.shiftKey && actions[`Shift+${key}`]) || actions[key] || actions[key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;

    const takesKey =
      (target instanceof HTMLInputElement && target.type !== "range") ||
      (target instanceof HTMLSelectElement && target !== clicked) ||
      (target instanceof HTMLButtonElement && target !== clicked && key === " ");
    if (takesKey && key !== "Escape") return;
    event.preventDefault();
    // Or Firefox would still press the button when Space comes up.
    if (target === clicked && target instanceof HTMLElement) target.blur();
    action();
  });
}
