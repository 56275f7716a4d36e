// Replays recorded events. Nothing here decides anything: it never looks at a wall.
//
// Each push makes a node that points to the one below it, so every stack that ever existed is still
// there, and any frame is reached at once. Frame 0 is the start's push, frame N is pass N, and the
// frames after the goal retrace the path.

import { EVENTS } from "./recording.js";

/** @import { Cell, Happening, Run } from "./recording.js" */
/** @import { Maze } from "./maze.js" */

/** @typedef {{index: number, cell: Cell, direction: number}} Entry */

/**
 * What a frame did, and what it left.
 * @typedef {object} Outcome
 * @property {number} frame
 * @property {Cell} cell The cell pushed, rejected, popped or reached.
 * @property {Entry} [tried] The top entry before it turned, if a neighbour was tried.
 * @property {number} size
 * @property {number} capacity
 */

/** @typedef {Happening & Outcome} Moment */

const NO_NODE = -1;

export class Replay {
  /**
   * @param {Maze} maze
   * @param {Run} run
   */
  constructor(maze, run) {
    this.maze = maze;
    this.run = run;
    this.passes = run.events.length;
    this.cutOff = !run.countedAll || run.counted > this.passes;

    // A node is named by the frame that pushed it.
    this.places = new Int32Array(this.passes + 1);
    this.below = new Int32Array(this.passes + 1);
    this.depths = new Int32Array(this.passes + 1);
    /** The direction of the entry below, for as long as this one stands on it. */
    this.turnedBelow = new Uint8Array(this.passes + 1);

    // The top node and its direction after each frame. Retracing at most doubles their number.
    this.tops = new Int32Array(2 * this.passes + 2);
    this.directions = new Uint8Array(this.tops.length);
    /** For each cell, the pass that first popped it, or 0. */
    this.firstPops = new Int32Array(maze.rows * maze.cols);
    /** @type {number[]} */
    this.doublings = [];

    this.lastFrame = this.#record();
  }

  /** Fills the tables, and returns the last frame. */
  #record() {
    let frame = 0;
    this.#push(frame, this.maze.start, NO_NODE, 0);
    for (const letter of this.run.events) {
      const [top, direction] = [this.tops[frame], this.directions[frame]];
      const { kind, doubled } = EVENTS[letter];
      frame++;
      if (doubled) this.doublings.push(frame);
      if (kind === "push") {
        this.#push(frame, this.maze.neighbour(this.#cellOf(top), direction), top, direction + 1);
      } else if (kind === "pop") {
        this.firstPops[this.places[top]] ||= frame;
        this.#pop(frame, top);
      } else {
        this.tops[frame] = top;
        this.directions[frame] = kind === "reject" ? direction + 1 : direction;
      }
    }
    if (this.run.events.endsWith("g")) {
      for (; this.tops[frame] !== NO_NODE; frame++) this.#pop(frame + 1, this.tops[frame]);
    }
    return frame;
  }

  /**
   * @param {number} frame
   * @param {Cell} cell
   * @param {number} below
   * @param {number} turnedBelow
   */
  #push(frame, [row, col], below, turnedBelow) {
    this.places[frame] = row * this.maze.cols + col;
    this.below[frame] = below;
    this.depths[frame] = this.#sizeAt(below) + 1;
    this.turnedBelow[frame] = turnedBelow;
    this.tops[frame] = frame;
  }

  /**
   * @param {number} frame
   * @param {number} node
   */
  #pop(frame, node) {
    this.tops[frame] = this.below[node];
    this.directions[frame] = this.turnedBelow[node];
  }

  /** @param {number} node */
  #sizeAt(node) {
    return node === NO_NODE ? 0 : this.depths[node];
  }

  /**
   * @param {number} node
   * @returns {Cell}
   */
  #cellOf(node) {
    return [Math.floor(this.places[node] / this.maze.cols), this.places[node] % this.maze.cols];
  }

  /**
   * The stack after a frame, top first.
   * @param {number} frame
   * @returns {Generator<Entry, undefined>}
   */
  *stack(frame) {
    let direction = this.directions[frame];
    for (let node = this.tops[frame]; node !== NO_NODE; node = this.below[node]) {
      yield { index: this.depths[node] - 1, cell: this.#cellOf(node), direction };
      direction = this.turnedBelow[node];
    }
  }

  /** @param {number} frame */
  capacity(frame) {
    return this.run.capacity * 2 ** this.doublings.filter((at) => at <= frame).length;
  }

  /**
   * Whether the search had backed out of a cell by this frame.
   * @param {number} row
   * @param {number} col
   * @param {number} frame
   */
  wasPopped(row, col, frame) {
    const first = this.firstPops[row * this.maze.cols + col];
    return first !== 0 && first <= frame;
  }

  /**
   * @param {number} frame
   * @returns {Moment}
   */
  moment(frame) {
    const after = { frame, size: this.#sizeAt(this.tops[frame]), capacity: this.capacity(frame) };
    const top = frame === 0 ? undefined : this.stack(frame - 1).next().value;
    if (!top) return { ...after, kind: "start", cell: this.maze.start };
    if (frame > this.passes) return { ...after, kind: "retrace", cell: top.cell };
    const event = EVENTS[this.run.events[frame - 1]];
    if (event.kind === "pop" || event.kind === "goal")
      return { ...after, ...event, cell: top.cell };
    return { ...after, ...event, tried: top, cell: this.maze.neighbour(top.cell, top.direction) };
  }

  /**
   * The next frame that pops a dead end, if there is one.
   * @param {number} frame
   */
  nextBacktrack(frame) {
    const index = this.run.events.indexOf("b", frame);
    return index < 0 ? undefined : index + 1;
  }
}
