// Lets the site work offline. The export puts SITE above: the index's text, and the other files.

const HOME = new URL(".", location).href;
const FILES = SITE.files.map((name) => HOME + name);
const PATIENCE_MS = 3000;
const opened = () => caches.open(`vconsole ${HOME}`);

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(dropOld()));
addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  if (url === HOME || url === `${HOME}index.html`) event.respondWith(index(url));
  else if (FILES.includes(url)) event.respondWith(file(url));
});

async function keepAll() {
  const cache = await opened();
  await Promise.all(FILES.map(async (url) => (await cache.match(url)) ?? cache.add(url)));
  await skipWaiting();
}

async function dropOld() {
  const cache = await opened();
  const old = (await cache.keys()).filter((request) => !FILES.includes(request.url));
  await Promise.all(old.map((request) => cache.delete(request)));
  await clients.claim();
}

// The server's comes first, so that a new export is played at once.
async function index(url) {
  const fresh = fetch(url, { cache: "no-cache", redirect: "manual" }).catch(() => null);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]);
  if (response && response.status < 500) return response;
  return new Response(SITE.index, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function file(url) {
  return (await (await opened()).match(url)) ?? fetch(url);
}
