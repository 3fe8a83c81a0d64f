import { t } from "../ui/i18n.js";

/** @type {import("../games/index.js").Game} */
export const eureka = {
  // Translators: a game's title. A word hides behind a boat's ten round windows.
  title: t("Portholes"),
  about: t("Words. Buy letters with two dice."),
  floatingBar: true,
  hasWords: true,
  daily: "#/daily/eureka",
  firstSetup: { game: "eureka", seats: ["human"], options: {} },
  mostSeats: 2,
  // Two good players might never go bankrupt.
  crewOptions: { match: 5 },
  table: () => import("./table.js"),
  help: () => import("./help.js"),
  offers: () => import("./offers.js"),
  statistics: () => import("./statistics.js"),
  routes: [
    [/^new\/eureka$/, () => import("./setup.js")],
    [/^learn\/eureka$/, () => import("./learn.js")],
    [/^daily\/eureka$/, () => import("./daily.js")],
  ],
};
