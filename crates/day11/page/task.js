// Long work, done a slice at a time so that the page still answers.

export class Task {
  /** @type {number | null} */
  #timer = null;

  /** @returns {boolean} */
  get isRunning() {
    return this.#timer !== null;
  }

  /**
   * Replaces the work that is going on. Work that fits in one slice is done at once.
   * @param {() => boolean} slice Does some of the work, and says whether there is more.
   * @param {() => void} report Called after each slice.
   */
  start(slice, report) {
    this.stop();
    if (slice()) this.#timer = setTimeout(() => this.start(slice, report));
    report();
  }

  stop() {
    if (this.#timer !== null) clearTimeout(this.#timer);
    this.#timer = null;
  }
}
