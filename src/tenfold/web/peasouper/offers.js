// Peasouper's signboard on the home screen.

import { lastSetup, lessonFirst, lineUp, quickStart } from "../game/games.js";
import { call } from "../net/api.js";
import { loadDecks, startSitting } from "../study/start.js";
import { t, tc, tn } from "../ui/i18n.js";
import { withLanguage } from "../words/language.js";
import { hurricaneLamp } from "./lamp-art.js";

/** @import { Setup } from "../game/games.js" */
/** @import { Game, GameOffer } from "../games/index.js" */

/** @type {(game: Game) => GameOffer} */
export function offer(game) {
  const setup = lastSetup(game);
  const later = setup.list ? withList(setup) : undefined;
  return lessonFirst("peasouper", {
    note: describe(setup),
    art: hurricaneLamp(),
    play: () => Promise.allSettled([later]).then(() => quickStart(withLanguage(setup))),
    later: Promise.all([later, withDue()]).then(([named, due]) => ({ ...named, ...due })),
  });
}

/** Study's own signboard is a long way down on a phone. */
async function withDue() {
  const { due } = await loadDecks();
  const more = [
    { label: t("Set up"), action: "#/new/peasouper" },
    { label: tc("go over words again", "Review"), action: () => startSitting() },
  ];
  return due ? { badge: tn("{n} to review", "{n} to review", due), more } : {};
}

export async function playDaily() {
  await (await import("../words/parts.js")).playDaily("peasouper");
}

/**
 * @param {Setup} setup
 * @param {string} [list] Its name.
 */
function describe(setup, list) {
  const game = setup.options.mode === "gentle" ? t("A gentle game") : lineUp(setup);
  return list ? t("{game} · “{list}”", { game, list }) : game;
}

/**
 * The list may have been renamed or deleted since it was last played.
 * @param {Setup} setup
 */
async function withList(setup) {
  const { lists } = await call("lists");
  const list = lists.find(({ id }) => id === setup.list);
  if (!list) delete setup.list;
  return { note: describe(setup, list?.name) };
}
