// A challenge's address. Its maker gets the results, and everybody else the way in.

import { call } from "../net/api.js";
import { remember } from "../state/storage.js";
import { button, field, form, MAX_NAME_LENGTH, nameBox } from "../ui/controls.js";
import { fill, h, styled } from "../ui/dom.js";
import { follow } from "../ui/follow.js";
import { t, withNodes } from "../ui/i18n.js";
import { go, page } from "../ui/page.js";
import { aside, bdi, buttonRow, caption, panel, para } from "../ui/parts.js";
import { scored } from "../ui/text.js";
import { MAX_ENTRY_NAME, rankedList } from "./parts.js";

/** @import { ShownChallenge as Challenge } from "../net/types.js" */

const STANDINGS_MS = 5000;

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [id], query, signal, games }) {
  const challenge = await call("challenge", { id });
  const isTrying = challenge.mine && query.has("play");
  if (challenge.class_id && !isTrying && (challenge.practice || !challenge.mine))
    return go(`#/class/${challenge.class_id}`, { replace: true });
  if (challenge.mine && !isTrying)
    return (await styled(import("./maker.js"))).showResults(root, id, games, signal);
  const { title, maker, about, to_beat, unit, mine, crew } = challenge;
  const poster = h(
    "div",
    { class: "sign poster" },
    h("h2", { dir: "auto" }, title),
    para(`${games[challenge.game].title} · ${about}`),
    maker && para(withNodes(t("From {name}"), { name: bdi(maker) })),
    to_beat !== null &&
      para(withNodes(t("To beat: {score}"), { score: h("strong", null, scored(to_beat, unit)) })),
  );
  const way = panel(null, await wayIn(challenge, signal));
  page(
    root,
    { title: t("A challenge"), back: mine ? `#/c/${id}` : crew ? `#/crew/${crew}` : "#/" },
    poster,
    way,
  );
  way.querySelector("input")?.focus();
}

/**
 * @param {Challenge} challenge
 * @param {AbortSignal} signal
 */
async function wayIn(challenge, signal) {
  const { entry, closed, crew, unit } = challenge;
  if (entry?.removed) return para(t("Your entry was removed by whoever made this challenge."));
  if (!entry)
    return closed ? para(t("This challenge has closed, so it takes no more players.")) : askName(challenge);
  const name = bdi(entry.name);
  const table = `#/game/${entry.game}`;
  const { status } = await call("show", { id: entry.game });
  if (status !== "over") {
    const late = closed && para(t("It has closed, so what you do now won’t be in the results."));
    return [
      para(withNodes(t("You are part of the way through, {name}."), { name })),
      late,
      button(t("Continue"), table, { kind: "primary large" }),
    ];
  }
  const who = h(
    "a",
    { href: `#/who?${new URLSearchParams({ next: `#/c/${challenge.id}` })}` },
    t("Who’s playing?"),
  );
  const board = h("div");
  const ask = () => call("challenge", { id: challenge.id });
  const live =
    challenge.standings &&
    follow(challenge, ask, (now) => fill(board, standings(now)), { ms: STANDINGS_MS, signal });
  return [
    para(
      withNodes(t("That is your go, {name}."), { name }),
      !closed && [" ", t("Your result has been sent.")],
    ),
    h("p", { class: "chal-score" }, scored(entry.score, unit)),
    board,
    live?.trouble,
    aside(withNodes(t("Not {name}? Add yourself under {who}"), { name: bdi(entry.name), who })),
    buttonRow(
      button(t("See your game"), table),
      button(crew ? t("Your crew") : t("Home"), crew ? `#/crew/${crew}` : "#/", { kind: "primary" }),
    ),
  ];
}

/** @param {Challenge} challenge */
function askName({ id, roster }) {
  const box = nameBox({ maxlength: MAX_ENTRY_NAME });
  async function enter() {
    const name = box.value.trim();
    const table = await call("enter_challenge", { id, name });
    if (name.length <= MAX_NAME_LENGTH) remember("name", name);
    go(`#/game/${table.id}`, { replace: true });
  }
  return [
    para(t("Everybody gets the same game, and one go. There is no clock, and you can stop and come back.")),
    form(
      field(t("Your name"), box, roster ? t("Write it as it is on the class list.") : undefined),
      t("Start"),
      enter,
    ),
  ];
}

/** @param {Challenge} challenge */
function standings({ standings: rows, unit }) {
  const lines = rows?.map(({ name, score, rank, me }) =>
    h(
      "li",
      { "aria-current": me },
      h("span", { class: "chal-rank" }, rank),
      caption(bdi(name), null),
      h("strong", null, scored(score, unit)),
    ),
  );
  return rankedList(lines, t("Standings"));
}
