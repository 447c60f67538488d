// The canvas that shows the grid, drawn in the screen's own pixels so that it stays sharp.

import { element, page } from "common/page.js";

/** @typedef {[red: number, green: number, blue: number]} Colour */

/**
 * @param {Colour} colour
 * @param {number} [opacity]
 * @returns {string}
 */
export function css(colour, opacity = 1) {
  return `rgb(${colour.join(" ")} / ${opacity})`;
}

/**
 * Ten colours, one for each digit, evenly along `stops`.
 * @param {Colour[]} stops
 * @returns {Colour[]}
 */
export function ramp(stops) {
  return Array.from({ length: 10 }, (_, digit) => {
    const along = (digit / 9) * (stops.length - 1);
    const [from, to] = [stops[Math.floor(along)], stops[Math.ceil(along)]];
    /** @param {number} i */
    const mix = (i) => Math.round(from[i] + (to[i] - from[i]) * (along % 1));
    return [mix(0), mix(1), mix(2)];
  });
}

/**
 * Empties a canvas, and gives it as many pixels as it covers unless `size` says otherwise.
 * @param {HTMLCanvasElement} canvas
 * @param {number[]} [size]
 * @returns {CanvasRenderingContext2D}
 */
export function clearCanvas(canvas, size) {
  const covered = [canvas.clientWidth, canvas.clientHeight].map((side) => side * devicePixelRatio);
  const [width, height] = (size ?? covered).map((side) => Math.max(1, Math.round(side)));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw");
  pen.clearRect(0, 0, width, height);
  return pen;
}

/** One drawing of the grid, in the middle of the canvas. A cell is named by its place row by row. */
export class Board {
  static canvas = element("board", HTMLCanvasElement);
  static #swatches = document.createElement("canvas");

  /** @param {number} margin Cells of room around the grid. */
  constructor(margin) {
    this.pen = clearCanvas(Board.canvas);
    const { width, height } = Board.canvas;
    const fit = Math.min(width / (page.width + 2 * margin), height / (page.height + 2 * margin));
    /** A cell's side in pixels: a whole number, unless that would waste much of the canvas. */
    this.side = Math.min(fit < 6 ? fit : Math.floor(fit), Math.floor(110 * devicePixelRatio));
    /** Whether a cell has room for its digit. */
    this.roomy = this.side >= 15 * devicePixelRatio;
    // A long strip is stretched, or it would be too thin to see.
    const least = Math.max(this.side, 12 * devicePixelRatio);
    this.width = Math.max(this.side * page.width, least);
    this.height = Math.max(this.side * page.height, least);
    this.left = Math.round((width - this.width) / 2);
    this.top = Math.round((height - this.height) / 2);
  }

  /**
   * @param {number} cell
   * @returns {[x: number, y: number]}
   */
  centre(cell) {
    return [
      this.left + ((cell % page.width) + 0.5) * (this.width / page.width),
      this.top + (Math.floor(cell / page.width) + 0.5) * (this.height / page.height),
    ];
  }

  /**
   * @param {MouseEvent} event
   * @returns {number | null}
   */
  cellUnder(event) {
    const x = (event.offsetX * devicePixelRatio - this.left) / this.width;
    const y = (event.offsetY * devicePixelRatio - this.top) / this.height;
    if (x < 0 || x >= 1 || y < 0 || y >= 1) return null;
    return Math.floor(y * page.height) * page.width + Math.floor(x * page.width);
  }

  /** @param {(cell: number) => Colour} colourOf */
  fill(colourOf) {
    const image = new ImageData(page.width, page.height);
    const bytes = image.data.fill(255);
    for (let cell = 0; cell < page.width * page.height; cell++) {
      const colour = colourOf(cell);
      for (let i = 0; i < 3; i++) bytes[4 * cell + i] = colour[i];
    }
    clearCanvas(Board.#swatches, [page.width, page.height]).putImageData(image, 0, 0);
    this.pen.imageSmoothingEnabled = this.side < 1;
    this.pen.drawImage(Board.#swatches, this.left, this.top, this.width, this.height);
  }

  /**
   * @param {(cell: number) => [digit: string, colour: string]} digitOf
   * @param {number} size As a share of a cell's side.
   */
  writeDigits(digitOf, size) {
    if (!this.roomy) return;
    const pixels = Math.max(this.side * size, 9 * devicePixelRatio);
    this.pen.font = `600 ${pixels}px system-ui, sans-serif`;
    this.pen.textAlign = "center";
    for (let cell = 0; cell < page.width * page.height; cell++) {
      const [[digit, colour], [x, y]] = [digitOf(cell), this.centre(cell)];
      this.pen.fillStyle = colour;
      this.pen.fillText(digit, x, y + 0.36 * pixels);
    }
  }
}
