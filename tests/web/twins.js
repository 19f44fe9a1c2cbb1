// A page and the desktop's program, with one seed and one clock, that are played alike.
// The page gets real events, at the places that the desktop's `layout` gives.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { folderOf, storedEntries } from "./folders.js";
import { Native } from "./native.js";
import { DEVICES, TARGET } from "./site.js";

// A script draws the pointer into its frame, where a browser has a cursor. With full motion the
// page's machines would start up, and the script's would not.
export const SETTINGS = `
display.pointer = false
display.motion = "reduced"
device.level = "easy"
mancala.level = "gentle"
mancala.speed = "fast"
`;
// Both then have start-ups.
export const WITH_MACHINES = `
display.pointer = false
display.machine = "on"
`;
// Its mines are at 0,0 and 6,7. A dig at 1,1 uncovers only that square.
export const BOARD = "b=88&m=g000000000004";
// The page takes a longer jump of its clock for a stall.
const LONGEST_STEP = 250;
// In points. It is a whole number of pixels on each device.
const DRAG = 96;
const PATIENCE_MS = 90_000;
// The shelf's bottom line offers Escape, and Mancala's controls underline their Alt keys.
const NAMING_A_DESKTOP_KEY = ["F1", "Esc", "New", "Exit", "Play Sounds", "Computer Player", "PC Goes First"];
const KEYS = { Return: "Enter", Left: "ArrowLeft", Right: "ArrowRight", Up: "ArrowUp", Down: "ArrowDown" };

// Runs in the page, before its own scripts.
function rig({ seed, settings }) {
  crypto.getRandomValues = (bytes) => (bytes.set([seed]), bytes);
  localStorage["pithead/settings.toml"] ??= settings;
  // The desktop has no warning that its storage may be erased.
  navigator.storage.persist = async () => true;
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (job) {
    globalThis.isWorking = true;
    this.addEventListener("message", () => (globalThis.answers = (globalThis.answers ?? 0) + 1), { once: true });
    const { onmessage } = this;
    this.onmessage = (event) => ((globalThis.isWorking = false), onmessage(event));
    postMessage.call(this, job);
  };
  Worker.prototype.terminate = function () {
    globalThis.isWorking = false;
    terminate.call(this);
  };
}

// Waits by Node's clock, since the page's may stand.
export async function until(isSo, what = isSo) {
  for (const end = Date.now() + PATIENCE_MS; !(await isSo()); await sleep(20)) {
    assert.ok(Date.now() < end, `never came: ${what}`);
  }
}

export const started = (page) => until(() => page.evaluate(() => Boolean(globalThis.pithead)).catch(() => false));
export const stateOf = (page) => page.evaluate(() => globalThis.pithead.state());

export class Twins {
  // They are closed when test `t` ends. A `context` makes this a second tab, on the first one's clock.
  static async open(t, browser, address, options = {}) {
    const { device = "desktop", seed = 1, locale = "en", settings = SETTINGS, args, prepare } = options;
    let { context } = options;
    const twins = new Twins();
    twins.device = DEVICES[device];
    if (!context) {
      context = await browser.newContext({ ...twins.device, locale, serviceWorkers: "block" });
      t.after(() => context.close());
      await context.clock.install({ time: 0 });
      await context.clock.pauseAt(Date.UTC(2026, 0, 1));
    }
    twins.context = context;
    twins.native = new Native({ args, seed, settings });
    t.after(() => twins.native.close());
    twins.page = await context.newPage();
    await twins.page.addInitScript(rig, { seed, settings });
    if (prepare) await twins.page.addInitScript(prepare);
    await twins.page.goto(address);
    await started(twins.page);
    twins.devtools = await context.newCDPSession(twins.page);
    twins.#tellSize(twins.device.viewport);
    // A phone's browser knows of the finger before its first touch.
    if (twins.device.hasTouch) twins.native.run("click finger", "accel 0 9.8 0");
    return twins;
  }

  static onBoard(t, browser, address, options) {
    const args = ["minefield", "--board", BOARD];
    return Twins.open(t, browser, `${address}#minefield&${BOARD}`, { args, ...options });
  }

