/** @type {import("../games/index.js").Place} */
export const crews = {
  offers: () => import("./offers.js"),
  routes: [
    [/^crews$/, () => import("./mine.js")],
    [/^crews\/new$/, () => import("./make.js")],
    [/^crew\/(\w+)$/, () => import("./screen.js")],
    [/^crew\/(\w+)\/([\w-]+)$/, () => import("./join.js")],
  ],
};
