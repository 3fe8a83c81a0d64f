import { t } from "../ui/i18n.js";

/** @type {import("../games/index.js").Game} */
export const peasouper = {
  title: t("Peasouper"),
  about: t("Words. Guess in the fog, with dice."),
  floatingBar: true,
  hasWords: true,
  daily: "#/daily",
  firstSetup: { game: "peasouper", seats: ["human"], options: {} },
  table: () => import("./table.js"),
  help: () => import("./help.js"),
  offers: () => import("./offers.js"),
  statistics: () => import("./statistics.js"),
  routes: [
    [/^new\/peasouper$/, () => import("./setup.js")],
    [/^learn\/peasouper$/, () => import("./learn.js")],
    [/^daily$/, () => import("./daily.js")],
  ],
};
