// The service worker. `build` fills in the release, so each one is installed as a new worker.

const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");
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
}

async function respond(request) {
  const [cache, url] = [await caches.open(CACHE), new URL(request.url)];
  const name = url.pathname.replace(/index\.html$/, "");
  const kept = (await cache.match(name)) ?? (await caches.match(name));
  if (kept) return kept;
  const response = await fetch(request);
  // A book is kept from when it is first needed, if there is room.
  if (response.ok && name.endsWith(".book")) await cache.put(name, response.clone()).catch(console.warn);
  return response;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
