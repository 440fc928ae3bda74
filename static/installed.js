// What only a secure connection allows. Over plain HTTP the browser lacks these, and nothing happens.

/** Whether the whole app runs on this phone, as the pocket edition does, so that there is no server to lose. */
export const isAlone = "alone" in document.documentElement.dataset;

const { wakeLock } = navigator;
const serviceWorker = isAlone ? undefined : navigator.serviceWorker;
/** @type {number | null} */
let kept = null;

serviceWorker?.register("/service-worker.js").catch(() => {});

/**
 * Have this page, as it is at this version of the game, open again without a connection.
 * @param {number} version
 */
export async function keepForOffline(version) {
  if (!serviceWorker || version === kept) return;
  kept = version;
  const files = performance.getEntriesByType("resource").map(({ name }) => name.split("#")[0]);
  (await serviceWorker.ready).active?.postMessage({ page: location.pathname, files });
}

// After an upgrade the new worker starts with nothing.
serviceWorker?.addEventListener("controllerchange", () => kept !== null && keepForOffline(kept + 0.5));

/** Whether this phone has taken the pocket edition along, and so can carry on without the server. */
export async function hasPocket() {
  return Boolean(serviceWorker) && (await caches.has("pocket-luggage").catch(() => false));
}

export function stayAwake() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  async function request() {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await wakeLock?.request("screen").catch(() => undefined);
  }
  document.addEventListener("visibilitychange", request);
  // WebKit grants the lock only after a tap.
  document.addEventListener("click", request);
  request();
}
