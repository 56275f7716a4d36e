// Shows the stack as an array of slots. A long one shows the slots around its top.

import { element, setText } from "./page.js";
import { DIRECTIONS } from "./recording.js";
import { grouped } from "./words.js";

/** @import { Maze } from "./maze.js" */
/** @import { Entry, Moment, Replay } from "./replay.js" */

const SLOTS = 32;
/** The window moves by this many slots at a time. */
const SHIFT = 8;
const ARROWS = ["↑", "→", "↓", "←", "■"];

export class StackView {
  /** @param {Maze} maze */
  constructor(maze) {
    const list = element("slots", HTMLOListElement);
    const longest = `(${maze.rows},${maze.cols})`.length;
    list.style.setProperty("--squeeze", `${Math.min(1, 8 / longest)}`);
    const template = element("slot", HTMLTemplateElement);
    for (let i = 0; i < SLOTS; i++) list.append(template.content.cloneNode(true));
    this.slots = [...list.querySelectorAll("li")];
  }

  /**
   * @param {Replay} replay
   * @param {Moment} moment
   */
  draw(replay, moment) {
    const { frame, size, capacity, doubled } = moment;
    const end = Math.min(capacity, Math.max(SLOTS, (Math.ceil(size / SHIFT) + 1) * SHIFT));
    const first = Math.max(0, end - SLOTS);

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
      end - first < capacity ? `Slots ${grouped(first)} to ${grouped(end - 1)}` : "",
    );
    const { style } = element("gauge", HTMLElement);
    style.setProperty("--capacity", `${capacity / replay.capacity(replay.lastFrame)}`);
    style.setProperty("--size", `${size / capacity}`);
  }
}
