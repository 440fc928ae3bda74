// Keeps a page in step with its game or evening. The stream only says which version that has reached.

import { one } from "./elements.js";
import { isAlone, stayAwake } from "./installed.js";

const RETRY = 3000;
// The server repeats the version every 15 seconds, so a longer silence is a dead connection.
const SILENCE = 40000;

/**
 * Call `refresh` whenever the game is ahead of `shown()`.
 * @param {string} url The game's.
 * @param {() => number} shown
 * @param {(version: number) => Promise<unknown>} refresh Must fail if the app did not answer, as on a proxy's 502.
 */
export function follow(url, shown, refresh) {
  stayAwake();
  if (isAlone) return;
  const banner = one("#offline");
  /** @type {EventSource | undefined} */
  let stream;
  let timer = 0;
  let announced = -1;
  let refreshing = false;

  async function catchUp(version = announced) {
    if (refreshing) return;
    refreshing = true;
    const wanted = announced;
    try {
      await refresh(version);
      banner.hidden = true;
    } catch {
      banner.hidden = false;
    }
    refreshing = false;
    if (announced > shown()) setTimeout(check, announced === wanted ? 500 : 0);
  }

  function check() {
    if (announced > shown()) catchUp();
  }

  /**
   * Unless the stream speaks first. Where there is no stream, this amounts to polling.
   * @param {number} delay
   */
  function reconnectIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      connect();
      catchUp(Infinity);
    }, delay);
  }

  function disconnect() {
    stream?.close();
    clearTimeout(timer);
  }

  function connect() {
    disconnect();
    // A browser allows only six connections to a host, so a hidden tab gives its own back.
    if (document.hidden) return;
    reconnectIn(SILENCE);
    stream = new EventSource(`${url}events`);
    stream.onmessage = ({ data }) => {
      reconnectIn(SILENCE);
      banner.hidden = true;
      announced = Number(data);
      check();
    };
    stream.onerror = () => {
      disconnect();
      reconnectIn(RETRY);
    };
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  addEventListener("pagehide", disconnect);
  connect();
}
