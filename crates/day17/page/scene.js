// Day 17 in the player: the counters and the buttons around the map.

import { css } from "app/canvas.js";
import { start } from "app/controls.js";
import { abridge, isSameNumber } from "app/fields.js";
import { create, element, makeRoomFor, setText, showAnswers, showLegend } from "app/page.js";
import { chosenCell, nameOf, nudge } from "app/pin.js";
import { Player } from "app/player.js";
import { reveal, showClosely, showWhole } from "app/view.js";
import { City } from "day17/city.js";
import { crucibles, recording } from "day17/recording.js";
import { runsOf, showChosen, showStage } from "day17/stages.js";
import { timelines } from "day17/timeline.js";
import { faultOf, likeliestOf, tellVerdict } from "day17/verdict.js";

/** @import { Timeline } from "day17/timeline.js" */

const wanted = timelines.filter(({ shown }) => shown[0].recorded.wanted && shown.length === 1);
const [firstTimeline] = wanted;
let timeline = firstTimeline;
/** The step that was drawn last. */
let drawn = -1;

/** @param {Timeline} chosen */
function choose(chosen) {
  timeline = chosen;
  buttons.forEach((button, index) => (button.ariaPressed = `${timelines[index] === chosen}`));
  const stuck = chosen.shown.filter(({ recorded }) => recorded.moves === null);
  const excuses = stuck.map(
    ({ recorded, end }) =>
      `${recorded.label} has no route. The nearest that its crucible can stop is ${nameOf(end)}.`,
  );
  setText("notice", [...tellVerdict(chosen), ...excuses].join("\n") || null);
  element("to-fault", HTMLButtonElement).disabled = faultOf(chosen) === null;
}

/**
 * Keeps the action in sight on a map that is zoomed in, unless the user is watching a block.
 * @param {number} step
 */
function follow(step) {
  const block = step !== drawn && chosenCell() === null ? timeline.blockAt(step) : null;
  if (block !== null) reveal(block);
  drawn = step;
}

/** @type {(by: number[]) => () => void} */
const nudging = (by) => () => {
  nudge(by);
  player.update();
};

/**
 * @param {string} typed
 * @returns {string | null} A remark, if another count is on show.
 */
function seekTyped(typed) {
  player.seek(timeline.find(Math.round(Number(typed)), player.position));
  const { unit, count } = player.progress;
  if (isSameNumber(typed, count)) return null;
  return `The recording has no ${unit} ${abridge(typed)}, so this is ${unit} ${count}.`;
}

const player = new Player({
  last: () => timeline.search + timeline.drive,
  pace: (position) => timeline.pace(position),
  snap: Math.floor,
  seekTyped,
  show(position) {
    follow(Math.floor(position));
    const city = new City();
    const status = showStage(city, timeline, Math.floor(position));
    setText("readout", showChosen(city, timeline, chosenCell()));
    setText("caption", status.caption);
    for (const [id, text = "–"] of Object.entries({
      "heat-loss": status.heatLoss,
      run: status.run,
    })) {
      setText(id, text);
      element(id, HTMLElement).classList.toggle("two", text.includes("\n"));
    }
    showLegend(
      [...city.legend].map(([name, colours]) => [colours.map((colour) => css(colour)), name]),
    );
    return status;
  },
  subject: recording.checkHash,
  save: (position) => ({ view: timeline.name, at: `${Math.floor(position)}` }),
  restore(saved) {
    const named = timelines.find(({ name }) => name === saved.get("view"));
    // In an address that names no view, a position is one in the first part that was asked for.
    choose(named ?? (saved.has("at") ? firstTimeline : likeliestOf(wanted)));
    // Whoever has a route checked wants to see it first.
    player.seek(Number(saved.get("at") ?? (timeline.ownRoute ? Infinity : 0)));
    return null;
  },
  keys: {
    "Shift+ArrowLeft": nudging([-1, 0]),
    "Shift+ArrowRight": nudging([1, 0]),
    "Shift+ArrowUp": nudging([0, -1]),
    "Shift+ArrowDown": nudging([0, 1]),
  },
});

const buttons = timelines.map((chosen) => {
  const button = create(
    "button",
    chosen.shown.length > 1 ? "Both" : chosen.shown[0].recorded.label,
  );
  button.onclick = () => {
    const position = chosen.matching(timeline, player.position);
    choose(chosen);
    player.seek(position);
  };
  return button;
});
element("views", HTMLElement).append(...buttons);
element("views", HTMLElement).hidden = timelines.length === 1;
element("to-drive", HTMLElement).onclick = () => player.seek(timeline.search);
element("to-end", HTMLElement).onclick = () => {
  showWhole();
  player.seek(Infinity);
};
element("to-fault", HTMLElement).hidden = firstTimeline.ownRoute === null;
element("to-fault", HTMLElement).onclick = () => {
  const fault = faultOf(timeline);
  if (!fault) return;
  player.seek(timeline.search + fault.move);
  showClosely(fault.block);
  player.draw();
};

const largestCounts = timelines.flatMap(({ drive, shown }) => [drive, shown[0].fronts.at(-1) ?? 0]);
makeRoomFor("progress", Math.max(...largestCounts));

showAnswers(
  crucibles.map((crucible) => {
    const { label, costs } = crucible.recorded;
    return [
      crucibles.length > 1 ? `${label}: ${runsOf(crucible)}` : label,
      `${costs.at(-1) ?? "none (no route)"}`,
    ];
  }),
);
start(player);
