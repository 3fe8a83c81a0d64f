// Portholes' signboard on the home screen.

import { picture } from "../art/paper.js";
import { lastSetup, lessonFirst, lineUp, quickStart } from "../game/games.js";
import { t } from "../ui/i18n.js";
import { withLanguage } from "../words/language.js";

const EMBLEM = `
  orange o 0 1.5 22
  yellow o 0 0 22
  brown/1.6 M0-18.5h.1M0 18.5h.1
  =brown/1.6 M13-13h.1M18.5 0h.1M13 13h.1
  brown o 0 0 15.5
  cream o 0 0 14
  coal M-7-8H2c8 0 8 11 0 11h-2v3h2v3h-9V6h2V-5h-2z
  cream M0-5h1c3.5 0 3.5 5 0 5H0z`;

/** @type {(game: import("../games/index.js").Game) => import("../games/index.js").GameOffer} */
export function offer(game) {
  const setup = lastSetup(game);
  const usual = {
    art: picture("porthole", "-24 -23 48 48", EMBLEM),
    note: lineUp(setup),
    houseRules: Boolean(setup.list) || setup.options.categories === false,
    play: () => quickStart(withLanguage(setup)),
  };
  return lessonFirst("eureka", usual, t("A guided first word"));
}

export async function playDaily() {
  await (await import("../words/parts.js")).playDaily("eureka");
}
