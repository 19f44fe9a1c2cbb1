// Prints the figures of docs/web.md. It needs `make web`.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { manyWins, zipOf } from "./folders.js";
import { DEVICES, downloadSize, launch, launchIn, serve } from "./site.js";
import { started, stateOf, until } from "./twins.js";
import { Visitor } from "./visitor.js";

const VISITS = 7;
const MANY_GAMES = 10_000;
const IDLE_SECONDS = 10;
const DRAG_FRAMES = 300;

const [browser, site] = [await launch(), await serve()];
const open = async (device, address = "") => {
  const page = await browser.newPage(DEVICES[device]);
  await page.goto(site.address + address);
  await started(page);
  return page;
};
const metric = async (devtools, wanted) =>
  1000 * (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === wanted).value;
const watch = async (page) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return devtools;
};
const spread = (values) => {
  const sorted = values.map(Math.round).sort((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]} ms, from ${sorted[0]} to ${sorted.at(-1)}`;
};

console.log(`a first visit, with gzip: ${downloadSize()} bytes`);

for (const device of ["desktop", "phone"]) {
  const [times, work] = [[], []];
  while (times.length < VISITS) {
    const page = await open(device);
    const sinceArrival = () => {
      const code = performance.getEntriesByType("resource").filter(({ name }) => /\.(js|wasm)$/.test(name));
      return performance.getEntriesByName("shown")[0].startTime - Math.max(...code.map((it) => it.responseEnd));
    };
    times.push(await page.evaluate(sinceArrival));
    work.push(await metric(await watch(page), "ProcessTime"));
    await page.close();
  }
  console.log(`from the files to the shelf on a ${device}: ${spread(times)}`);
  console.log(`  CPU time of the page's process until then: ${spread(work)}`);
}

// A profile on a disk, since a page that has none keeps its database in memory.
const profile = mkdtempSync(join(tmpdir(), "pithead-"));
const veteran = await launchIn(profile, { ...DEVICES.desktop, serviceWorkers: "block" });
for (const games of [0, MANY_GAMES]) {
  const visitor = await Visitor.open(veteran, site.address);
  const { page } = visitor;
  if (games > 0) {
    const zip = zipOf(manyWins(games));
    await visitor.openRecords();
    const start = Date.now();
    await visitor.import(zip);
    await visitor.hear(/Imported/);
    console.log(`importing ${games} games: ${Date.now() - start} ms`);
  }
  const times = [];
  while (times.length < VISITS) {
    await page.goto(`${site.address}?visit=${times.length}`);
    await started(page);
    times.push(await page.evaluate(() => performance.getEntriesByName("shown")[0].startTime));
  }
  console.log(`from a return visit's start to the shelf, with ${games} games: ${spread(times)}`);
  await page.close();
}
await veteran.close();
rmSync(profile, { recursive: true });

for (const address of ["", "#minefield", "#mancala", "#device-mines"]) {
  const page = await open("desktop", address);
  const devtools = await watch(page);
  await sleep(2000);
  const before = await metric(devtools, "ScriptDuration");
  await sleep(1000 * IDLE_SECONDS);
  const ms = (await metric(devtools, "ScriptDuration")) - before;
  console.log(`script time in ${IDLE_SECONDS} idle seconds at ${address || "the shelf"}: ${ms.toFixed(1)} ms`);
  await page.close();
}

const page = await open("desktop", "#mancala&p=3,3,3,3,3,3,0/3,3,3,3,3,3,0");
await page.evaluate(() => {
  globalThis.tasks = [];
  const note = (list) => globalThis.tasks.push(...list.getEntries().map((task) => Math.round(task.duration)));
  new PerformanceObserver(note).observe({ type: "longtask" });
});
await page.keyboard.press("F4");
await until(async () => (await stateOf(page)).hint);
await sleep(3000);
console.log(`the page's tasks over 50 ms while an opening is solved: [${await page.evaluate(() => globalThis.tasks)}]`);

const phone = await browser.newPage({ ...DEVICES.phone, viewport: { width: 390, height: 844 } });
await phone.addInitScript(() => (localStorage["pithead/settings.toml"] = 'minefield.level = "expert"'));
await phone.goto(`${site.address}#minefield`);
await started(phone);
const devtools = await watch(phone);
await phone.evaluate(() => addEventListener("pointerdown", (event) => (globalThis.finger = event.pointerId)));
await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 195, y: 400 }] });
const before = await metric(devtools, "ScriptDuration");
// The moves are made in the page, so that there is exactly one to a frame.
const seconds = await phone.evaluate(async (frames) => {
  const start = performance.now();
  for (let frame = 1; frame <= frames; frame++) {
    const move = { pointerId: globalThis.finger, clientX: 195 + 150 * Math.sin(frame / 10), clientY: 400 };
    document.querySelector("canvas").dispatchEvent(new PointerEvent("pointermove", move));
    await new Promise(requestAnimationFrame);
  }
  return (performance.now() - start) / 1000;
}, DRAG_FRAMES);
const each = ((await metric(devtools, "ScriptDuration")) - before) / DRAG_FRAMES;
console.log(`dragging Expert at 1170x2532: ${(DRAG_FRAMES / seconds).toFixed(1)} frames a second, ${each.toFixed(1)} ms of script each`);

await browser.close();
site.stop();
