// Choosing a cell of a figure's board: by pointer, by arrow keys or in its two fields.
import { field, find, setField } from "./dom.mjs";
import { readPile } from "./entry.mjs";

/** @import {Position} from "./facts.mjs" */
/** @import {View} from "./view.mjs" */

/** @type {Record<string, Position | undefined>} */
const arrowKeys = {
  ArrowLeft: [-1n, 0n],
  ArrowRight: [1n, 0n],
  ArrowDown: [0n, -1n],
  ArrowUp: [0n, 1n],
};

/**
 * @typedef {object} Picker
 * @property {() => View} view What the board shows now.
 * @property {() => Position} cursor Where the arrow keys start.
 * @property {(cell: Position) => void} steer An arrow key chose the cell.
 * @property {(cell: Position, how: {byFinger: boolean, again: boolean}) => void} click
 * @property {(texts: string[]) => void} type
 */

/** @type {(figure: HTMLElement, picker: Picker) => void} */
export function listenForCells(figure, picker) {
  const board = find(figure, ".board", HTMLElement);
  let byFinger = false;
  board.addEventListener("pointerdown", (event) => {
    byFinger = event.pointerType === "touch";
  });
  board.addEventListener("click", (event) => {
    const view = picker.view();
    const box = find(board, ".cells", Element).getBoundingClientRect();
    const [across, up] = [event.clientX - box.left, box.bottom - event.clientY].map((pixels) =>
      BigInt(Math.floor((pixels * view.side) / box.width)));
    /** @type {Position} */
    const cell = [view.first[0] + across, view.first[1] + up];
    if (view.shows(cell)) picker.click(cell, { byFinger, again: event.detail > 1 });
  });
  board.addEventListener("keydown", (event) => {
    const step = arrowKeys[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [a, b] = picker.cursor().map((pile, axis) => pile + step[axis]);
    if (a >= 0n && b >= 0n) picker.steer([a, b]);
    figure.scrollIntoView({ block: "nearest" });
  });
  const fields = [field(figure, "a"), field(figure, "b")];
  for (const input of fields) {
    input.addEventListener("input", () => picker.type(fields.map((each) => each.value)));
  }
}

/** @type {(figure: HTMLElement, texts: string[]) => void} */
export function showPiles(figure, texts) {
  ["a", "b"].forEach((name, axis) => {
    setField(field(figure, name), texts[axis], typeof readPile(texts[axis], name) === "bigint");
  });
}
