// Day 11 in the player: which grid and which step are on show, and the controls that change that.

import { start } from "app/controls.js";
import { abridge, isNumber, isSameNumber } from "app/fields.js";
import { count, element, makeRoomFor, page, setText, showLegend, showTitle } from "app/page.js";
import { chosenCell, pin } from "app/pin.js";
import { Player } from "app/player.js";
import { resetView } from "app/view.js";
import { UNASKED_SLICES, search, showFindings, startSearch } from "day11/answers.js";
import { drawCavern, legendFor } from "day11/cavern.js";
import { chart, drawChart, positionUnder } from "day11/chart.js";
import { nameOfGrid, showStartingEnergy, watchEditor } from "day11/editor.js";
import { given } from "day11/given.js";
import { addressOfGrid, gridInAddress, isSameGrid } from "day11/grid.js";
import { Jump } from "day11/jump.js";
import { LAST_STEP, Timeline } from "day11/timeline.js";
import { caption, readout } from "day11/words.js";

/** @import { Mood, Progress, Remark } from "app/player.js" */
/** @import { Grid } from "day11/rules.js" */
/** @import { Place } from "day11/timeline.js" */

let timeline = new Timeline(given.grid);

/** @returns {Place} The one on show. */
function here() {
  const { state, wave } = timeline.locate(player.position);
  return { step: state.step, wave };
}

/**
 * @param {bigint} step Nothing happens if there is no such step.
 * @param {number} [wave]
 */
function goTo(step, wave = 0) {
  if (step < 0n || step > LAST_STEP) return player.pause();
  jump.start(timeline, { step, wave }, () => showFindings(timeline));
}

/**
 * @param {string} text A number of any size. Anything else stands for step 0.
 * @param {number} [wave]
 * @returns {Remark}
 */
function goToNearest(text, wave) {
  const rounded = Math.round(Math.max(0, Math.min(Number(text) || 0, Number(LAST_STEP))));
  const wanted = BigInt(/^\d+$/.test(text) ? text : rounded);
  const step = wanted < LAST_STEP ? wanted : LAST_STEP;
  goTo(step, wave);
  if (!isNumber(text) || isSameNumber(text, step)) return null;
  return `There is no step ${abridge(text)}. The nearest is step ${step}.`;
}

function stepForward() {
  const { step, wave } = here();
  goTo(wave > 0 ? step : step + 1n);
}

function waveForward() {
  const { step, wave } = here();
  goTo(wave > 0 ? step : step + 1n, wave + 1);
}

function waveBack() {
  const { state, wave } = timeline.locate(player.position);
  const previous = wave > 0 ? wave - 1 : state.waves;
  goTo(previous > 0 ? state.step : state.step - 1n, previous);
}

/** @param {number} slices */
function searchFor(slices) {
  startSearch(timeline, slices, () => {
    // The first stretch now grows to take in part 2.
    if (timeline.states[0].step === 0n) timeline.startStretchAt(timeline.states[0]);
    player.draw();
  });
}

function pressFateButton() {
  const { fate } = timeline.simulation;
  if (fate !== null) return goTo(fate.start);
  if (!search.isRunning) return searchFor(Infinity);
  search.stop();
  showFindings(timeline);
}

/** @param {Grid} grid If it is a new one, it is at step 0 until the caller goes somewhere. */
function useGrid(grid) {
  if (isSameGrid(grid, timeline.grid)) return;
  jump.stop();
  search.stop();
  const hasNewSize = grid.width !== page.width || grid.height !== page.height;
  showTitle({ name: nameOfGrid(grid), ...grid });
  if (hasNewSize) {
    pin(null);
    resetView();
  }
  timeline = new Timeline(grid);
  player.position = 0;
  if (!timeline.isGiven) searchFor(UNASKED_SLICES);
}

/**
 * @param {URLSearchParams} saved
 * @returns {Remark}
 */
function restoreGrid(saved) {
  const hasGrid = saved.has("size") || saved.has("grid");
  const grid = hasGrid ? gridInAddress(saved) : given.grid;
  useGrid(grid ?? given.grid);
  return grid ? null : `The address has no whole grid, so this is ${given.name}.`;
}

/**
 * @param {URLSearchParams} saved
 * @returns {Remark}
 */
function restore(saved) {
  // What the address holds replaces a jump, even one to the same step.
  jump.stop();
  return goToNearest(saved.get("step") ?? "", Math.floor(Number(saved.get("wave"))) || 0);
}

/** @returns {Record<string, string>} */
function save() {
  const { step, wave } = jump.target ?? here();
  return {
    ...(!timeline.isGiven && addressOfGrid(timeline.grid)),
    step: `${step}`,
    ...(wave > 0 && { wave: `${wave}` }),
  };
}

/**
 * @param {number} position
 * @param {Mood} mood
 * @returns {Progress}
 */
function show(position, { softly, playing }) {
  const moment = timeline.momentAt(position);
  const { state, wave, symbols } = moment;
  const [board, octopus] = [drawCavern(symbols, softly), chosenCell()];
  if (octopus !== null) board.outline(octopus);
  // While it plays, a legend that followed each wave could not be read.
  showLegend(legendFor(playing ? ["0", "*", "+"] : symbols, softly));
  drawChart(timeline, state.step);
  showStartingEnergy(timeline.grid);
  setText("readout", readout(octopus, symbols));
  setText("caption", caption(timeline, moment));

  const { step, flashes, waves, total } = state;
  const soFar = symbols.filter((symbol) => symbol === "*" || symbol === "+").length;
  setText("wave", wave > 0 ? `Wave ${wave} of ${waves}` : `After ${count(waves, "wave")}`);
  setText("flashes", soFar);
  setText("total", `${total - BigInt(flashes - soFar)}`);
  // The counters keep still throughout a stretch.
  makeRoomFor("progress", timeline.last.step);
  makeRoomFor("flashes", symbols.length);
  makeRoomFor("total", timeline.last.total);
  return { name: "Step", unit: "step", count: `${step}` };
}

/** @type {Player} */
const player = new Player({
  last: () => timeline.states.length - 1,
  goOn() {
    jump.stop();
    if (timeline.last.step < LAST_STEP) timeline.startStretchAt(timeline.last);
    showFindings(timeline);
  },
  playsOn: () => timeline.last.step !== timeline.end && timeline.last.step !== LAST_STEP,
  pace: () => 1.5,
  snap: (position) => timeline.locate(position).start,
  seekTyped: goToNearest,
  show,
  subject: null,
  save,
  restoreGrid,
  restore,
  keys: {
    Home: () => goTo(0n),
    End: () => goTo(timeline.end),
    ArrowLeft: () => goTo(here().step - 1n),
    ArrowRight: stepForward,
    "Shift+ArrowLeft": waveBack,
    "Shift+ArrowRight": waveForward,
  },
});
const jump = new Jump(player);

element("to-checkpoint", HTMLElement).onclick = () => goTo(timeline.checkpoint);
element("to-fate", HTMLElement).onclick = pressFateButton;
element("wave-back", HTMLElement).onclick = waveBack;
element("wave-forward", HTMLElement).onclick = waveForward;
chart.addEventListener("click", (event) => player.seek(positionUnder(timeline, event)));
watchEditor(() => timeline.grid, {
  replace(grid) {
    useGrid(grid);
    goTo(0n);
  },
  edit(grid) {
    // The step stays, so that the user sees what the change does to it.
    const { step } = here();
    useGrid(grid);
    goTo(step);
  },
});

showFindings(timeline);
start(player);
