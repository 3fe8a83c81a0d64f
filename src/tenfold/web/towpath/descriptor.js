import { t } from "../ui/i18n.js";

/** @type {import("../games/index.js").Game} */
export const towpath = {
  title: t("Towpath"),
  about: t("Cards. Deliver cargo, and race ahead."),
  floatingBar: true,
  daily: "#/daily-deal",
  firstSetup: { game: "towpath", seats: ["human", "normal"], rivals: [null, "otter"], options: {} },
  table: () => import("./table.js"),
  help: () => import("./help.js"),
  offers: () => import("./offers.js"),
  statistics: () => import("./statistics.js"),
  position: () => import("./position.js"),
  routes: [
    [/^new\/towpath$/, () => import("./setup.js")],
    [/^learn\/towpath$/, () => import("./learn.js")],
  ],
};
