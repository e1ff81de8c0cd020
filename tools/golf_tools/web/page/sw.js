// Keeps one whole release for use offline. Online, the page itself always comes from the host.
const SCOPE = registration.scope;
const FAMILY = "pico-golf " + SCOPE + " "; // other sites on this host share the caches
const CACHE = FAMILY + "$release";
const FILES = $files;
const PATIENCE_MS = 2000;

addEventListener("install", (event) => {
  const requests = FILES.map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(skipWaiting));
});

addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = [SCOPE, SCOPE + "index.html"].includes(origin + pathname);
  event.respondWith(isPage ? page(event.request) : file(event.request));
});

const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => null), late]);
  return answer && answer.status < 400 ? answer : ((await kept(SCOPE)) ?? fresh);
}

async function file(request) {
  return (await kept(request)) ?? fetch(request);
}
