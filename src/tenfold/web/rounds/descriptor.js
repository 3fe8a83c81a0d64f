import { call } from "../net/api.js";

const CODE_LENGTH = 5;

/** @type {import("../games/index.js").Place} */
export const rounds = {
  routes: [
    [/^rounds\/new$/, () => import("./make.js")],
    [/^r\/([\w-]+)$/, () => import("./screen.js")],
  ],
  findCode: (code) =>
    code.length === CODE_LENGTH ? call("find_round", { code }).then(() => `#/r/${code.toUpperCase()}`) : null,
};
