// Draws the flashes per step.

import { element, page } from "app/page.js";
import { clearCanvas, css } from "app/canvas.js";
import { BRIGHT } from "day11/cavern.js";
import { indexOfStep, recording, steps } from "day11/recording.js";

export const chart = element("chart", HTMLCanvasElement);
const mostFlashes = steps.reduce((most, { flashes }) => Math.max(most, flashes), 1);

/**
 * @param {MouseEvent} event
 * @returns {number} The step's place on the timeline.
 */
export function indexUnder(event) {
  return Math.floor((event.offsetX / chart.clientWidth) * steps.length);
}

/** @param {number} current */
export function drawChart(current) {
  const pen = clearCanvas(chart);
  const [unit, pitch] = [devicePixelRatio, chart.width / steps.length];
  const [top, floor] = [16 * unit, chart.height - 16 * unit];
  pen.font = `${11 * unit}px system-ui, sans-serif`;
  /** @type {(text: string, x: number, y: number) => void} */
  const label = (text, x, y) => {
    pen.fillText(text, Math.max(0, Math.min(x, chart.width - pen.measureText(text).width)), y);
  };

  const { cycle } = recording;
  if (cycle && steps[cycle.start]?.step === `${cycle.start}`) {
    const left = Math.min((cycle.start + 1) * pitch, chart.width - 4 * unit);
    pen.fillStyle = css(BRIGHT.flashed, 0.3);
    pen.fillRect(left, top, Math.max(cycle.length * pitch, 4 * unit), floor - top);
    pen.fillStyle = css(BRIGHT.flashed);
    label(`cycle of ${cycle.length} from step ${cycle.start}`, left, top - 4 * unit);
  }

  // Where steps outnumber the pixels, a bar stands for the busiest of its steps.
  const perBar = Math.ceil(1 / pitch);
  for (let first = 0; first < steps.length; first += perBar) {
    const flashes = Math.max(...steps.slice(first, first + perBar).map((step) => step.flashes));
    const [left, right] = [first, first + perBar].map((index) => Math.round(index * pitch));
    const height = (flashes / mostFlashes) * (floor - top);
    const all = flashes === page.width * page.height;
    pen.fillStyle = css(all ? BRIGHT.flashed : BRIGHT.energy[first <= current ? 9 : 5]);
    pen.fillRect(left, floor - height, right - left - (pitch > 4 ? 1 : 0), height);
  }

  pen.fillStyle = "#9db2cf";
  pen.fillRect(0, floor, chart.width, unit);
  const checkpointIndex = indexOfStep(recording.checkpoint);
  if (checkpointIndex >= 0) pen.fillRect((checkpointIndex + 0.5) * pitch, floor, unit, 5 * unit);
  label("step 0", 0, chart.height - 2 * unit);
  // A recording that was cut short still ends with the steps that the buttons jump to.
  const skipped = steps.slice(-2).filter(({ step }, i) => step !== `${steps.length - 2 + i}`);
  label(
    skipped.map(({ step }) => `… ${step}`).join(" ") || `${steps.length - 1}`,
    chart.width,
    chart.height - 2 * unit,
  );
  if (!cycle || cycle.start * pitch > 70 * unit) label(`most: ${mostFlashes}`, 0, top - 4 * unit);
  pen.fillStyle = "#fff";
  pen.fillRect(
    Math.min((current + 0.5) * pitch, chart.width - unit) - unit,
    top,
    2 * unit,
    floor - top,
  );
}
