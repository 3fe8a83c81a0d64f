// The served app's service worker. It shows turn alerts and nothing else: no request passes through it.

/**
 * What is used of a service worker's scope, whose types clash with a page's.
 * @typedef {{url: string, focus(): Promise<Tab>, postMessage(message: unknown): void}} Tab
 * @typedef {{waitUntil(work: Promise<unknown>): void, data: {json(): Notice}, notification: Notification}} Wake
 * @typedef {{game: string, title: string, body: string, turns: number, device: string}} Notice
 * @typedef {object} Scope
 * @property {ServiceWorkerRegistration} registration
 * @property {{matchAll(options: object): Promise<Tab[]>, openWindow(url: string): Promise<unknown>}} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: Wake) => unknown) => void} addEventListener
 */

const alerting = /** @type {Scope} */ (/** @type {unknown} */ (self));

alerting.addEventListener("install", () => alerting.skipWaiting());

alerting.addEventListener("push", (event) => {
  const { game, title, body, turns, device } = event.data.json();
  // The tag lets a newer alert replace this one. Safari has no tags, so the game is in the data too.
  const data = `${game}?for=${device}`;
  const options = { body, data, tag: data, renotify: true, icon: "icons/192.png" };
  event.waitUntil(
    Promise.allSettled([
      alerting.registration.showNotification(title, options),
      navigator.setAppBadge?.(turns),
    ]),
  );
});

alerting.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(`${alerting.registration.scope}#/game/${event.notification.data}`));
});

alerting.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew()));

/** Browsers may not say what the old subscription was, so game/alerts.js keeps it in a cache. */
async function renew() {
  const cache = await caches.open("alerts");
  const old = await (await cache.match("subscription"))?.json();
  if (!old) return;
  const options = { userVisibleOnly: true, applicationServerKey: old.key };
  const { endpoint, keys } = (await alerting.registration.pushManager.subscribe(options)).toJSON();
  const body = JSON.stringify({ old: old.endpoint, auth: old.keys.auth, endpoint, keys });
  const answer = await fetch("api/push/renewal", { method: "POST", body });
  if (answer.ok) await cache.put("subscription", new Response(JSON.stringify({ ...old, endpoint, keys })));
}

// A renewal that failed, with the server out of reach, is tried again when a page asks.
alerting.addEventListener("message", (event) => event.waitUntil(renew()));

/** A tab at another game is left to it. @param {string} url */
async function openGame(url) {
  const tabs = await alerting.clients.matchAll({ type: "window", includeUncontrolled: true });
  const [game] = url.split("?");
  const tab = tabs.find((each) => each.url === game) ?? tabs.find((each) => !each.url.includes("#/game/"));
  if (!tab) return alerting.clients.openWindow(url);
  tab.postMessage({ open: new URL(url).hash });
  return tab.focus();
}
