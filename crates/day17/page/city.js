// Draws the map and the routes on it.

import { page } from "common/page.js";
import { Board, css, ramp } from "common/board.js";
import { recording } from "day17/recording.js";

/** @import { Colour } from "common/board.js" */

export const HOT = ramp([
  [34, 14, 52],
  [96, 24, 96],
  [178, 48, 86],
  [240, 112, 52],
  [255, 198, 104],
]);
export const SETTLED = ramp([
  [12, 16, 38],
  [34, 52, 98],
  [84, 116, 164],
]);
/** @type {Colour} */
export const FRONT = [214, 250, 255];

const heats = Uint8Array.from(recording.heat, Number);

export class City extends Board {
  /**
   * @param {(number | null)[]} costs
   * @param {number} front Blocks that cost this much have just been reached.
   * @param {number} settled Blocks that cost up to this much are behind the front.
   */
  constructor(costs, front, settled) {
    super(0.5 + Math.max(page.width, page.height) / 80);
    /** @param {number} block */
    const colourOf = (block) => {
      const cost = costs[block] ?? Infinity;
      return cost > front ? HOT[heats[block]] : cost > settled ? FRONT : SETTLED[heats[block]];
    };
    this.fill(colourOf);
    if (!this.roomy) return;

    this.pen.fillStyle = "#120b14";
    const { left, top, width, height, side } = this;
    for (let x = 1; x < page.width; x++)
      this.pen.fillRect(left + x * side, top, devicePixelRatio, height);
    for (let y = 1; y < page.height; y++)
      this.pen.fillRect(left, top + y * side, width, devicePixelRatio);
    this.writeDigits((block) => {
      const [red, green] = colourOf(block);
      return [recording.heat[block], red + 2 * green > 400 ? "#1c0d18" : "#ffffffc4"];
    }, 0.34);
  }

  /**
   * @param {number[]} blocks
   * @param {Colour} colour
   * @param {"drive" | "faint" | "pointed"} style
   * @param {number} [lane] Moves the line aside, so that two routes can share a street.
   */
  drawRoute(blocks, colour, style, lane = 0) {
    const width =
      Math.max(this.side * 0.11, 2.2 * devicePixelRatio) * (style === "drive" ? 1 : 0.7);
    // On a roomy map the line passes beside the digits.
    const aside = (this.roomy ? this.side * 0.27 : width * 0.5) * (lane || (this.roomy ? 1 : 0));
    const points = blocks.map((block) => this.centre(block).map((middle) => middle + aside));
    const line = new Path2D();
    for (const [x, y] of points) line.lineTo(x, y);
    const head = new Path2D();
    const [x, y] = points[points.length - 1];
    head.arc(x, y, width * (this.roomy ? 1.5 : 2.4), 0, 2 * Math.PI);

    const { pen } = this;
    pen.save();
    Object.assign(pen, {
      lineJoin: "round",
      lineCap: "round",
      globalAlpha: style === "faint" ? 0.45 : 1,
    });
    Object.assign(pen, { strokeStyle: "#120b14d0", lineWidth: width + 2.5 * devicePixelRatio });
    pen.stroke(line);
    if (style === "drive") pen.stroke(head);
    Object.assign(pen, { strokeStyle: css(colour), fillStyle: css(colour), lineWidth: width });
    if (style === "pointed" && this.roomy) pen.setLineDash([width, 2 * width]);
    pen.stroke(line);
    Object.assign(pen, { shadowColor: css(colour), shadowBlur: 5 * width });
    if (style === "drive") pen.fill(head);
    pen.restore();
  }

  /** Lets a route stand out from the hot colours. */
  dim() {
    this.pen.fillStyle = "#120b1460";
    this.pen.fillRect(this.left, this.top, this.width, this.height);
  }

  /** @param {number} block */
  outline(block) {
    const [[x, y], side] = [this.centre(block), Math.max(this.side, 9 * devicePixelRatio)];
    Object.assign(this.pen, { strokeStyle: "#fff", lineWidth: 2 * devicePixelRatio });
    this.pen.strokeRect(x - side / 2, y - side / 2, side, side);
  }
}
