// The fields in which the user types a number.

/**
 * Sets a field's value, unless the user is in it.
 * @param {HTMLInputElement} field
 * @param {string | number} value
 */
export function setValue(field, value) {
  if (field !== document.activeElement && field.value !== `${value}`) field.value = `${value}`;
}

/**
 * @param {string} text
 * @returns {boolean}
 */
export function isNumber(text) {
  return text.trim() !== "" && !Number.isNaN(Number(text));
}

/**
 * Enter takes the field's value, and so does leaving it after typing. Escape cancels.
 * @param {HTMLInputElement} field
 * @param {() => void} take
 * @param {() => void} refresh Writes what is on show back into the field.
 */
export function watchField(field, take, refresh) {
  let isToBeTaken = false;
  field.onfocus = () => field.select();
  field.oninput = () => (isToBeTaken = true);
  field.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    // Elsewhere, Escape clears the pin.
    event.stopPropagation();
    isToBeTaken = event.key === "Enter";
    field.blur();
  };
  field.onblur = () => {
    if (isToBeTaken) take();
    isToBeTaken = false;
    refresh();
  };
}
