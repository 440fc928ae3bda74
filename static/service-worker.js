// Reopens a scorecard with no connection. The server puts VERSION in front of this file.
//
// The network always comes first. Only pages that the server marks as free of secrets are kept.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// @ts-expect-error: the server defines it.
const CACHE = String(VERSION);
const PATIENCE = 4000;
// The pocket edition has a worker and caches of its own. This one exists on phones that have taken it along.
const LUGGAGE = "pocket-luggage";

/** @param {URL} url */
const isStatic = (url) => url.origin === location.origin && url.pathname.startsWith("/static/");

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(keep(event.data).catch(() => {})));

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name !== CACHE && !name.startsWith("pocket")) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {{ page: string, files: string[] }} wanted */
async function keep({ page, files }) {
  const [cache, response] = await Promise.all([caches.open(CACHE), fetch(page)]);
  if (!response.headers.has("Golfscore-Keep")) return forgetIfGone(page, response);
  for (const file of new Set(files)) {
    if (isStatic(new URL(file)) && !(await cache.match(file, { ignoreVary: true })))
      await cache.add(file).catch(() => {});
  }
  await cache.delete(page, { ignoreVary: true });
  await cache.put(page, response);
  if (await caches.has(LUGGAGE)) await (await caches.open(LUGGAGE)).add(`${page}luggage`);
}

/**
 * The game is over, deleted, or no longer this browser's to see.
 * @param {string} page
 * @param {Response} response
 */
async function forgetIfGone(page, response) {
  if (response.status < 500 && !response.headers.has("Golfscore-Keep")) {
    await (await caches.open(CACHE)).delete(page, { ignoreVary: true });
  }
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const isStart = url.pathname === "/" || url.searchParams.has("app");
  const isPage = request.mode === "navigate" && (isStart || /^\/games\/\w+\/$/.test(url.pathname));
  if (request.method !== "GET" || url.pathname.startsWith("/pocket/")) return;
  if (isPage || isStatic(url)) event.respondWith(answer(request, url, isStart));
  else if (request.mode === "navigate") event.respondWith(serverOrPocket(request));
});

/**
 * For what has not been kept.
 * @param {Request} request
 */
async function serverOrPocket(request) {
  if (request.mode !== "navigate" || !(await caches.has(LUGGAGE))) return fetch(request);
  const response = await fetch(request).catch(() => {});
  return response && ![502, 503, 504].includes(response.status) ? response : Response.redirect("/pocket/?away");
}

/**
 * @param {Request} request
 * @param {URL} url
 * @param {boolean} isStart
 */
async function answer(request, url, isStart) {
  const cache = await caches.open(CACHE);
  const lastGame = isStart && (await cache.keys()).findLast((key) => !isStatic(new URL(key.url)));
  const kept = lastGame ? Response.redirect(lastGame.url) : await cache.match(url.pathname, { ignoreVary: true });
  if (!kept) return serverOrPocket(request);
  /** @type {Promise<void>} */
  const late = new Promise((resolve) => {
    setTimeout(resolve, PATIENCE);
  });
  const response = await Promise.race([fetch(request).catch(() => {}), late]);
  if (!response || response.status >= 500) return kept;
  if (!isStatic(url)) await forgetIfGone(url.pathname, response);
  return response;
}
