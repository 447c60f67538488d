// Day 11 in the player: the counters, the sentence and the buttons around the cavern.

import { start } from "app/controls.js";
import { count, element, makeRoomFor, page, setText, showAnswers, showLegend } from "app/page.js";
import { chosenCell, nameOf } from "app/pin.js";
import { Player } from "app/player.js";
import { drawCavern, legendFor } from "day11/cavern.js";
import { chart, drawChart, indexUnder } from "day11/chart.js";
import {
  Moment,
  fillInAfter,
  indexNearest,
  indexOfStep,
  recording,
  steps,
} from "day11/recording.js";

const { checkpoint, cycle, inStep } = recording;

/**
 * @param {Moment} moment
 * @param {string[]} symbols
 * @returns {string}
 */
function caption({ index, wave, waves }, symbols) {
  const { step, flashes } = steps[index];
  /** @param {number} number */
  const flash = (number) => count(number, "octopus flashes", "octopuses flash");
  if (wave > 0) {
    const now = symbols.filter((symbol) => symbol === "*").length;
    return `Step ${step}, wave ${wave} of ${waves}: ${flash(now)}, and each neighbour will gain one energy.`;
  }
  if (cycle && step === `${cycle.start}`) {
    return `The cycle starts here: the grid of step ${step} comes back every ${count(cycle.length, "step")}.`;
  }
  if (index === 0) {
    return `The input. In each step all gain one energy, and those above 9 flash. Part 1 counts the flashes up to step ${checkpoint}.`;
  }
  if (flashes === page.width * page.height) {
    return `In step ${step} every octopus flashes: they are in step.`;
  }
  if (cycle && step === `${cycle.start + cycle.length}`) {
    return `After step ${step} the grid is as it was after step ${cycle.start}, so it repeats for ever.`;
  }
  if (flashes === 0) return `In step ${step} every octopus gains one energy, and none flashes.`;
  return `In step ${step}, ${flash(flashes)} in ${count(waves, "wave")}. Whoever flashed is back at 0.`;
}

/**
 * @param {number | null} cell
 * @param {string[]} symbols
 * @returns {string}
 */
function readout(cell, symbols) {
  if (cell === null) return "Click or tap an octopus to pin it and follow its energy.";
  const states = new Map([
    ["*", "It flashes in this wave."],
    ["+", "It has flashed, and ends the step at energy 0."],
  ]);
  return `Octopus at ${nameOf(cell)}\n${states.get(symbols[cell]) ?? `Its energy is ${symbols[cell]}.`}`;
}

/** @param {"previous" | "next"} way */
function stepWave(way) {
  if (way === "next") fillInAfter(player.position);
  player.seek(new Moment(player.position)[way]);
}

const player = new Player({
  last: () => steps.length - 1,
  extend: fillInAfter,
  pace: () => 1.5,
  snap: (position) => new Moment(position).start,
  find: indexNearest,
  show(position, { softly, playing }) {
    const moment = new Moment(position);
    const { step, flashes, total } = steps[moment.index];
    const ended = moment.index > 0 && moment.wave === 0;
    const symbols = moment.symbols().map((symbol) => (ended && symbol === "0" ? "+" : symbol));
    const soFar = symbols.filter((symbol) => symbol < "0").length;
    const [board, cell] = [drawCavern(symbols, softly), chosenCell()];
    if (cell !== null) board.outline(cell);
    // While it plays, a legend that followed each wave could not be read.
    showLegend(legendFor(playing ? ["0", "*", "+"] : symbols, softly));
    setText("readout", readout(cell, symbols));
    drawChart(moment.index);
    setText("caption", caption(moment, symbols));
    const { wave, waves } = moment;
    setText("wave", wave > 0 ? `Wave ${wave} of ${waves}` : `After ${count(waves, "wave")}`);
    setText("flashes", soFar);
    setText("total", `${BigInt(total) - BigInt(flashes - soFar)}`);
    return { name: "Step", unit: "step", count: step };
  },
  subject: null,
  save(position) {
    const { index, wave } = new Moment(position);
    return { step: steps[index].step, ...(wave > 0 && { wave: `${wave}` }) };
  },
  restore(saved) {
    const index = indexNearest(saved.get("step") ?? "");
    const [wave, { waves }] = [Number(saved.get("wave")), new Moment(index)];
    return wave >= 1 && wave <= waves ? index - 1 + wave / (waves + 1) : index;
  },
  countKey: "step",
  keys: {
    "Shift+ArrowLeft": () => stepWave("previous"),
    "Shift+ArrowRight": () => stepWave("next"),
  },
});

/**
 * @param {string} id
 * @param {string} label
 * @param {string | number | undefined} step
 */
function offerJump(id, label, step) {
  const button = element(id, HTMLButtonElement);
  Object.assign(button, {
    textContent: label,
    disabled: indexOfStep(step) < 0,
    onclick: () => player.seek(indexOfStep(step)),
  });
}

offerJump("to-checkpoint", `Part 1 ends: step ${checkpoint}`, checkpoint);
if (cycle) {
  offerJump("to-fate", `Cycle starts: step ${cycle.start}`, cycle.start);
  setText(
    "notice",
    `They never fall in step: from step ${cycle.start} the same ${cycle.length} grids come round for ever.`,
  );
} else {
  offerJump(
    "to-fate",
    inStep ? `All flash: step ${inStep}` : "All flash: undecided",
    inStep ?? undefined,
  );
  if (!inStep) setText("notice", `Part 2 is ${recording.part2}.`);
}
element("wave-back", HTMLElement).onclick = () => stepWave("previous");
element("wave-forward", HTMLElement).onclick = () => stepWave("next");
chart.addEventListener("click", (event) => player.seek(indexUnder(event)));

const lastStep = steps[steps.length - 1];
makeRoomFor("progress", lastStep.step);
makeRoomFor("flashes", page.width * page.height);
makeRoomFor("total", lastStep.total);

showAnswers([
  [`Part 1: flashes by step ${checkpoint}`, recording.part1],
  ["Part 2: all flash in step", recording.part2],
]);
start(player);
