// Back returns to the list that one came from, at its page and its place on that page.

/** @typedef {{path: string, url: string, scroll: number, returning?: boolean}} Stop */

const back = document.querySelector("a#back");
const isList = document.body.classList.contains("listing");

/** @param {(trail: Stop[]) => void} change Where the browser refuses storage, Back stays as the page has it. */
function withTrail(change) {
  try {
    const trail = JSON.parse(sessionStorage.getItem("trail") ?? "[]");
    change(trail);
    sessionStorage.setItem("trail", JSON.stringify(trail));
  } catch {}
}

function arrive() {
  withTrail((trail) => {
    const here = trail.findIndex(({ path }) => path === location.pathname);
    if (trail[here]?.returning) scrollTo(0, trail[here].scroll);
    // A list without a Back is where a way begins.
    if (isList && (here >= 0 || !back)) trail.length = back ? here : 0;
    if (back instanceof HTMLAnchorElement) {
      const anywhere = isList || back.pathname === document.body.dataset.home;
      back.href = trail.findLast(({ path }) => anywhere || path === back.pathname)?.url ?? back.href;
    }
    if (isList) trail.push({ path: location.pathname, url: location.pathname + location.search, scroll: scrollY });
  });
}

arrive();
addEventListener("pageshow", ({ persisted }) => persisted && arrive());
addEventListener("click", ({ target }) =>
  withTrail((trail) => {
    const goesTo = back?.contains(/** @type {Node} */ (target)) && back.getAttribute("href");
    for (const stop of trail) {
      if (stop.path === location.pathname) stop.scroll = scrollY;
      stop.returning = stop.url === goesTo;
    }
  }),
);

if ("setAppBadge" in navigator && matchMedia("(display-mode: standalone)").matches) import("./app-badge.js");
