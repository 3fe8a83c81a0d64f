// A crew's seasons, as boats along the canal, and who has the better of whom.

import { boat } from "../art/boats.js";
import { field, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, tc, tn, withNodes } from "../ui/i18n.js";
import { aside, bdi, caption, disclosure, listRow, meter, rowList, unseen } from "../ui/parts.js";
import { nameList, placeOf, portrait } from "./parts.js";

/** @import { Crew, Season } from "./shapes.js" */

/** @type {(crew: Crew, season: Season) => HTMLElement} */
function race(crew, { standings, title }) {
  const most = Math.max(5, ...standings.map(({ points }) => points));
  const lanes = standings.map(({ member, name, rank, played, won, points, stood_in }) => {
    const record = played ? t("Won {won} of {played}", { won, played }) : t("No games yet");
    // Translators: games that the player left to a stand-in.
    const missed = stood_in > 0 && [", ", tn("{n} left to a stand-in", "{n} left to a stand-in", stood_in)];
    return h(
      "li",
      { "aria-current": member === crew.me },
      h("span", { class: "crew-rank" }, played ? rank : "–"),
      caption(bdi(name), [record, missed]),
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
  return h(
    "ol",
    { class: "bare crew-race", "aria-label": t("Standings, {season}", { season: title }) },
    lanes,
  );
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
    const won = champions.length > 0 && t("Won by {names}", { names: nameList(champions) });
    return disclosure(caption(season.title, won), race(crew, season));
  });
  return seasons.length > 0 && seasons;
}

/** @param {Crew} crew */
export function headToHead(crew) {
  const { members, ahead } = crew;
  if (!Object.values(ahead).some((beaten) => Object.keys(beaten).length)) return null;
  const records = rowList([]);
  /** @param {string} id */
  function draw(id) {
    const rows = members
      .filter((other) => other.id !== id)
      .map((other) => {
        const [won, lost] = [ahead[id][other.id] ?? 0, ahead[other.id][id] ?? 0];
        const told = [
          ": ",
          tn("ahead {n} time", "ahead {n} times", won),
          ", ",
          tn("behind {n} time", "behind {n} times", lost),
        ];
        const versus = withNodes(tc("versus", "v {name}"), { name: bdi(other.name) });
        const bar = [h("b", null, won), meter(won + lost ? won / (won + lost) : 0.5), h("b", null, lost)];
        const balance = h("span", { class: "crew-balance", "aria-hidden": true }, bar);
        return listRow(portrait(crew, other), versus, null, unseen(told), balance);
      });
    fill(records, rows);
  }
  draw(crew.me);
  const choices = members.map(({ id, name }) => ({ value: id, label: name }));
  // Translators: followed by a list to choose a member from. The record is wins and losses.
  return [field(t("All-time record of"), select(choices, crew.me, draw)), records];
}
