/** @type {import("../games/index.js").Game} */
export const eureka = {
  title: "Eureka",
  retired: true,
  table: () => import("./table.js"),
  help: () => import("./table.js"),
};
