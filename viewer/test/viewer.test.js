// Drives the pages that $MAZEWAY writes, and holds what they show against its JSON traces.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, afterEach, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const program = path.resolve(process.env.MAZEWAY ?? path.join(root, "build/release/mazeway"));
const lesson = path.join(root, "examples/mazes/lesson.txt");
const folder = mkdtempSync(path.join(tmpdir(), "mazeway-viewer-"));
const DIRECTIONS = ["up", "right", "down", "left", "done"];

let browser;
let page;
let complaints;

before(async () => {
  const executablePath = process.env.PATH.split(path.delimiter)
    .map((directory) => path.join(directory, "chromium"))
    .find(existsSync);
  assert(executablePath, "chromium is not on PATH");
  browser = await chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
});

afterEach(async () => {
  await page?.close();
  assert.deepEqual(complaints, []);
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

function mazeway(...args) {
  const { stdout, error } = spawnSync(program, args, { cwd: folder, maxBuffer: 1 << 28 });
  assert.ifError(error);
  return stdout.toString();
}

function mazeFile(name, text) {
  writeFileSync(path.join(folder, name), text);
  return name;
}

async function open(args, device = { viewport: { width: 1366, height: 768 } }) {
  const file = path.join(folder, "trace.html");
  rmSync(file, { force: true });
  mazeway("trace", ...args, "-o", file);
  complaints = [];
  page = await browser.newPage(device);
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
  page.on("request", (request) => request.isNavigationRequest() || complaints.push(request.url()));
  await page.goto(pathToFileURL(file).href);
}

/** What should be shown at each frame for which `wanted` holds, from the JSON trace. */
function expectedFrames(args, wanted = () => true) {
  const events = mazeway("trace", "--json", ...args)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const stack = [];
  const frames = [];
  let capacity = 4;
  for (let frame = 0; frame < events.length; frame++) {
    const { event, cell, why } = events[frame];
    capacity = events[frame].capacity ?? capacity;
    if (frame > 0 && (event === "push" || event === "reject")) stack.at(-1).direction++;
    if (event === "push") stack.push({ cell, direction: 0 });
    if (event === "pop" || event === "retrace") stack.pop();
    if (event === "goal")
      events.push(...stack.map((e) => ({ event: "retrace", cell: e.cell })).reverse());
    if (!wanted(frame)) continue;
    const entries = stack.map((e, index) => `${index} (${e.cell}) ${DIRECTIONS[e.direction]}`);
    frames.push({ frame, event: frame === 0 ? "start" : event, cell, why, capacity, entries });
  }
  return frames;
}

/** Moves the slider to each frame, and reads the page. */
function shownFrames(frames) {
  return page.evaluate((all) => {
    const text = (selector) => document.querySelector(selector).textContent;
    return all.map((frame) => {
      const slider = document.querySelector("#slider");
      slider.value = frame;
      slider.dispatchEvent(new Event("input"));
      return {
        event: text("#event"),
        sentence: text("#sentence"),
        size: text("#size"),
        capacity: text("#capacity"),
        line: document.querySelector("#loop [aria-current]").dataset.line,
        entries: [...document.querySelectorAll("#slots .filled")].map(
          ({ children: [index, cell, direction] }) =>
            `${index.textContent} ${cell.textContent} ${direction.textContent.slice(2)}`,
        ),
      };
    });
  }, frames);
}

async function compare(expected) {
  const shown = await shownFrames(expected.map(({ frame }) => frame));
  expected.forEach(({ frame, event, cell, why, capacity, entries }, i) => {
    const { sentence, ...facts } = shown[i];
    const inView = Math.max(facts.entries.length, 16);
    assert.deepEqual(
      { frame, ...facts },
      {
        frame,
        event,
        size: entries.length.toLocaleString("en"),
        capacity: capacity.toLocaleString("en"),
        line: event === "pop" && entries.length === 0 ? "none" : event,
        entries: entries.slice(-inView),
      },
    );
    const verb = { push: "pushes ", reject: "rejects " }[event] ?? "";
    assert(sentence.includes(`${verb}(${cell})`), sentence);
    assert(sentence.includes(why?.replace("on stack", "on the stack") ?? ""), sentence);
  });
}

const text = (selector) => page.textContent(selector);
const frameShown = async () => Number(await page.inputValue("#slider"));

/** An open square whose far corner, the goal, is walled off. */
function square(side) {
  const rows = Array.from({ length: side }, () => [...".".repeat(side)]);
  rows[0][0] = "S";
  rows[side - 1][side - 1] = "G";
  rows[side - 1][side - 2] = rows[side - 2][side - 1] = "#";
  return mazeFile("square.txt", rows.map((row) => row.join("") + "\n").join(""));
}

test("every frame shows its event, backwards as well as forwards", async () => {
  await open([lesson, "--skip-dead-ends"]);
  const frames = expectedFrames([lesson, "--skip-dead-ends"]);
  assert.equal(await page.getAttribute("#slider", "max"), `${frames.length - 1}`);
  await compare([...frames, ...frames.slice(-60).reverse()]);

  await page.click("#taught");
  await compare(expectedFrames([lesson], (frame) => frame % 37 === 0));
  assert(await page.isHidden("#cut-off"));
});

test("a wall maze counts rooms, from the chosen origin", async () => {
  mazeway(
    "generate",
    "4x5",
    "--seed",
    "2",
    "--loops",
    "0.3",
    "--style",
    "walls",
    "-o",
    "walls.txt",
  );
  const args = ["walls.txt", "--origin", "bottom-left"];
  await open(args);
  await compare(expectedFrames(args));
});

test("a search with no path ends on an empty stack, and both costs are shown", async () => {
  await open([square(4)]);
  assert.equal(await text("#taught-cost"), "1,435 passes");
  assert.equal(await text("#remembering-cost"), "65 passes");
  await compare(expectedFrames(["square.txt"], (frame) => frame > 1400));
  assert.match(await text("#sentence"), /there is no path/);
});

test("a million passes can be sought, and the page says that they were cut off", async () => {
  await open([square(6)]);
  assert.match(await page.innerText("#cut-off"), /stops after pass 1,000,000/);
  assert.equal(await text("#taught-cost"), "24,756,005 passes");
  await compare(expectedFrames(["square.txt"], (frame) => frame % 50_000 === 0).reverse());
});

test("the canvas draws the walls, the path and the dead ends", async () => {
  await open([mazeFile("fork.txt", "#.###\nS...G\n#####\n"), "--wall", "#"]);
  // The walls' bounding box is the maze's, so it tells where each cell lies.
  const colours = () =>
    page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      const { width, height } = canvas;
      const pixels = new DataView(
        canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer,
      );
      const at = (x, y) => pixels.getUint32(4 * (Math.floor(y) * width + Math.floor(x)));
      const names = { 0x262e3eff: "#", 0: ".", 0xd81b60ff: "*", 0xe6e8eeff: "x" };
      const walls = [];
      for (let i = 0; i < width * height; i++) if (names[at(i, 0)] === "#") walls.push(i);
      const [left, top] = [walls[0] % width, walls[0] / width];
      const side = ((walls.at(-1) % width) - left) / 5;
      const name = (row, col) =>
        names[at(left + (col + 0.2) * side, top + (row + 0.5) * side)] ?? "?";
      return [0, 1, 2].map((row) => [1, 2, 3].map((col) => name(row, col)).join(""));
    });
  assert.deepEqual(await colours(), [".##", "...", "###"]);
  await page.keyboard.press("End");
  assert.deepEqual(await colours(), ["x##", "***", "###"]);
});

