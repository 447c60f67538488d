// The fields in which the user types a number.

import { setText } from "app/page.js";

/** A remark quotes no more of what was typed. The largest step has 19 digits. */
const MAX_QUOTED = 20;

/** @type {HTMLInputElement | null} The field whose text is typed and not yet entered. */
let edited = null;

/**
 * Sets a field's value, unless the user is typing in it.
 * @param {HTMLInputElement} field
 * @param {string | number} value
 */
export function setValue(field, value) {
  if (field === edited || field.value === `${value}`) return;
  field.value = `${value}`;
  if (field === document.activeElement) field.select();
}

/**
 * @param {string} text
 * @returns {boolean}
 */
export function isNumber(text) {
  return text.trim() !== "" && !Number.isNaN(Number(text));
}

/**
 * Compares exactly, also where the numbers are too large for a `number`.
 * @param {string} text A number, of any size.
 * @param {string | number | bigint} integer
 * @returns {boolean}
 */
export function isSameNumber(text, integer) {
  if (/^\d+$/.test(text)) return BigInt(text) === BigInt(integer);
  return Number(text) === Number(integer);
}

/**
 * @param {string} text
 * @returns {string} Its start, if it is too long for a remark.
 */
export function abridge(text) {
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}

/**
 * Enter takes the field's value, and so does leaving it after typing. Escape cancels.
 * @param {HTMLInputElement} field
 * @param {(text: string) => string | null} take It returns a remark, if it could not do as asked.
 * @param {() => void} refresh Writes what is on show back into the field.
 */
export function watchField(field, take, refresh) {
  let isToBeTaken = false;
  field.addEventListener("focus", () => field.select());
  field.oninput = () => {
    edited = field;
    isToBeTaken = true;
  };
  field.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    // Elsewhere, Escape clears the pin.
    event.stopPropagation();
    isToBeTaken = event.key === "Enter";
    field.blur();
  };
  field.onblur = () => {
    const text = field.value.trim();
    let remark = null;
    edited = null;
    if (isToBeTaken) {
      const isTypo = text !== "" && !isNumber(text);
      remark = isTypo ? `“${abridge(text)}” is not a number.` : take(text);
    }
    isToBeTaken = false;
    refresh();
    setText("remark", remark);
  };
}
