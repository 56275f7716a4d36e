/** @import { Replay } from "./replay.js" */

/**
 * The walls and dead ends of a maze whose cells are too many to draw one by one, as a picture with
 * a pixel for each cell, or fewer where `width` and `height` allow no more.
 * @param {Replay} replay
 * @param {number} frame
 * @param {{width: number, height: number, wall: string, dead: string}} look
 */
export function overview(replay, frame, look) {
  const { maze } = replay;
  const width = Math.max(1, Math.min(maze.cols, look.width));
  const height = Math.max(1, Math.min(maze.rows, look.height));
  const [wall, dead] = [look.wall, look.dead].map((hex) => parseInt(`${hex.slice(1)}ff`, 16));
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  for (let y = 0; y < height; y++) {
    const row = Math.floor((y * maze.rows) / height);
    for (let x = 0; x < width; x++) {
      const col = Math.floor((x * maze.cols) / width);
      const colour = maze.isOpen(row, col) ? (replay.wasPopped(row, col, frame) ? dead : 0) : wall;
      pixels.setUint32(4 * (y * width + x), colour);
    }
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
