// What the page says about a frame.

import { DIRECTIONS } from "./recording.js";

/** @import { Run } from "./recording.js" */
/** @import { Moment, Replay } from "./replay.js" */

const REASONS = {
  outside: "it is outside the maze",
  wall: "a wall is in the way",
  "on stack": "it is already on the stack",
  "dead end": "it is a known dead end",
};

/** @param {number} count */
export function grouped(count) {
  return count.toLocaleString("en");
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
function counted(count, one, many) {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** @param {Run} run */
export function costOf(run) {
  return (run.countedAll ? "" : "over ") + counted(run.counted, "pass", "passes");
}

/**
 * @param {Replay} replay
 * @param {number} frame
 */
export function placeInTime(replay, frame) {
  if (frame <= replay.passes) return `Pass ${grouped(frame)} of ${grouped(replay.passes)}`;
  const cells = replay.lastFrame - replay.passes;
  return `Retrace ${grouped(frame - replay.passes)} of ${grouped(cells)}`;
}

/**
 * One sentence on what a frame did, and why.
 * @param {Replay} replay
 * @param {Moment} moment
 */
export function sentence({ maze }, { kind, cell, tried, why, doubled, size, capacity }) {
  const it = maze.label(cell);
  if (tried) {
    const look = `${maze.label(tried.cell)} looks ${DIRECTIONS[tried.direction]}`;
    if (why === "wall" && maze.isDrawing)
      return `${look} and rejects ${it}: it is off the centre line.`;
    if (why) return `${look} and rejects ${it}: ${REASONS[why]}.`;
    if (!doubled) return `${look} and pushes ${it}: it is open and not on the stack.`;
    return `${look} and pushes ${it}, first doubling the full stack to ${grouped(capacity)} slots.`;
  }
  if (kind === "start") return `The search begins by pushing the start, ${it}, facing up.`;
  if (kind === "goal") {
    return `${it} is the goal, so the stack is the path: ${counted(size - 1, "step", "steps")}.`;
  }
  if (kind === "retrace") {
    return size === 0
      ? `Popping the start, ${it}, empties the stack: the whole way is retraced.`
      : `Popping ${it} retraces the way from the goal back to the start.`;
  }
  const popped = `${it} has tried all four directions, so it is popped`;
  return size === 0
    ? `${popped}, and the empty stack means that there is no path.`
    : `${popped}: the search backtracks.`;
}

/**
 * The lines of the loop that a frame ran through. It ended on the last.
 * @param {Moment} moment
 */
export function linesRun({ kind, doubled, size }) {
  if (kind === "push") return ["next", "turn", "valid", ...(doubled ? ["double"] : []), "push"];
  if (kind === "reject") return ["next", "turn", "reject"];
  return kind === "pop" && size === 0 ? ["pop", "none"] : [kind];
}
