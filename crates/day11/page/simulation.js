// Steps in bulk: the way to any step, and the search for part 2.
//
// Both can take long, so they are generators that pause after each slice of the work.

import { Rules } from "day11/rules.js";

/** @import { Grid, State } from "day11/rules.js" */

/**
 * @typedef {object} Fate The grids that repeat for ever. Once in step, all flash every tenth step.
 * @property {boolean} isInStep
 * @property {bigint} start The first step in which all flash, or else whose grid comes back.
 * @property {bigint} length
 */

/** @typedef {{ taken: bigint, needed: bigint }} Headway In steps. */

/** How many octopuses take a step between two pauses. That is a few hundredths of a second. */
const SLICE = 1_000_000;
/** A step of the smallest grid costs as much as this many octopuses. */
const STEP_OVERHEAD = 50;
/** The most states that are kept to set out from. */
const MAX_KEPT = 256;

/**
 * @param {State} one
 * @param {State} other
 * @returns {boolean}
 */
function haveSameGrid(one, other) {
  return one.energies.every((energy, octopus) => energy === other.energies[octopus]);
}

export class Simulation {
  /** The steps that the search has taken. */
  searched = 0n;
  #search = this.#findFate();
  /** @type {State[]} The states of step 0 and of every multiple of `#spacing` reached so far. */
  #kept;
  #spacing = 1n;
  #stepsPerSlice;

  /**
   * @param {Grid} grid
   * @param {Fate | null} fate If it is known.
   */
  constructor(grid, fate) {
    const energies = Uint8Array.from(grid.digits, Number);
    this.fate = fate;
    this.rules = new Rules(grid);
    /** @type {State} */
    this.input = { step: 0n, energies, flashes: 0, waves: 0, total: 0n };
    this.#kept = [this.input];
    this.#stepsPerSlice = Math.ceil(SLICE / (energies.length + STEP_OVERHEAD));
  }

  /** Does one more slice of the search for the fate. */
  searchOn() {
    this.fate ??= this.#search.next().value ?? null;
  }

  /**
   * @param {bigint} step
   * @returns {Generator<Headway, State>}
   */
  *reach(step) {
    // The search has to pass every step on the way in any case, and may find a cycle to skip.
    while (this.fate === null && this.searched < step) {
      this.searchOn();
      if (this.fate === null) yield { taken: this.searched, needed: step };
    }
    if (this.fate === null || step <= this.fate.start + this.fate.length) {
      return yield* this.#walkTo(step, step);
    }
    const { start, length } = this.fate;
    // Step `start` has the grid of a lap's end, but not always its flashes, so it is passed over.
    const laps = (step - start - 1n) / length;
    const lapStart = yield* this.#walkTo(start, start + length);
    const alike = yield* this.#walkTo(step - laps * length, start + length);
    const lapEnd = yield* this.#walkTo(start + length, start + length);
    return { ...alike, step, total: alike.total + laps * (lapEnd.total - lapStart.total) };
  }

  /**
   * @param {bigint} step
   * @param {bigint} needed The last step of the work that this is a part of.
   * @returns {Generator<Headway, State>}
   */
  *#walkTo(step, needed) {
    let state = this.#kept.findLast((kept) => kept.step <= step) ?? this.input;
    for (let taken = 1; state.step < step; taken++) {
      state = this.#after(state);
      if (taken % this.#stepsPerSlice === 0) yield { taken: state.step, needed };
    }
    return state;
  }

  /**
   * Brent's algorithm: compare each grid with one earlier mark, which moves up at each power of 2.
   * @returns {Generator<undefined, Fate>}
   */
  *#findFate() {
    let [mark, state] = [this.input, this.input];
    for (let taken = 1; ; taken++) {
      state = this.#after(state);
      this.searched = state.step;
      if (state.flashes === state.energies.length) {
        return { isInStep: true, start: state.step, length: 10n };
      }
      if (haveSameGrid(state, mark)) return yield* this.#findCycle(state.step - mark.step);
      if (state.step >= 2n * mark.step) mark = state;
      if (taken % this.#stepsPerSlice === 0) yield;
    }
  }

  /**
   * Two caverns that are one lap apart first agree where the cycle starts.
   * @param {bigint} length
   * @returns {Generator<undefined, Fate>}
   */
  *#findCycle(length) {
    let [behind, ahead] = [this.input, this.input];
    for (let taken = 1; ahead.step < length || !haveSameGrid(behind, ahead); taken++) {
      if (ahead.step >= length) behind = this.rules.after(behind);
      ahead = this.rules.after(ahead);
      if (taken % this.#stepsPerSlice === 0) yield;
    }
    return { isInStep: false, start: behind.step, length };
  }

  /**
   * Takes a step, and keeps its state if that is due. When too many are kept, every other one goes.
   * @param {State} before
   * @returns {State}
   */
  #after(before) {
    const state = this.rules.after(before);
    if (state.step === BigInt(this.#kept.length) * this.#spacing) this.#kept.push(state);
    if (this.#kept.length > MAX_KEPT) {
      this.#kept = this.#kept.filter((_, index) => index % 2 === 0);
      this.#spacing *= 2n;
    }
    return state;
  }
}
