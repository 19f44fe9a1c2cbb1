// Starts the cabinet in the page. src/web/bridge.rs describes each call, and event.rs each event.

import { addressCalls } from "./address.js";
import { instantiate } from "./bridge.js";
import { inputCalls, listen } from "./input.js";
import { jobCalls } from "./jobs.js";
import { mirrorCalls } from "./mirror.js";
import { soundCalls } from "./sound.js";
import { storageCalls } from "./storage.js";

const canvas = document.querySelector("canvas");
const context = canvas.getContext("2d", { alpha: false });
// `cabinet` is the module's exports, for as long as it can go on.
let cabinet, heard, timer, frame, cursorUrl, report;

// Says whether the cabinet took the event.
function tell(event, bytes = new Uint8Array()) {
  heard = { event, bytes };
  try {
    return Boolean(cabinet?.hear());
  } catch (error) {
    fail(error);
    return false;
  }
}

function fail(cause) {
  const alert = document.querySelector("[role=alert]");
  alert.textContent ||= `Pithead cannot go on. Reload the page to try again.\n\n${cause}`;
  alert.hidden = false;
  cabinet = undefined;
}

// The canvas has a whole number of physical pixels, and is shown at exactly that size.
function resize() {
  const density = devicePixelRatio;
  const room = document.body.getBoundingClientRect();
  // A length in CSS is rounded to 1/64, so it may fall just short of the pixels that it stands for.
  const [width, height] = [room.width, room.height].map((side) => Math.floor(side * density + 0.1));
  Object.assign(canvas, { width, height });
  Object.assign(canvas.style, { width: `${width / density}px`, height: `${height / density}px` });
  tell({ type: "resize", width, height, density });
}

// A window can move to a monitor of another density and keep its size.
function watchDensity() {
  const changed = () => (resize(), watchDensity());
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

const calls = {
  visit: () => ({
    address: location.href,
    random: [0, 1].map(() => [...crypto.getRandomValues(new Uint8Array(8))]),
    isTouched: matchMedia("(pointer: coarse)").matches,
    hasFullscreen: Boolean(document.fullscreenEnabled),
    prefersReducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    languages: navigator.languages,
  }),
  event: () => heard.event,
  attachment: () => heard.bytes,
  clock: () => performance.now(),
  date: () => Math.floor(Date.now() / 1000),
  utcOffset: (date) => Math.round(-60 * new Date(1000 * date).getTimezoneOffset()) || 0,
  schedule(next) {
    clearTimeout(timer);
    if (next.wake !== null) timer = setTimeout(() => tell({ type: "wake" }), next.wake);
    if (!next.frame) return;
    frame ??= requestAnimationFrame(() => {
      frame = undefined;
      tell({ type: "frame" });
    });
  },
  paint({ x, y, w, h }, { buffer, byteOffset, length }) {
    context.putImageData(new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), w, h), x, y);
    calls.pictureChanged();
  },
  cursor(name) {
    canvas.style.cursor = name;
  },
  cursorImage({ x, y }, png) {
    URL.revokeObjectURL(cursorUrl);
    cursorUrl = URL.createObjectURL(new Blob([png], { type: "image/png" }));
    canvas.style.cursor = `url(${cursorUrl}) ${x} ${y}, default`;
  },
  async fullscreen(on) {
    try {
      await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      // Some browsers throw at once, while the module is still in this call.
      queueMicrotask(() => tell({ type: "fullscreenRefused" }));
    }
  },
  async copy(link) {
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // A page that is not secure has no clipboard.
      setTimeout(() => prompt("Copy this link:", link));
    }
  },
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  },
  report(state) {
    report = state;
  },
  fail,
};

async function compile() {
  const response = await fetch(new URL("pithead.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // Compiling as it streams would need the server to know its type.
  return WebAssembly.compile(await response.arrayBuffer());
}

async function start() {
  const [module, storage] = await Promise.all([compile(), storageCalls(tell)]);
  const others = [addressCalls(tell), inputCalls(tell), jobCalls(tell, module), mirrorCalls(tell), soundCalls(), storage];
  cabinet = await instantiate(module, Object.assign(calls, ...others));
  resize();
  performance.mark("shown");
  addEventListener("resize", resize);
  canvas.addEventListener("contextrestored", resize);
  watchDensity();
  listen(tell, canvas);
  globalThis.pithead = { state: () => (tell({ type: "report" }), report) };
}

// A page that is not secure has no service worker, and a browser may refuse one with its storage.
async function keepOffline() {
  const workers = navigator.serviceWorker;
  // Firefox can change to a new worker before the module has started, so the page asks at once too.
  const askRelease = () => workers.controller?.postMessage("release");
  workers.onmessage = ({ data: release }) => import.meta.url.endsWith(`/${release}/page.js`) || tell({ type: "newRelease" });
  workers.addEventListener("controllerchange", askRelease);
  askRelease();
  const registration = await workers.register("offline.js");
  // An installed page may stay open for weeks.
  const update = () => document.hidden || registration.update().catch(console.warn);
  document.addEventListener("visibilitychange", update);
}

start().then(() => keepOffline().catch(console.warn), fail);
