// Tells a tap on the board from a drag, a pinch and the wheel.

import { canvas, cellAt, pan, zoomAt } from "app/view.js";

/** A pointer that moves less than this, in CSS pixels, has only tapped. */
const TAP_SLACK = 6;

/**
 * @param {MouseEvent} event
 * @returns {number[]}
 */
function pointOf(event) {
  const { left, top } = canvas.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/**
 * @param {number[]} a
 * @param {number[]} b
 * @returns {number}
 */
function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * @param {object} on
 * @param {() => void} on.move The view has changed.
 * @param {(cell: number | null) => void} on.tap
 * @param {(cell: number | null) => void} on.hover
 */
export function watchGestures(on) {
  /** @type {Map<number, number[]>} Where each pointer that is down was last. */
  const pointers = new Map();
  let isTap = false;

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    isTap = pointers.size === 1;
  };
  canvas.onpointermove = (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) return on.hover(cellAt(to));
    if (isTap && distance(from, to) < TAP_SLACK) return;
    isTap = false;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    pan(to.map((at, axis) => (at - from[axis]) / pointers.size));
    if (other) {
      const between = to.map((at, axis) => (at + other[axis]) / 2);
      zoomAt(Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1), between);
    }
    on.move();
  };
  canvas.onpointerup = (event) => {
    if (pointers.delete(event.pointerId) && isTap) on.tap(cellAt(pointOf(event)));
  };
  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
  canvas.onpointerleave = () => on.hover(null);

  /** @param {WheelEvent} event */
  const turn = (event) => {
    event.preventDefault();
    // A touchpad's pinch arrives as small turns with Ctrl, and some wheels count in lines.
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
    zoomAt(2 ** (-Math.max(-300, Math.min(pixels, 300)) / 300), pointOf(event));
    on.move();
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}
