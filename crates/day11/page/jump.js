// Going to any step. A long way shows its progress, and can be cancelled.

import { element, setText } from "app/page.js";
import { Task } from "day11/task.js";

/** @import { Player } from "app/player.js" */
/** @import { Headway } from "day11/simulation.js" */
/** @import { Place, Timeline } from "day11/timeline.js" */

/** A jump of fewer slices is over before its progress could be read. */
const SILENT_SLICES = 5;

export class Jump {
  /** @type {Place | null} Where it is going, until it is there. */
  target = null;
  #task = new Task();
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    const cancel = () => {
      this.stop();
      player.update();
    };
    element("cancel", HTMLElement).onclick = cancel;
    /** @param {KeyboardEvent} event */
    const cancelOnEscape = (event) => {
      if (event.key !== "Escape" || this.target === null) return;
      // Otherwise, Escape clears the pin.
      event.stopPropagation();
      cancel();
    };
    addEventListener("keydown", cancelOnEscape, { capture: true });
  }

  /**
   * @param {Timeline} timeline
   * @param {Place} place
   * @param {() => void} report Called as it goes, since the way there can decide an answer.
   */
  start(timeline, place, report) {
    // A key that is held asks for the same place again and again.
    if (this.target?.step === place.step && this.target.wave === place.wave) return;
    this.#player.pause();
    this.target = place;
    const [work, from] = [timeline.moveTo(place), this.#player.position];
    let slices = 0;
    const slice = () => {
      if (this.#player.position !== from) {
        // The user has played or scrubbed, and no longer wants to be taken elsewhere.
        this.stop();
        this.#player.update();
        return false;
      }
      const { done, value } = work.next();
      if (done) {
        this.stop();
        this.#player.seek(value);
        return false;
      }
      if (++slices > SILENT_SLICES) showProgress(place.step, value);
      return true;
    };
    this.#task.start(slice, report);
    // The address holds the target from now on.
    if (this.target !== null) this.#player.update();
  }

  stop() {
    this.#task.stop();
    this.target = null;
    element("jump", HTMLElement).hidden = true;
  }
}

/**
 * @param {bigint} step
 * @param {Headway} headway
 */
function showProgress(step, { taken, needed }) {
  element("jump", HTMLElement).hidden = false;
  element("jump-bar", HTMLProgressElement).value = Number(taken) / Number(needed);
  setText("jump-text", `Step ${taken} on the way to ${step}`);
}
