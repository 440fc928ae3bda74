// Where the edition is hosted. One origin may host several, so whatever it stores carries this path.

export const ROOT = new URL("../../", import.meta.url);
export const APP = new URL("app/", ROOT);

/** @param {string} what */
export const named = (what) => `pocket ${ROOT.pathname} ${what}`;
