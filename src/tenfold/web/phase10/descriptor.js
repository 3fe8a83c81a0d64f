import { t } from "../ui/i18n.js";

/** @type {import("../games/index.js").Game} */
export const phase10 = {
  title: t("Ten Locks"),
  about: t("Cards. Ten phases of sets and runs."),
  floatingBar: true,
  daily: "#/daily-deal/phase10",
  firstSetup: { game: "phase10", seats: ["human", "normal"], rivals: [null, "heron"], options: {} },
  table: () => import("./table.js"),
  help: () => import("./help.js"),
  offers: () => import("./offers.js"),
  statistics: () => import("./statistics.js"),
  position: () => import("./position.js"),
  routes: [
    [/^new\/phase10$/, () => import("./setup.js")],
    [/^learn\/phase10$/, () => import("./learn.js")],
    [/^daily-deal\/(phase10)$/, () => import("../journey/daily.js")],
  ],
};
