// Draws the flashes per step, for the stretch that is on show.

import { clearCanvas, css } from "app/canvas.js";
import { element } from "app/page.js";
import { BRIGHT } from "day11/cavern.js";

/** @import { Timeline } from "day11/timeline.js" */

export const chart = element("chart", HTMLCanvasElement);

/**
 * @param {Timeline} timeline
 * @param {MouseEvent} event
 * @returns {number}
 */
export function positionUnder({ states }, event) {
  return Math.floor((event.offsetX / chart.clientWidth) * states.length);
}

/**
 * @param {Timeline} timeline
 * @param {bigint} step The one on show.
 */
export function drawChart({ states, last, checkpoint, grid, simulation: { fate } }, step) {
  const pen = clearCanvas(chart);
  const [unit, pitch] = [devicePixelRatio, chart.width / states.length];
  const [top, floor] = [16 * unit, chart.height - 16 * unit];
  pen.font = `${11 * unit}px system-ui, sans-serif`;
  /** @type {(text: string, x: number, y: number) => void} */
  const label = (text, x, y) => {
    pen.fillText(text, Math.max(0, Math.min(x, chart.width - pen.measureText(text).width)), y);
  };
  /** @param {bigint} step */
  const indexOf = (step) => Number(step - states[0].step);
  /** @param {bigint} step */
  const isOnShow = (step) => step >= states[0].step && step <= last.step;
  const current = indexOf(step);
  const mostFlashes = states.reduce((most, { flashes }) => Math.max(most, flashes), 1);

  const cycle = fate && !fate.isInStep && isOnShow(fate.start) ? fate : null;
  if (cycle) {
    const left = Math.min((indexOf(cycle.start) + 1) * pitch, chart.width - 4 * unit);
    pen.fillStyle = css(BRIGHT.flashed, 0.3);
    pen.fillRect(left, top, Math.max(Number(cycle.length) * pitch, 4 * unit), floor - top);
    pen.fillStyle = css(BRIGHT.flashed);
    label(`cycle of ${cycle.length} from step ${cycle.start}`, left, top - 4 * unit);
  }

  // Where steps outnumber the pixels, a bar stands for the busiest of its steps.
  const perBar = Math.ceil(1 / pitch);
  for (let first = 0; first < states.length; first += perBar) {
    const flashes = Math.max(...states.slice(first, first + perBar).map((state) => state.flashes));
    const [left, right] = [first, first + perBar].map((index) => Math.round(index * pitch));
    const height = (flashes / mostFlashes) * (floor - top);
    const all = flashes === grid.digits.length;
    pen.fillStyle = css(all ? BRIGHT.flashed : BRIGHT.energy[first <= current ? 9 : 5]);
    pen.fillRect(left, floor - height, right - left - (pitch > 4 ? 1 : 0), height);
  }

  pen.fillStyle = "#9db2cf";
  pen.fillRect(0, floor, chart.width, unit);
  if (isOnShow(checkpoint))
    pen.fillRect((indexOf(checkpoint) + 0.5) * pitch, floor, unit, 5 * unit);
  const [firstLabel, lastLabel] = [`step ${states[0].step}`, `${last.step}`];
  label(firstLabel, 0, chart.height - 2 * unit);
  if (pen.measureText(`${firstLabel} ${lastLabel}`).width < chart.width) {
    label(lastLabel, chart.width, chart.height - 2 * unit);
  }
  const hasRoom = !cycle || indexOf(cycle.start) * pitch > 70 * unit;
  if (hasRoom) label(`most: ${mostFlashes}`, 0, top - 4 * unit);
  pen.fillStyle = "#fff";
  const middle = Math.min((current + 0.5) * pitch, chart.width - unit);
  pen.fillRect(middle - unit, top, 2 * unit, floor - top);
}
