// The sentences that explain the picture.

import { count } from "app/page.js";
import { nameOf } from "app/pin.js";

/** @import { Moment, Timeline } from "day11/timeline.js" */

/**
 * @param {Timeline} timeline
 * @param {Moment} moment
 * @returns {string}
 */
export function caption({ checkpoint, simulation: { fate } }, { state, wave, symbols }) {
  const { step, flashes, waves } = state;
  const cycle = fate?.isInStep ? null : fate;
  /** @param {number} number */
  const flash = (number) => count(number, "octopus flashes", "octopuses flash");
  if (wave > 0) {
    const now = flash(symbols.filter((symbol) => symbol === "*").length);
    const when = `Step ${step}, wave ${wave} of ${waves}`;
    return `${when}: ${now}, and each neighbour will gain one energy.`;
  }
  if (cycle && step === cycle.start) {
    const lap = count(cycle.length, "step");
    return `The cycle starts here: the grid of step ${step} comes back every ${lap}.`;
  }
  if (step === 0n) {
    const rule = "In each step all gain one energy, and those above 9 flash.";
    return `The input. ${rule} Part 1 counts the flashes up to step ${checkpoint}.`;
  }
  if (flashes === symbols.length) return `In step ${step} every octopus flashes: they are in step.`;
  if (cycle && step === cycle.start + cycle.length) {
    const asBefore = `as it was after step ${cycle.start}`;
    return `After step ${step} the grid is ${asBefore}, so it repeats for ever.`;
  }
  if (flashes === 0) return `In step ${step} every octopus gains one energy, and none flashes.`;
  const what = `${flash(flashes)} in ${count(waves, "wave")}`;
  return `In step ${step}, ${what}. Whoever flashed is back at 0.`;
}

/**
 * @param {number | null} octopus
 * @param {string[]} symbols
 * @returns {string}
 */
export function readout(octopus, symbols) {
  if (octopus === null) return "Click or tap an octopus to follow or change its energy.";
  const where = `Octopus at ${nameOf(octopus)}`;
  if (symbols[octopus] === "*") return `${where}\nIt flashes in this wave.`;
  if (symbols[octopus] === "+") return `${where}\nIt flashed. Its energy is 0.`;
  return `${where}\nIts energy is ${symbols[octopus]}.`;
}
