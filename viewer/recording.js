// The data that `mazeway trace -o page.html` puts in the page.

/**
 * A row and a column of the grid, from the top left.
 * @typedef {[number, number]} Cell
 */

/**
 * @typedef {object} MazeData
 * @property {number[]} name The file's name, as UTF-8 bytes.
 * @property {number} rows
 * @property {number} cols
 * @property {string} open Four cells to a hexadecimal digit, lowest bit first; rows start afresh.
 * @property {number} stride 2 where rooms stand on the odd cells, with thin walls between them.
 * @property {boolean} rowsGoUp Whether the user numbers rows from the bottom.
 * @property {boolean} isDrawing Whether the search keeps to the centre lines of wide corridors.
 * @property {Cell} start
 * @property {Cell[]} goals
 */

/**
 * One run of the search.
 * @typedef {object} Run
 * @property {number} capacity The stack's capacity at the start.
 * @property {string} events A letter of `EVENTS` for each pass that was recorded.
 * @property {number} counted How many passes were made, recorded or not.
 * @property {boolean} countedAll Whether the search ended within them.
 */

/** @typedef {"taught" | "remembering"} Mode */
/** @typedef {{maze: MazeData, first: Mode, taught: Run, remembering: Run}} Recording */

/**
 * @typedef {object} Happening
 * @property {"start" | "push" | "reject" | "pop" | "goal" | "retrace"} kind
 * @property {"outside" | "wall" | "on stack" | "dead end"} [why]
 * @property {boolean} [doubled]
 */

/** @type {Record<string, Happening>} */
export const EVENTS = {
  p: { kind: "push" },
  P: { kind: "push", doubled: true },
  o: { kind: "reject", why: "outside" },
  w: { kind: "reject", why: "wall" },
  s: { kind: "reject", why: "on stack" },
  d: { kind: "reject", why: "dead end" },
  b: { kind: "pop" },
  g: { kind: "goal" },
};

/** An entry's direction indexes these. */
export const DIRECTIONS = ["up", "right", "down", "left", "done"];
export const DONE = 4;
/** @type {Cell[]} */
export const OFFSETS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
