// The player: which frame is shown, and the controls that change it.

import { Maze } from "./maze.js";
import { MazeView } from "./maze_view.js";
import { element, setText } from "./page.js";
import { Replay } from "./replay.js";
import { StackView } from "./stack_view.js";
import { costOf, grouped, linesRun, placeInTime, sentence } from "./words.js";

/** @import { Mode, Recording } from "./recording.js" */

/** @type {Recording} */
const recording = JSON.parse(element("trace", HTMLScriptElement).text);
const maze = new Maze(recording.maze);
const mazeView = new MazeView(element("maze", HTMLCanvasElement), maze);
const stackView = new StackView(maze);
const slider = element("slider", HTMLInputElement);
const speed = element("speed", HTMLSelectElement);

let mode = recording.first;
let replay = new Replay(maze, recording[mode]);
let shown = 0;
/** The animation frame that is awaited while playing, or 0. */
let playing = 0;

function draw() {
  const moment = replay.moment(shown);
  setText("event", moment.kind);
  setText("sentence", sentence(replay, moment));
  setText("time", placeInTime(replay, shown));
  element("event", HTMLElement).dataset.kind = moment.kind;
  slider.value = `${shown}`;
  slider.setAttribute("aria-valuetext", placeInTime(replay, shown));
  element("backtrack", HTMLButtonElement).ariaDisabled = `${!replay.nextBacktrack(shown)}`;

  const lines = linesRun(moment);
  for (const line of element("loop", HTMLElement).querySelectorAll("li")) {
    line.classList.toggle("run", lines.includes(line.dataset.line ?? ""));
    line.ariaCurrent = line.dataset.line === lines.at(-1) ? "step" : null;
  }
  stackView.draw(replay, moment);
  mazeView.draw(replay, moment);
  element("zoom", HTMLElement).hidden = !mazeView.canZoom;
  setText("zoom", mazeView.closeUp ? "Whole maze" : "Close up");
}

/** @param {number} frame */
function show(frame) {
  shown = Math.max(0, Math.min(frame, replay.lastFrame));
  draw();
}

/** @param {number} request The animation frame to await, or 0 to stop. */
function setPlaying(request) {
  cancelAnimationFrame(playing);
  playing = request;
  document.body.classList.toggle("playing", playing !== 0);
  element("play", HTMLButtonElement).ariaLabel = playing ? "Pause" : "Play";
  // A screen reader could not keep up with play.
  element("sentence", HTMLElement).ariaLive = playing ? "off" : "polite";
}

/** @param {number} frame */
function stopAt(frame) {
  setPlaying(0);
  show(frame);
}

function play() {
  if (shown === replay.lastFrame) show(0);
  let due = 1;
  let then = performance.now();
  const tick = () => {
    const now = performance.now();
    // Time spent in a hidden tab does not count.
    due += (Math.min(now - then, 250) / 1000) * Number(speed.value);
    then = now;
    // However fast it plays, it stops on the last pass before it retraces.
    const end = shown < replay.passes ? replay.passes : replay.lastFrame;
    if (due >= 1) show(Math.min(shown + Math.floor(due), end));
    due %= 1;
    setPlaying(shown === end ? 0 : requestAnimationFrame(tick));
  };
  tick();
}

/** @param {Mode} chosen */
function choose(chosen) {
  if (chosen !== mode) replay = new Replay(maze, recording[chosen]);
  mode = chosen;
  document.body.dataset.mode = mode;
  element(mode, HTMLInputElement).checked = true;
  slider.max = `${replay.lastFrame}`;
  element("cut-off", HTMLElement).hidden = !replay.cutOff;
  element("or-remember", HTMLElement).hidden =
    !recording.remembering.countedAll || recording.remembering.counted > replay.passes;
  setText("recorded", grouped(replay.passes));
  stopAt(0);
}

/** @param {number} by */
function changeSpeed(by) {
  speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + by, speed.length - 1));
}

/** @type {Record<string, () => void>} */
const buttons = {
  first: () => stopAt(0),
  back: () => stopAt(shown - 1),
  play: () => (playing ? setPlaying(0) : play()),
  forward: () => stopAt(shown + 1),
  last: () => stopAt(shown < replay.passes ? replay.passes : replay.lastFrame),
  backtrack: () => stopAt(replay.nextBacktrack(shown) ?? shown),
  zoom: () => {
    mazeView.closeUp = !mazeView.closeUp;
    draw();
  },
};

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  home: buttons.first,
  arrowleft: buttons.back,
  " ": buttons.play,
  arrowright: buttons.forward,
  end: buttons.last,
  b: buttons.backtrack,
  z: buttons.zoom,
  m: () => choose(mode === "taught" ? "remembering" : "taught"),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  // What a presenter's remote control sends.
  pageup: buttons.back,
  pagedown: buttons.forward,
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const action = keys[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  // Space still works the control that has the focus.
  if (
    event.key === " " &&
    event.target instanceof Element &&
    event.target.matches("button, select")
  ) {
    return;
  }
  event.preventDefault();
  action();
}

function showCosts() {
  const most = Math.max(recording.taught.counted, recording.remembering.counted);
  for (const name of /** @type {Mode[]} */ (["taught", "remembering"])) {
    setText(`${name}-cost`, costOf(recording[name]));
    element(`${name}-bar`, HTMLElement).style.width = `${(100 * recording[name].counted) / most}%`;
    element(name, HTMLInputElement).addEventListener("change", () => choose(name));
  }
}

for (const [id, action] of Object.entries(buttons)) {
  element(id, HTMLButtonElement).addEventListener("click", (click) => {
    // After a click with the mouse, space should play and not press this button again.
    if (click.detail > 0) element(id, HTMLButtonElement).blur();
    action();
  });
}
slider.addEventListener("input", () => stopAt(slider.valueAsNumber));
document.addEventListener("keydown", onKey);

document.title = `${maze.name} · Mazeway`;
setText("name", maze.name);
document.body.style.setProperty("--shape", `${maze.rows / maze.cols}`);
showCosts();
choose(mode);
new ResizeObserver(draw).observe(mazeView.canvas);
