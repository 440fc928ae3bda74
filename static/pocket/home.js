// Carries games between this phone and the Golfscore server that offers the edition, if one does.

import { Outbox } from "../scorecard/outbox.js";

/** @import { Edition } from "./messages.js" */
/** @import { Python } from "./python.js" */

// The server's own service worker leaves the game that is being scored here, once this cache exists.
const LUGGAGE = "pocket-luggage";

/**
 * Take over what the server's pages left on this phone: their games, and the holes that they could not send.
 * @param {Python} python
 * @param {string | null} wanted The server's name for a game.
 * @returns {Promise<string | undefined>} That game's path here.
 */
export async function unpackLuggage(python, wanted) {
  if (!(await caches.has(LUGGAGE))) return;
  const cache = await caches.open(LUGGAGE);
  for (const key of await cache.keys()) {
    const parcel = await (await cache.match(key, { ignoreVary: true }))?.json();
    if (parcel) await python.errand("receive", { parcel });
    await cache.delete(key, { ignoreVary: true });
  }
  for (const slug of Outbox.games()) {
    const outbox = new Outbox(slug);
    const holes = outbox.all.map(({ hole, fields }) => ({ number: hole, fields }));
    for (const stored of await python.errand("carry_on", { slug, holes })) outbox.drop(stored);
  }
  return (wanted && (await python.errand("find", { slug: wanted }))) || undefined;
}

/**
 * Hand in what the clubs lack, and take what is new there.
 * @param {Python} python
 * @param {NonNullable<Edition["home"]>} home
 * @returns {Promise<boolean>} Whether there is anything new to show.
 */
export async function exchange(python, { url, token, clubs }) {
  await caches.open(LUGGAGE);
  let hasNews = await python.errand("meet", { clubs });
  for (const club of clubs) {
    for (let skip = 0, more = true; more; ) {
      const { file, fields, sent, left } = await python.errand("pack", { club, skip });
      const body = new FormData();
      for (const [name, value] of Object.entries({ club, ...fields })) body.set(name, String(value));
      body.set("file", new Blob([file]), "pocket.json");
      const options = { method: "POST", body, headers: { "X-CSRFToken": token }, signal: AbortSignal.timeout(60000) };
      const parcel = await (await fetch(url, options)).json();
      const { changed, unsettled } = await python.errand("receive", { parcel, sent });
      hasNews ||= changed;
      skip += unsettled;
      more = left > 0;
    }
  }
  return hasNews;
}
