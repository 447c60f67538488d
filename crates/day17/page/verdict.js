// What the page says of the route from `--check`, and the part in which it shows it first.

import { crucibles } from "day17/recording.js";

/** @import { Timeline } from "day17/timeline.js" */

/**
 * @param {Timeline} timeline
 * @returns {number} How many moves the user's route makes before it breaks a rule, or Infinity.
 */
function legalMovesIn({ shown }) {
  const { verdict } = shown[0].recorded;
  if (!verdict) return 0;
  return verdict.isLegal ? Infinity : verdict.legalMoves;
}

/**
 * A route is most likely meant for the part in which it gets furthest.
 * @param {Timeline[]} timelines
 * @returns {Timeline} That part's, or the first of those that tie.
 */
export function likeliestOf(timelines) {
  let likeliest = timelines[0];
  for (const timeline of timelines) {
    if (legalMovesIn(timeline) > legalMovesIn(likeliest)) likeliest = timeline;
  }
  return likeliest;
}

/**
 * @param {Timeline} timeline
 * @returns {string[]} The verdict's sentences. They name the part, since each has its own rules.
 */
export function tellVerdict({ shown, ownRoute }) {
  const { label, verdict } = shown[0].recorded;
  if (!ownRoute || !verdict) return [];
  const sentences = `${label}. ${verdict.words}`.split("\n").map((words) => `${words}.`);
  const legal = crucibles.find(({ recorded }) => recorded.verdict?.isLegal);
  if (legal && !verdict.isLegal) {
    sentences.push(`It is legal in ${legal.recorded.label.toLowerCase()}.`);
  }
  return sentences;
}

/**
 * @param {Timeline} timeline
 * @param {number} moves How many have been made.
 * @returns {string} The caption.
 */
export function tellOwn(timeline, moves) {
  const { verdict } = timeline.shown[0].recorded;
  const [fault, loss] = [faultOf(timeline), earlierLossOf(timeline)];
  if (!fault) return "Your route is a best one: no route loses less heat.";
  const first = loss ?? fault;
  if (moves < first.move) {
    return `Your route goes wrong at move ${first.move}, which is still to come.`;
  }
  if (moves < fault.move) {
    const later = `It breaks a rule at move ${fault.move}.`;
    return `At move ${first.move}, in the ring, your route leaves every best route. ${later}`;
  }
  if (verdict?.isLegal) {
    const what = "your route leaves the last best route that it could have followed";
    return `At move ${fault.move}, in the ring, ${what}.`;
  }
  const what = "your route breaks a rule, so its heat loss does not count";
  return `At move ${fault.move}, in the red ring, ${what}.`;
}

/** @typedef {{ move: number, block: number }} Mark A user's move, and where its ring goes. */

/**
 * @param {Timeline} timeline
 * @returns {Mark | null} Where the user's route breaks a rule, or else leaves every best one.
 */
export function faultOf({ shown, ownRoute }) {
  const atFault = shown[0].recorded.verdict?.moveAtFault ?? null;
  if (!ownRoute || atFault === null) return null;
  // A move that leaves the map is marked where it starts.
  const [move, { blocks }] = [Math.min(atFault, ownRoute.moves), ownRoute];
  return { move, block: blocks[Math.min(move, blocks.length - 1)] };
}

/**
 * @param {Timeline} timeline
 * @returns {Mark | null} Where the user's route leaves every best one, if it breaks a rule later.
 */
export function earlierLossOf({ shown, ownRoute }) {
  const move = shown[0].recorded.verdict?.earlierLoss ?? null;
  if (!ownRoute || move === null) return null;
  return { move, block: ownRoute.blocks[move] };
}
