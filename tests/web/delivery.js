// The site as a whole: its size, its sleep, and life without its server. These run in real time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { asNewRelease, downloadSize, serve } from "./site.js";
import { started, stateOf, until } from "./twins.js";
import { Visitor } from "./visitor.js";

const MASTER_FIRST = 'mancala = { stones = 4, level = "master", pc-first = true }';

async function visit(t, browser, edit) {
  const [site, context] = [await serve(edit), await browser.newContext()];
  t.after(() => context.close().then(site.stop));
  const page = await context.newPage();
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await page.goto(site.address);
  await started(page);
  await until(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  return { site, page, requests };
}

export function delivery(browser) {
  test("a visit takes at most 1.8 MB with gzip", () => {
    assert.ok(downloadSize() <= 1_800_000, `${downloadSize()} bytes`);
  });

  test("after one visit it starts, and its worker answers, with the server gone", async (t) => {
    const { site, page, requests } = await visit(t, browser);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    site.stop();
    await devtools.send("Network.clearBrowserCache");
    await page.goto(`${site.address}index.html?game=minefield`);
    await started(page);
    for (const key of ["ArrowRight", "Space", "F3"]) await page.keyboard.press(key);
    await until(async () => (await stateOf(page)).hint);
    assert.deepEqual(requests.filter((url) => !url.replace("blob:", "").startsWith(new URL(site.address).origin)), []);
  });

  test("one visit keeps the master's books, for a game with the server gone", async (t) => {
    const { site, page } = await visit(t, browser);
    const books = async () => (await (await caches.open((await caches.keys())[0])).keys()).filter(({ url }) => url.endsWith(".book")).length;
    await until(async () => (await page.evaluate(books)) === 2);
    site.stop();
    await page.evaluate((settings) => (localStorage["pithead/settings.toml"] = settings), MASTER_FIRST);
    await page.goto(`${site.address}?visit=2#mancala`);
    await started(page);
    await until(async () => (await stateOf(page)).turn === "bottom");
    // Perfect play opens with the third pit and then the sixth.
    assert.match((await stateOf(page)).position, /\/4,4,0,5,5,0,2$/);
    assert.doesNotMatch(await page.getByRole("log").textContent(), /could not load/);
  });

  for (const [fault, spoil] of [["hangs", () => new Promise(() => {})], ["is cut short", (bytes) => bytes.subarray(1)]]) {
    test(`a master whose book ${fault} says so, and moves`, async (t) => {
      const site = await serve((name, bytes) => (name.endsWith(".book") ? spoil(bytes) : bytes));
      t.after(site.stop);
      const visitor = await Visitor.first(t, browser, `${site.address}#mancala`, { files: [["settings.toml", MASTER_FIRST]] });
      await visitor.hear(/could not load its openings[^]*PC sowed/);
    });
  }

  test("a new release is fetched, announced, and there after a reload", async (t) => {
    let isNew = false;
    const { page } = await visit(t, browser, (name, bytes) => (isNew ? asNewRelease(name, bytes) : bytes));
    isNew = true;
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await until(async () => /new release/.test((await stateOf(page)).notice));
    await page.reload();
    await started(page);
    assert.equal(await page.title(), "New Pithead");
  });

  test("the shelf asks for no timer and no frame", async (t) => {
    const { page } = await visit(t, browser);
    await page.evaluate(() => {
      globalThis.asked = 0;
      for (const name of ["setTimeout", "requestAnimationFrame"]) {
        const original = globalThis[name];
        globalThis[name] = (...args) => (globalThis.asked++, original(...args));
      }
    });
    await page.mouse.move(300, 300);
    await until(() => page.evaluate(() => globalThis.asked > 0));
    await until(async () => {
      await page.evaluate(() => (globalThis.asked = 0));
      await sleep(2500);
      return page.evaluate(() => globalThis.asked === 0);
    });
  });
}
