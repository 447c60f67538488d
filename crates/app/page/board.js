// One drawing of what is in view. Lengths are in the screen's own pixels.

import { clearCanvas } from "app/canvas.js";
import { page } from "app/page.js";
import { canvas, layout, placeOf } from "app/view.js";

/** @import { Colour } from "app/canvas.js" */

const swatches = document.createElement("canvas");

export class Board {
  constructor() {
    const { side, pitch, corner } = layout();
    this.pen = clearCanvas(canvas);
    this.side = side * devicePixelRatio;
    this.pitch = pitch.map((length) => length * devicePixelRatio);
    this.corner = corner.map((at) => Math.round(at * devicePixelRatio));
    /** Whether a cell has room for its digit. */
    this.roomy = side >= 15;

    /** The first column and row in view, and how many are. */
    this.first = this.corner.map((at, axis) => Math.max(Math.floor(-at / this.pitch[axis]), 0));
    this.count = [canvas.width, canvas.height].map((length, axis) => {
      const past = Math.ceil((length - this.corner[axis]) / this.pitch[axis]);
      return Math.max(Math.min(past, [page.width, page.height][axis]) - this.first[axis], 1);
    });
  }

  /** @returns {Generator<number>} The cells in view. */
  *cells() {
    for (let y = this.first[1]; y < this.first[1] + this.count[1]; y++) {
      for (let x = this.first[0]; x < this.first[0] + this.count[0]; x++) yield y * page.width + x;
    }
  }

  /**
   * @param {number} cell
   * @returns {boolean} Whether it is in view, or next to a cell that is.
   */
  isNear(cell) {
    const { first, count } = this;
    return placeOf(cell).every(
      (at, axis) => at >= first[axis] - 1 && at <= first[axis] + count[axis],
    );
  }

  /**
   * @param {number} cell
   * @returns {number[]}
   */
  centre(cell) {
    return placeOf(cell).map((at, axis) => this.corner[axis] + (at + 0.5) * this.pitch[axis]);
  }

  /** @param {(cell: number) => Colour} colourOf */
  fill(colourOf) {
    const { first, count, pitch, corner } = this;
    // Where cells outnumber the pixels, a pixel shows the first of its cells.
    const [across, down] = count.map((cells, axis) => Math.ceil(cells * Math.min(pitch[axis], 1)));
    const image = new ImageData(across, down);
    const bytes = image.data.fill(255);
    for (let y = 0; y < down; y++) {
      const row = (first[1] + Math.floor((y * count[1]) / down)) * page.width + first[0];
      for (let x = 0; x < across; x++) {
        const colour = colourOf(row + Math.floor((x * count[0]) / across));
        for (let i = 0; i < 3; i++) bytes[4 * (y * across + x) + i] = colour[i];
      }
    }
    clearCanvas(swatches, [across, down]).putImageData(image, 0, 0);
    const [left, top] = corner.map((at, axis) => at + first[axis] * pitch[axis]);
    this.pen.imageSmoothingEnabled = false;
    this.pen.drawImage(swatches, left, top, count[0] * pitch[0], count[1] * pitch[1]);
  }

  /** @param {(cell: number) => [digit: string, colour: string]} digitOf */
  writeDigits(digitOf) {
    if (!this.roomy) return;
    const pixels = Math.max(this.side * 0.34, 9 * devicePixelRatio);
    this.pen.font = `600 ${pixels}px system-ui, sans-serif`;
    this.pen.textAlign = "center";
    for (const cell of this.cells()) {
      const [[digit, colour], [x, y]] = [digitOf(cell), this.centre(cell)];
      this.pen.fillStyle = colour;
      this.pen.fillText(digit, x, y + 0.36 * pixels);
    }
  }

  /** @param {number} cell */
  outline(cell) {
    const [[x, y], side] = [this.centre(cell), Math.max(this.side, 9 * devicePixelRatio)];
    for (const [strokeStyle, width] of /** @type {const} */ ([
      ["#000", 4],
      ["#fff", 2],
    ])) {
      Object.assign(this.pen, { strokeStyle, lineWidth: width * devicePixelRatio });
      this.pen.strokeRect(x - side / 2, y - side / 2, side, side);
    }
  }
}
