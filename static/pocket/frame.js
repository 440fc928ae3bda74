// Shows the app in a frame, and makes the address, the title and the language of the outer page follow it.
//
// The frame's navigations are part of the tab's history, so Back is the browser's own.

import { around, one } from "../elements.js";
import { fileIn, save } from "./files.js";
import { APP } from "./place.js";
import { speak } from "./screen.js";
import { lastPage, notePage } from "./store.js";

/** @param {string} path Such as "/games/". Whatever it is, the result lies within the app. */
function inApp(path) {
  const url = new URL(`.${path}`, APP).href;
  return path.startsWith("/") && url.startsWith(APP.href) ? url : APP.href;
}

/**
 * Left to the browser, a link that is marked as a download would go past the service worker, to the host.
 * @param {Event} event
 */
async function saveLinkedFile(event) {
  const link = /** @type {HTMLAnchorElement | null} */ (around(event, "a[download]"));
  if (event.defaultPrevented || !link?.href.startsWith(APP.href)) return;
  event.preventDefault();
  const reply = await fetch(link.href);
  if (reply.ok) save(fileIn(reply.headers, await reply.blob(), link.download));
  else link.ownerDocument.location.assign(link.href);
}

export class Frame {
  #element = /** @type {HTMLIFrameElement} */ (one("#app"));
  /** Whether the page on show would come again if it were asked for. A refused form's would not. */
  #isRepeatable = true;
  #noted = "";

  /** @param {() => void} onPage */
  constructor(onPage) {
    this.#element.addEventListener("load", () => {
      if (!this.isOpen || !this.path) return;
      this.#follow();
      onPage();
    });
    addEventListener("hashchange", () => {
      const wanted = location.hash.slice(1);
      if (this.isOpen && wanted !== this.path) this.#window?.location.replace(inApp(wanted));
    });
  }

  get #window() {
    return this.#element.contentWindow;
  }

  get isOpen() {
    return !this.#element.hidden;
  }

  get path() {
    const url = this.#element.contentDocument?.URL ?? "";
    return url.startsWith(APP.href) ? `/${url.slice(APP.href.length)}` : "";
  }

  /** @param {string} [path] By default the address's, or else the page that was open last. */
  async open(path) {
    const url = inApp(path ?? (location.hash.slice(1) || (await lastPage())));
    this.#element.hidden = false;
    this.#window?.location.replace(url);
  }

  close() {
    this.#element.hidden = true;
    this.#element.remove();
  }

  /** Pages that only report say so, as reloading any other could lose what is being typed. */
  refresh() {
    if (this.#element.contentDocument?.querySelector("[data-reports]")) this.#window?.location.reload();
  }

  /**
   * @param {string} method
   * @param {number} status
   */
  expectPage(method, status) {
    this.#isRepeatable = method === "GET" && status === 200;
  }

  #follow() {
    const page = this.#element.contentDocument;
    if (!page) return;
    speak(page.documentElement.lang);
    const mirror = () => {
      document.title = this.#element.title = page.title || "Golfscore";
      if (!this.#isRepeatable || !this.path) return;
      if (this.path !== this.#noted) notePage(this.path);
      this.#noted = this.path;
      const address = `${location.pathname}#${this.path}`;
      if (!location.href.endsWith(address)) history.replaceState(null, "", address);
    };
    mirror();
    page.addEventListener("htmx:afterSettle", mirror);
    this.#window?.addEventListener("click", saveLinkedFile);
    const colours = 'meta[name="theme-color"]';
    for (const colour of document.querySelectorAll(colours)) colour.remove();
    for (const colour of page.querySelectorAll(colours)) document.head.append(colour.cloneNode());
    if (document.activeElement !== this.#element) this.#window?.focus();
  }
}
