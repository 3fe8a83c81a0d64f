import { call } from "../net/api.js";
import { t } from "../ui/i18n.js";

const CODE_LENGTH = 5;

/** @type {import("../games/index.js").Place} */
export const rounds = {
  needsServer: t("A live round needs a server, and this copy of Tenfold runs on your device alone."),
  routes: [
    [/^rounds\/new$/, () => import("./make.js")],
    [/^r\/([\w-]+)$/, () => import("./screen.js")],
  ],
  findCode: (code) =>
    code.length === CODE_LENGTH ? call("find_round", { code }).then(() => `#/r/${code.toUpperCase()}`) : null,
};
