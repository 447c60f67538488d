// Day 17 in the player. Its timeline is the search and then the drive, or for two crucibles at
// once, the drive alone.

import { create, element, page, setText, showAnswers, showLegend } from "common/page.js";
import { Board, css } from "common/board.js";
import { Player } from "common/player.js";
import { City, FRONT, HOT, SETTLED } from "day17/city.js";
import { crucibles, place, recording } from "day17/recording.js";

/** @import { Colour } from "common/board.js" */
/** @import { RecordedSearch } from "day17/recording.js" */

/** @type {Colour[]} */
const ROUTE_COLOURS = [
  [255, 244, 200],
  [96, 240, 224],
];
/** @type {Colour} */
const POINTED = [255, 170, 235];

/** The crucibles that can be shown together, by their names in the URL's fragment. */
const views = new Map(crucibles.map((crucible, index) => [`${index + 1}`, [crucible]]));
if (crucibles.length > 1) views.set("both", crucibles);
const firstView = `${crucibles.findIndex(({ recorded }) => recorded.wanted) + 1}`;

let [view, shown] = [firstView, crucibles];
/** @type {number | null} */
let pointed = null;
/** @type {City} */
let city;

/** @returns {number} The position at which the drive starts. */
function searchLength() {
  return shown.length > 1 ? 0 : (shown[0].betterRoutes.length || shown[0].fronts.length) + 1;
}

/** @returns {number} */
function driveLength() {
  return Math.max(...shown.map(({ route }) => route.length - 1));
}

/**
 * @param {number[]} blocks
 * @param {RecordedSearch} crucible
 * @param {"drive" | "faint" | "pointed"} style
 */
function drawRoute(blocks, crucible, style) {
  const index = crucibles.indexOf(crucible);
  const colour = style === "pointed" && shown.length === 1 ? POINTED : ROUTE_COLOURS[index];
  city.drawRoute(blocks, colour, style, shown.length > 1 ? 1 - 2 * index : 0);
}

/**
 * @typedef {object} Status
 * @property {string} name What `progress` counts.
 * @property {string | number} progress
 * @property {string | number} [heatLoss]
 * @property {string | number} [run]
 * @property {string} caption
 */

/** @returns {Status} */
function showMap() {
  city = new City([], -1, -1);
  const caption = `The map. The crucible goes from the top left to the bottom right in runs of ${shown[0].recorded.runs.replace("-", " to ")} blocks, and loses the heat of each that it enters.`;
  return { name: "Move", progress: 0, caption };
}

/**
 * @param {number} index
 * @returns {Status}
 */
function showFront(index) {
  const [{ fronts, recorded }] = shown;
  const depth = Math.min(Math.ceil(fronts.length / 130), 9);
  city = new City(recorded.costs, fronts[index], fronts[index - depth] ?? -1);
  const caption = `The search spreads in order of cost. It has reached every block where the crucible can stop for ${fronts[index]} or less.`;
  return { name: "Front at", progress: fronts[index], caption };
}

/**
 * @param {number} index
 * @returns {Status}
 */
function showBetterRoute(index) {
  const [crucible] = shown;
  const routes = crucible.betterRoutes;
  city = new City([], -1, -1);
  city.dim();
  if (index > 0) drawRoute(routes[index - 1].blocks(), crucible, "faint");
  drawRoute(routes[index].blocks(), crucible, "drive");
  const { heatLoss } = routes[index];
  const found =
    index > 0
      ? `a route that loses ${routes[index - 1].heatLoss - heatLoss} less`
      : "a first route";
  const caption = `The depth-first search finds ${found}. From now on it drops any that cannot beat ${heatLoss}.`;
  return { name: "Route", progress: `${index + 1}/${routes.length}`, heatLoss, caption };
}

/**
 * @param {number} moves
 * @returns {Status}
 */
function showDrive(moves) {
  const [{ fronts, betterRoutes, recorded }] = shown;
  const front = shown.length > 1 || betterRoutes.length > 0 ? -1 : fronts[fronts.length - 1];
  city = new City(recorded.costs, front, front);
  if (front < 0) city.dim();
  const drives = shown.map((crucible) => crucible.drive(moves));
  drives.forEach(({ blocks }, index) => drawRoute(blocks, shown[index], "drive"));
  const [heatLoss, run] = [
    drives.map((d) => d.heatLoss).join(" · "),
    drives.map((d) => d.run).join(" · "),
  ];

  let caption = "The crucible drives a best route. It must turn left or right after every run.";
  if (shown.length > 1) caption = "Both crucibles drive their best routes, one block at a time.";
  else if (recorded.moves === null)
    caption = "There is no route, so the crucible drives as far as it can.";
  else if (moves === driveLength())
    caption = `The crucible has arrived. No route loses less heat than its ${heatLoss}.`;
  return { name: "Move", progress: moves, heatLoss, run, caption };
}