  #tellSize({ width, height }) {
    const [w, h] = [width, height].map((side) => Math.floor(side * this.device.deviceScaleFactor));
    this.native.run(`display ${w} ${h} ${this.device.deviceScaleFactor}`);
  }

  async resize(size) {
    const width = () => this.page.evaluate(() => document.querySelector("canvas").width);
    const old = await width();
    await this.page.setViewportSize(size);
    await until(async () => (await width()) !== old);
    this.#tellSize(size);
  }

  state() {
    return stateOf(this.page);
  }

  // The desktop's jobs take no game time, so the page's clock stands while its worker works.
  async wait(ms) {
    this.native.run(`wait ${ms}`);
    const rested = () => until(() => this.page.evaluate(() => !globalThis.isWorking));
    for (let left = ms; left > 0; left -= LONGEST_STEP) {
      await rested();
      await this.context.clock.fastForward(Math.min(left, LONGEST_STEP));
    }
    await rested();
  }

  touch(type, ...touchPoints) {
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  // Drags a zoomed field until all of a square is in view, and gives the layout then.
  async #reveal(target) {
    const density = this.device.deviceScaleFactor;
    for (;;) {
      const layout = await this.native.ask("layout");
      const { game, targets } = layout;
      assert.ok(targets[target], `no ${target} among ${Object.keys(targets)}`);
      const side = (rect, axis) => (rect[axis] < game[axis]) - (rect[axis] + rect[axis + 2] > game[axis] + game[axis + 2]);
      const isSeen = (name) => !side(targets[name], 0) && !side(targets[name], 1);
      if (!target.startsWith("cell") || isSeen(target)) return layout;
      const [dx, dy] = [0, 1].map((axis) => DRAG * side(targets[target], axis));
      const held = Object.keys(targets).find((name) => name.startsWith("cell") && isSeen(name));
      this.native.run(`point ${held}`, `swipe ${dx * density} ${dy * density}`);
      const [x, y] = [0, 1].map((axis) => Math.round((game[axis] + game[axis + 2] / 2) / density));
      await this.touch("touchStart", { x, y });
      await this.touch("touchMove", { x: x + dx, y: y + dy });
      await this.touch("touchEnd");
    }
  }

  // Points the script at a target, and gives its middle in the page.
  async point(target) {
    const { targets } = await this.#reveal(target);
    const [x, y, w, h] = targets[target].map((pixels) => pixels / this.device.deviceScaleFactor);
    this.native.run(`point ${target}`);
    return { x: x + w / 2, y: y + h / 2 };
  }

  // With the left button or a finger, whichever the device has.
  async press(target, heldMs = 0) {
    if (!this.device.hasTouch) return this.click(target, "left");
    const at = await this.point(target);
    this.native.run("down finger");
    await this.touch("touchStart", at);
    await this.wait(heldMs);
    this.native.run("up finger");
    await this.touch("touchEnd");
  }

  // Holds all of these buttons, and then lets them go.
  async click(target, ...buttons) {
    const { x, y } = await this.point(target);
    await this.page.mouse.move(x, y);
    for (const change of ["down", "up"]) {
      for (const button of buttons) {
        this.native.run(`${change} ${button}`);
        await this.page.mouse[change]({ button });
      }
    }
  }

  async key(...names) {
    for (const name of names) {
      this.native.run(`key ${name}`);
      await this.page.keyboard.press(KEYS[name] ?? name.replace("Ctrl", "Control"));
    }
  }

  // Compares what Chromium shows, in physical pixels, but for the controls whose keys it keeps.
  async assertSameFrame(name) {
    await this.wait(20);
    assert.deepEqual(await this.state(), await this.native.ask("state"));
    const [shown, wanted] = [PNG.sync.read(await this.page.screenshot()), await this.native.snap()];
    const { targets } = await this.native.ask("layout");
    const differing = [...NAMING_A_DESKTOP_KEY, ...(this.device.hasTouch ? [] : ["Review"])];
    for (const rect of differing.map((name) => targets[name]).filter(Boolean)) {
      PNG.bitblt(wanted, shown, ...rect, rect[0], rect[1]);
    }
    const row = ({ data, width }, y) => data.subarray(4 * y * width, 4 * (y * width + wanted.width));
    const wrong = [...Array(wanted.height).keys()].filter((y) => !row(shown, y).equals(row(wanted, y)));
    if (wrong.length === 0) return;
    const dir = join(TARGET, "tmp/web");
    mkdirSync(dir, { recursive: true });
    for (const [side, image] of Object.entries({ shown, wanted })) {
      writeFileSync(join(dir, `${name}, ${side}.png`), PNG.sync.write(image));
    }
    assert.fail(`${name} differs in ${wrong.length} rows from ${wrong[0]}; see ${dir}`);
  }

  // The page's data folder, by the names in the desktop's.
  async files() {
    return folderOf(await this.page.evaluate(storedEntries));
  }
}
