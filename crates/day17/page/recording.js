// Reads what recording.rs writes. A block is named by its place row by row.

import { page } from "app/page.js";
import { placeOf } from "app/view.js";

/**
 * @typedef {object} RecordedCrucible
 * @property {string} label
 * @property {boolean} wanted Whether the command line asked for this one.
 * @property {string} runs As `MIN-MAX`.
 * @property {Verdict | null} verdict On the user's own route.
 * @property {string | null} moves A best route: with `--check`, the one most like the user's.
 * @property {(number | null)[]} costs
 * @property {string} arrivals For each block, `h` or `v`: the axis of a best route's last run.
 * @property {number[]} lastRuns For each block, that run on each axis; negative if left or up.
 * @property {[heatLoss: number, shared: number, rest: string][]} betterRoutes
 */

/**
 * @typedef {object} Verdict
 * @property {string} words A sentence on each line, without its full stop.
 * @property {boolean} isLegal
 * @property {number} legalMoves How many moves the route makes before it breaks a rule.
 * @property {number | null} moveAtFault The first that is illegal, or else leaves the best routes.
 * @property {number | null} earlierLoss The move that leaves them, if a rule is broken only later.
 */

/**
 * @typedef {object} Recording
 * @property {string} heat
 * @property {string | null} ownMoves
 * @property {string | null} checkHash It changes with the route, the map and the parts asked for.
 * @property {RecordedCrucible[]} crucibles
 */

export const recording = /** @type {Recording} */ (page.content);

export const heats = Uint8Array.from(recording.heat, Number);

/** @type {Record<string, number[]>} Across and down. */
const STEPS = { ">": [1, 0], v: [0, 1], "<": [-1, 0], "^": [0, -1] };

/**
 * @param {string} moves
 * @returns {number[]} The start, and each block entered.
 */
function blocksAlong(moves) {
  let block = 0;
  return [
    0,
    ...Array.from(moves, (move) => (block += STEPS[move][0] + STEPS[move][1] * page.width)),
  ];
}

/**
 * @param {number[]} route
 * @param {number} moves How many of its moves have been made.
 * @returns {{ blocks: number[], heatLoss: number, run: number }}
 */
export function drive(route, moves) {
  const blocks = route.slice(0, moves + 1);
  let [heatLoss, run] = [0, 0];
  for (let i = 1; i < blocks.length; i++) {
    heatLoss += heats[blocks[i]];
    run = blocks[i] - blocks[i - 1] === blocks[i - 1] - blocks[i - 2] ? run + 1 : 1;
  }
  return { blocks, heatLoss, run };
}

export class RecordedSearch {
  /** @param {RecordedCrucible} recorded */
  constructor(recorded) {
    this.recorded = recorded;
    const { costs, moves, betterRoutes } = recorded;
    /** Where the drive ends: at the factory, or failing that, as near to it as it can. */
    this.end = 0;
    /** @param {number} block */
    const headway = (block) => Math.floor(block / page.width) + (block % page.width);
    costs.forEach((cost, block) => {
      if (cost !== null && headway(block) > headway(this.end)) this.end = block;
    });
    this.route = moves === null ? this.routeTo(this.end) : blocksAlong(moves);

    /** The costs at which the front stands in turn. It stops at the factory, if it gets there. */
    const best = costs.at(-1) ?? Infinity;
    this.fronts = [...new Set(costs.filter((cost) => cost !== null))].filter(
      (cost) => cost <= best,
    );
    this.fronts.sort((a, b) => a - b);

    let before = "";
    this.betterRoutes = betterRoutes.map(([heatLoss, shared, rest]) => {
      const moves = (before = before.slice(0, shared) + rest);
      return { heatLoss, blocks: () => blocksAlong(moves) };
    });
  }

  /**
   * @param {number} block
   * @returns {(number | null)[]} Its least cost if the crucible arrives across, and up or down.
   */
  costsByAxis(block) {
    return [0, 1].map((axis) => {
      const route = this.routeTo(block, axis);
      return route[0] === 0 ? drive(route, route.length - 1).heatLoss : null;
    });
  }

  /**
   * @param {number} end
   * @param {number} [axis] That of the last run: 0 for across. By default it is the cheaper one.
   * @returns {number[]} The blocks of a best route from the start, or only `end` if there is none.
   */
  routeTo(end, axis = this.recorded.arrivals[end] === "h" ? 0 : 1) {
    const { lastRuns } = this.recorded;
    const blocks = [end];
    let block = end;
    for (let run; (run = lastRuns[2 * block + axis]); axis = 1 - axis) {
      const stride = Math.sign(run) * (axis === 0 ? 1 : page.width);
      for (let i = 0; i < Math.abs(run); i++) blocks.push((block -= stride));
    }
    return blocks.reverse();
  }
}

export const crucibles = recording.crucibles.map((recorded) => new RecordedSearch(recorded));

/**
 * @typedef {object} OwnRoute The route from `--check`.
 * @property {number} moves
 * @property {number[]} blocks As far as it stays on the map.
 * @property {number[] | null} exit Its last step, if that leaves the map.
 */

/**
 * @param {string} moves Only the last may leave the map.
 * @returns {OwnRoute}
 */
function readOwnRoute(moves) {
  const [before, last] = [blocksAlong(moves.slice(0, -1)), STEPS[moves.slice(-1)] ?? [0, 0]];
  const [x, y] = placeOf(before[before.length - 1]).map((at, axis) => at + last[axis]);
  const leaves = x < 0 || y < 0 || x >= page.width || y >= page.height;
  return {
    moves: moves.length,
    blocks: leaves ? before : blocksAlong(moves),
    exit: leaves ? last : null,
  };
}

export const ownRoute = recording.ownMoves === null ? null : readOwnRoute(recording.ownMoves);
