// Keeps a page in step with its game. The stream only says which version the game has reached.

import { stayAwake } from "./installed.js";

const RETRY = 3000;
// The server repeats the version every 15 seconds, so a longer silence is a dead connection.
const SILENCE = 40000;

/** Call `refresh(version)`, which returns a promise, whenever the game is ahead of `shown()`. */
export function followGame(url, shown, refresh) {
  const banner = document.getElementById("offline");
  let stream, timer, announced = -1, refreshing = false;

  async function catchUp(version = announced) {
    if (refreshing) return;
    refreshing = true;
    const wanted = announced;
    banner.hidden = await refresh(version).then(() => true, () => false);
    refreshing = false;
    if (announced > shown()) setTimeout(check, announced === wanted ? 500 : 0);
  }

  function check() {
    if (announced > shown()) catchUp();
  }

  function connect() {
    stream?.close();
    clearTimeout(timer);
    // A browser allows only six connections to a host, so a hidden tab gives its own back.
    if (document.hidden) return;
    timer = setTimeout(connect, SILENCE);
    stream = new EventSource(`${url}events`);
    stream.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(connect, SILENCE);
      banner.hidden = true;
      announced = Number(data);
      check();
    };
    // Where there is no stream, as under Django's runserver, this amounts to polling.
    stream.onerror = () => {
      stream.close();
      clearTimeout(timer);
      timer = setTimeout(() => { connect(); catchUp(Infinity); }, RETRY);
    };
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  addEventListener("pagehide", () => { stream?.close(); clearTimeout(timer); });
  connect();
  stayAwake();
}
