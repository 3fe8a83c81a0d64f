import { t } from "../ui/i18n.js";

/** @type {import("../games/index.js").Place} */
export const crews = {
  needsServer: t("Crews need a server, and this copy of Tenfold runs on your device alone."),
  offers: () => import("./offers.js"),
  routes: [
    [/^crews$/, () => import("./mine.js")],
    [/^crews\/new$/, () => import("./make.js")],
    [/^crew\/(\w+)$/, () => import("./screen.js")],
    [/^crew\/(\w+)\/([\w-]+)$/, () => import("./join.js")],
  ],
};
