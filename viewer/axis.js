/** A thin wall, as a share of the distance between rooms. */
const THIN = 0.12;

/** One direction of the canvas: which cells are in view, and where they lie. */
export class Axis {
  /**
   * @param {number} cells
   * @param {number} stride
   */
  constructor(cells, stride) {
    this.cells = cells;
    this.stride = stride;
    /** The length of the maze, in positions. */
    this.length = this.#unscaled(cells);
    this.scale = 1;
    this.margin = 0;
    this.first = 0;
    this.end = cells;
  }

  /** @param {number} cell */
  #unscaled(cell) {
    return this.stride === 1 ? cell : (cell >> 1) + (cell & 1) * THIN;
  }

  /**
   * Fits as many cells as `room` pixels take. The view moves only when `focus` nears its edge.
   * @param {{start: number, room: number, scale: number, focus: number}} space
   */
  fit({ start, room, scale, focus }) {
    const whole = this.length * scale <= room + 0.5;
    const count = whole ? this.cells : (Math.floor(room / scale - THIN) + 1) * this.stride - 1;
    if (Math.abs(focus - this.first - count / 2) > count * 0.4) this.first = focus - (count >> 1);
    this.first = Math.max(0, Math.min(this.first, this.cells - count));
    this.first -= this.first % this.stride;
    this.end = this.first + count;
    this.scale = scale;
    const used = (this.#unscaled(this.end) - this.#unscaled(this.first)) * scale;
    this.margin = start + (room - used) / 2 - this.#unscaled(this.first) * scale;
  }

  /** @param {number} cell */
  edge(cell) {
    return Math.round(this.margin + this.#unscaled(cell) * this.scale);
  }

  /** @param {number} cell */
  middle(cell) {
    return (this.edge(cell) + this.edge(cell + 1)) / 2;
  }

  /**
   * Whether a cell is in view, or within `slack` cells of it.
   * @param {number} cell
   */
  shows(cell, slack = 0) {
    return cell >= this.first - slack && cell < this.end + slack;
  }

  /** The cells in view that the user can name. */
  *positions() {
    for (let cell = this.first + this.stride - 1; cell < this.end; cell += this.stride) yield cell;
  }
}
