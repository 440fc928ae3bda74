// Brings a version onto the phone, whole or not at all.
//
// Each pack gets a cache of its own, which is sealed when every file is in it. A version's service worker refuses to
// be installed until all of its packs are sealed.

import { named, ROOT } from "./place.js";
import { untar } from "./tar.js";

/** @import { Edition, Pack } from "./messages.js" */

const WORKER = `${ROOT}service-worker.js`;
const SEAL = `${ROOT}whole`;
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; frame-ancestors 'self'";
/** @type {Record<string, string>} */
const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  mjs: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
};

/** @returns {Promise<string[]>} The packs of the version that is serving this page, if one is. */
export async function installedPacks() {
  if (navigator.serviceWorker.controller?.scriptURL !== WORKER) return [];
  return (await fetch(`${ROOT}installed`)).json();
}

/** @returns {Promise<Edition>} What the host has now. */
export async function fetchEdition() {
  const response = await fetch(`${ROOT}edition.json`, { cache: "no-store", signal: AbortSignal.timeout(15000) });
  return response.json();
}

/**
 * When this resolves, reloading the page starts that version.
 * @param {Edition} edition
 * @param {(loaded: number, total: number) => void} onProgress In bytes.
 */
export async function install({ packs }, onProgress) {
  const seals = await Promise.all(packs.map(({ path }) => caches.match(SEAL, { cacheName: named(path) })));
  const wanted = packs.filter((_, index) => !seals[index]);
  const total = wanted.reduce((sum, { size }) => sum + size, 0);
  let loaded = 0;
  for (const pack of wanted) {
    const packed = await download(pack, (more) => {
      loaded += more;
      onProgress(loaded, total);
    });
    await keep(pack, packed);
  }
  await switchOver();
}

/**
 * @param {Pack} pack
 * @param {(bytes: number) => void} onChunk
 */
async function download({ path, sha256 }, onChunk) {
  const response = await fetch(new URL(path, ROOT), { cache: "no-store" });
  const counter = new TransformStream({
    transform(chunk, out) {
      onChunk(chunk.length);
      out.enqueue(chunk);
    },
  });
  const packed = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", packed));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex !== sha256) throw new Error(`${path} did not arrive whole.`);
  return packed;
}

/**
 * Unpacked, since that would otherwise be paid for at every start.
 * @param {Pack} pack
 * @param {ArrayBuffer} packed
 */
async function keep({ path }, packed) {
  const unpacking = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const files = [...untar(await new Response(unpacking).arrayBuffer())];
  const cache = await caches.open(named(path));
  await Promise.all(
    files.map(([name, content]) => {
      const type = TYPES[name.slice(name.lastIndexOf(".") + 1)] ?? "application/octet-stream";
      const headers = { "Content-Type": type, "Content-Security-Policy": POLICY };
      return cache.put(new URL(name, ROOT), new Response(content, { headers }));
    }),
  );
  await cache.put(SEAL, new Response());
}

async function switchOver() {
  const registration = await navigator.serviceWorker.register(WORKER, { updateViaCache: "none" });
  if (!registration.installing) await registration.update();
  const next = registration.installing ?? registration.waiting;
  if (!next) return;
  await new Promise((resolve, reject) => {
    const step = () => {
      if (next.state === "installed") next.postMessage("take over");
      if (next.state === "activated") resolve(undefined);
      if (next.state === "redundant") reject(new Error("The host has moved on to another version."));
    };
    next.addEventListener("statechange", step);
    step();
  });
}
