import { OFFSETS } from "./recording.js";

/** @import { Cell, MazeData } from "./recording.js" */

/** The walls and the ends, and how the user names a cell. */
export class Maze {
  /** @param {MazeData} data */
  constructor(data) {
    this.name = new TextDecoder().decode(new Uint8Array(data.name));
    this.rows = data.rows;
    this.cols = data.cols;
    this.open = new TextEncoder()
      .encode(data.open)
      .map((code) => parseInt(String.fromCharCode(code), 16));
    this.stride = data.stride;
    this.rowsGoUp = data.rowsGoUp;
    this.isDrawing = data.isDrawing;
    this.start = data.start;
    this.goals = data.goals;
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  isOpen(row, col) {
    const digit = this.open[row * Math.ceil(this.cols / 4) + (col >> 2)];
    return ((digit >> (col & 3)) & 1) === 1;
  }

  /**
   * @param {Cell} cell
   * @param {number} direction
   * @returns {Cell}
   */
  neighbour([row, col], direction) {
    const [down, right] = OFFSETS[direction];
    return [row + down * this.stride, col + right * this.stride];
  }

  /** @param {number} row */
  rowNumber(row) {
    const fromTop = Math.floor(row / this.stride);
    return this.rowsGoUp ? Math.floor(this.rows / this.stride) - 1 - fromTop : fromTop;
  }

  /** @param {number} col */
  colNumber(col) {
    return Math.floor(col / this.stride);
  }

  /** @param {Cell} cell */
  label([row, col]) {
    return `(${this.rowNumber(row)},${this.colNumber(col)})`;
  }
}
