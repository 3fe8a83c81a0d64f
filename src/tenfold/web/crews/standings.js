// A crew's seasons, as boats along the canal, and who has the better of whom.

import { boat } from "../art/boats.js";
import { field, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, tc, tn, withNodes } from "../ui/i18n.js";
import { aside, placeOf, portrait, roll } from "./parts.js";

/** @import { Crew, Season } from "./shapes.js" */

/** @type {(crew: Crew, season: Season) => HTMLElement} */
function race(crew, { standings, title }) {
  const most = Math.max(5, ...standings.map(({ points }) => points));
  const lanes = standings.map(({ member, name, rank, played, won, points, stood_in }) => {
    const record = played ? t("Won {won} of {played}", { won, played }) : t("No games yet");
    return h(
      "li",
      { "aria-current": member === crew.me },
      h("span", { class: "crew-rank" }, played ? rank : "–"),
      h(
        "span",
        { class: "crew-words" },
        h("strong", null, h("bdi", null, name)),
        h(
          "span",
          null,
          record,
          // Translators: games that the player left to a stand-in.
          stood_in > 0 && [", ", tn("{n} left to a stand-in", "{n} left to a stand-in", stood_in)],
        ),
      ),
      h(
        "span",
        { class: "crew-points" },
        withNodes(tn("{points} point", "{points} points", points), { points: h("b", null, points) }),
      ),
      h(
        "span",
        { class: "crew-lane", style: { "--along": String(points / most) } },
        h("span", null, boat({ seat: placeOf(crew, member), cargo: Math.min(won, 5) })),
      ),
    );
  });
  return h("ol", { class: "crew-race", "aria-label": t("Standings, {season}", { season: title }) }, lanes);
}

/** @param {Crew} crew */
export function thisSeason(crew) {
  const [season] = crew.seasons;
  return [
    aside(t("{season}. A point for each crewmate you finish ahead of.", { season: season.title })),
    race(crew, season),
  ];
}

/** @param {Crew} crew */
export function pastSeasons(crew) {
  const seasons = crew.seasons.slice(1).map((season) => {
    const champions = season.standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
    const words = [
      h("strong", null, season.title),
      champions.length > 0 && h("span", null, t("Won by {names}", { names: roll(champions) })),
    ];
    const summary = h("summary", null, h("span", { class: "crew-words" }, words));
    return h("details", { class: "crew-past" }, summary, race(crew, season));
  });
  return seasons.length > 0 && seasons;
}

/** @param {Crew} crew */
export function headToHead(crew) {
  const { members, ahead } = crew;
  if (!Object.values(ahead).some((beaten) => Object.keys(beaten).length)) return null;
  const records = h("ul", { class: "crew-list" });
  /** @param {string} id */
  function draw(id) {
    const rows = members
      .filter((other) => other.id !== id)
      .map((other) => {
        const [won, lost] = [ahead[id][other.id] ?? 0, ahead[other.id][id] ?? 0];
        const share = { "--along": String(won + lost ? won / (won + lost) : 0.5) };
        const told = [
          ": ",
          tn("ahead {n} time", "ahead {n} times", won),
          ", ",
          tn("behind {n} time", "behind {n} times", lost),
        ];
        return h(
          "li",
          null,
          portrait(crew, other),
          h(
            "span",
            { class: "crew-words" },
            h("strong", null, withNodes(tc("versus", "v {name}"), { name: h("bdi", null, other.name) })),
          ),
          h("span", { class: "visually-hidden" }, told),
          h(
            "span",
            { class: "crew-tug", "aria-hidden": true },
            h("b", null, won),
            h("span", { style: share }),
            h("b", null, lost),
          ),
        );
      });
    fill(records, rows);
  }
  draw(crew.me);
  const whose = select(
    members.map(({ id, name }) => ({ value: id, label: name })),
    crew.me,
    draw,
  );
  // Translators: followed by a list to choose a member from. The record is wins and losses.
  return [field(t("All-time record of"), whose), records];
}
