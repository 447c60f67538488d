// The two answers, the buttons that go to their steps, and the search for part 2.

import { count, setText, showAnswers } from "app/page.js";
import { given } from "day11/given.js";
import { Task } from "day11/task.js";

/** @import { Timeline } from "day11/timeline.js" */

/** How long the page searches a new grid without being asked to: a few seconds. */
export const UNASKED_SLICES = 100;

export const search = new Task();

/**
 * @param {Timeline} timeline
 * @param {number} slices The most to spend.
 * @param {() => void} onFound
 */
export function startSearch(timeline, slices, onFound) {
  const { simulation } = timeline;
  let spent = 0;
  const slice = () => {
    simulation.searchOn();
    if (simulation.fate !== null) onFound();
    return simulation.fate === null && ++spent < slices;
  };
  search.start(slice, () => showFindings(timeline));
}

/**
 * @param {Timeline} timeline
 * @returns {{ answer: string, notice: string | null, button: string }}
 */
function part2Of({ simulation, isGiven }) {
  const { fate, searched } = simulation;
  if (fate === null) {
    const reached = isGiven && given.searched > searched ? given.searched : searched;
    return {
      answer: `undecided (not in step and no cycle found by step ${reached})`,
      notice: `Part 2 is undecided so far: not in step and no cycle found by step ${reached}.`,
      button: search.isRunning ? "Stop the search" : "Search on for part 2",
    };
  }
  const { isInStep, start, length } = fate;
  if (isInStep)
    return { answer: `${start}`, notice: null, button: `All flash: step\u00a0${start}` };
  return {
    answer: `none (repeats every ${count(length, "step")} from step ${start})`,
    notice: `They never fall in step: from step ${start} the same ${length} grids repeat for ever.`,
    button: `Cycle starts: step\u00a0${start}`,
  };
}

/** @param {Timeline} timeline */
export function showFindings(timeline) {
  const { checkpoint, part1 } = timeline;
  const { answer, notice, button } = part2Of(timeline);
  showAnswers([
    [`Part 1: flashes by step ${checkpoint}`, `${part1 ?? "undecided"}`],
    ["Part 2: all flash in step", answer],
  ]);
  setText("notice", notice);
  setText("to-checkpoint", `Part 1 ends: step\u00a0${checkpoint}`);
  setText("to-fate", button);
}
