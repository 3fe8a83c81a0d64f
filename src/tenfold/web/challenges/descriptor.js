import { call } from "../net/api.js";
import { t } from "../ui/i18n.js";

const CODE_LENGTH = 7;
const ID = /^[\da-f]{20}$/;

/** @type {import("../games/index.js").Place} */
export const challenges = {
  needsServer: t("Challenges need a server, and this copy of Tenfold runs on your device alone."),
  offers: () => import("./offers.js"),
  routes: [
    [/^challenges$/, () => import("./mine.js")],
    [/^challenges\/new$/, () => import("./make.js")],
    [/^c\/([\w-]+)$/, () => import("./screen.js")],
  ],
  findCode(code) {
    // A pasted link leaves the challenge's id.
    if (ID.test(code)) return Promise.resolve(`#/c/${code}`);
    return code.length === CODE_LENGTH
      ? call("find_challenge", { code }).then(({ id }) => `#/c/${id}`)
      : null;
  },
};
