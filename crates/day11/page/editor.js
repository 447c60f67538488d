// The ways to change the starting grid: the dialog, pasting, and the pinned octopus's energy.

import { create, element, setText } from "app/page.js";
import { pinnedCell } from "app/pin.js";
import { example, given, smallExample } from "day11/given.js";
import { NoGrid, doubtAbout, isSameGrid, readGrid, rowsOf } from "day11/grid.js";

/** @import { Grid } from "day11/rules.js" */

const dialog = element("editor", HTMLDialogElement);
const text = element("grid-text", HTMLTextAreaElement);
const useAnyway = element("use-anyway", HTMLButtonElement);
const energy = element("energy", HTMLSelectElement);

const EXAMPLES = [
  { name: "the worked example", grid: readGrid(example) },
  { name: "the small example", grid: readGrid(smallExample) },
];
const NAMED_GRIDS = [given, ...EXAMPLES.filter(({ grid }) => !isSameGrid(grid, given.grid))];

/**
 * @param {Grid} grid
 * @returns {string}
 */
export function nameOfGrid(grid) {
  return NAMED_GRIDS.find((named) => isSameGrid(named.grid, grid))?.name ?? "an edited grid";
}

/** @param {Grid} grid */
export function showStartingEnergy(grid) {
  const octopus = pinnedCell();
  const digit = octopus === null ? "" : grid.digits[octopus];
  energy.disabled = octopus === null;
  // Setting it at each picture would undo a choice that the user is making.
  if (energy.dataset.shown === digit) return;
  energy.dataset.shown = energy.value = digit;
}

/**
 * @param {string | null} message
 * @param {boolean} [isOnlyDoubt] Whether the text is a grid, which the user may insist on.
 */
function complain(message, isOnlyDoubt = false) {
  setText("complaint", message);
  useAnyway.hidden = !isOnlyDoubt;
}

/** @returns {Grid | null} The dialog's grid. If there is none to trust, the user is told why. */
function readText() {
  try {
    const grid = readGrid(text.value);
    const doubt = doubtAbout(grid);
    complain(doubt, doubt !== null);
    return doubt === null ? grid : null;
  } catch (error) {
    if (!(error instanceof NoGrid)) throw error;
    complain(error.message);
    return null;
  }
}

/** @param {string} content */
function openDialog(content) {
  text.value = content;
  complain(null);
  dialog.showModal();
  // What is pasted then replaces the grid, and does not join it.
  text.select();
}

/**
 * @param {() => Grid} current
 * @param {object} on
 * @param {(grid: Grid) => void} on.replace The user has chosen another grid.
 * @param {(grid: Grid) => void} on.edit The user has changed one octopus.
 */
export function watchEditor(current, on) {
  /** @param {Grid | null} grid */
  const use = (grid) => {
    if (grid === null) return;
    dialog.close();
    on.replace(grid);
    // Otherwise Space would open the dialog again.
    element("play", HTMLElement).focus({ preventScroll: true });
  };
  element("edit", HTMLElement).onclick = () => openDialog(rowsOf(current()).join("\n"));
  element("use", HTMLElement).onclick = () => use(readText());
  useAnyway.onclick = () => use(readGrid(text.value));
  element("close", HTMLElement).onclick = () => dialog.close();
  text.oninput = () => complain(null);
  // The player's keys rest while the dialog is open.
  dialog.onkeydown = (event) => event.stopPropagation();

  for (const { name, grid } of NAMED_GRIDS) {
    const button = create("button", name);
    button.onclick = () => use(grid);
    element("named-grids", HTMLElement).append(button);
  }

  addEventListener("paste", (event) => {
    if (dialog.open || document.activeElement?.matches("input:not([type])")) return;
    event.preventDefault();
    openDialog(event.clipboardData?.getData("text") ?? "");
    const grid = readText();
    // A single row is more likely to be a number that was meant for a field.
    if (grid !== null && grid.height > 1) use(grid);
  });

  energy.append(...Array.from("0123456789", (digit) => create("option", digit)));
  energy.onchange = () => {
    const [grid, octopus] = [current(), pinnedCell()];
    if (octopus === null) return;
    const digits = grid.digits.slice(0, octopus) + energy.value + grid.digits.slice(octopus + 1);
    on.edit({ ...grid, digits });
  };
}
