// What is on show, and how long it plays: the search and then the drive, or for two crucibles at
// once, the drive alone.

import { crucibles, ownRoute } from "day17/recording.js";

/** @import { RecordedSearch } from "day17/recording.js" */

export class Timeline {
  /**
   * @param {string} name In the address.
   * @param {RecordedSearch[]} shown
   */
  constructor(name, shown) {
    const [{ betterRoutes, fronts }] = shown;
    this.name = name;
    this.shown = shown;
    this.ownRoute = shown.length > 1 ? null : ownRoute;
    /** The position at which the drive starts. */
    this.search = shown.length > 1 ? 0 : (betterRoutes.length || fronts.length) + 1;
    /** The moves of the longest route. */
    this.drive = Math.max(...shown.map(({ route }) => route.length - 1), this.ownRoute?.moves ?? 0);
  }

  /**
   * @param {number} position
   * @returns {number} Positions a second.
   */
  pace(position) {
    if (position >= this.search) return Math.max(this.drive / 9, 4);
    const isDepthFirst = this.shown[0].betterRoutes.length > 0;
    return isDepthFirst ? Math.max(this.search / 20, 2) : Math.max(this.search / 8, 8);
  }

  /**
   * @param {number} count Of whatever is counted at `position`: moves, better routes or cost.
   * @param {number} position
   * @returns {number}
   */
  find(count, position) {
    const [{ betterRoutes, fronts }] = this.shown;
    if (position < 1 || position >= this.search) return this.search + Math.max(count, 0);
    if (betterRoutes.length > 0) return Math.max(1, Math.min(count, betterRoutes.length));
    const reached = fronts.findIndex((cost) => cost >= count);
    if (reached < 0) return fronts.length;
    const isBelowNearer = reached > 0 && count - fronts[reached - 1] < fronts[reached] - count;
    // The first front is at position 1.
    return isBelowNearer ? reached : reached + 1;
  }

  /**
   * @param {number} step
   * @returns {number | null} The block to follow: the front on a best route, or the crucible.
   */
  blockAt(step) {
    const [{ route, fronts, betterRoutes, recorded }] = this.shown;
    const driven = this.ownRoute?.blocks ?? route;
    if (step >= this.search) return driven[Math.min(step - this.search, driven.length - 1)];
    if (step === 0) return 0;
    if (betterRoutes.length > 0) return null;
    return route.findLast((block) => (recorded.costs[block] ?? Infinity) <= fronts[step - 1]) ?? 0;
  }

  /**
   * @param {Timeline} other
   * @param {number} position On that.
   * @returns {number} The same stage here: as far through the search, or at the same move.
   */
  matching(other, position) {
    const moves = position - other.search;
    if (moves >= 0) return this.search + (moves > 0 && moves >= other.drive ? this.drive : moves);
    if (this.search === 0) return this.drive;
    return Math.ceil((Math.floor(position) * (this.search - 1)) / (other.search - 1));
  }
}

export const timelines = crucibles.map(
  (crucible, index) => new Timeline(`${index + 1}`, [crucible]),
);
if (crucibles.length > 1) timelines.push(new Timeline("both", crucibles));
