/** @type {import("../games/index.js").Place} */
export const study = {
  offers: () => import("./offers.js"),
  routes: [
    [/^study$/, () => import("./decks.js")],
    [/^study\/([\w-]+)$/, () => import("./setup.js")],
    [/^shared\/([\w-]*)$/, () => import("./shared.js")],
  ],
};
