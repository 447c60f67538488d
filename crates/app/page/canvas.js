// Colours, and canvases that are drawn in the screen's own pixels so that they stay sharp.

/** @typedef {[red: number, green: number, blue: number]} Colour */

/**
 * @param {Colour} colour
 * @param {number} [opacity]
 * @returns {string}
 */
export function css(colour, opacity = 1) {
  return `rgb(${colour.join(" ")} / ${opacity})`;
}

/**
 * Ten colours, one for each digit, evenly along `stops`.
 * @param {Colour[]} stops
 * @returns {Colour[]}
 */
export function ramp(stops) {
  return Array.from({ length: 10 }, (_, digit) => {
    const along = (digit / 9) * (stops.length - 1);
    const [from, to] = [stops[Math.floor(along)], stops[Math.ceil(along)]];
    /** @param {number} i */
    const mix = (i) => Math.round(from[i] + (to[i] - from[i]) * (along % 1));
    return [mix(0), mix(1), mix(2)];
  });
}

/**
 * Empties a canvas, and gives it as many pixels as it covers unless `size` says otherwise.
 * @param {HTMLCanvasElement} canvas
 * @param {number[]} [size]
 * @returns {CanvasRenderingContext2D}
 */
export function clearCanvas(canvas, size) {
  const covered = [canvas.clientWidth, canvas.clientHeight].map((side) => side * devicePixelRatio);
  const [width, height] = (size ?? covered).map((side) => Math.max(1, Math.round(side)));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw");
  pen.clearRect(0, 0, width, height);
  return pen;
}
