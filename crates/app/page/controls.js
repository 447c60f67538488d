// Connects every key, button, field and gesture to what it does.

import { watchAddress } from "app/address.js";
import { watchField } from "app/fields.js";
import { watchGestures } from "app/gestures.js";
import { watchKeys } from "app/keys.js";
import { element, setText } from "app/page.js";
import { cellOfInterest, chosenCell, hover, nudge, pin, pinTyped, restorePin } from "app/pin.js";
import { canvas, pan, showWhole, zoom } from "app/view.js";

/** @import { Player } from "app/player.js" */

const ZOOM_STEP = 2;
const PAN_STEP = 80;

/** The buttons, by the key that does the same. */
const BUTTONS = {
  play: " ",
  back: "ArrowLeft",
  forward: "ArrowRight",
  restart: "Home",
  "zoom-in": "z",
  "zoom-out": "x",
  whole: "0",
  "nudge-up": "i",
  "nudge-left": "j",
  "nudge-down": "k",
  "nudge-right": "l",
  unpin: "Escape",
};

/** @param {Player} player */
export function start(player) {
  const { scene } = player;
  /** @type {(change: () => void) => () => void} */
  const showing = (change) => () => {
    change();
    player.update();
  };

  /** @type {Record<string, () => void>} */
  const keys = {
    " ": () => player.toggle(),
    ArrowLeft: () => player.step(-1),
    ArrowRight: () => player.step(1),
    Home: () => player.seek(0),
    End: () => player.seek(Infinity),
    "-": () => player.changeSpeed(-1),
    "+": () => player.changeSpeed(1),
    "=": () => player.changeSpeed(1),
    z: showing(() => zoom(ZOOM_STEP, cellOfInterest())),
    x: showing(() => zoom(1 / ZOOM_STEP, cellOfInterest())),
    0: showing(showWhole),
    w: showing(() => pan([0, PAN_STEP])),
    a: showing(() => pan([PAN_STEP, 0])),
    s: showing(() => pan([0, -PAN_STEP])),
    d: showing(() => pan([-PAN_STEP, 0])),
    i: showing(() => nudge([0, -1])),
    j: showing(() => nudge([-1, 0])),
    k: showing(() => nudge([0, 1])),
    l: showing(() => nudge([1, 0])),
    Escape: showing(() => pin(null)),
    ...scene.keys,
  };
  watchKeys(keys);
  for (const [id, key] of Object.entries(BUTTONS)) element(id, HTMLElement).onclick = keys[key];

  const [scrubber, progress, row, column] = ["scrubber", "progress", "row", "column"].map((id) =>
    element(id, HTMLInputElement),
  );
  scrubber.oninput = () => player.seek(scrubber.valueAsNumber);
  /** @param {string} typed */
  const seekTyped = (typed) => (typed === "" ? null : scene.seekTyped(typed));
  // While the page plays, this field changes too fast to be read or typed in.
  progress.addEventListener("focus", () => player.pause());
  watchField(progress, seekTyped, () => player.update());
  for (const field of [row, column]) watchField(field, pinTyped, () => player.update());

  watchGestures({
    move: () => player.draw(),
    tap: (cell) => showing(() => pin(cell))(),
    hover(cell) {
      const before = chosenCell();
      hover(cell);
      if (chosenCell() !== before) player.draw();
    },
  });
  addEventListener("resize", () => player.draw());
  new ResizeObserver(() => player.draw()).observe(canvas);
  watchAddress(scene.subject, (saved) => {
    // The grid comes first, because it may have another size.
    const onGrid = scene.restoreGrid?.(saved);
    restorePin(saved);
    const onPlace = scene.restore(saved);
    setText("remark", onGrid ?? onPlace);
  });
}
