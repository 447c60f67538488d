// Reads what page.rs writes: the grid that the program was given, and what it found.

import { page } from "app/page.js";

/** @import { Grid } from "day11/rules.js" */
/** @import { Fate } from "day11/simulation.js" */

/**
 * @typedef {object} Content Steps and totals are text, because they can be too large for a number.
 * @property {string} digits
 * @property {string} checkpoint The step up to which part 1 counts.
 * @property {string | null} part1
 * @property {Part2} part2
 * @property {string} example
 * @property {string} smallExample
 * @property {number} realSide That of a real puzzle input.
 * @property {number} maxCells
 */

/**
 * @typedef {object} Part2 It has one of these.
 * @property {string} [inStep]
 * @property {{ start: string, length: string }} [cycle]
 * @property {string} [searched] The steps that the program took without finding either.
 */

const content = /** @type {Content} */ (page.content);

export const { example, smallExample, realSide, maxCells } = content;

/**
 * @param {Part2} part2
 * @returns {Fate | null}
 */
function fateOf({ inStep, cycle }) {
  if (inStep) return { isInStep: true, start: BigInt(inStep), length: 10n };
  if (cycle) return { isInStep: false, start: BigInt(cycle.start), length: BigInt(cycle.length) };
  return null;
}

export const given = {
  name: page.name,
  /** @type {Grid} */
  grid: { width: page.width, height: page.height, digits: content.digits },
  checkpoint: BigInt(content.checkpoint),
  part1: content.part1 === null ? null : BigInt(content.part1),
  fate: fateOf(content.part2),
  searched: BigInt(content.part2.searched ?? 0),
};
