// The service worker. `build` fills in the release, so each one is installed as a new worker.

const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");
const BOOKS = "@BOOKS@".split(" ");
// Another Pithead may be under another path of this site.
const PREFIX = `pithead ${registration.scope} `;
const CACHE = PREFIX + RELEASE;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await skipWaiting();
}

// The release before is kept too, for the pages that are still open in it.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
  // Pages wait for an activation to end, so it does not wait for these.
  keepBooks();
}

// Nothing waits for the master's books. One that cannot be had is tried again at the next visit.
async function keepBooks() {
  const cache = await caches.open(CACHE);
  for (const book of BOOKS) {
    if (!(await cache.match(book))) await cache.add(book).catch(console.warn);
  }
}

async function respond(request) {
  const [cache, url] = [await caches.open(CACHE), new URL(request.url)];
  const name = url.pathname.replace(/index\.html$/, "");
  const kept = (await cache.match(name)) ?? (await caches.match(name));
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  event.respondWith(respond(event.request));
  if (event.request.mode === "navigate") event.waitUntil(keepBooks());
});
// A page asks which release it would get from a reload.
addEventListener("message", ({ source }) => source.postMessage(RELEASE));
