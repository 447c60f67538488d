// Which piece of the grid is in view. Lengths are in CSS pixels, and pairs are across, then down.

import { element, page } from "app/page.js";

export const canvas = element("board", HTMLCanvasElement);

/** The room around the grid, and the largest that a cell is drawn. */
const MARGIN = 8;
const MAX_SIDE = 110;
/** A long strip is stretched to this thickness, or it would be too thin to see. */
const MIN_THICKNESS = 12;
/** A cell of this side shows its digit well. */
const READABLE_SIDE = 24;

let cells = [page.width, page.height];

/** A cell's side, or 0 to fit the whole grid. */
let side = 0;
/** The point of the grid, in cells, that is in the middle of the canvas. */
let middle = [0, 0];
/** @type {number | null} The cell last brought into view, until the user moves the view. */
let watched = null;

/** @returns {number[]} */
function room() {
  return [canvas.clientWidth, canvas.clientHeight];
}

/** @returns {number} The side at which the grid fits: whole screen pixels, unless it is tiny. */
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
  const [pitch, wholePitch] = [now, fit()].map((length) =>
    cells.map((count) => Math.max(length, MIN_THICKNESS / count)),
  );
  middle = cells.map((count, axis) => {
    // The gap beside the grid may be as wide as in the whole view, so that a zoom can stay over any
    // of its cells, and then one cell wider, so that a move off the grid shows.
    const half = (count * wholePitch[axis]) / 2 / pitch[axis] - (isWhole() ? 0 : 1);
    return Math.max(half, Math.min(middle[axis], count - half));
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
 * @param {number[]} point It stays over the same place of the grid.
 */
export function zoomAt(factor, point) {
  const before = onGrid(point);
  side = Math.min(layout().side * factor, MAX_SIDE);
  if (side <= fit()) side = 0;
  const after = onGrid(point);
  middle = middle.map((at, axis) => at + before[axis] - after[axis]);
  watched = null;
}

/**
 * @param {number} factor
 * @param {number | null} cell It stays in sight.
 */
export function zoom(factor, cell) {
  zoomAt(
    factor,
    room().map((length) => length / 2),
  );
  if (cell !== null) reveal(cell);
}

/** @param {number[]} by */
export function pan(by) {
  const { pitch } = layout();
  middle = middle.map((at, axis) => at - by[axis] / pitch[axis]);
  watched = null;
}

export function showWhole() {
  [side, watched] = [0, null];
}

/** @returns {number | null} */
export function watchedCell() {
  return watched;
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
    const [start, edge] = [
      corner[axis] + at * pitch[axis],
      Math.min(pitch[axis], room()[axis] / 4),
    ];
    return start < edge || start + pitch[axis] > room()[axis] - edge ? at + 0.5 : middle[axis];
  });
  watched = isWhole() ? null : cell;
}

/**
 * Puts a cell in the middle, large enough to read.
 * @param {number} cell
 */
export function showClosely(cell) {
  side = Math.max(side, READABLE_SIDE);
  middle = placeOf(cell).map((at) => at + 0.5);
  watched = cell;
}

/** Opens the view on a new grid: whole, or at the start of a strip that is too thin to read. */
export function resetView() {
  cells = [page.width, page.height];
  showWhole();
  if (fit() * Math.min(...cells) >= MIN_THICKNESS) return;
  side = READABLE_SIDE;
  middle = cells.map((count) => (count === Math.min(...cells) ? count / 2 : 0));
}

resetView();
