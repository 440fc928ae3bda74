// Unpacks what move.js brought along from the server's number, and goes on to the page that was open.

import { one } from "../elements.js";
import { recall, remember } from "../storage.js";

for (const [key, value] of JSON.parse(decodeURIComponent(location.hash.slice(1)) || "[]")) {
  if (recall(key) === null) remember(key, value);
}
location.replace(/** @type {HTMLAnchorElement} */ (one("#onward")).href);
