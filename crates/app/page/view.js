// Which piece of the grid is in view. Lengths are in CSS pixels, and pairs are across, then down.

import { element, page } from "app/page.js";

export const canvas = element("board", HTMLCanvasElement);

/** The room around the grid, and the largest that a cell is drawn. */
const MARGIN = 8;
const MAX_SIDE = 110;
/** A long strip is stretched to this thickness, or it would be too thin to see. */
const MIN_THICKNESS = 12;
/** A strip that cannot be read whole opens at its start, with cells of this side. */
const READABLE_SIDE = 24;

const cells = [page.width, page.height];

/** A cell's side, or 0 to fit the whole grid. */
let side = 0;
/** The point of the grid, in cells, that is in the middle of the canvas. */
let middle = [0, 0];

/** @returns {number[]} */
function room() {
  return [canvas.clientWidth, canvas.clientHeight];
}

/** @returns {number} The side at which the whole grid fits: whole screen pixels, if that wastes little. */
function fit() {
  const sides = room().map((length, axis) => Math.max(length - 2 * MARGIN, 1) / cells[axis]);
  const pixels = Math.min(...sides, MAX_SIDE) * devicePixelRatio;
  return (pixels < 6 ? pixels : Math.floor(pixels)) / devicePixelRatio;
}

/**
 * @returns {{ side: number, pitch: number[], corner: number[] }} A cell's side, how far apart the
 *   cells are once a strip is stretched, and where the grid's top left corner is on the canvas.
 */
export function layout() {
  const now = Math.max(side, fit());
  const pitch = cells.map((count) => Math.max(now, MIN_THICKNESS / count));
  middle = room().map((length, axis) => {
    // The grid may not be dragged out of sight.
    const half = Math.min((length / 2 - MARGIN) / pitch[axis], cells[axis] / 2);
    return Math.max(half, Math.min(middle[axis], cells[axis] - half));
  });
  const corner = room().map((length, axis) => length / 2 - middle[axis] * pitch[axis]);
  return { side: now, pitch, corner };
}

/**
 * @param {number[]} point On the canvas.
 * @returns {number[]} On the grid, in cells.
 */
function onGrid(point) {
  const { pitch, corner } = layout();
  return point.map((at, axis) => (at - corner[axis]) / pitch[axis]);
}

/**
 * @param {number[]} point
 * @returns {number | null} A cell is named by its place row by row.
 */
export function cellAt(point) {
  const [x, y] = onGrid(point).map(Math.floor);
  return x >= 0 && x < page.width && y >= 0 && y < page.height ? y * page.width + x : null;
}

/**
 * @param {number} cell
 * @returns {number[]} Its column and row, from 0.
 */
export function placeOf(cell) {
  return [cell % page.width, Math.floor(cell / page.width)];
}

/**
 * @param {number} factor
 * @param {number[]} [point] It stays over the same place of the grid.
 */
export function zoom(factor, point = room().map((length) => length / 2)) {
  const before = onGrid(point);
  side = Math.min(layout().side * factor, MAX_SIDE);
  if (side <= fit()) side = 0;
  const after = onGrid(point);
  middle = middle.map((at, axis) => at + before[axis] - after[axis]);
}

/** @param {number[]} by */
export function pan(by) {
  const { pitch } = layout();
  middle = middle.map((at, axis) => at - by[axis] / pitch[axis]);
}

export function showWhole() {
  side = 0;
}

/** @returns {boolean} */
export function isWhole() {
  return side <= fit();
}

/**
 * Brings a cell to the middle, if it is out of sight or at the very edge.
 * @param {number} cell
 */
export function reveal(cell) {
  const { pitch, corner } = layout();
  middle = placeOf(cell).map((at, axis) => {
    const start = corner[axis] + at * pitch[axis];
    return start < 0 || start + pitch[axis] > room()[axis] ? at + 0.5 : middle[axis];
  });
}

if (fit() * Math.min(...cells) < MIN_THICKNESS) side = READABLE_SIDE;
