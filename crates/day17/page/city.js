// Draws the map and the routes on it, and lists what it has drawn for the legend.

import { Board } from "app/board.js";
import { css, ramp } from "app/canvas.js";
import { isWhole, placeOf } from "app/view.js";
import { heats } from "day17/recording.js";

/** @import { Colour } from "app/canvas.js" */

const HOT = ramp([
  [34, 14, 52],
  [96, 24, 96],
  [178, 48, 86],
  [240, 112, 52],
  [255, 198, 104],
]);
/** Lets a route stand out from the hot colours. */
const DIM = ramp([
  [28, 13, 40],
  [67, 19, 67],
  [118, 34, 61],
  [156, 74, 40],
  [166, 128, 72],
]);
const SETTLED = ramp([
  [12, 16, 38],
  [34, 52, 98],
  [84, 116, 164],
]);
/** @type {Colour} */
const FRONT = [214, 250, 255];
const GROUND = "#120b14";

/** @typedef {"faint" | "dotted" | "dashed"} Style */
/** @typedef {{ name: string, colour: Colour, lane: number, style?: Style }} Look */
/** @typedef {{ name: string, colour: Colour, scale: number }} Ring */

export class City extends Board {
  /** @type {Map<string, Colour[]>} */
  legend = new Map();

  /** @param {boolean} dimly */
  drawHeat(dimly) {
    this.#drawBlocks(
      () => (dimly ? DIM : HOT),
      () => "heat 0 to 9",
    );
  }

  /**
   * @param {(number | null)[]} costs
   * @param {number} front Blocks that cost this much have just been reached.
   * @param {number} settled Blocks that cost up to this much are behind the front.
   * @param {string} unreached What the legend calls the other blocks.
   */
  drawSearch(costs, front, settled, unreached) {
    // A front that lit much of the map at once, as it does among zeros, would be a flash.
    const lit = costs.filter((cost) => cost !== null && cost > settled && cost <= front).length;
    const bright = Array(10).fill(FRONT);
    const edge = lit > Math.max(costs.length / 4, 2) || costs.length < 4 ? SETTLED : bright;
    /** @param {number} block */
    const rampOf = (block) => {
      const cost = costs[block] ?? Infinity;
      return cost > front ? HOT : cost > settled ? edge : SETTLED;
    };
    this.#drawBlocks(rampOf, (colours) => {
      if (colours === bright) return "front";
      return `${colours === HOT ? unreached : "reached"}, heat 0 to 9`;
    });
  }

  /**
   * @param {(block: number) => Colour[]} rampOf
   * @param {(colours: Colour[]) => string} meaningOf For the legend.
   */
  #drawBlocks(rampOf, meaningOf) {
    /** @type {Set<Colour[]>} */
    const used = new Set();
    /** @param {number} block */
    const colourOf = (block) => {
      used.add(rampOf(block));
      return rampOf(block)[heats[block]];
    };
    this.fill(colourOf);
    for (const colours of used) this.legend.set(meaningOf(colours), colours);
    if (!this.roomy) return;

    const { pen, first, count, corner, side } = this;
    const [left, top] = corner.map((at, axis) => at + first[axis] * side);
    pen.fillStyle = GROUND;
    for (let x = 1; x < count[0]; x++)
      pen.fillRect(left + x * side, top, devicePixelRatio, count[1] * side);
    for (let y = 1; y < count[1]; y++)
      pen.fillRect(left, top + y * side, count[0] * side, devicePixelRatio);
    this.writeDigits((block) => {
      const [red, green] = colourOf(block);
      return [`${heats[block]}`, red + 2 * green > 400 ? "#1c0d18" : "#ffffffc4"];
    });
  }

  /**
   * @param {number[]} blocks
   * @param {Look} look Its lane, 1 or -1, lets two routes share a street, beside the digits.
   */
  drawRoute(blocks, { name, colour, lane, style }) {
    this.legend.set(name, [colour]);
    const isThin = style === "faint" || style === "dotted";
    const width = Math.max(this.side * 0.08, 2.2 * devicePixelRatio) * (isThin ? 0.7 : 1);
    const aside = lane * (this.roomy ? this.side * 0.3 : width * 0.5);
    /** @param {number} block */
    const pointOf = (block) => this.centre(block).map((middle) => middle + aside);

    const [line, arrows, head] = [new Path2D(), new Path2D(), new Path2D()];
    blocks.forEach((block, index) => {
      if (!this.isNear(block)) return;
      const [[x, y], before] = [pointOf(block), blocks[index - 1]];
      if (index === 0 || !this.isNear(before)) return line.moveTo(x, y);
      line.lineTo(x, y);
      if (!this.roomy || style) return;
      // An arrowhead on the way into each block.
      const [dx, dy] = placeOf(block).map(
        (at, axis) => (at - placeOf(before)[axis]) * this.side * 0.13,
      );
      arrows.moveTo(x - 3.5 * dx - dy, y - 3.5 * dy - dx);
      arrows.lineTo(x - 2.3 * dx, y - 2.3 * dy);
      arrows.lineTo(x - 3.5 * dx + dy, y - 3.5 * dy + dx);
    });
    line.addPath(arrows);
    const [x, y] = pointOf(blocks[blocks.length - 1]);
    if (!style) head.arc(x, y, width * 2, 0, 2 * Math.PI);

    const { pen } = this;
    pen.save();
    Object.assign(pen, {
      lineJoin: "round",
      lineCap: "round",
      globalAlpha: style === "faint" ? 0.45 : 1,
    });
    Object.assign(pen, { strokeStyle: `${GROUND}d0`, lineWidth: width + 2.5 * devicePixelRatio });
    pen.stroke(line);
    pen.stroke(head);
    Object.assign(pen, { strokeStyle: css(colour), fillStyle: css(colour), lineWidth: width });
    if (style === "dotted" && this.roomy) pen.setLineDash([width, 2 * width]);
    if (style === "dashed") pen.setLineDash([4 * width, 3 * width]);
    pen.stroke(line);
    Object.assign(pen, { shadowColor: css(colour), shadowBlur: 5 * width });
    pen.fill(head);
    pen.restore();
  }

  /**
   * Draws a move that leaves the map, as an arrow over its edge.
   * @param {number} block
   * @param {number[]} step
   * @param {Look} look
   */
  drawExit(block, step, { colour, lane }) {
    const aside = this.roomy ? lane * this.side * 0.3 : 0;
    const [x, y] = this.centre(block).map((middle) => middle + aside);
    // In the whole view there is only a narrow margin to draw in.
    const toEdge = this.side / 2 - aside * (step[0] + step[1]);
    const length = toEdge + Math.max(isWhole() ? 0 : this.side * 0.8, 7 * devicePixelRatio);
    const [tipX, tipY] = [x + step[0] * length, y + step[1] * length];
    const [dx, dy] = step.map((way) => way * 5 * devicePixelRatio);
    const arrow = new Path2D(
      `M${x} ${y}L${tipX} ${tipY}m${-dx - dy} ${-dy - dx}L${tipX} ${tipY}l${dy - dx} ${dx - dy}`,
    );
    Object.assign(this.pen, { strokeStyle: css(colour), lineWidth: 2.2 * devicePixelRatio });
    this.pen.stroke(arrow);
  }

  /**
   * @param {number} block
   * @param {Ring} look
   */
  drawRing(block, { name, colour, scale }) {
    this.legend.set(name, [colour]);
    const [[x, y], ring] = [this.centre(block), new Path2D()];
    ring.arc(x, y, scale * Math.max(this.side * 0.62, 9 * devicePixelRatio), 0, 2 * Math.PI);
    for (const [strokeStyle, width] of /** @type {const} */ ([
      [GROUND, 6],
      [css(colour), 3],
    ])) {
      Object.assign(this.pen, { strokeStyle, lineWidth: width * devicePixelRatio });
      this.pen.stroke(ring);
    }
  }
}
