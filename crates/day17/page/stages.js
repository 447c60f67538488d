// The picture and the words for each stage of the timeline.

import { count } from "app/page.js";
import { nameOf } from "app/pin.js";
import { crucibles, drive, heats } from "day17/recording.js";
import { earlierLossOf, faultOf, tellOwn } from "day17/verdict.js";

/** @import { Colour } from "app/canvas.js" */
/** @import { City, Look, Ring } from "day17/city.js" */
/** @import { RecordedSearch } from "day17/recording.js" */
/** @import { Timeline } from "day17/timeline.js" */

/**
 * @typedef {object} Status
 * @property {string} name The first counter's label.
 * @property {string} unit What it counts.
 * @property {number} count
 * @property {string} [heatLoss] A line for each route.
 * @property {string} [run]
 * @property {string} caption
 */

/** @type {Colour[]} */
const ROUTE_COLOURS = [
  [255, 244, 200],
  [96, 240, 224],
];
/** @type {Colour} */
const PINNED = [255, 170, 235];
/** @type {Look} */
const OWN = { name: "your route", colour: [170, 255, 90], lane: -1 };
/** @type {Ring} */
const FAULT = { name: "move at fault", colour: [255, 64, 64], scale: 1 };
/** @type {Ring} It is smaller, so that both show when they are on one block. */
const EARLIER_LOSS = { name: "leaves every best route", colour: [255, 176, 32], scale: 0.7 };

/**
 * @param {RecordedSearch} crucible
 * @returns {string} Such as "runs of 4 to 10 blocks".
 */
export function runsOf({ recorded }) {
  const [min, max] = recorded.runs.split("-");
  return min === max ? `runs of exactly ${count(min, "block")}` : `runs of ${min} to ${max} blocks`;
}

/**
 * @param {RecordedSearch} crucible
 * @param {Timeline} timeline
 * @returns {Look}
 */
function lookOf(crucible, { shown }) {
  const { label, moves } = crucible.recorded;
  const name = `${label}: ${moves === null ? "as far as it gets" : "a best route"}`;
  return {
    name,
    colour: ROUTE_COLOURS[crucibles.indexOf(crucible)],
    lane: 1 - 2 * shown.indexOf(crucible),
  };
}

/**
 * @param {City} city
 * @param {Timeline} timeline
 * @param {number} step
 * @returns {Status}
 */
export function showStage(city, timeline, step) {
  const [crucible] = timeline.shown;
  if (step >= timeline.search) return showDrive(city, timeline, step - timeline.search);
  if (step > 0 && crucible.betterRoutes.length > 0)
    return showBetterRoute(city, timeline, step - 1);
  if (step > 0) return showFront(city, crucible, step - 1);
  city.drawHeat(false);
  const caption =
    `The crucible goes from top left to bottom right in ${runsOf(crucible)}, ` +
    "and loses the heat of each block that it enters.";
  return { name: "Move", unit: "move", count: 0, caption };
}

/**
 * @param {City} city
 * @param {RecordedSearch} crucible
 * @param {number} index
 * @returns {Status}
 */
function showFront(city, { fronts, recorded }, index) {
  // A large map's front is several costs deep, or it would be too thin to see.
  const depth = Math.min(Math.ceil(fronts.length / 130), 9);
  city.drawSearch(recorded.costs, fronts[index], fronts[index - depth] ?? -1, "not reached yet");
  const caption =
    "The search spreads in order of cost. " +
    `It has reached every block where the crucible can stop for ${fronts[index]} or less.`;
  return { name: "Front at", unit: "cost", count: fronts[index], caption };
}

/**
 * @param {City} city
 * @param {Timeline} timeline
 * @param {number} index
 * @returns {Status}
 */
function showBetterRoute(city, timeline, index) {
  const [crucible] = timeline.shown;
  const [look, routes] = [lookOf(crucible, timeline), crucible.betterRoutes];
  const [before, { heatLoss, blocks }] = [routes[index - 1], routes[index]];
  city.drawHeat(true);
  if (before)
    city.drawRoute(before.blocks(), { ...look, name: "the one before (faint)", style: "faint" });
  city.drawRoute(blocks(), { ...look, name: "the best route so far" });
  const found = before ? `a route that loses ${before.heatLoss - heatLoss} less` : "a first route";
  const caption =
    `The depth-first search finds ${found}. ` +
    `From now on it drops any that cannot beat ${heatLoss}.`;
  return {
    name: `Route of ${routes.length}`,
    unit: "route",
    count: index + 1,
    heatLoss: `${heatLoss}`,
    caption,
  };
}

/**
 * @param {City} city
 * @param {Timeline} timeline
 * @param {number} moves
 * @returns {Status}
 */
