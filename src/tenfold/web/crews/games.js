// What a crew plays: a new game, those going on, the dailies, and what has happened lately.

import { bell } from "../art/scenery.js";
import { offerFreshLink } from "../game/invite.js";
import { pacePicker } from "../game/pace.js";
import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { button, iconButton } from "../ui/controls.js";
import { confirmed, sheet } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { go } from "../ui/page.js";
import { aside, bdi, buttonRow, itemList, listRow, rowList } from "../ui/parts.js";
import { ago, isolated, scored } from "../ui/text.js";
import { inLanguage, LANGUAGES, wordsLanguage } from "../words/language.js";
import { isKeeper, nameList, portrait } from "./parts.js";

/** @import { Act, Crew, CrewGame, Daily } from "./shapes.js" */

const MAX_GUESTS = 5;

/** @type {Record<string, (names: {name: string, other: string}) => string>} */
const NEWS = {
  joined: (names) => t("{name} came aboard.", names),
  left: (names) => t("{name} left.", names),
  removed: (names) => t("{name} removed {other}.", names),
  replaced: (names) => t("{name} replaced the crew’s link.", names),
  appointed: (names) => t("{name} made {other} a keeper.", names),
  relieved: (names) => t("{other} is no longer a keeper.", names),
  invited: (names) => t("{name} made a link to let {other} back in.", names),
  returned: (names) => t("{name} came back by a keeper’s link.", names),
  relinked: (names) => t("{name} made a fresh link to {other}’s seat.", names),
  asked: (names) => t("{name} asked to be a keeper, in case the crew has lost its own.", names),
  present: (names) => t("{name} is still here, and still a keeper.", names),
  succeeded: (names) => t("{name} became a keeper, since none was seen for a week.", names),
  "called off": (names) => t("{name} called a game off.", names),
};

/** @type {import("./shapes.js").Part} */
export function newGame(crew, _act, games) {
  const { id, me } = crew;
  const others = crew.members.filter((member) => member.id !== me);
  if (!others.length) return aside(t("Invite someone, and a game with them is one tap from here."));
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
    const { title, crewOptions, mostSeats, hasWords } = games[game];
    const options = hasWords ? inLanguage(crewOptions ?? {}) : crewOptions;
    if (mostSeats === 2 && ids(true).length > 1)
      return toast(t("{game} is for two. Tick one other player.", { game: title }));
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
  const wordGames = Object.keys(games).filter((kind) => games[kind].hasWords);
  const challenges = wordGames.map((kind) => {
    const challenge = async () =>
      enter((await call("crew_challenge", { id, kind, language: wordsLanguage() })).id);
    return button(t("{game} challenge", { game: games[kind].title }), challenge, { icon: "people" });
  });
  return [
    h(
      "fieldset",
      { class: "field" },
      // Translators: followed by the other players' names, to tick.
      h("legend", { class: "field-label" }, t("You, with")),
      h("div", { class: "row" }, chips),
    ),
    pacePicker(setup, () => remember("crew pace", setup.pace)),
    h("div", { class: "row crew-starters" }, starters),
    buttonRow(challenges),
    aside(
      t(
        "Everyone finds their seat here and on Home. A challenge is the same five words for all, in their own time.",
      ),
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
      const label = waits(game) ? t("Your turn") : game.members.includes(crew.me) ? t("Open") : t("Watch");
      const about = t("{game} with {names}", { game: title, names: game.names });
      return listRow(
        portrait(crew, { id: game.members[seat], name: game.names[seat] }),
        title,
        [nameList(game.names), h("br"), game.headline],
        button(label, `#/game/${game.id}`, {
          kind: waits(game) ? "small primary" : "small",
          "aria-label": `${label}: ${about}`,
        }),
        isKeeper(crew) &&
          iconButton("settings", `${t("Keeper’s tools")}: ${about}`, () => openTools(crew, game, act)),
      );
    });
  const challenges = crew.challenges.map(({ id, maker, about, players, entry, standings }) => {
    const ranks = standings?.slice(0, 3).map(({ name, score }) => `${isolated(name)} ${score}`);
    return listRow(
      h("span", { class: "crew-face" }, bell()),
      maker ? t("{name}’s challenge", { name: isolated(maker) }) : t("A challenge"),
      ranks?.join(" · ") ??
        // Translators: how many players have entered a challenge.
        `${about} · ${players ? tn("{n} entered", "{n} entered", players) : t("be the first")}`,
      standings
        ? button(t("Results"), `#/c/${id}`, { kind: "small" })
        : button(entry ? t("Continue") : t("Play"), () => enter(id), { kind: "small primary" }),
    );
  });
  return tables.length + challenges.length > 0 && rowList([tables, challenges]);
}