test("a large maze can be seen whole or close up", async () => {
  mazeway("generate", "40x40", "--seed", "1", "-o", "large.txt");
  await open(["large.txt"]);
  const picture = () => page.evaluate(() => document.querySelector("canvas").toDataURL());
  const whole = await picture();
  await page.click("#zoom");
  assert.equal(await text("#zoom"), "Whole maze");
  assert.notEqual(await picture(), whole);
  await page.keyboard.press("z");
  assert.equal(await picture(), whole);
  await compare(expectedFrames(["large.txt"], (frame) => frame % 499 === 0));
});

test("the keyboard steps, jumps, plays and pauses", async () => {
  await open([lesson]);
  const frames = expectedFrames([lesson]);
  const first = (event) => frames.find((frame) => frame.event === event).frame;
  for (const [key, frame] of [
    ["ArrowLeft", 0],
    ["ArrowRight", 1],
    ["b", first("pop")],
    ["ArrowLeft", first("pop") - 1],
    ["End", first("goal")],
    ["End", frames.length - 1],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await frameShown(), frame, key);
  }

  await page.keyboard.press("Space");
  await page.waitForSelector("#play[aria-label=Pause]");
  await page.keyboard.press("Space");
  await page.waitForSelector("#play[aria-label=Play]");
  await page.keyboard.type("++++++ ");
  await page.waitForSelector("#event[data-kind=goal]");
  await page.waitForSelector("#play[aria-label=Play]");
  assert.equal(await frameShown(), first("goal"));
});

test("a phone has the controls in reach and nothing off to the side", async () => {
  await open([lesson], { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  for (const selector of ["canvas", "#sentence", "#play", "#backtrack", "#slider", "#speed"]) {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    assert(x >= 0 && x + width <= 360 && y + height <= 740, selector);
  }
  await page.tap("#forward");
  await page.tap("#forward");
  await page.tap("#back");
  assert.equal(await frameShown(), 1);
});

test("a file's name stays text", async () => {
  const name = `<!--<script><img src=x onerror="console.error(1)">&amp; {{trace}} é.txt`;
  await open([mazeFile(name, readFileSync(lesson))]);
  assert.equal(await text("#name"), name);
  assert.equal(await page.title(), `${name} · Mazeway`);
});
