// The transport that both days share: a position on a timeline, and every way to move it.

import { element } from "common/page.js";
import { Board } from "common/board.js";

/**
 * What a day gives the player. Whole positions are steps; fractions lie between them.
 * @typedef {object} Scene
 * @property {() => number} last The last position.
 * @property {(position: number) => number} pace Steps a second at normal speed.
 * @property {(position: number, softly: boolean) => string} show Draws, and names the position.
 * @property {(position: number) => Record<string, string>} save For the URL's fragment.
 * @property {(saved: URLSearchParams) => number} restore
 * @property {Record<string, () => void>} shiftKeys
 */

/** Anything that changes more often than this in a second is drawn softly. */
const SAFE_FLASHES = 3;

export class Player {
  position = 0;
  #scene;
  #button = element("play", HTMLButtonElement);
  #scrubber = element("scrubber", HTMLInputElement);
  #speed = element("speed", HTMLSelectElement);
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {number | null} The animation frame that is awaited while playing. */
  #frame = null;
  #soughtAt = -Infinity;
  #savedAt = -Infinity;
  #hurriedSeeks = 0;
  #rest = 0;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  start() {
    /** @type {Record<string, () => void>} */
    const keys = {
      " ": () => this.#toggle(),
      ArrowLeft: () => this.seek(Math.ceil(this.position) - 1),
      ArrowRight: () => this.seek(Math.floor(this.position) + 1),
      Home: () => this.seek(0),
      End: () => this.seek(Infinity),
      "-": () => this.#changeSpeed(-1),
      "+": () => this.#changeSpeed(1),
      "=": () => this.#changeSpeed(1),
    };
    const buttons = { play: " ", back: "ArrowLeft", forward: "ArrowRight", restart: "Home" };
    for (const [id, key] of Object.entries(buttons)) element(id, HTMLElement).onclick = keys[key];
    this.#scrubber.oninput = () => this.seek(this.#scrubber.valueAsNumber);
    addEventListener("keydown", (event) => {
      const action = (event.shiftKey && this.#scene.shiftKeys[event.key]) || keys[event.key];
      const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
      const forOthers = event.ctrlKey || event.metaKey || event.altKey || pressesButton;
      if (!action || forOthers || event.target === this.#speed) return;
      event.preventDefault();
      action();
    });

    const restore = () =>
      this.seek(this.#scene.restore(new URLSearchParams(location.hash.slice(1))));
    addEventListener("hashchange", restore);
    addEventListener("resize", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(Board.canvas);
    if (this.#reducedMotion.matches) this.#speed.value = "0.5";
    restore();
    this.#soughtAt = -Infinity;
  }

  /**
   * Pauses at `position`, or as near as the recording goes.
   * @param {number} position
   */
  seek(position) {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
    this.#button.ariaLabel = "Play";
    this.position = Math.max(0, Math.min(position || 0, this.#scene.last()));

    // A held key or a dragged scrubber is as fast as any playing, so it is softened until it rests.
    const hurried = performance.now() - this.#soughtAt < 1000 / SAFE_FLASHES;
    this.#soughtAt = performance.now();
    clearTimeout(this.#rest);
    if (hurried) this.#rest = setTimeout(() => this.seek(this.position), 1100 / SAFE_FLASHES);
    this.#hurriedSeeks = hurried ? this.#hurriedSeeks + 1 : 0;
    this.draw();
    this.#save(this.#hurriedSeeks > 15 ? 350 : 0);
  }

  draw() {
    const fast = this.#stepsPerSecond() > SAFE_FLASHES || this.#reducedMotion.matches;
    const softly = this.#frame !== null ? fast : this.#hurriedSeeks > 0;
    const name = this.#scene.show(this.position, softly);
    this.#scrubber.max = `${this.#scene.last()}`;
    this.#scrubber.valueAsNumber = Math.floor(this.position);
    this.#scrubber.ariaValueText = name;
  }

  #toggle() {
    if (this.#frame !== null) return this.seek(this.position);
    if (this.position >= this.#scene.last()) this.position = 0;
    clearTimeout(this.#rest);
    this.#button.ariaLabel = "Pause";
    let before = performance.now();
    const tick = () => {
      // A hidden tab gets no frames, and should go on from where it was.
      const seconds = Math.min((performance.now() - before) / 1000, 0.1);
      before = performance.now();
      this.position += seconds * this.#stepsPerSecond();
      if (this.position >= this.#scene.last()) return this.seek(Infinity);
      this.#frame = requestAnimationFrame(tick);
      this.draw();
      this.#save(500);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  /** @returns {number} */
  #stepsPerSecond() {
    return this.#scene.pace(this.position) * Number(this.#speed.value);
  }

  /** @param {number} by */
  #changeSpeed(by) {
    const index = this.#speed.selectedIndex + by;
    if (index >= 0 && index < this.#speed.length) this.#speed.selectedIndex = index;
  }

  /** @param {number} wait Milliseconds since the last save: browsers ration these. */
  #save(wait) {
    if (performance.now() - this.#savedAt < wait) return;
    this.#savedAt = performance.now();
    history.replaceState(null, "", `#${new URLSearchParams(this.#scene.save(this.position))}`);
  }
}
