// The steps of one grid. There are too many to hold, so the scrubber and the chart show one stretch
// of them at a time. A position counts from that stretch's first step, and a step's waves share the
// positions that lead up to it.

import { given, maxCells } from "day11/given.js";
import { isSameGrid } from "day11/grid.js";
import { Simulation } from "day11/simulation.js";

/** @import { Grid, State } from "day11/rules.js" */
/** @import { Headway } from "day11/simulation.js" */

/**
 * @typedef {object} Place
 * @property {bigint} step
 * @property {number} wave Counted from 1, or 0 once the step has ended.
 */

/**
 * @typedef {object} Moment
 * @property {State} state At the end of its step.
 * @property {number} wave
 * @property {string[]} symbols For each octopus: its energy, `*` as it flashes, or `+` once it has.
 */

/** The same as the largest `--steps`. */
export const LAST_STEP = 10n ** 18n;
/** The step up to which the puzzle's part 1 counts. */
const CHECKPOINT = 100n;
const LONGEST_STRETCH = 10_000n;

/** @type {(...steps: bigint[]) => bigint} */
const min = (...steps) => steps.reduce((least, step) => (step < least ? step : least));
/** @type {(...steps: bigint[]) => bigint} */
const max = (...steps) => steps.reduce((most, step) => (step > most ? step : most));

export class Timeline {
  /** @type {State[]} The stretch, step by step. */
  states = [];

  /** @param {Grid} grid If it is the one that the program was given, its answers are known. */
  constructor(grid) {
    this.grid = grid;
    this.isGiven = isSameGrid(grid, given.grid);
    this.checkpoint = this.isGiven ? given.checkpoint : CHECKPOINT;
    /** @type {bigint | null} */
    this.part1 = this.isGiven ? given.part1 : null;
    this.simulation = new Simulation(grid, this.isGiven ? given.fate : null);
    this.startStretchAt(this.simulation.input);
  }

  /** @returns {State} The stretch's last. */
  get last() {
    return this.states[this.states.length - 1];
  }

  /** @returns {bigint} The last step that the answers need. A stretch ends there. */
  get end() {
    return max(CHECKPOINT, this.checkpoint, this.#decidingStep());
  }

  /** @param {State} first */
  startStretchAt(first) {
    const end = first.step < this.end ? this.end : LAST_STEP;
    const lastStep = min(first.step + this.#stretchLength(), end);
    this.states = [first];
    while (this.last.step < lastStep) this.states.push(this.simulation.rules.after(this.last));
    this.part1 ??= this.states.find(({ step }) => step === this.checkpoint)?.total ?? null;
  }

  /**
   * Moves the stretch so that it holds a place. Nothing changes until the work is done.
   * @param {Place} place If its step has no such wave, the step's end is meant.
   * @returns {Generator<Headway, number>} It gives the place's position.
   */
  *moveTo({ step, wave }) {
    const before = max(step - 1n, 0n);
    const needed = wave > 0 ? before : step;
    // If the way there decides part 2, a stretch may now end too early, and a second turn follows.
    while (needed < this.states[0].step || step > this.last.step) {
      const round = before - (before % this.#stretchLength());
      const first = step > this.end ? max(round, this.end) : round;
      const isNext = first === this.last.step;
      this.startStretchAt(isNext ? this.last : yield* this.simulation.reach(first));
    }
    const index = Number(step - this.states[0].step);
    const { waves } = this.states[index];
    return wave >= 1 && wave <= waves ? index - 1 + wave / (waves + 1) : index;
  }

  /**
   * @param {number} position
   * @returns {{ state: State, wave: number, start: number }} The start is its picture's position.
   */
  locate(position) {
    const index = Math.floor(position);
    const coming = this.states[index + 1];
    const pictures = (coming?.waves ?? 0) + 1;
    const wave = Math.min(Math.floor((position - index) * pictures + 1e-6), pictures - 1);
    return { state: wave > 0 ? coming : this.states[index], wave, start: index + wave / pictures };
  }

  /**
   * @param {number} position
   * @returns {Moment}
   */
  momentAt(position) {
    const { state, wave } = this.locate(position);
    if (wave > 0) {
      const before = this.states[Math.floor(position)];
      return { state, wave, symbols: this.simulation.rules.symbolsInWave(before, wave) };
    }
    /** @param {number} energy */
    const symbolOf = (energy) => (energy === 0 && state.step > 0n ? "+" : `${energy}`);
    return { state, wave, symbols: Array.from(state.energies, symbolOf) };
  }

  /** @returns {bigint} The step in which all flash, or that ends the cycle's first lap, or 0. */
  #decidingStep() {
    const { fate } = this.simulation;
    if (fate === null) return 0n;
    return fate.isInStep ? fate.start : fate.start + fate.length;
  }

  /** @returns {bigint} Enough to show both parts at once, if that can be done without a pause. */
  #stretchLength() {
    const affordable = (CHECKPOINT * BigInt(maxCells)) / BigInt(this.grid.digits.length);
    const longest = min(affordable, LONGEST_STRETCH);
    const checkpoint = this.checkpoint <= longest ? this.checkpoint : 0n;
    return min(max(CHECKPOINT, checkpoint, this.#decidingStep()), longest);
  }
}
