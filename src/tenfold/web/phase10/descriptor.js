/** @type {import("../games/index.js").Game} */
export const phase10 = {
  title: "Phase 10",
  retired: true,
  floatingBar: true,
  table: () => import("./table.js"),
  help: () => import("./help.js"),
};
