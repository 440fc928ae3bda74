// Runs Django under Pyodide, one job at a time. A job is answered only when what it changed is stored.

import { ROOT } from "./place.js";
import { Overtaken, Store } from "./store.js";
import { untar } from "./tar.js";

/** @import { Done, Job } from "./messages.js" */
/** @import * as Pyodide from "pyodide" */
/** @import { PyProxy } from "pyodide/ffi" */
/** @typedef {Pyodide.PyodideAPI["FS"]} FileSystem */

const CODE = "/python";
const DATA = "/data";
const GATEWAY = "golfscore.pocket.phone.gateway";
const store = new Store();
const booted = boot();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

addEventListener("message", ({ data, ports: [port] }) => {
  queue = queue
    .then(() => perform(data))
    .catch((error) => ({ error: String(error) }))
    .then((done) => port.postMessage(done));
});

async function boot() {
  const archives = ["libraries", "app"].map(async (name) => (await fetch(`${ROOT}python/${name}.tar`)).arrayBuffer());
  const loading = store.load();
  /** @type {typeof Pyodide} */
  const { loadPyodide } = await import(`${ROOT}python/pyodide.mjs`);
  const python = await loadPyodide({
    env: { PYTHONPATH: CODE, GOLFSCORE_DATA: DATA, GOLFSCORE_POCKET_PATH: decodeURI(ROOT.pathname) },
    async fsInit(FS) {
      for (const archive of archives) unpack(FS, await archive);
    },
  });
  await loading;
  putBack(python.FS);
  return { FS: python.FS, gateway: python.pyimport(GATEWAY) };
}

/**
 * @param {FileSystem} FS
 * @param {ArrayBuffer} archive
 */
function unpack(FS, archive) {
  let folder = "";
  for (const [name, content] of untar(archive)) {
    const path = `${CODE}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent !== folder) FS.mkdirTree(parent);
    folder = parent;
    FS.writeFile(path, content, { canOwn: true });
  }
}

/**
 * @param {Job} job
 * @returns {Promise<Done>}
 */
async function perform(job) {
  const { FS, gateway } = await booted;
  const undo = () => {
    gateway.forget();
    putBack(FS);
  };
  let result;
  try {
    result = run(gateway, job);
  } catch (error) {
    undo();
    throw error;
  }
  try {
    const files = new Map(dataFiles(FS).map((name) => [name, FS.readFile(`${DATA}/${name}`)]));
    return (await store.save(files)) ? { result, stored: true } : { result };
  } catch (error) {
    if (error instanceof Overtaken) await store.load();
    undo();
    if (error instanceof Overtaken) return perform(job);
    if (!("asked" in job)) return { error: `Unstored: ${error}`, stored: false };
    // Pages can still be read, and games exported, with no room for even a cookie.
    if (job.asked.method === "POST") result = run(gateway, job, true);
    undo();
    return { result, stored: false };
  }
}

/**
 * @param {PyProxy} gateway
 * @param {Job} job
 */
function run(gateway, job, storageFailed = false) {
  if ("start" in job) return gateway.start();
  if ("errand" in job) return JSON.parse(gateway.errand(job.errand, JSON.stringify(job.given)));
  const { method, url, headers, body } = job.asked;
  const proxy = gateway.respond(method, url, headers, new Uint8Array(body), storageFailed);
  const [status, replied, content] = proxy.toJs();
  proxy.destroy();
  return { status, headers: replied, body: content };
}

/**
 * Folders hold only what is passing through, such as an upload.
 * @param {FileSystem} FS
 * @returns {string[]}
 */
function dataFiles(FS) {
  /** @type {string[]} */
  const names = FS.readdir(DATA);
  return names.filter((name) => FS.isFile(FS.stat(`${DATA}/${name}`).mode));
}

/** @param {FileSystem} FS */
function putBack(FS) {
  FS.mkdirTree(DATA);
  for (const name of dataFiles(FS)) FS.unlink(`${DATA}/${name}`);
  for (const [name, content] of store.files) FS.writeFile(`${DATA}/${name}`, content);
}
