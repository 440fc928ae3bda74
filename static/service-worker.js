// Reopens a scorecard with no connection. The server puts VERSION in front of this file.
//
// The network always comes first. Only pages that the server marks as free of secrets are kept.

const PATIENCE = 4000;
const isStatic = (url) => url.origin === location.origin && url.pathname.startsWith("/static/");

addEventListener("install", () => skipWaiting());

addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) if (name !== VERSION) await caches.delete(name);
  await clients.claim();
})()));

addEventListener("message", (event) => event.waitUntil(keep(event.data).catch(() => {})));

async function keep({ page, files }) {
  const [cache, response] = await Promise.all([caches.open(VERSION), fetch(page)]);
  if (!response.headers.has("Golfscore-Keep")) return forgetIfGone(page, response);
  for (const file of new Set(files)) {
    if (isStatic(new URL(file)) && !(await cache.match(file, { ignoreVary: true }))) await cache.add(file).catch(() => {});
  }
  await cache.delete(page, { ignoreVary: true });
  await cache.put(page, response);
}

/** The game is over, deleted, or no longer this browser's to see. */
async function forgetIfGone(page, response) {
  if (response.status < 500 && !response.headers.has("Golfscore-Keep")) {
    await (await caches.open(VERSION)).delete(page, { ignoreVary: true });
  }
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const isStart = url.pathname === "/" || url.searchParams.has("app");
  const isPage = request.mode === "navigate" && (isStart || /^\/games\/\w+\/$/.test(url.pathname));
  if (request.method === "GET" && (isPage || isStatic(url))) event.respondWith(answer(request, url, isStart));
});

async function answer(request, url, isStart) {
  const cache = await caches.open(VERSION);
  const lastGame = isStart && (await cache.keys()).findLast((key) => !isStatic(new URL(key.url)));
  const kept = lastGame ? Response.redirect(lastGame.url) : await cache.match(url.pathname, { ignoreVary: true });
  if (!kept) return fetch(request);
  const late = new Promise((resolve) => { setTimeout(resolve, PATIENCE); });
  const response = await Promise.race([fetch(request).catch(() => {}), late]);
  if (!response || response.status >= 500) return kept;
  if (!isStatic(url)) await forgetIfGone(url.pathname, response);
  return response;
}
