// The transport that both days share: a position on a timeline, and its passing in time.

import { saveAddress } from "app/address.js";
import { setValue } from "app/fields.js";
import { element, setText } from "app/page.js";
import { savePin, showPin } from "app/pin.js";
import { isWhole } from "app/view.js";

/**
 * What a day gives the player. Whole positions are steps; fractions lie between them.
 * @typedef {object} Scene
 * @property {() => number} last The last position.
 * @property {() => void} [goOn] If the timeline goes on, makes its last position its first.
 * @property {() => boolean} [playsOn] Whether playing does that without a pause.
 * @property {(position: number) => number} pace Steps a second at normal speed.
 * @property {(position: number) => number} snap Where the picture that a position shows begins.
 * @property {(position: number, mood: Mood) => Progress} show Draws.
 * @property {(typed: string) => Remark} seekTyped Goes to the count that is nearest to a number.
 * @property {string | null} subject What the page was written to show: see address.js.
 * @property {(position: number) => Record<string, string>} save For the address.
 * @property {(saved: URLSearchParams) => Remark} [restoreGrid] If an address can hold one.
 * @property {(saved: URLSearchParams) => Remark} restore Goes to the place that an address holds.
 * @property {Record<string, () => void>} keys They add to the player's, or replace them.
 */

/** @typedef {string | null} Remark A sentence for the user, if something could not be done. */

/** @typedef {{ softly: boolean, playing: boolean }} Mood */

/**
 * @typedef {object} Progress The first counter.
 * @property {string} name Its label, such as "Front at".
 * @property {string} unit What it counts, such as "cost".
 * @property {string | number} count
 */

/** Anything that changes more often than this in a second is drawn softly. */
const SAFE_FLASHES = 3;

export class Player {
  position = 0;
  #button = element("play", HTMLButtonElement);
  #scrubber = element("scrubber", HTMLInputElement);
  #speed = element("speed", HTMLSelectElement);
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {number | null} The animation frame that is awaited while playing. */
  #frame = null;
  /** @type {number[]} The times of the last second's seeks. */
  #seeks = [];
  #hurried = false;
  #rest = 0;
  /** @type {Progress} What was drawn last. */
  progress = { name: "", unit: "", count: 0 };

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    if (this.#reducedMotion.matches) this.#speed.value = "0.5";
  }

  /**
   * Pauses at `position`, or as near as the timeline goes.
   * @param {number} position
   */
  seek(position) {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
    this.#button.ariaLabel = "Play";
    this.position = this.scene.snap(Math.max(0, Math.min(position || 0, this.scene.last())));

    // A held key or a dragged scrubber is as fast as any playing, so it is softened until it rests.
    const now = performance.now();
    this.#seeks = [...this.#seeks.filter((time) => now - time < 1000), now];
    this.#hurried ||= this.#seeks.length > SAFE_FLASHES;
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => {
      this.#hurried = false;
      this.draw();
    }, 1000);
    this.update();
  }

  /** @param {-1 | 1} way */
  step(way) {
    const shown = this.scene.snap(this.position);
    this.seek(way < 0 ? Math.ceil(shown) - 1 : Math.floor(shown) + 1);
  }

  pause() {
    if (this.#frame !== null) this.seek(this.position);
  }

  toggle() {
    if (this.#frame !== null) return this.pause();
    if (this.position >= this.scene.last()) this.#turnOver();
    this.#button.ariaLabel = "Pause";
    let before = performance.now();
    const tick = () => {
      // A hidden tab gets no frames, and should go on from where it was.
      const seconds = Math.min((performance.now() - before) / 1000, 0.1);
      before = performance.now();
      this.position += seconds * this.#stepsPerSecond();
      if (this.position >= this.scene.last()) {
        if (!this.scene.playsOn?.()) return this.seek(Infinity);
        this.#turnOver();
      }
      this.#frame = requestAnimationFrame(tick);
      this.update();
    };
    this.#frame = requestAnimationFrame(tick);
  }

  /** @param {number} by */
  changeSpeed(by) {
    const index = this.#speed.selectedIndex + by;
    if (index >= 0 && index < this.#speed.length) this.#speed.selectedIndex = index;
  }

  /** Draws, and keeps what is on show in the address. */
  update() {
    setText("remark", null);
    this.draw();
    saveAddress({ ...this.scene.save(this.position), ...savePin() }, this.scene.subject);
  }

  draw() {
    const playing = this.#frame !== null;
    const fast = this.#stepsPerSecond() > SAFE_FLASHES || this.#reducedMotion.matches;
    this.progress = this.scene.show(this.position, {
      softly: playing ? fast : this.#hurried,
      playing,
    });
    const { name, count } = this.progress;
    showPin();
    setText("progress-name", name);
    setValue(element("progress", HTMLInputElement), count);
    element("whole", HTMLButtonElement).disabled = isWhole();
    this.#scrubber.max = `${this.scene.last()}`;
    this.#scrubber.valueAsNumber = Math.floor(this.position);
    this.#scrubber.ariaValueText = `${name} ${count}`;
  }

  /** Goes on from the last position, or starts again if the timeline ends there. */
  #turnOver() {
    this.scene.goOn?.();
    this.position = 0;
  }

  /** @returns {number} */
  #stepsPerSecond() {
    return this.scene.pace(this.position) * Number(this.#speed.value);
  }
}