/** @type {(crew: Crew, game: CrewGame, act: Act) => void} */
function openTools(crew, game, act) {
  const seated = crew.members.filter(({ id }) => game.members.includes(id) && id !== crew.me);
  const links = seated.map(({ id: member, name }) => {
    const detail = t(
      "It opens {name}’s seat at this game, hand and all, and nothing else. The table and the crew are told.",
      { name },
    );
    const offer = () =>
      offerFreshLink(game.id, name, detail, () => act("crew_seat_link", { game: game.id, member }));
    return button(t("Fresh link for {name}", { name }), offer, { icon: "link" });
  });
  async function callOff() {
    const detail = t(
      "It leaves this page and counts for nothing. Its players can still finish it from Home.",
    );
    if (!(await confirmed(t("Call this game off?"), detail, t("Call it off"), t("Keep it")))) return;
    await act("call_off", { game: game.id });
    close();
  }
  const { close } = sheet(t("Keeper’s tools"), [
    links,
    button(t("Call the game off"), callOff, { kind: "danger" }),
  ]);
}

/** @type {import("./shapes.js").Part} */
export function dailies(crew, _act, games) {
  /** @param {Daily} daily */
  function daily({ game, language = "en", unit, done, results }) {
    const { title: name, daily: page = "#/", hasWords } = games[game];
    const isUsual = !hasWords || (language === "en" && wordsLanguage() === "en");
    const title = isUsual ? name : [name, LANGUAGES[language]].join(" · ");
    const address = isUsual ? page : `${page}?language=${language}`;
    const players = results.flatMap(({ member, score }) =>
      crew.members.filter(({ id }) => id === member).map((found) => ({ ...found, score })),
    );
    const rows = players.map((player) =>
      listRow(portrait(crew, player), bdi(player.name), null, scored(player.score ?? 0, unit)),
    );
    const names = nameList(players.map(({ name }) => name));
    const teaser = names
      ? players[1]
        ? t("{names} have played. Play to see how it went.", { names })
        : t("{name} has played. Play to see how it went.", { name: names })
      : t("Nobody has played yet.");
    const play =
      !done &&
      button(t("Play"), address, { kind: "small", "aria-label": t("Play today’s {game}", { game: title }) });
    return h(
      "div",
      { class: "crew-daily", role: "group", "aria-label": title },
      h("div", { class: "crew-line" }, h("h3", null, title), play),
      done ? rowList(rows) : aside(teaser),
    );
  }
  /** A word game lists the reader's own language, and any other that somebody has played. @param {string} name */
  function listed(name) {
    const all = crew.dailies.filter(({ game }) => game === name);
    if (!games[name].hasWords) return all;
    const mine = wordsLanguage();
    const own = all.find(({ language = "en" }) => language === mine);
    const others = all.filter((each) => each !== own && each.results.length);
    return [own ?? { ...all[0], language: mine, done: false, results: [] }, ...others];
  }
  return Object.keys(games).flatMap(listed).map(daily);
}

/** @type {import("./shapes.js").Part} */
export function lately(crew, _act, games) {
  const results = crew.games
    .filter(({ status }) => status === "over")
    .map(({ id, game, names, winners, stood_in, absent, headline, updated }) => {
      const who = (/** @type {number[]} */ seats) => nameList(seats.map((seat) => names[seat]));
      const values = { name: who(winners), names: who(winners), game: games[game].title };
      const verdict =
        winners.length > 1
          ? t("{names} tied at {game}", values)
          : winners.length
            ? t("{name} won {game}", values)
            : t("Nobody won {game}", values);
      const why = absent.length
        ? tn(
            "{names} never opened it, so it gives no points.",
            "{names} never opened it, so it gives no points.",
            absent.length,
            { names: who(absent) },
          )
        : stood_in.length > 0 && t("A stand-in played for {names}.", { names: who(stood_in) });
      const mark = why && h("strong", null, " ", why);
      return { when: updated, words: [h("a", { href: `#/game/${id}` }, verdict), `: ${headline}.`, mark] };
    });
  const news = crew.news.map(({ what, who, whom, when }) => ({
    when,
    words: NEWS[what]({ name: isolated(who ?? t("Someone")), other: isolated(whom ?? t("someone")) }),
  }));
  const lines = [...results, ...news].sort((a, b) => b.when - a.when);
  const rows = lines.map(({ when, words }) => [
    h("span", null, words),
    h("span", { class: "muted" }, ago(when)),
  ]);
  return itemList("ul", { class: "bare rows crew-log" }, rows);
}