function showDrive(city, timeline, moves) {
  const { shown, ownRoute } = timeline;
  const [{ fronts, betterRoutes, recorded }] = shown;
  const front = fronts[fronts.length - 1];
  if (shown.length > 1 || betterRoutes.length > 0) city.drawHeat(true);
  else city.drawSearch(recorded.costs, front, front, "never reached");

  const drivers = shown.map((crucible) => ({
    label: ownRoute ? "Best" : crucible.recorded.label,
    look: lookOf(crucible, timeline),
    excuse: crucible.recorded.moves === null ? "no route" : null,
    ...drive(crucible.route, moves),
  }));
  const fault = faultOf(timeline);
  const isPastFault = fault !== null && moves >= fault.move;
  if (ownRoute) {
    const excuse = isPastFault && !recorded.verdict?.isLegal ? "illegal" : null;
    drivers.push({ label: "Yours", look: OWN, excuse, ...drive(ownRoute.blocks, moves) });
  }
  if (ownRoute) drawRestOfBest(city, timeline, moves);
  for (const { blocks, look } of drivers) city.drawRoute(blocks, look);
  const loss = earlierLossOf(timeline);
  if (loss && moves >= loss.move) city.drawRing(loss.block, EARLIER_LOSS);
  if (isPastFault) city.drawRing(fault.block, FAULT);
  if (ownRoute?.exit && moves >= ownRoute.moves)
    city.drawExit(ownRoute.blocks[ownRoute.moves - 1], ownRoute.exit, OWN);

  // The heat of an illegal route, or of one that never arrives, must not pass for an answer.
  const lines = (/** @type {"heatLoss" | "run"} */ key) => {
    if (drivers.length === 1) return `${drivers[0][key]}`;
    const value = (/** @type {(typeof drivers)[0]} */ one) =>
      (key === "heatLoss" && one.excuse) || one[key];
    return drivers.map((one) => `${one.label}: ${value(one)}`).join("\n");
  };
  const caption = ownRoute
    ? tellOwn(timeline, moves)
    : shown.map((crucible) => tell(crucible, moves, shown.length > 1)).join(" ");
  return {
    name: "Move",
    unit: "move",
    count: moves,
    heatLoss: lines("heatLoss"),
    run: lines("run"),
    caption,
  };
}

/**
 * Shows where a best route goes on, so that the user can compare it with theirs at any move.
 * @param {City} city
 * @param {Timeline} timeline
 * @param {number} moves
 */
function drawRestOfBest(city, timeline, moves) {
  const [crucible] = timeline.shown;
  const rest = crucible.route.slice(moves);
  if (crucible.recorded.moves === null || rest.length < 2) return;
  const name = "the rest of the best route (dashed)";
  city.drawRoute(rest, { ...lookOf(crucible, timeline), name, style: "dashed" });
}

/**
 * @param {RecordedSearch} crucible
 * @param {number} moves
 * @param {boolean} briefly
 * @returns {string}
 */
function tell({ recorded, route }, moves, briefly) {
  const [who, hasEnded] = [briefly ? recorded.label : "The crucible", moves >= route.length - 1];
  if (recorded.moves === null) {
    const deed =
      route.length === 1
        ? "cannot move"
        : hasEnded
          ? "can get no nearer"
          : "drives as far as it can";
    return `${who} has no route, and ${deed}.`;
  }
  if (briefly) return `${who} ${hasEnded ? "has arrived" : "drives a best route"}.`;
  if (hasEnded)
    return `${who} has arrived. No route loses less heat than its ${recorded.costs.at(-1)}.`;
  return `${who} drives a best route. It must turn left or right after every run.`;
}

/**
 * Draws a best route to the chosen block.
 * @param {City} city
 * @param {Timeline} timeline
 * @param {number | null} block
 * @returns {string} What there is to say about the block.
 */
export function showChosen(city, timeline, block) {
  if (block === null) return "Click or tap a block to pin it, and see its least costs and a route.";
  const hasTwo = timeline.shown.length > 1;
  const lines = timeline.shown.map((crucible) => {
    const [{ costs, label }, look] = [crucible.recorded, lookOf(crucible, timeline)];
    const who = hasTwo ? `${label}: ` : "";
    if (costs[block] === null) return `${who}The crucible cannot stop here`;
    const route = block === crucible.end ? crucible.route : crucible.routeTo(block);
    city.drawRoute(route, {
      ...look,
      name: `${who}a best route to the outlined block`,
      colour: hasTwo ? look.colour : PINNED,
      style: "dotted",
    });
    const [across, down] = crucible.costsByAxis(block).map((cost) => cost ?? "none");
    return `${who || "Least cost: "}${across} across, ${down} up or down`;
  });
  city.outline(block);
  return [`Block at ${nameOf(block)}: heat ${heats[block]}`, ...lines].join("\n");
}
