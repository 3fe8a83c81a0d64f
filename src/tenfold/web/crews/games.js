// What a crew plays: a new game, those going on, the dailies, and what has happened lately.

import { bell } from "../art/scenery.js";
import { linkCard } from "../game/invite.js";
import { pacePicker } from "../game/pace.js";
import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { button, iconButton } from "../ui/controls.js";
import { confirm, sheet } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { go } from "../ui/page.js";
import { ago, listed, scored } from "../ui/text.js";
import { aside, isKeeper, isolated, item, list, portrait, roll } from "./parts.js";

/** @import { Act, Crew, CrewGame, Daily } from "./shapes.js" */

const MAX_GUESTS = 5;
const WORD_GAMES = ["eureka", "peasouper"];

/** @type {Record<string, (who: string, whom: string) => string>} */
const NEWS = {
  joined: (who) => `${who} came aboard.`,
  left: (who) => `${who} left.`,
  removed: (who, whom) => `${who} removed ${whom}.`,
  replaced: (who) => `${who} replaced the crew’s link.`,
  appointed: (who, whom) => `${who} made ${whom} a keeper.`,
  relieved: (_, whom) => `${whom} is no longer a keeper.`,
  invited: (who, whom) => `${who} made a link to let ${whom} back in.`,
  returned: (who) => `${who} came back by a keeper’s link.`,
  relinked: (who, whom) => `${who} made a fresh link to ${whom}’s seat.`,
  asked: (who) => `${who} asked to be a keeper, in case the crew has lost its own.`,
  present: (who) => `${who} is still here, and still a keeper.`,
  succeeded: (who) => `${who} became a keeper, since none was seen for a week.`,
  "called off": (who) => `${who} called a game off.`,
};

/** @type {import("./shapes.js").Part} */
export function newGame(crew, _act, games) {
  const { id, me } = crew;
  const others = crew.members.filter((member) => member.id !== me);
  if (!others.length) return aside("Invite someone, and a game with them is one tap from here.");
  const saved = `crew.${id}`;
  // Those who sit out are remembered, so that a newcomer plays until told otherwise.
  const out = recall(saved, /** @type {string[]} */ ([]));
  const playing = others.filter((member) => !out.includes(member.id)).slice(0, MAX_GUESTS);
  const setup = { pace: recall("crew pace", /** @type {import("../net/api.js").Pace} */ ("day")) };
  const boxes = others.map((member) =>
    h("input", { type: "checkbox", checked: playing.includes(member), "aria-label": member.name }),
  );
  /** @param {string} game */
  async function start(game) {
    const ids = (/** @type {boolean} */ checked) =>
      others.filter((_, at) => boxes[at].checked === checked).map((member) => member.id);
    const { title, crewOptions: options, mostSeats } = games[game];
    if (mostSeats === 2 && ids(true).length > 1) return toast(`${title} is for two. Tick one other player.`);
    const made = await call("crew_game", { id, game, members: ids(true), options, ...setup });
    remember(saved, ids(false));
    go(`#/game/${made.id}`);
  }
  const chips = others.map((member, at) =>
    h("label", { class: "crew-chip" }, boxes[at], h("bdi", { class: "clipped" }, member.name)),
  );
  const starters = Object.entries(games).map(([game, { title }]) =>
    button(title, () => start(game), { kind: "primary", icon: "play" }),
  );
  const challenges = WORD_GAMES.map((kind) => {
    const challenge = async () => enter((await call("crew_challenge", { id, kind })).id);
    return button(`${games[kind].title} challenge`, challenge, { icon: "people" });
  });
  return [
    h(
      "fieldset",
      { class: "field" },
      h("legend", { class: "field-label" }, "You, with"),
      h("div", { class: "row" }, chips),
    ),
    pacePicker(setup, () => remember("crew pace", setup.pace)),
    h("div", { class: "crew-starters" }, starters),
    h("div", { class: "row fill" }, challenges),
    aside(
      "Everyone finds their seat here and on Home. A challenge is the same five words for all, in their own time.",
    ),
  ];
}

/** @param {string} id A challenge's. */
async function enter(id) {
  go(`#/game/${(await call("enter_challenge", { id })).id}`);
}

