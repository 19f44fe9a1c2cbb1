// The built site, on the plainest of servers, and a Chromium to visit it with.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const ROOT = resolve(import.meta.dirname, "../..");
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const SITE = join(TARGET, "web");
const PATH = "/some/folder/";
// It knows no type for WebAssembly, as older servers do not.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

// `edit` may change a file as it is served, or hold it up. `asked` lists the requests.
export async function serve(edit = (_, bytes) => bytes) {
  const asked = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(PATH.length) || "index.html";
    asked.push(name);
    // A test fills the site's storage from a blank page.
    const read = name === "blank.html" ? Promise.resolve(" ") : readFile(join(SITE, name)).catch(() => {});
    const bytes = pathname.startsWith(PATH) && (await read);
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(bytes ? await edit(name, bytes) : undefined);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${PATH}`, asked, stop };
}

// An `edit` that makes the site another release.
export const asNewRelease = (name, bytes) =>
  ["index.html", "offline.js"].includes(name)
    ? `${bytes}`.replace("<title>", "<title>New ").replace('RELEASE = "', 'RELEASE = "new ')
    : bytes;

function program() {
  const found = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return { executablePath: process.env.CHROMIUM ?? found(), args: ["--disable-gpu"] };
}

export const launch = () => chromium.launch(program());
export const launchIn = (profile, options) => chromium.launchPersistentContext(profile, { ...program(), ...options });

const phone = (width, height, deviceScaleFactor) => {
  return { viewport: { width, height }, deviceScaleFactor, hasTouch: true, isMobile: true };
};
export const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1 },
  phone: phone(390, 664, 3),
  "phone on its side": phone(864, 360, 2.625),
};

// What a first visit fetches, in bytes with gzip.
export function downloadSize() {
  const names = readdirSync(SITE, { recursive: true }).filter((name) => !["", ".book", ".txt"].includes(extname(name)));
  return names.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
}
