// Day 11 in the player: the counters, the sentence and the buttons around the cavern.

import { element, page, setText, showAnswers, showLegend } from "common/page.js";
import { css } from "common/board.js";
import { Player } from "common/player.js";
import { BRIGHT, drawCavern } from "day11/cavern.js";
import { chart, drawChart, indexUnder } from "day11/chart.js";
import { Moment, indexOfStep, recording, steps } from "day11/recording.js";

const { checkpoint, cycle, inStep } = recording;

/**
 * @param {Moment} moment
 * @param {string[]} symbols
 * @returns {string}
 */
function caption({ index, wave, waves }, symbols) {
  const { step, flashes } = steps[index];
  /** @param {number} count */
  const flash = (count) => (count === 1 ? "1 octopus flashes" : `${count} octopuses flash`);
  if (index === 0) {
    return "The input. In each step every octopus gains one energy, and those above 9 flash.";
  }
  if (wave > 0) {
    const now = symbols.filter((symbol) => symbol === "*").length;
    return `Step ${step}, wave ${wave} of ${waves}: ${flash(now)}, and each neighbour will gain one energy.`;
  }
  if (flashes === page.width * page.height)
    return `In step ${step} every octopus flashes: they are in step.`;
  if (cycle && step === `${cycle.start + cycle.length}`) {
    return `After step ${step} the grid is as it was after step ${cycle.start}, so it repeats for ever.`;
  }
  if (flashes === 0) return `In step ${step} every octopus gains one energy, and none flashes.`;
  return `In step ${step}, ${flash(flashes)} in ${waves} wave${waves === 1 ? "" : "s"}. Whoever flashed is back at 0.`;
}

/** @param {"previous" | "next"} way */
function stepWave(way) {
  player.seek(new Moment(player.position)[way]);
}

const player = new Player({
  last: () => steps.length - 1,
  pace: () => 1.5,
  show(position, softly) {
    const moment = new Moment(position);
    const { step, flashes, total } = steps[moment.index];
    const ended = moment.index > 0 && moment.wave === 0;
    const symbols = moment.symbols().map((symbol) => (ended && symbol === "0" ? "+" : symbol));
    const soFar = symbols.filter((symbol) => symbol < "0").length;
    drawCavern(symbols, softly);
    drawChart(moment.index);
    setText("caption", caption(moment, symbols));
    setText("step", step);
    setText("flashes", soFar);
    setText("total", `${BigInt(total) - BigInt(flashes - soFar)}`);
    return `step ${step}`;
  },
  save(position) {
    const { index, wave } = new Moment(position);
    return { step: steps[index].step, ...(wave > 0 && { wave: `${wave}` }) };
  },
  restore(saved) {
    const index = Math.max(indexOfStep(saved.get("step")), 0);
    const [wave, { waves }] = [Number(saved.get("wave")), new Moment(index)];
    return wave >= 1 && wave <= waves ? index - 1 + wave / (waves + 1) : index;
  },
  shiftKeys: { ArrowLeft: () => stepWave("previous"), ArrowRight: () => stepWave("next") },
});

/**
 * @param {string} id
 * @param {string} label
 * @param {string | number | undefined} step
 */
function offerJump(id, label, step) {
  const index = indexOfStep(step);
  const button = element(id, HTMLButtonElement);
  Object.assign(button, {
    textContent: label,
    disabled: index < 0,
    onclick: () => player.seek(index),
  });
}

offerJump("to-checkpoint", `Checkpoint: step ${checkpoint}`, checkpoint);
if (cycle) {
  const { start, length } = cycle;
  offerJump("to-fate", `Cycle: step ${start}`, start);
  setText(
    "never",
    `They never fall in step: from step ${start} the same ${length} grids come round for ever.`,
  );
} else {
  offerJump(
    "to-fate",
    inStep ? `All flash: step ${inStep}` : "All flash: undecided",
    inStep ?? undefined,
  );
}
element("wave-back", HTMLElement).onclick = () => stepWave("previous");
element("wave-forward", HTMLElement).onclick = () => stepWave("next");
chart.addEventListener("click", (event) => player.seek(indexUnder(event)));

showAnswers([
  [`Part 1: by step ${checkpoint}`, recording.part1],
  ["Part 2: all flash in step", recording.part2],
]);
showLegend([
  [BRIGHT.energy.map((colour) => css(colour)), "energy 0 to 9"],
  [[css(BRIGHT.flashing)], "flashing"],
  [[css(BRIGHT.flashed)], "has flashed"],
]);
player.start();
