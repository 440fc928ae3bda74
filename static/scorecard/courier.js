// Sends waiting holes from whatever page is open. One that the server turns down waits for its own scorecard.

import { Outbox } from "./outbox.js";
import { Server } from "./server.js";

export const RETRY = 3000;

/** @param {string} game */
async function deliver(game) {
  const outbox = new Outbox(game);
  const [waiting] = outbox.all;
  if (!waiting) return;
  const server = new Server(game);
  const { outcome } = await server.save(waiting.hole, waiting.fields);
  if (outcome === "returned") dispatchEvent(new CustomEvent("hole-turned-down", { detail: server.url }));
  if (outcome === "unanswered") setTimeout(deliver, RETRY, game);
  if (outcome !== "shown") return;
  outbox.drop(waiting.hole);
  dispatchEvent(new Event("outbox-changed"));
  deliver(game);
}

// A scorecard sends its own holes, as it can show what the server says to them.
const open = document.querySelector("[data-game]:has(#card)")?.getAttribute("data-game");
for (const game of Outbox.games()) if (game !== open) deliver(game);
