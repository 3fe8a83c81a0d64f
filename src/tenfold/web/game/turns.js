// The number on the installed app's icon: the games in which somebody waits for this player.

import { call } from "../net/api.js";
import { recall } from "../state/storage.js";

/** @param {import("../net/api.js").Listing[]} games */
export function showTurns(games) {
  const awaited = games.filter(
    (game) => game.your_turn && game.seats.lastIndexOf("human") > game.seats.indexOf("human"),
  );
  navigator.setAppBadge?.(awaited.length).catch(() => {});
  clearAlerts((id) => !awaited.some((game) => game.id === id));
}

/** Take down the turn alerts of some games. @param {(id: string) => boolean} isStale */
export async function clearAlerts(isStale) {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    const mine = recall("alerts.device", "");
    for (const alert of (await registration?.getNotifications()) ?? []) {
      const [game, device] = alert.data.split("?for=");
      // Someone who shares this browser may not have seen theirs.
      if ((!mine || device === mine) && isStale(game)) alert.close();
    }
  } catch {
    // This browser has no alerts.
  }
}

/** Count again, if there is an icon to show it on. */
export function recountTurns() {
  if (matchMedia("(display-mode: browser)").matches) return;
  call("games").then(
    ({ games }) => showTurns(games),
    () => {},
  );
}
