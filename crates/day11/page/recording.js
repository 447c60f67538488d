// Reads what recording.rs writes.

import { page } from "app/page.js";

/**
 * Steps and totals are text, because they can be too large for a number.
 * @typedef {object} Recording
 * @property {string} part1
 * @property {string} part2
 * @property {string} checkpoint
 * @property {string | null} inStep
 * @property {{ start: number, length: number } | null} cycle
 * @property {number | null} skippedLap Its steps, if laps are skipped on the way to the checkpoint.
 * @property {[step: string, flashes: number, total: string, frames: string][]} steps
 */

export const recording = /** @type {Recording} */ (page.recording);

export const steps = recording.steps.map(([step, flashes, total, frames]) => ({
  step,
  flashes,
  total,
  frames,
}));

/** The last step that the user may ask for. All steps before it are filled in, and take memory. */
const MAX_FILLED_STEP = 400_000;
/** More steps than the fastest playing passes between two pictures, which is 10. */
const STEPS_AHEAD = 20;
/** If laps are skipped, the place on the timeline of the last step before them. */
const lastBeforeSkip = steps.length - 2;

/**
 * The skipped laps are all alike, so they can be filled in up to a step that the user asks for.
 * @param {number} wanted
 */
function fillInLaps(wanted) {
  const [lap, checkpoint] = [recording.skippedLap, steps[steps.length - 1]];
  if (!lap) return;
  steps.pop();
  while (steps.length <= wanted && steps.length < Number(checkpoint.step)) {
    const [{ flashes, frames }, { total }] = [steps[steps.length - lap], steps[steps.length - 1]];
    steps.push({
      step: `${steps.length}`,
      flashes,
      frames,
      total: `${BigInt(total) + BigInt(flashes)}`,
    });
  }
  steps.push(checkpoint);
}

/**
 * Fills in the next steps after one that was filled in. Otherwise the next would be the checkpoint.
 * @param {number} position
 */
export function fillInAfter(position) {
  const index = Math.ceil(position);
  if (index > lastBeforeSkip && index < steps.length - 1) fillInLaps(index + STEPS_AHEAD);
}

/**
 * @param {string | number | null | undefined} step
 * @returns {number} Its place on the timeline, or -1 if it was not recorded.
 */
export function indexOfStep(step) {
  return steps.findIndex((recorded) => recorded.step === `${step}`);
}

/**
 * @param {string} text A number, of any size.
 * @returns {number} The place on the timeline of the recorded step that is nearest to it.
 */
export function indexNearest(text) {
  const rounded = Math.round(Math.max(0, Math.min(Number(text) || 0, Number.MAX_VALUE)));
  if (rounded <= MAX_FILLED_STEP && rounded < Number(recording.checkpoint)) fillInLaps(rounded);
  const wanted = BigInt(/^\d+$/.test(text) ? text : rounded);
  const above = steps.findIndex(({ step }) => BigInt(step) >= wanted);
  if (above <= 0) return above < 0 ? steps.length - 1 : 0;
  const [before, after] = [above - 1, above].map((index) => BigInt(steps[index].step));
  return wanted - before < after - wanted ? above - 1 : above;
}

/** A position on the timeline. A step's waves share the stretch that leads up to it. */
export class Moment {
  /** @param {number} position */
  constructor(position) {
    const whole = Math.floor(position);
    const coming = steps[whole + 1]?.frames.split(" ") ?? [];
    /** Counted from 1, or 0 once the step has ended. */
    this.wave = Math.min(Math.floor((position - whole) * coming.length + 1e-6), coming.length - 1);
    this.wave = Math.max(this.wave, 0);
    this.index = this.wave > 0 ? whole + 1 : whole;
    this.frames = this.wave > 0 ? coming : steps[whole].frames.split(" ");
    this.waves = this.frames.length - 1;
    /** The positions of its own frame, and of those on either side. */
    this.start = whole + this.wave / Math.max(coming.length, 1);
    this.next = whole + (this.wave + 1) / Math.max(coming.length, 1);
    this.previous = this.index - 1 + ((this.wave || this.frames.length) - 1) / this.frames.length;
  }

  /** @returns {string[]} For each octopus: its energy, `*` as it flashes, or `+` once it has. */
  symbols() {
    const symbols = Array(page.width * page.height);
    for (const frame of this.frames.slice(0, this.wave || undefined)) {
      let [cell, skip] = [0, 0];
      for (const symbol of frame) {
        if (symbol >= "a") {
          skip = skip * 26 + symbol.charCodeAt(0) - "a".charCodeAt(0);
        } else {
          symbols[cell + skip] = symbol;
          [cell, skip] = [cell + skip + 1, 0];
        }
      }
    }
    return symbols;
  }
}
