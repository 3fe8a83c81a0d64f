// The top of the table: the sky, a caption, and the game's own course, on which the boats are the score.

import { boat } from "../art/boats.js";
import { myPaint } from "../art/paints.js";
import { bell, sky } from "../art/scenery.js";
import { h } from "../ui/dom.js";
import { t, tc } from "../ui/i18n.js";
import { alone, redraw, scenery } from "./parts.js";

/** @import { State } from "./state.js" */

/** The longest goal that shares two lines with the clock on a small phone. */
const SHORT_GOAL = 40;

/**
 * Which boat a seat has. A person who plays alone has the paint that they chose.
 * @param {State} state
 * @param {number} seat
 */
export function boatOptions({ frame }, seat) {
  return { rival: frame.seats[seat].rival, seat, paint: alone(frame, seat) ? myPaint() : null };
}

/** @type {(state: State, seat: number) => Element} */
export const boatOf = (state, seat) =>
  boat({ ...boatOptions(state, seat), cargo: state.position.players[seat].piles.length ? 5 : 0 });

export class Canal {
  #sky = scenery("ct-sky");
  #caption = h("p", { class: "ct-caption" });

  /** @param {import("./types.js").Course} course */
  constructor(course) {
    this.course = course;
    this.element = h("div", { class: "ct-canal" }, this.#sky, course.element, this.#caption);
  }

  /** @param {State} state */
  draw(state) {
    const { time, clock, round, lastCall } = state.position;
    const title =
      state.frame.level?.goal ??
      (state.frame.practice
        ? tc("a game that counts for nothing", "Practice")
        : round
          ? t("Hand {number}", { number: round })
          : "");
    redraw(this.#sky, time, () => sky(time, state.game.sunPath));
    this.#caption.toggleAttribute("data-long", title.length > SHORT_GOAL);
    redraw(this.#caption, [title, clock, lastCall], () => [
      title && [h("b", null, title), " "],
      clock && h("span", { "data-last-call": lastCall }, lastCall && scenery("ct-bell", bell()), clock),
    ]);
    this.course.draw(state);
  }
}
