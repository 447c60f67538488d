// The puzzle's rules: one step, whole or up to one of its waves.

/**
 * @typedef {object} Grid The energies at the start.
 * @property {number} width
 * @property {number} height
 * @property {string} digits Row by row.
 */

/**
 * @typedef {object} State The cavern at the end of a step. It is never changed.
 * @property {bigint} step
 * @property {Uint8Array} energies Row by row.
 * @property {number} flashes In this step.
 * @property {number} waves In this step.
 * @property {bigint} total The flashes in all steps so far.
 */

/** An octopus flashes at the moment when its energy reaches this, so only once in a step. */
const FLASH = 10;

/**
 * @param {Grid} grid
 * @param {number} octopus
 * @returns {number[]}
 */
function neighboursOf({ width, height }, octopus) {
  const [column, row] = [octopus % width, Math.floor(octopus / width)];
  const neighbours = [];
  for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, height - 1); y++) {
    for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, width - 1); x++) {
      if (x !== column || y !== row) neighbours.push(y * width + x);
    }
  }
  return neighbours;
}

export class Rules {
  #neighbours;

  /** @param {Grid} grid */
  constructor(grid) {
    this.#neighbours = Array.from(grid.digits, (_, octopus) => neighboursOf(grid, octopus));
  }

  /**
   * @param {State} before
   * @returns {State} One step later.
   */
  after(before) {
    const energies = before.energies.slice();
    let [flashes, waves] = [0, 0];
    for (let wave = this.#charge(energies); wave.length > 0; wave = this.#flash(energies, wave)) {
      flashes += wave.length;
      waves++;
    }
    for (let octopus = 0; octopus < energies.length; octopus++) {
      if (energies[octopus] >= FLASH) energies[octopus] = 0;
    }
    const total = before.total + BigInt(flashes);
    return { step: before.step + 1n, energies, flashes, waves, total };
  }

  /**
   * @param {State} before
   * @param {number} number That of a wave of the next step, from 1.
   * @returns {string[]} For each octopus: its energy, `*` as it flashes, or `+` once it has.
   */
  symbolsInWave(before, number) {
    const energies = before.energies.slice();
    let wave = this.#charge(energies);
    for (let passed = 1; passed < number; passed++) wave = this.#flash(energies, wave);
    const symbols = Array.from(energies, (energy) => (energy >= FLASH ? "+" : `${energy}`));
    for (const octopus of wave) symbols[octopus] = "*";
    return symbols;
  }

  /**
   * Gives every octopus one energy.
   * @param {Uint8Array} energies
   * @returns {number[]} The first wave: those who now flash.
   */
  #charge(energies) {
    const wave = [];
    for (let octopus = 0; octopus < energies.length; octopus++) {
      if (++energies[octopus] === FLASH) wave.push(octopus);
    }
    return wave;
  }

  /**
   * Gives one energy to each neighbour of each octopus in a wave.
   * @param {Uint8Array} energies
   * @param {number[]} wave
   * @returns {number[]} The next wave.
   */
  #flash(energies, wave) {
    const next = [];
    for (const octopus of wave) {
      for (const neighbour of this.#neighbours[octopus]) {
        if (++energies[neighbour] === FLASH) next.push(neighbour);
      }
    }
    return next;
  }
}
