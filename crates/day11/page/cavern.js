// Draws the octopuses.

import { Board } from "app/board.js";
import { clearCanvas, css, ramp } from "app/canvas.js";

/** @import { Colour } from "app/canvas.js" */
/** @import { LegendEntry } from "app/page.js" */

/** @typedef {{ energy: Colour[], flashing: Colour, flashed: Colour }} Palette */

/** @type {Palette} */
export const BRIGHT = {
  energy: ramp([
    [24, 42, 84],
    [26, 76, 128],
    [24, 130, 158],
    [84, 214, 200],
  ]),
  flashing: [255, 252, 240],
  flashed: [255, 196, 138],
};

/**
 * All within a tenth of full luminance of each other, which is too little to count as a flash.
 * @type {Palette}
 */
const SOFT = {
  energy: ramp([
    [24, 42, 84],
    [22, 72, 110],
    [16, 98, 104],
  ]),
  flashing: [112, 78, 128],
  flashed: [112, 78, 128],
};

/** A dumbo octopus in a square of 100: a round mantle, two fins like ears, and a webbed skirt. */
const OCTOPUS = new Path2D(
  "M50 13C61 13 69 18 74 26C80 17 93 15 93 24C93 33 86 39 80 41C82 53 80 62 86 74" +
    "C88 82 76 85 70 78C68 89 54 89 50 80C46 89 32 89 30 78C24 85 12 82 14 74" +
    "C20 62 18 53 20 41C14 39 7 33 7 24C7 15 20 17 26 26C31 18 39 13 50 13Z",
);

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/**
 * An octopus and its glow, on a square that is twice its side. Glows are too slow to draw afresh.
 * @param {Colour} colour
 * @param {number} glow From 0 to 1.
 * @param {number} side
 * @returns {HTMLCanvasElement}
 */
function sprite(colour, glow, side) {
  const key = `${colour} ${glow} ${side}`;
  const known = sprites.get(key);
  if (known) return known;
  if (sprites.size > 100) sprites.clear();

  const canvas = document.createElement("canvas");
  const pen = clearCanvas(canvas, [2 * side, 2 * side]);
  pen.setTransform(side / 100, 0, 0, side / 100, side / 2, side / 2);
  Object.assign(pen, {
    fillStyle: css(colour),
    shadowColor: css(colour, glow),
    shadowBlur: side * 0.4,
  });
  pen.fill(OCTOPUS);
  sprites.set(key, canvas);
  return canvas;
}

/**
 * @param {string[]} symbols
 * @param {boolean} softly
 * @returns {Board}
 */
export function drawCavern(symbols, softly) {
  const { energy, flashing, flashed } = softly ? SOFT : BRIGHT;
  /** @param {number} cell */
  const level = (cell) => (symbols[cell] < "0" ? 10 : Number(symbols[cell]));
  /** @param {number} cell */
  const colourOf = (cell) => energy[level(cell)] ?? (symbols[cell] === "*" ? flashing : flashed);

  const board = new Board();
  if (!board.roomy) {
    board.fill(colourOf);
    return board;
  }
  const side = Math.round(board.side);
  for (const cell of board.cells()) {
    const glow = softly ? 0 : (level(cell) / 10) ** 3;
    const [x, y] = board.centre(cell).map((middle) => Math.round(middle - side));
    board.pen.drawImage(sprite(colourOf(cell), glow, side), x, y);
  }
  board.writeDigits((cell) => {
    const ink = level(cell) >= 7 && !softly ? "#06182a" : "#cfe0f5";
    return [symbols[cell] === "*" ? "" : symbols[cell].replace("+", "0"), ink];
  });
  return board;
}

/**
 * @param {string[]} symbols Those on the board.
 * @param {boolean} softly
 * @returns {LegendEntry[]}
 */
export function legendFor(symbols, softly) {
  const { energy, flashing, flashed } = softly ? SOFT : BRIGHT;
  const [isFlashing, hasFlashed] = ["*", "+"].map((symbol) => symbols.includes(symbol));
  /** @type {LegendEntry[]} */
  const entries = [];
  if (symbols.some((symbol) => symbol >= "0"))
    entries.push([energy.map((colour) => css(colour)), "energy 0 to 9"]);
  if (softly && (isFlashing || hasFlashed)) entries.push([[css(flashed)], "flashes in this step"]);
  if (!softly && isFlashing) entries.push([[css(flashing)], "flashing"]);
  if (!softly && hasFlashed) entries.push([[css(flashed)], "has flashed"]);
  return entries;
}
