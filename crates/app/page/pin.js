// The one cell that the user is looking at: pinned by a tap, a key or its row and column.

import { isSameNumber, setValue } from "app/fields.js";
import { count, element, page } from "app/page.js";
import { placeOf, reveal, watchedCell } from "app/view.js";

const fields = [element("column", HTMLInputElement), element("row", HTMLInputElement)];
const clear = element("unpin", HTMLButtonElement);

/** @type {number | null} */
let pinned = null;
/** @type {number | null} */
let hovered = null;

/** @returns {number | null} The pinned cell, or failing that the one under the mouse. */
export function chosenCell() {
  return pinned ?? hovered;
}

/** @returns {number | null} */
export function pinnedCell() {
  return pinned;
}

/** @returns {number | null} The cell that the user turned to last, which a zoom keeps in sight. */
export function cellOfInterest() {
  if (pinned === null) return hovered ?? watchedCell();
  return watchedCell() ?? pinned;
}

/** @param {number | null} cell */
export function hover(cell) {
  hovered = cell;
}

/** @param {number | null} cell */
export function pin(cell) {
  [pinned, hovered] = [cell, null];
  if (cell !== null) reveal(cell);
}

export function showPin() {
  const place = pinned === null ? ["", ""] : placeOf(pinned).map((at) => at + 1);
  fields.forEach((field, axis) => setValue(field, place[axis]));
  clear.disabled = pinned === null;
}

/** @param {number[]} place A column and a row from 0. Off the grid, the nearest cell is pinned. */
function pinNearest(place) {
  const [x, y] = place.map((at, axis) =>
    Math.max(0, Math.min(Math.round(at) || 0, [page.width, page.height][axis] - 1)),
  );
  pin(y * page.width + x);
}

/** @param {number[]} by */
export function nudge(by) {
  const from = chosenCell();
  pinNearest(from === null ? [0, 0] : placeOf(from).map((at, axis) => at + by[axis]));
}

/** @param {(string | null)[]} texts A column and a row from 1, of which one may be missing. */
function pinWritten(texts) {
  if (texts.some(Boolean)) pinNearest(texts.map((text) => Number(text) - 1));
  else pin(null);
}

/** @returns {string | null} A remark, if the grid has no such cell. */
export function pinTyped() {
  const texts = fields.map((field) => field.value.trim());
  pinWritten(texts);
  if (pinned === null) return null;
  const place = placeOf(pinned);
  if (texts.every((text, axis) => text === "" || isSameNumber(text, place[axis] + 1))) return null;
  const size = `${count(page.height, "row")} and ${count(page.width, "column")}`;
  return `The grid has ${size}, so the nearest cell is pinned.`;
}

/** @returns {Record<string, string>} For the address. */
export function savePin() {
  if (pinned === null) return {};
  const [column, row] = placeOf(pinned).map((at) => `${at + 1}`);
  return { row, column };
}

/** @param {URLSearchParams} saved */
export function restorePin(saved) {
  pinWritten([saved.get("column"), saved.get("row")]);
}

/**
 * @param {number} cell
 * @returns {string}
 */
export function nameOf(cell) {
  const [x, y] = placeOf(cell);
  return `row ${y + 1}, column ${x + 1}`;
}
