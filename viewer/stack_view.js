// Shows the stack as an array of slots. A long one shows the slots around its top.

import { element, setText } from "./page.js";
import { DIRECTIONS } from "./recording.js";
import { grouped } from "./words.js";

/** @import { Maze } from "./maze.js" */
/** @import { Entry, Moment, Replay } from "./replay.js" */

const MOST_SLOTS = 32;
const ARROWS = ["↑", "→", "↓", "←", "▪"];

export class StackView {
  /** @param {Maze} maze */
  constructor(maze) {
    const list = element("slots", HTMLOListElement);
    const longest = `(${maze.rows},${maze.cols})`.length;
    list.style.setProperty("--squeeze", `${Math.min(1, 7 / longest)}`);
    const template = element("slot", HTMLTemplateElement);
    for (let i = 0; i < MOST_SLOTS; i++) list.append(template.content.cloneNode(true));
    this.style = getComputedStyle(list);
    this.slots = [...list.querySelectorAll("li")];
  }

  /**
   * @param {Replay} replay
   * @param {Moment} moment
   */
  draw(replay, moment) {
    const { frame, size, capacity, doubled } = moment;
    const count = Number(this.style.getPropertyValue("--slots"));
    // The window moves a quarter of its length at a time, and keeps free slots in view.
    const shift = Math.max(count / 4, 4);
    const end = Math.min(capacity, Math.max(count, Math.ceil(size / shift + 0.5) * shift));
    const first = Math.max(0, end - count);

    /** @type {Entry[]} */
    const entries = [];
    for (const entry of replay.stack(frame)) {
      if (entry.index < first) break;
      entries[entry.index - first] = entry;
    }
    this.slots.forEach((slot, i) => {
      const [index, entry] = [first + i, entries.at(i)];
      const [number, cell, direction] = slot.children;
      slot.hidden = index >= end;
      slot.classList.toggle("filled", index < size);
      slot.classList.toggle("top", index === size - 1);
      slot.classList.toggle("new", doubled === true && index >= capacity / 2);
      number.textContent = `${index}`;
      cell.textContent = entry ? replay.maze.label(entry.cell) : "";
      direction.textContent = entry
        ? `${ARROWS[entry.direction]} ${DIRECTIONS[entry.direction]}`
        : "";
    });

    setText("size", grouped(size));
    setText("capacity", grouped(capacity));
    setText(
      "window",
      end - first < capacity ? `Slots ${grouped(first)} to ${grouped(end - 1)}.` : "",
    );
    const { style } = element("gauge", HTMLElement);
    style.setProperty("--capacity", `${capacity / replay.capacity(replay.lastFrame)}`);
    style.setProperty("--size", `${size / capacity}`);
  }
}
