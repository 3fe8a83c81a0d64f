/** @type {import("../games/index.js").Place} */
export const journey = {
  offers: () => import("./offers.js"),
  routes: [
    [/^journey(?:\/([\w-]+))?$/, () => import("./screen.js")],
    [/^daily-deal$/, () => import("./daily.js")],
  ],
};
