import { call } from "../net/api.js";
import { t } from "../ui/i18n.js";

const CODE_LENGTH = 8;

/** @type {import("../games/index.js").Place} */
export const classes = {
  needsServer: t("Classes need a server, and this copy of Tenfold runs on your device alone."),
  offers: () => import("./offers.js"),
  routes: [
    [/^classes$/, () => import("./mine.js")],
    [/^classes\/set$/, () => import("./set.js")],
    [/^class\/(\w+)$/, () => import("./screen.js")],
    [/^class\/(\w+)\/list$/, () => import("./list.js")],
    [/^class\/(\w+)\/slips$/, () => import("./slips.js")],
    [/^slip\/([\w-]+)$/, () => import("./join.js")],
  ],
  findCode: (code) =>
    code.length === CODE_LENGTH ? call("preview_slip", { code }).then(() => `#/slip/${code}`) : null,
};
