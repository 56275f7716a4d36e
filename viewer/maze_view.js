// Draws the maze on a canvas. A large one is shown whole, or close up around the top cell.

import { Axis } from "./axis.js";
import { overview } from "./overview.js";
import { DONE, OFFSETS } from "./recording.js";

/** @import { Cell } from "./recording.js" */
/** @import { Maze } from "./maze.js" */
/** @import { Moment, Replay } from "./replay.js" */

/** Sizes of a position, in CSS pixels. */
const SMALLEST_WHOLE = 3;
const SMALLEST_DRAWN = 6;
const CLOSE_UP = 22;
const LARGEST = 120;

export class MazeView {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Maze} maze
   */
  constructor(canvas, maze) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.style = getComputedStyle(canvas);
    this.maze = maze;
    this.down = new Axis(maze.rows, maze.stride);
    this.across = new Axis(maze.cols, maze.stride);
    /** Whether a close-up would show the maze much larger. */
    this.canZoom = false;
    /** @type {boolean | undefined} Settled by the maze's size, until the user chooses. */
    this.closeUp = undefined;
  }

  /**
   * @param {Replay} replay
   * @param {Moment} moment
   */
  draw(replay, moment) {
    const top = replay.stack(moment.frame).next().value;
    this.#layOut(top?.cell ?? moment.cell);
    this.#drawNumbers();
    const view = this.#box(this.down.first, this.across.first, this.down.end, this.across.end);

    this.pen.save();
    this.pen.beginPath();
    this.pen.rect(...view);
    this.pen.clip();
    if (this.#unit >= SMALLEST_DRAWN * devicePixelRatio) {
      this.#drawWalls();
      this.#drawDeadEnds(replay, moment.frame);
    } else {
      const look = {
        width: view[2],
        height: view[3],
        wall: this.#colour("--wall"),
        dead: this.#colour("--dead-afar"),
      };
      this.pen.imageSmoothingEnabled = false;
      this.pen.drawImage(overview(replay, moment.frame, look), ...view);
    }
    if (moment.kind === "retrace") this.#drawPath(replay, replay.passes, true);
    this.#drawPath(replay, moment.frame, false);
    this.pen.restore();

    this.#drawEnd(this.maze.start, "S", "--start");
    for (const goal of this.maze.goals) this.#drawEnd(goal, "G", "--goal");

    if (moment.tried) this.#drawTried(moment.cell, moment.tried.direction, !moment.why);
    if (top) this.#drawTop(top.cell, top.direction);
  }

  /** The side of a position, in the canvas's pixels. */
  get #unit() {
    return this.down.scale;
  }

  get #textSize() {
    return parseFloat(this.style.fontSize) * devicePixelRatio;
  }

  /** @param {string} name */
  #colour(name) {
    return this.style.getPropertyValue(name);
  }

  /**
   * @param {Cell} cell
   * @returns {[number, number]}
   */
  #centre([row, col]) {
    return [this.across.middle(col), this.down.middle(row)];
  }

  /**
   * @param {number} row
   * @param {number} col
   * @returns {[number, number, number, number]}
   */
  #box(row, col, endRow = row + 1, endCol = col + 1) {
    const [x, y] = [this.across.edge(col), this.down.edge(row)];
    return [x, y, this.across.edge(endCol) - x, this.down.edge(endRow) - y];
  }

  /**
   * Sizes and clears the canvas, and brings `focus` into view.
   * @param {Cell} focus
   */
  #layOut([row, col]) {
    const { canvas, down, across } = this;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const left = this.#textSize * (0.9 + 0.6 * String(this.maze.rows).length);
    const top = this.#textSize * 2;
    const [width, height] = [canvas.width - left - top * 0.7, canvas.height - top * 1.7];
    const fitted = Math.min(width / across.length, height / down.length) / devicePixelRatio;
    this.canZoom = fitted < CLOSE_UP * 0.7;
    this.closeUp ??= fitted < SMALLEST_WHOLE && !this.maze.isDrawing;
    const scale =
      (this.canZoom && this.closeUp ? CLOSE_UP : Math.min(fitted, LARGEST)) * devicePixelRatio;
    down.fit({ start: top, room: height, scale, focus: row });
    across.fit({ start: left, room: width, scale, focus: col });
  }

  #drawNumbers() {
    const { pen, maze, down, across } = this;
    const size = this.#textSize;
    /** @param {number} room The least of 1, 2, 5, 10, 20... positions that gives a number this room. */
    const every = (room) => {
      const power = 10 ** Math.max(0, Math.floor(Math.log10(room / this.#unit)));
      return power * ([1, 2, 5].find((step) => step * power * this.#unit >= room) ?? 10);
    };
    pen.font = `${size}px ${this.style.fontFamily}`;
    pen.fillStyle = this.#colour("--muted");
    pen.textBaseline = "middle";
    pen.textAlign = "right";
    const rowStep = every(size * 1.5);
    for (const row of down.positions()) {
      if (maze.rowNumber(row) % rowStep !== 0) continue;
      pen.fillText(
        `${maze.rowNumber(row)}`,
        across.edge(across.first) - size / 2,
        down.middle(row),
      );
    }
    pen.textAlign = "center";
    const colStep = every(size * (0.7 + 0.6 * String(maze.cols).length));
    for (const col of across.positions()) {
      if (maze.colNumber(col) % colStep !== 0) continue;
      pen.fillText(
        `${maze.colNumber(col)}`,
        across.middle(col),
        down.edge(down.first) - size * 0.8,
      );
    }
  }

  #drawWalls() {
    const { pen, maze, down, across } = this;
    pen.fillStyle = this.#colour("--wall");
    for (let row = down.first; row < down.end; row++) {
      for (let col = across.first; col < across.end; col++) {
        const first = col;
        while (col < across.end && !maze.isOpen(row, col)) col++;
        if (col > first) pen.fillRect(...this.#box(row, first, row + 1, col));
      }
    }
  }

  /**
   * @param {Replay} replay
   * @param {number} frame
   */
  #drawDeadEnds(replay, frame) {
    const { pen } = this;
    pen.fillStyle = this.#colour("--dead");
    pen.beginPath();
    for (const row of this.down.positions()) {
      for (const col of this.across.positions()) {
        if (!replay.wasPopped(row, col, frame)) continue;
        pen.fillRect(...this.#box(row, col));
        this.#traceCross([row, col], 0.09);
      }
    }
    this.#stroke("--dead-mark", 0.045);
  }

  /**
   * The stack after a frame, as a line through its cells.
   * @param {Replay} replay
   * @param {number} frame
   * @param {boolean} dotted
   */
  #drawPath(replay, frame, dotted) {
    const { pen } = this;
    let joined = false;
    pen.beginPath();
    for (const { cell } of replay.stack(frame)) {
      const near = this.down.shows(cell[0], 2) && this.across.shows(cell[1], 2);
      if (near) pen[joined ? "lineTo" : "moveTo"](...this.#centre(cell));
      joined = near;
    }
    pen.setLineDash(dotted ? [0, Math.max(this.#unit / 3, 4 * devicePixelRatio)] : []);
    this.#stroke("--path", dotted ? 0.16 : 0.26, 2);
    pen.setLineDash([]);
  }

  /**
   * @param {Cell} cell
   * @param {string} letter
   * @param {string} colour
   */
  #drawEnd(cell, letter, colour) {
    const { pen } = this;
    if (!this.down.shows(cell[0]) || !this.across.shows(cell[1])) return;
    const [x, y] = this.#centre(cell);
    const side = Math.max(this.#unit * 0.76, 12 * devicePixelRatio);
    pen.fillStyle = this.#colour(colour);
    pen.beginPath();
    pen.roundRect(x - side / 2, y - side / 2, side, side, side / 5);
    pen.fill();
    pen.fillStyle = this.#colour(`${colour}-ink`);
    pen.font = `700 ${side * 0.66}px ${this.style.fontFamily}`;
    pen.fillText(letter, x, y + side * 0.04);
  }

  /**
   * Rings the neighbour that was tried, and crosses it out unless it was pushed.
   * @param {Cell} cell
   * @param {number} direction
   * @param {boolean} pushed
   */
  #drawTried(cell, direction, pushed) {
    const { pen, maze } = this;
    const [row, col] = cell;
    const inside = row >= 0 && row < maze.rows && col >= 0 && col < maze.cols;
    // There is no room beyond the maze, so the mark then sits on its edge.
    const [back, aside] = OFFSETS[direction].map((step) => (inside ? 0 : step * this.#unit * 0.4));
    const [x, y] = this.#centre(cell);
    pen.save();
    pen.translate(-aside, -back);
    pen.beginPath();
    pen.arc(x, y, this.#unit * (pushed ? 0.45 : inside ? 0.33 : 0.2), 0, 2 * Math.PI);
    if (!pushed) {
      pen.fillStyle = this.#colour("--floor");
      pen.fill();
      this.#traceCross(cell, inside ? 0.12 : 0.07);
    }
    this.#stroke("--tried", 0.07);
    pen.restore();
  }

  /**
   * A disc with an arrow for the direction that the entry faces, or a square once it is done.
   * @param {Cell} cell
   * @param {number} direction
   */
  #drawTop(cell, direction) {
    const { pen } = this;
    const radius = Math.max(this.#unit * 0.36, 6 * devicePixelRatio);
    pen.save();
    pen.translate(...this.#centre(cell));
    pen.scale(radius, radius);
    pen.rotate((direction * Math.PI) / 2);
    pen.fillStyle = this.#colour("--path");
    pen.fill(new Path2D("M-1 0a1 1 0 0 0 2 0a1 1 0 0 0-2 0"));
    pen.fillStyle = this.#colour("--floor");
    pen.fill(new Path2D(direction === DONE ? "M-.4-.4h.8v.8h-.8" : "M0-.68L.55.48 0 .2-.55.48"));
    pen.restore();
  }

  /**
   * @param {Cell} cell
   * @param {number} share Half the cross's width, in positions.
   */
  #traceCross(cell, share) {
    const [x, y] = this.#centre(cell);
    const arm = this.#unit * share;
    for (const slope of [arm, -arm]) {
      this.pen.moveTo(x - arm, y - slope);
      this.pen.lineTo(x + arm, y + slope);
    }
  }

  /**
   * @param {string} colour
   * @param {number} width In positions.
   * @param {number} least In CSS pixels.
   */
  #stroke(colour, width, least = 1) {
    const { pen } = this;
    pen.lineCap = pen.lineJoin = "round";
    pen.lineWidth = Math.max(this.#unit * width, least * devicePixelRatio);
    pen.strokeStyle = this.#colour(colour);
    pen.stroke();
  }
}
