// Serves the edition's files from the phone, and passes the app's requests to the page that runs Python.
// Packing puts PACKS in front of this file, so each version has a worker of its own.

/** @import { Asked, Reply } from "./messages.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(worker.registration.scope);
const APP = `${ROOT}app/`;
const MINE = `pocket ${ROOT.pathname} `;
// @ts-expect-error: packing defines it.
const CACHES = /** @type {string[]} */ (PACKS).map((pack) => MINE + pack);

// The page downloads, as a browser would end a worker that took long over it. Until all is there, this one stays out.
worker.addEventListener("install", (event) => event.waitUntil(requireWhole()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));

async function isWhole() {
  const seals = await Promise.all(CACHES.map((cacheName) => caches.match(`${ROOT}whole`, { cacheName })));
  return seals.every(Boolean);
}

async function requireWhole() {
  if (!(await isWhole())) throw new Error("This version has not been downloaded.");
}

async function dropOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${MINE}packs/`) && !CACHES.includes(name)) await caches.delete(name);
  }
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url.startsWith(`${APP}static/`)) event.respondWith(fromPacks(request.url.replace(APP, ROOT.href)));
  else if (request.url.startsWith(APP)) event.respondWith(fromApp(request));
  else if (request.url === `${ROOT}installed`) event.respondWith(describe());
  else if (request.url.startsWith(ROOT.href) && isPacked(request)) event.respondWith(fromPacks(request.url));
});

/**
 * The page asks the host for versions and packs, and the browser asks it for the manifest.
 * @param {Request} request
 */
const isPacked = ({ cache, destination }) => cache !== "no-store" && destination !== "manifest";

async function describe() {
  return Response.json((await isWhole()) ? CACHES.map((name) => name.slice(MINE.length)) : []);
}

/** @param {string} url */
async function fromPacks(url) {
  const { origin, pathname } = new URL(url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  for (const cacheName of CACHES.toReversed()) {
    const kept = await caches.match(file, { cacheName });
    if (kept) return kept;
  }
  return fetch(url);
}

/** @param {Request} request */
async function fromApp(request) {
  // A link that was opened in a tab of its own needs the outer page around it.
  if (request.destination === "document") return Response.redirect(`${ROOT}#/${request.url.slice(APP.length)}`, 303);
  /** @type {Asked} */
  const asked = {
    method: request.method,
    url: request.url,
    headers: [...request.headers, ["referer", request.referrer]],
    body: await request.arrayBuffer(),
    isPage: request.mode === "navigate",
  };
  const pages = (await worker.clients.matchAll({ type: "window" })).filter(({ url }) => !url.startsWith(APP));
  const reply = await Promise.any(pages.map((page) => ask(page, asked))).catch(() => null);
  // After a reload, the browser asks for the frame's last page before Python has started.
  if (!reply) return asked.isPage ? new Response(null, { status: 204 }) : Response.error();
  const { status, headers, body } = reply;
  const location = new Headers(headers).get("Location");
  if (location) return Response.redirect(new URL(location, request.url), status);
  return new Response(body.byteLength ? body : null, { status, headers });
}

/**
 * Only the page that runs Python answers.
 * @param {Client} page
 * @param {Asked} asked
 * @returns {Promise<Reply>}
 */
function ask(page, asked) {
  const { port1, port2 } = new MessageChannel();
  page.postMessage(asked, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data ? resolve(data) : reject());
  });
}
