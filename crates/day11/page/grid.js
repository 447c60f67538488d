// A starting grid: reading it from the user's text or from the address, and writing it back.

import { abridge } from "app/fields.js";
import { count } from "app/page.js";
import { maxCells, realSide } from "day11/given.js";

/** @import { Grid } from "day11/rules.js" */

/** Its message tells the user why the text is no grid. */
export class NoGrid extends Error {}

/**
 * @param {Grid} one
 * @param {Grid} other
 * @returns {boolean}
 */
export function isSameGrid(one, other) {
  return one.width === other.width && one.digits === other.digits;
}

/**
 * @param {Grid} grid
 * @returns {string[]}
 */
export function rowsOf({ width, height, digits }) {
  return Array.from({ length: height }, (_, row) => digits.slice(row * width, (row + 1) * width));
}

/**
 * @param {string} line Digits, with nothing or with one kind of separator between them.
 * @param {number} number The line's, from 1.
 * @returns {string} The digits.
 */
function readRow(line, number) {
  const stray = /[^\d\s,;]/u.exec(line);
  if (stray) {
    throw new NoGrid(`Line ${number}, column ${stray.index + 1}: “${stray[0]}” is not a digit.`);
  }
  const [separator] = /\D+/.exec(line.trim()) ?? [""];
  const values = line.trim().split(separator);
  const wrong = values.find((value) => !/^\d$/.test(value));
  if (wrong === undefined) return values.join("");
  const what = wrong === "" ? "an empty value" : `“${abridge(wrong)}”`;
  throw new NoGrid(`Line ${number} holds ${what}, but an energy is one digit.`);
}

/**
 * @param {string} text
 * @returns {Grid}
 * @throws {NoGrid}
 */
export function readGrid(text) {
  const lines = text.split(/\r\n|\r|\n/).map((line, index) => ({ line, number: index + 1 }));
  const filled = lines.filter(({ line }) => line.trim() !== "");
  if (filled.length === 0) throw new NoGrid("There is no grid here. Paste or type rows of digits.");

  const rows = filled.map(({ line, number }) => readRow(line, number));
  const width = rows[0].length;
  for (const [index, { number }] of filled.entries()) {
    if (rows[index].length !== width) {
      const has = `Line ${number} has ${count(rows[index].length, "digit")}`;
      throw new NoGrid(`${has}, but line ${filled[0].number} has ${width}.`);
    }
    if (number !== filled[0].number + index) {
      const blank = filled[0].number + index;
      throw new NoGrid(`Line ${blank} is blank, so this may be two grids.`);
    }
  }
  const digits = rows.join("");
  if (digits.length > maxCells) {
    throw new NoGrid(`The page holds ${maxCells} octopuses, and this grid has ${digits.length}.`);
  }
  return { width, height: rows.length, digits };
}

/**
 * A damaged puzzle input can still be a rectangle. These are the shapes that the program refuses.
 * @param {Grid} grid
 * @returns {string | null} The likely cause, if the grid has such a shape.
 */
export function doubtAbout(grid) {
  const { width, height, digits } = grid;
  const size = `This grid is ${width}×${height}`;
  if (width === height) return null;

  const rows = rowsOf(grid);
  const repeatsSquare = height % width === 0 && rows.every((row, y) => row === rows[y % width]);
  if (repeatsSquare && rows.some((row) => row !== rows[0])) {
    return `${size}, and may have been pasted more than once: it repeats from row ${width + 1}.`;
  }
  const sizes = `${size}, but a puzzle input is ${realSide}×${realSide}.`;
  if (digits.length === realSide * realSide) return `${sizes} Its line breaks may have moved.`;
  if (width !== realSide && height !== realSide) return null;
  const lines = width === realSide ? "Rows" : "Columns";
  const change = digits.length < realSide * realSide ? "lost" : "added";
  return `${sizes} ${lines} may have been ${change}.`;
}

/**
 * @param {Grid} grid
 * @returns {Record<string, string>} With the size, an address that is cut short can be told.
 */
export function addressOfGrid({ width, height, digits }) {
  return { size: `${width}x${height}`, grid: digits };
}

/**
 * @param {URLSearchParams} saved
 * @returns {Grid | null} It is null if the address has no whole grid.
 */
export function gridInAddress(saved) {
  const size = /^(\d+)x(\d+)$/.exec(saved.get("size") ?? "");
  const digits = saved.get("grid") ?? "";
  if (!size || !/^\d+$/.test(digits) || digits.length > maxCells) return null;
  const [width, height] = [Number(size[1]), Number(size[2])];
  return width * height === digits.length ? { width, height, digits } : null;
}
