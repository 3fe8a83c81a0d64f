// A challenge's address. Its maker gets the results, and everybody else the way in.

import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { button, field, form } from "../ui/controls.js";
import { fill, h, styled } from "../ui/dom.js";
import { go, page } from "../ui/page.js";
import { MAX_NAME_LENGTH } from "../ui/seats.js";
import { scored } from "../ui/text.js";
import { follow } from "./follow.js";
import { needServer } from "./server.js";

/** @import { ShownChallenge as Challenge } from "../net/types.js" */

const STANDINGS_MS = 5000;

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [id], query, signal, games }) {
  needServer();
  const challenge = await call("challenge", { id });
  if (challenge.mine && !query.has("play"))
    return (await styled(import("./maker.js"))).showResults(root, id, games, signal);
  const { title, maker, about, to_beat, unit, mine, crew } = challenge;
  const poster = h(
    "div",
    { class: "sign chal-poster" },
    h("h2", { dir: "auto" }, title),
    h("p", null, `${games[challenge.game].title} · ${about}`),
    maker && h("p", null, "From ", h("bdi", null, maker)),
    to_beat !== null && h("p", null, "To beat: ", h("strong", null, scored(to_beat, unit))),
  );
  const way = h("div", { class: "panel stack" }, await wayIn(challenge, signal));
  page(
    root,
    { title: "A challenge", back: mine ? `#/c/${id}` : crew ? `#/crew/${crew}` : "#/" },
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
  const { entry, closed, crew } = challenge;
  if (entry?.removed) return h("p", null, "Your entry was removed by whoever made this challenge.");
  if (!entry)
    return closed
      ? h("p", null, "This challenge has closed, so it takes no more players.")
      : askName(challenge);
  const name = h("bdi", null, entry.name);
  const table = `#/game/${entry.game}`;
  const { status } = await call("show", { id: entry.game });
  if (status !== "over") {
    const late = closed && " It has closed, so what you do now won’t be in the results.";
    return [
      h("p", null, "You are part of the way through, ", name, ".", late),
      button("Continue", table, { kind: "primary large" }),
    ];
  }
  const board = h("div");
  const ask = () => call("challenge", { id: challenge.id });
  const live =
    challenge.standings &&
    follow(challenge, ask, (now) => fill(board, standings(now)), { ms: STANDINGS_MS, signal });
  return [
    h("p", null, "That is your go, ", name, ".", !closed && " Your result has been sent."),
    board,
    live?.trouble,
    h(
      "p",
      { class: "field-note" },
      "Not ",
      h("bdi", null, entry.name),
      "? Each player needs a device or a browser profile of their own.",
    ),
    h(
      "div",
      { class: "row fill" },
      button("See your game", table),
      button(crew ? "Your crew" : "Home", crew ? `#/crew/${crew}` : "#/", { kind: "primary" }),
    ),
  ];
}

/** @param {Challenge} challenge */
function askName({ id, roster }) {
  const known = { value: recall("name", ""), autocomplete: "nickname", dir: "auto" };
  const box = h("input", { class: "input", required: true, maxlength: MAX_NAME_LENGTH, ...known });
  async function enter() {
    const name = box.value.trim();
    const table = await call("enter_challenge", { id, name });
    remember("name", name);
    go(`#/game/${table.id}`, { replace: true });
  }
  return [
    h(
      "p",
      null,
      "Everybody gets the same game, and one go. There is no clock, and you can stop and come back.",
    ),
    form(
      field("Your name", box, roster ? "Write it as it is on the class list." : undefined),
      "Start",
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
      h("bdi", { class: "chal-name" }, name),
      h("strong", null, scored(score, unit)),
    ),
  );
  return h("ol", { class: "chal-list", "aria-label": "Standings" }, lines);
}
