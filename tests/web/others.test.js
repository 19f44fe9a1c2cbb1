// The site in Firefox and WebKitGTK, through WebDriver. `make proofs` runs it, under an X server.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { folderOf, manyWins, readFolder, replaysIn, report, storedEntries, zipOf } from "./folders.js";
import { asNewRelease, serve } from "./site.js";
import { BOARD, until } from "./twins.js";

const RELEASED = readFolder(join(import.meta.dirname, "../fixtures/format-2"));
const DRIVERS = { Firefox: process.env.GECKODRIVER ?? "geckodriver", WebKitGTK: "WebKitWebDriver" };
const KEYS = { Right: "\uE014", F3: "\uE033" };
const CALM = [["settings.toml", 'display.motion = "reduced"\nmancala = { stones = 4, level = "master", pc-first = true }']];
const PATIENCE_MS = 60_000;
const CELL = "[role=gridcell]";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

// Starts a driver and its browser, and gives the way to ask them. WebKit's sometimes never answers, so it gets more tries.
async function startSession(t, driver, tries = 3) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  const headers = { "content-type": "application/json" };
  const ask = async (path, body, method = body ? "POST" : "GET") => {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const { value } = await (await fetch(base + path, { method, headers, signal, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await until(() => ask("/status").catch(() => false), driver);
    base += `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    child.kill();
    if (tries === 1) throw error;
    return startSession(t, driver, tries - 1);
  }
  t.after(() => ask("", undefined, "DELETE").finally(() => child.kill()));
  return ask;
}

// A browser with a new profile, on a server of its own. Both end with test `t`.
async function open(t, driver, edit) {
  const site = await serve(edit);
  t.after(site.stop);
  const ask = await startSession(t, driver);

  const run = (script, ...args) => ask("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const state = () => run(() => window.pithead?.state() ?? {});
  const becomes = (isSo) => until(async () => isSo(await state()), isSo);
  const act = (source) => ask("/actions", { actions: [source] });
  const browser = {
    site, ask, run, state, becomes,
    // With these files in local storage, as the first release kept them.
    async go(address, files = []) {
      await ask("/url", { url: `${site.address}blank.html` });
      const entries = [...files].map(([name, bytes]) => [`pithead/${name}`, Buffer.from(bytes).toString("latin1")]);
      await run((entries) => entries.forEach(([name, text]) => localStorage.setItem(name, text)), entries);
      await ask("/url", { url: site.address + address });
      await becomes(({ screen }) => screen);
    },
    keys: (...keys) => {
      const stroke = (key) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
      return act({ type: "key", id: "keys", actions: keys.flatMap(stroke) });
    },
    click: (x, y) => {
      const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      return act({ type: "pointer", id: "mouse", actions: [{ type: "pointerMove", x, y }, ...press] });
    },
    // Through the screen reader's mirror.
    async press(selector, place = 0) {
      await until(() => run((selector, place) => document.querySelectorAll(selector).length > place, selector, place), selector);
      await run((selector, place) => document.querySelectorAll(selector)[place].click(), selector, place);
    },
    entries: () => run(storedEntries),
    files: async () => folderOf(await browser.entries()),
  };
  return browser;
}

for (const [name, driver] of Object.entries(DRIVERS)) {
  test(`${name}: the pointer and the keys play, the worker answers, and a reload loses no move`, async (t) => {
    const browser = await open(t, driver);
    await browser.go("#device-mines", CALM);
    await browser.click(...(await browser.run(() => [innerWidth * 0.35, innerHeight * 0.4].map(Math.round))));
    await browser.becomes(({ status }) => status === "playing");
    await browser.keys("F3");
    await browser.becomes(({ hint }) => hint);
    const { rows } = await browser.state();
    await browser.ask("/refresh", {});
    await browser.becomes(({ paused }) => paused);
    assert.deepEqual((await browser.state()).rows, rows);
  });

  test(`${name}: two tabs on one game play it on in turn, and count it once`, async (t) => {
    const browser = await open(t, driver);
    const turnTo = (handle) => browser.ask("/window", { handle });
    const isSaved = async () => [...(await browser.files()).keys()].some((file) => file.startsWith("saved/"));
    await browser.go(`#minefield&${BOARD}`, CALM);
    await browser.press(CELL, 9);
    await until(isSaved);
    const first = await browser.ask("/window");
    await turnTo((await browser.ask("/window/new", { type: "tab" })).handle);
    await browser.go("#minefield");
    await browser.keys("Right");
    await browser.becomes(({ paused, rows }) => !paused && rows[1][1] === "1");
    await browser.press(CELL, 0);
    await browser.becomes(({ status }) => status === "lost");
    await until(async () => !(await isSaved()));
    await turnTo(first);
    // A driver's change of tab need not move the focus.
    await browser.run(() => dispatchEvent(new Event("focus")));
    await browser.becomes(({ status }) => status === "lost");
    assert.deepEqual(report(await browser.files(), "history").games.map(({ result }) => result), ["lost"]);
  });

  test(`${name}: the first release's storage moves whole, and a dropped export joins it`, async (t) => {
    const browser = await open(t, driver);
    await browser.go("", RELEASED);
    await until(async () => replaysIn(folderOf([[], (await browser.entries())[1]])).length === 0);
    assert.deepEqual(await browser.files(), RELEASED);
    const drop = (bytes) => {
      const files = [new File([new Uint8Array(bytes)], "all.zip")];
      document.querySelector("canvas").dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files } }));
    };
    await browser.run(drop, [...zipOf(manyWins(3))]);
    await until(async () => replaysIn(await browser.files()).length === replaysIn(RELEASED).length + 3);
  });

  test(`${name}: a new release is announced, and the master has its book with the server gone`, async (t) => {
    let isNew = false;
    const browser = await open(t, driver, (file, bytes) => (isNew ? asNewRelease(file, bytes) : bytes));
    const books = async () => (await Promise.all((await caches.keys()).slice(-1).map(async (it) => (await caches.open(it)).keys()))).flat().filter(({ url }) => url.endsWith(".book")).length;
    await browser.go("", CALM);
    await until(async () => (await browser.run(books)) === 2);
    isNew = true;
    await browser.go("");
    await until(() => browser.run(() => /new release/.test(document.querySelector("[role=log]").textContent)));
    await until(async () => (await browser.run(books)) === 2);
    browser.site.stop();
    await browser.ask("/url", { url: `${browser.site.address}?visit=2#mancala` });
    await browser.becomes(({ position }) => position?.endsWith("/4,4,0,5,5,0,2"));
    assert.doesNotMatch(await browser.run(() => document.querySelector("[role=log]").textContent), /could not load/);
  });
}
