// Towpath's scoreboard: a reach of the canal with mileposts, and a lane for each boat.

import { hills, lockGates, milepost, water } from "../art/scenery.js";
import { boatOf } from "../cards/canal.js";
import { redraw, scenery } from "../cards/parts.js";
import { h, loadStyles } from "../ui/dom.js";

loadStyles("./course.css", import.meta.url);

/**
 * @param {number} count How many boats there are.
 * @param {Parameters<typeof hills>[0]} [look]
 * @returns {import("../cards/types.js").Course}
 */
export function course(count, look) {
  const posts = scenery("ct-posts");
  const boats = Array.from({ length: count }, () => h("span", { class: "ct-boat" }));
  const element = scenery(
    "ct-race",
    scenery("ct-hills", hills(look)),
    scenery("ct-reach", water()),
    scenery("ct-course", posts, h("span", { class: "ct-gates" }, lockGates(false)), boats),
  );
  element.style.setProperty("--boats", String(count));
  return {
    element,
    draw(state) {
      const { goal = 1, players } = state.position;
      redraw(posts, goal, () => mileposts(goal));
      for (const [seat, boat] of boats.entries()) {
        // The near seat has the near lane.
        const lane = (state.seat - seat + count) % count;
        boat.style.setProperty("--along", String(Math.min(players[seat].mile / goal, 1.04)));
        boat.style.setProperty("--depth", String(lane / (count - 1)));
        boat.style.zIndex = String(count - lane);
        redraw(boat, players[seat].piles.length, () => boatOf(state, seat));
      }
    },
  };
}

/** @param {number} goal */
function mileposts(goal) {
  const gap = [1, 2, 5, 10, 20, 50].find((each) => goal / each <= 6) ?? goal;
  const miles = Array.from({ length: Math.round(goal / gap) - 1 }, (_, at) => (at + 1) * gap);
  return [...miles, goal].map((mile) =>
    h(
      "span",
      { class: "ct-post", style: { "--along": String(mile / goal) } },
      milepost(),
      h("b", null, mile),
    ),
  );
}
