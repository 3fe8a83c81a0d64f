// Study's signboard on the home screen.

import { picture } from "../art/paper.js";
import { t, tc, tn } from "../ui/i18n.js";
import { loadDecks, startSitting } from "./start.js";

const SLATE = `umber r 8 14 84 66 7
  navy r 15 21 70 52 3
  white/3.5 M24 60l9-26 9 26M27 52h12M52 34v26h6q9 0 9-7t-9-7h-6 5q7 0 7-6t-7-6z
  yellow/4 M70 62l4 5 8-13
  white r 56 82 26 6 2`;

/** @returns {import("../games/index.js").Offer} */
export function offer() {
  return {
    title: t("Study"),
    about: t("Learn your own words. The ones that you miss come back until they stick."),
    art: picture("slate", "0 0 100 100", SLATE),
    label: tc("go to a screen", "Open"),
    play: "#/study",
    more: [{ label: t("Add a list"), action: "#/lists/new?from=study" }],
    later: loadDecks().then(({ due }) =>
      due
        ? {
            badge: tn("{n} word due", "{n} words due", due),
            label: tc("go over words again", "Review"),
            play: () => startSitting(),
            more: [{ label: t("Your lists"), action: "#/study" }],
          }
        : {},
    ),
  };
}
