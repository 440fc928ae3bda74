// The outer page's side of the Python worker.

import { APP } from "./place.js";

/** @import { Asked, Done, Job, Reply } from "./messages.js" */

export class Python {
  #worker = new Worker(new URL("python-worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<never>} */
  #crashed = new Promise((_resolve, reject) => {
    this.#worker.onerror = ({ message }) => reject(new Error(message));
  });

  /** @param {(stored: boolean) => void} onStoring Told of each change, and whether the browser took it. */
  constructor(onStoring) {
    this.onStoring = onStoring;
  }

  start() {
    return Promise.race([this.#send({ start: true }), this.#crashed]);
  }

  stop() {
    this.#worker.terminate();
  }

  /**
   * Cookies and languages pass a service worker by, so they are seen to here.
   * @param {Asked} asked
   * @returns {Promise<Reply>}
   */
  async respond(asked) {
    const zone = `golfscore_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
    asked.headers.push(["accept-language", navigator.languages.join()], ["cookie", `${document.cookie}; ${zone}`]);
    /** @type {Reply} */
    const reply = await this.#send({ asked });
    for (const [name, cookie] of reply.headers) {
      // biome-ignore lint/suspicious/noDocumentCookie: Safari has no Cookie Store API before 18.4.
      if (name === "Golfscore-Cookie") document.cookie = `${cookie}; path=${APP.pathname}; samesite=lax`;
    }
    return reply;
  }

  /**
   * @param {string} errand
   * @param {object} given
   */
  errand(errand, given = {}) {
    return this.#send({ errand, given });
  }

  /**
   * @param {Job} job
   * @returns {Promise<any>}
   */
  async #send(job) {
    const { port1, port2 } = new MessageChannel();
    this.#worker.postMessage(job, [port2]);
    /** @type {Done} */
    const { result, error, stored } = await new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
    port1.close();
    if (stored !== undefined) this.onStoring(stored);
    if (error) throw new Error(error);
    return result;
  }
}
