// Keeps the data folder in IndexedDB. Each change is one transaction, which writes only the blocks that differ.

import { named } from "./place.js";

/** @typedef {Map<string, Uint8Array>} Files */
/** @typedef {{ generation: number, sizes: Record<string, number> }} Contents */

const BLOCK = 2 ** 15;

/** Another tab has stored something since this one last looked. */
export class Overtaken extends Error {}

export class Store {
  /** @type {Files} As they are stored. */
  files = new Map();
  #generation = 0;

  async load() {
    const [keys, values] = await transact("readonly", (shelf) => [shelf.getAllKeys(), shelf.getAll()]);
    /** @type {Contents} */
    const { generation, sizes } = values.result[keys.result.indexOf("contents")] ?? { generation: 0, sizes: {} };
    this.#generation = generation;
    this.files = new Map(Object.entries(sizes).map(([name, size]) => [name, new Uint8Array(size)]));
    for (const [index, key] of keys.result.entries()) {
      if (Array.isArray(key)) this.files.get(String(key[0]))?.set(values.result[index], Number(key[1]));
    }
  }

  /**
   * Resolves once they are on the disk. If it fails, what is stored stays as it was.
   * @param {Files} files
   * @returns {Promise<boolean>} Whether anything had changed.
   */
  async save(files) {
    const changes = [...changesBetween(this.files, files)];
    if (!changes.length) return false;
    const sizes = Object.fromEntries([...files].map(([name, content]) => [name, content.length]));
    await transact("readwrite", (shelf, fail) => {
      const found = shelf.get("contents");
      found.onsuccess = () => {
        try {
          if (found.result && found.result.generation !== this.#generation) throw new Overtaken();
          // If the storage was cleared meanwhile, memory holds the only copy.
          for (const [key, block] of found.result ? changes : changesBetween(new Map(), files)) {
            if (block.length) shelf.put(block.slice(), key);
            else shelf.delete(key);
          }
          shelf.put({ generation: this.#generation + 1, sizes }, "contents");
        } catch (error) {
          fail(error);
        }
      };
    });
    this.#generation += 1;
    this.files = files;
    return true;
  }
}

/**
 * Not in local storage, which a browser that is killed may not have written yet.
 * @param {string} path
 */
export const notePage = (path) => transact("readwrite", (shelf) => shelf.put(path, "page")).catch(() => {});

/** @returns {Promise<string>} The page that was open last. */
export const lastPage = async () => (await transact("readonly", (shelf) => shelf.get("page"))).result ?? "/";

/**
 * A block that is gone comes as an empty one.
 * @param {Files} before
 * @param {Files} after
 * @returns {Generator<[[string, number], Uint8Array]>}
 */
export function* changesBetween(before, after) {
  for (const name of new Set([...before.keys(), ...after.keys()])) {
    const [was, is] = [before, after].map((files) => files.get(name) ?? new Uint8Array());
    for (let at = 0; at < Math.max(was.length, is.length); at += BLOCK) {
      const block = is.subarray(at, at + BLOCK);
      if (!isSame(block, was.subarray(at, at + BLOCK))) yield [[name, at], block];
    }
  }
}

/**
 * @param {Uint8Array} one
 * @param {Uint8Array} other
 */
function isSame(one, other) {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

/**
 * Each has a connection of its own, as Safari drops those of a page in the background.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(shelf: IDBObjectStore, fail: (error: unknown) => void) => T} work
 * @returns {Promise<T>}
 */
function transact(mode, work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(named("data"), 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", mode, { durability: "strict" });
      const result = work(transaction.objectStore("files"), (error) => {
        reject(error);
        transaction.abort();
      });
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}
