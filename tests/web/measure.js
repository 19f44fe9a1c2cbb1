// Prints the figures of docs/web.md. It needs `make web`.

import { setTimeout as sleep } from "node:timers/promises";
import { DEVICES, downloadSize, launch, serve } from "./site.js";
import { started, stateOf, until } from "./twins.js";

const VISITS = 7;
const IDLE_SECONDS = 10;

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

await browser.close();
site.stop();
