// Chords, shortcuts, gamepads, tilt, focus, sound and the full screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { squares } from "./native.js";
import { Twins, until } from "./twins.js";

const WAV_HEADER = 44;

export function controls(browser, site) {
  const open = (t, args, options) => Twins.open(t, browser, `${site.address}#${args.join("-")}`, { args, ...options });
  const openBoard = (t, options) => Twins.onBoard(t, browser, site.address, options);

  test("every chord of the mouse chords, and a finger's hold flags", async (t) => {
    for (const chord of [["left", "right"], ["right", "left"], ["middle"]]) {
      const twins = await openBoard(t);
      await twins.click("cell 1 1", "left");
      await twins.click("cell 0 0", "right");
      assert.equal((await twins.state()).status, "playing");
      await twins.click("cell 1 1", ...chord);
      assert.ok(squares(await twins.state(), "#").length < 4, `${chord}`);
    }
    const phone = await openBoard(t, { device: "phone" });
    await phone.press("cell 1 1");
    await phone.press("cell 0 0", 500);
    assert.deepEqual(squares(await phone.state(), "F"), [[0, 0]]);
  });

  test("Ctrl with a click flags on a Mac, and digs elsewhere", async (t) => {
    for (const [prepare, flags] of [
      [() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }), [[1, 1]]],
      [() => Object.defineProperty(navigator, "platform", { value: "Win32" }), []],
    ]) {
      const twins = await openBoard(t, { prepare });
      const { x, y } = await twins.point("cell 1 1");
      await twins.page.keyboard.down("Control");
      await twins.page.mouse.click(x, y);
      const state = await twins.state();
      assert.deepEqual([squares(state, "F"), squares(state, "#").length], [flags, 63]);
    }
  });

  test("a touch that the system cancels digs nothing", async (t) => {
    const twins = await openBoard(t, { device: "phone" });
    await twins.touch("touchStart", await twins.point("cell 0 0"));
    await twins.touch("touchCancel");
    await twins.wait(1000);
    const state = await twins.state();
    assert.deepEqual([squares(state, "#").length, state.paused], [64, false]);
  });

  test("the browser keeps its shortcuts, and loses its menu, scrolling and zoom", async (t) => {
    const { page, ...twins } = await open(t, ["minefield"]);
    await page.evaluate(() => {
      globalThis.taken = {};
      for (const type of ["keydown", "contextmenu", "wheel"]) {
        addEventListener(type, (event) => (globalThis.taken[event.code ?? type] = event.defaultPrevented));
      }
    });
    const kept = ["F5", "F11", "F12", "Control+KeyR", "Control+KeyL", "Control+Equal", "Meta+KeyT", "Alt+ArrowLeft"];
    const taken = ["Space", "ArrowDown", "F3", "Slash", "Control+KeyZ"];
    for (const key of [...kept, ...taken]) await page.keyboard.press(key);
    await page.mouse.click(5, twins.device.viewport.height / 2, { button: "right" });
    await page.mouse.wheel(0, 100);
    await until(() => page.evaluate(() => "wheel" in globalThis.taken));
    const heard = await page.evaluate(() => globalThis.taken);
    const wereTaken = (keys) => keys.map((key) => heard[key.split("+").at(-1)]);
    assert.deepEqual(new Set(wereTaken(kept)), new Set([false]));
    assert.deepEqual(new Set(wereTaken([...taken, "contextmenu", "wheel"])), new Set([true]));
  });

  test("it speaks the browser's language, or else English", async (t) => {
    for (const [locale, language] of [["de-AT", "de"], ["ja", "en"]]) {
      const { language: spoken, notice } = await (await open(t, ["shelf"], { locale, args: [] })).state();
      assert.deepEqual([spoken, notice], [language, null]);
    }
  });

  // Chromium can emulate no gamepad, so this stands in for the one function that reads them.
  test("a gamepad moves and digs", async (t) => {
    const prepare = () => {
      globalThis.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0, 0, 0] };
      navigator.getGamepads = () => [null, globalThis.pad];
    };
    const twins = await open(t, ["device", "mines"], { prepare });
    const [col, row] = (await twins.state()).cursor;
    for (const change of [
      () => (globalThis.pad.buttons[15].pressed = true),
      () => (globalThis.pad.buttons[15].pressed = false),
      () => (globalThis.pad.axes[1] = -1),
      () => (globalThis.pad.axes[1] = 0),
      () => (globalThis.pad.buttons[0].pressed = true),
      () => (globalThis.pad.buttons[0].pressed = false),
    ]) {
      await twins.page.evaluate(change);
      await twins.wait(30);
    }
    const { cursor, status } = await twins.state();
    assert.deepEqual([cursor, status], [[col + 1, row - 1], "playing"]);
  });

  // A page under test always has the focus, so the event is made here.
  test("a page without the focus pauses", async (t) => {
    const twins = await openBoard(t);
    await twins.press("cell 1 1");
    for (const [type, paused, elapsed] of [["blur", true, 0], ["focus", false, 1000]]) {
      await twins.page.evaluate((type) => dispatchEvent(new Event(type)), type);
      await twins.wait(1000);
      const state = await twins.state();
      assert.deepEqual([state.paused, state.elapsed_ms], [paused, elapsed]);
    }
  });

  test("a bang has the desktop's samples, and the device sleeps after it", async (t) => {
    const prepare = () => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) {
        globalThis.played = { audio: this.context, samples: [...this.buffer.getChannelData(0)] };
        start.call(this, when);
      };
    };
    const twins = await Twins.onBoard(t, browser, site.address, { prepare });
    const becomes = (state) => until(() => twins.page.evaluate((it) => globalThis.played?.audio.state === it, state));
    const file = join(twins.native.dir, "bang.wav");
    await twins.press("cell 1 1");
    twins.native.run(`listen ${file}`);
    await twins.press("cell 0 0");
    await becomes("running");
    await twins.wait(6000);
    await becomes("suspended");

    twins.native.run("listen off");
    await twins.native.ask("state");
    const [played, wanted] = [await twins.page.evaluate(() => globalThis.played.samples), readFileSync(file)];
    const difference = (sample, at) => Math.abs(sample * 32767 - wanted.readInt16LE(WAV_HEADER + 2 * at));
    assert.equal(played.length, 0.8 * 48000);
    assert.ok(Math.max(...played) > 0.05 && Math.max(...played.map(difference)) < 2);
  });

  test("the full screen comes and goes, also when the browser ends it", async (t) => {
    const { page } = await open(t, ["minefield"]);
    await page.evaluate(() => {
      document.addEventListener("fullscreenchange", () => (globalThis.isFull = Boolean(document.fullscreenElement)));
    });
    const becomes = (isFull) => until(() => page.evaluate((isFull) => globalThis.isFull === isFull, isFull));
    for (const leave of [() => page.evaluate(() => document.exitFullscreen()), () => page.keyboard.press("Alt+Enter")]) {
      await page.keyboard.press("Alt+Enter");
      await becomes(true);
      await leave();
      await becomes(false);
    }
  });
}
