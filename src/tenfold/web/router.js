// The router. Addresses live in the hash, so the same files work from any folder of any host.

import { GAMES, PLACES } from "./games/index.js";
import { call, online } from "./net/api.js";
import { Refusal, refusedWith } from "./net/refusal.js";
import { watchPeople } from "./profile/people.js";
import "./state/settings.js";
import { recall, remember } from "./state/storage.js";
import { button } from "./ui/controls.js";
import { h, styled } from "./ui/dom.js";
import { language, t } from "./ui/i18n.js";
import { reason } from "./ui/notices.js";
import { deadEnd, go } from "./ui/page.js";
import "./ui/sound.js";
import "./ui/taps.js";

/** @import { Screen } from "./main.js" */

/** @type {[RegExp, () => Promise<Screen>][]} */
const ROUTES = [
  [/^$/, () => import("./screens/home.js")],
  [/^game\/([\w-]+)$/, () => import("./game/screen.js")],
  [/^review\/([\w-]+)$/, () => import("./review/screen.js")],
  [/^join(?:\/([\w-]+))?$/, () => import("./screens/join.js")],
  [/^seat\/([\w-]+)\/([\w-]+)$/, () => import("./screens/seat.js")],
  [/^who$/, () => import("./profile/who.js")],
  [/^profile$/, () => import("./profile/screen.js")],
  [/^profile\/open(?:\/([\w-]+))?$/, () => import("./profile/open.js")],
  [/^lists(?:\/([\w-]+))?$/, () => import("./lists/screen.js")],
  [/^statistics$/, () => import("./screens/statistics.js")],
  [/^fairness$/, () => import("./screens/fairness.js")],
  ...Object.values(GAMES).flatMap(({ routes = [] }) => routes),
  ...PLACES.flatMap(routesOf),
];

/** @type {(place: import("./games/index.js").Place) => typeof ROUTES} */
function routesOf({ routes, needsServer }) {
  if (online || !needsServer) return routes;
  return routes.map(([pattern]) => [pattern, () => Promise.reject(new Refusal(needsServer, 404))]);
}

let visit = new AbortController();

async function navigate() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  // Each visit has its own root, so a slow screen cannot draw over the one that followed it.
  const root = h("div", { class: "waiting", "data-note": t("One moment…") });
  document.getElementById("app")?.replaceChildren(root);
  scrollTo(0, 0);
  try {
    await open(root, signal);
  } catch (error) {
    if (!signal.aborted) explain(root, error);
  }
  root.classList.remove("waiting");
  if (document.activeElement === document.body) root.querySelector("h1")?.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
async function open(root, signal) {
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  for (const [pattern, load] of ROUTES) {
    const match = pattern.exec(path.replace(/\/$/, ""));
    if (!match) continue;
    const screen = await styled(load());
    signal.throwIfAborted();
    const address = { params: match.slice(1), query: new URLSearchParams(query) };
    return screen.show(root, { ...address, signal, games: GAMES, places: PLACES });
  }
  deadEnd(root, t("Nothing here"), t("That address isn’t part of Tenfold. Perhaps the link was cut short."));
}

/**
 * @param {HTMLElement} root
 * @param {unknown} error
 */
function explain(root, error) {
  if (refusedWith(error, 401, 403, 404, 410, 422))
    return deadEnd(root, t("That can’t be opened"), error.message);
  if (!refusedWith(error, 0, 429, 503)) console.error(error);
  // A reload, because browsers remember a module that failed to load.
  const again = button(t("Try again"), () => location.reload(), { kind: "primary" });
  deadEnd(root, t("That didn’t load"), reason(error), again);
}

// A tap on a turn alert.
navigator.serviceWorker?.addEventListener("message", ({ data }) => data?.open && go(data.open));
const description = t(
  "Two card games and two word games on one canal. No ads, no sign-up, and no game ever lost.",
);
document.querySelector("meta[name=description]")?.setAttribute("content", description);
if (recall("alerts.device", "") && recall("alerts.language", "") !== language) {
  // The server words a device's alerts in the language in which it last asked about them.
  call("push").then(
    () => remember("alerts.language", language),
    () => {},
  );
}
watchPeople();
addEventListener("hashchange", navigate);
navigate();