function showPointed() {
  const block = pointed;
  if (block === null)
    return setText(
      "pointed",
      "Point at a block for its heat, its least cost and the best route to it.",
    );
  const lines = shown.map((crucible) => {
    const { costs, label } = crucible.recorded;
    if (costs[block] === null) return `${label}: the crucible cannot stop here`;
    drawRoute(
      block === crucible.end ? crucible.route : crucible.routeTo(block),
      crucible,
      "pointed",
    );
    return `${label}: least cost ${costs[block]}`;
  });
  city.outline(block);
  setText(
    "pointed",
    [`Block at ${place(block)}: heat ${recording.heat[block]}`, ...lines].join("\n"),
  );
}

/** @param {number | null} block */
function point(block) {
  if (block === pointed) return;
  pointed = block;
  player.draw();
}

/**
 * @param {number} right
 * @param {number} down
 */
function nudge(right, down) {
  const [x, y] = [
    ((pointed ?? 0) % page.width) + right,
    Math.floor((pointed ?? 0) / page.width) + down,
  ];
  point(
    x >= 0 && x < page.width && y >= 0 && y < page.height ? y * page.width + x : (pointed ?? 0),
  );
}

/** @param {string | null} name */
function chooseView(name) {
  view = name !== null && views.has(name) ? name : firstView;
  shown = views.get(view) ?? crucibles;
  viewButtons.forEach((button, name) => (button.ariaPressed = `${name === view}`));
  const stuck = shown.filter(({ recorded }) => recorded.moves === null);
  const excuses = stuck.map(
    ({ recorded, end }) =>
      `${recorded.label} has no route. The nearest that its crucible can stop is ${place(end)}.`,
  );
  setText("no-route", excuses.join(" ") || null);
}

const player = new Player({
  last: () => searchLength() + driveLength(),
  pace(position) {
    if (position >= searchLength()) return Math.max(driveLength() / 9, 4);
    return shown[0].betterRoutes.length > 0
      ? Math.max(searchLength() / 20, 2)
      : Math.max(searchLength() / 8, 8);
  },
  show(position) {
    const step = Math.floor(position);
    const showSearch = shown[0].betterRoutes.length > 0 ? showBetterRoute : showFront;
    const searching = () => (step === 0 ? showMap() : showSearch(step - 1));
    const status = step < searchLength() ? searching() : showDrive(step - searchLength());
    showPointed();
    setText("caption", status.caption);
    setText("progress-name", status.name);
    setText("progress", status.progress);
    setText("heat-loss", status.heatLoss ?? "–");
    setText("run", status.run ?? "–");
    return `${status.name} ${status.progress}`;
  },
  save: (position) => ({ view, at: `${Math.floor(position)}` }),
  restore(saved) {
    chooseView(saved.get("view"));
    return Number(saved.get("at"));
  },
  shiftKeys: {
    ArrowLeft: () => nudge(-1, 0),
    ArrowRight: () => nudge(1, 0),
    ArrowUp: () => nudge(0, -1),
    ArrowDown: () => nudge(0, 1),
  },
});

/** @type {Map<string, HTMLElement>} */
const viewButtons = new Map();
for (const [name, [{ recorded }]] of views) {
  const button = create("button", name === "both" ? "Both" : recorded.label);
  button.onclick = () => {
    // The new view opens as far through its own timeline as the old one was.
    const share = player.position / (searchLength() + driveLength() || 1);
    chooseView(name);
    player.seek(name === "both" ? Infinity : Math.round(share * (searchLength() + driveLength())));
  };
  viewButtons.set(name, button);
}
element("views", HTMLElement).append(...viewButtons.values());
element("views", HTMLElement).hidden = views.size === 1;
element("to-drive", HTMLElement).onclick = () => player.seek(searchLength());
element("to-end", HTMLElement).onclick = () => player.seek(Infinity);
Board.canvas.addEventListener("pointermove", (event) => point(city.cellUnder(event)));
Board.canvas.addEventListener("pointerdown", (event) => point(city.cellUnder(event)));
Board.canvas.addEventListener("pointerleave", (event) => {
  // A finger leaves as soon as it has pointed.
  if (event.pointerType === "mouse") point(null);
});

showAnswers(
  crucibles.map(({ recorded: { label, runs, answer } }) => [
    crucibles.length > 1 ? `${label}: runs of ${runs}` : label,
    answer,
  ]),
);
showLegend([
  [HOT.map((colour) => css(colour)), "heat 0 to 9"],
  [SETTLED.map((colour) => css(colour)), "reached"],
  [[css(FRONT)], "front"],
  ...crucibles.map(
    ({ recorded }, index) =>
      /** @type {[string[], string]} */ ([[css(ROUTE_COLOURS[index])], `${recorded.label} route`]),
  ),
]);
player.start();