/** @type {import("./shapes.js").Part} */
export function goingOn(crew, act, games) {
  /** @param {CrewGame} game */
  const waits = ({ members, to_move }) =>
    members.includes(crew.me) && members[to_move ?? members.indexOf(crew.me)] === crew.me;
  const running = crew.games.filter(({ status }) => status !== "over");
  const tables = running
    .toSorted((a, b) => Number(waits(b)) - Number(waits(a)))
    .map((game) => {
      const seat = game.to_move ?? 0;
      const { title } = games[game.game];
      const label = waits(game) ? "Your turn" : game.members.includes(crew.me) ? "Open" : "Watch";
      const about = `${title} with ${listed(game.names)}`;
      return item(
        portrait(crew, { id: game.members[seat], name: game.names[seat] }),
        title,
        [roll(game.names), h("br"), game.headline],
        button(label, `#/game/${game.id}`, {
          kind: waits(game) ? "small primary" : "small",
          "aria-label": `${label}: ${about}`,
        }),
        isKeeper(crew) &&
          iconButton("settings", `Keeper’s tools: ${about}`, () => openTools(crew, game, act)),
      );
    });
  const challenges = crew.challenges.map(({ id, maker, about, players, entry, standings }) => {
    const ranks = standings?.slice(0, 3).map(({ name, score }) => `${isolated(name)} ${score}`);
    return item(
      h("span", { class: "crew-face" }, bell()),
      maker ? `${isolated(maker)}’s challenge` : "A challenge",
      ranks?.join(" · ") ?? `${about} · ${players ? `${players} entered` : "be the first"}`,
      standings
        ? button("Results", `#/c/${id}`, { kind: "small" })
        : button(entry ? "Continue" : "Play", () => enter(id), { kind: "small primary" }),
    );
  });
  return tables.length + challenges.length > 0 && list([tables, challenges]);
}

/** @type {(crew: Crew, game: CrewGame, act: Act) => void} */
function openTools(crew, game, act) {
  const seated = crew.members.filter(({ id }) => game.members.includes(id) && id !== crew.me);
  const links = seated.map(({ id: member, name }) =>
    button(
      `Fresh link for ${name}`,
      async () => {
        const detail = `It opens ${name}’s seat at this game, hand and all, and nothing else. The table and the crew are told.`;
        if (!(await confirm(`A fresh link for ${name}?`, { detail, yes: "Make the link", no: "Not now" })))
          return;
        const { token } = await act("crew_seat_link", { game: game.id, member });
        const about = h("p", null, `Send this to ${name} alone. It works once.`);
        sheet("A fresh link", [about, await linkCard(`#/seat/${game.id}/${token}`)]);
      },
      { icon: "link" },
    ),
  );
  async function callOff() {
    const detail = "It leaves this page and counts for nothing. Its players can still finish it from Home.";
    if (!(await confirm("Call this game off?", { detail, yes: "Call it off", no: "Keep it" }))) return;
    await act("call_off", { game: game.id });
    close();
  }
  const { close } = sheet("Keeper’s tools", [
    links,
    button("Call the game off", callOff, { kind: "danger" }),
  ]);
}

/** @type {import("./shapes.js").Part} */
export function dailies(crew, _act, games) {
  /** @param {Daily} daily */
  function daily({ game, unit, done, results }) {
    const { title, daily: address = "#/" } = games[game];
    const players = results.flatMap(({ member, score }) =>
      crew.members.filter(({ id }) => id === member).map((found) => ({ ...found, score })),
    );
    const rows = players.map((player) =>
      item(
        portrait(crew, player),
        h("bdi", null, player.name),
        null,
        h("span", null, scored(player.score ?? 0, unit)),
      ),
    );
    const names = roll(players.map(({ name }) => name));
    const teaser = names
      ? `${names} ${players[1] ? "have" : "has"} played. Play to see how it went.`
      : "Nobody has played yet.";
    const play = !done && button("Play", address, { kind: "small", "aria-label": `Play today’s ${title}` });
    return h(
      "div",
      { class: "crew-daily", role: "group", "aria-label": title },
      h("div", { class: "crew-line" }, h("h3", null, title), play),
      done ? list(rows) : aside(teaser),
    );
  }
  return Object.keys(games).flatMap((name) => crew.dailies.filter(({ game }) => game === name).map(daily));
}

/** @type {import("./shapes.js").Part} */
export function lately(crew, _act, games) {
  const results = crew.games
    .filter(({ status }) => status === "over")
    .map(({ id, game, names, winners, stood_in, absent, headline, updated }) => {
      const who = (/** @type {number[]} */ seats) => roll(seats.map((seat) => names[seat]));
      const verdict = `${who(winners) || "Nobody"} ${winners.length > 1 ? "tied at" : "won"} ${games[game].title}`;
      const why = absent.length
        ? `${who(absent)} never opened it, so it gives no points.`
        : stood_in.length > 0 && `A stand-in played for ${who(stood_in)}.`;
      const mark = why && h("strong", null, " ", why);
      return { when: updated, words: [h("a", { href: `#/game/${id}` }, verdict), `: ${headline}.`, mark] };
    });
  const news = crew.news.map(({ what, who, whom, when }) => ({
    when,
    words: NEWS[what](isolated(who ?? "Someone"), isolated(whom ?? "someone")),
  }));
  const lines = [...results, ...news].sort((a, b) => b.when - a.when);
  return h(
    "ul",
    { class: "crew-log" },
    lines.map(({ when, words }) =>
      h("li", null, h("span", null, words), h("span", { class: "muted" }, ago(when))),
    ),
  );
}
