// Small pieces that the map, a lock's card and its result share.

import { face, RIVALS } from "../art/rivals.js";
import { star } from "../art/scenery.js";
import { h, loadStyles } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { para, unseen } from "../ui/parts.js";

loadStyles("./parts.css", import.meta.url);

/** Three places, the first `stars` of them filled. @param {number} stars */
export function starRow(stars) {
  return h(
    "span",
    { class: "star-row" },
    [1, 2, 3].map((place) => star(place <= stars)),
  );
}

/** "★ 5/24". @param {number} stars @param {number} most */
export function tally(stars, most) {
  const spoken = tn("{stars} of {n} star", "{stars} of {n} stars", most, { stars });
  const props = { class: "star-tally", role: "img", "aria-label": spoken };
  return h("span", props, star(), `${stars}/${most}`);
}

/**
 * A lock's goal and aims, each beside its star.
 * @param {import("./progress.js").Level} level
 * @param {boolean[]} earned
 */
export function aims({ goal, aims }, earned) {
  const items = [goal, ...aims].map((text, place) =>
    h(
      "li",
      { "data-earned": earned[place], style: { "--place": place } },
      h(
        "span",
        { role: "img", "aria-label": earned[place] ? t("Star won:") : t("Star to win:") },
        star(earned[place]),
      ),
      text,
    ),
  );
  return h("ul", { class: "bare lock-aims", "aria-label": t("Stars") }, items);
}

/**
 * A rival, and what it says.
 * @param {string} rival
 * @param {import("../art/faces.js").Mood} mood
 * @param {import("../ui/dom.js").Child} words
 */
export function speech(rival, mood, words) {
  const bubble = para(unseen(t("{name} says:", { name: RIVALS[rival].name }), " "), words);
  return h("div", { class: "lock-speech" }, face(rival, mood), bubble);
}
