import { badge, face } from "../art/rivals.js";
import { isPerson } from "../game/games.js";
import { timeLeft } from "../game/pace.js";
import { showTurns } from "../game/turns.js";
import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { button, iconButton } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { changeDetector, fill, h, loadStyles } from "../ui/dom.js";
import { t, tc, tn } from "../ui/i18n.js";
import { shortNames } from "../ui/names.js";
import { announce, reason } from "../ui/notices.js";
import { caption, rowList } from "../ui/parts.js";
import { ago, dotted } from "../ui/text.js";

/** @import { Game, Games } from "../games/index.js" */
/** @import { Listing } from "../net/api.js" */

loadStyles("./home-games.css", import.meta.url);

const SHOWN_AT_FIRST = 2;
const HEIGHT = "home.running";
const LEAVING = {
  lobby: t("You give up your seat. If you are the host, the table closes."),
  playing: t("Your seat stays at the table, and the others aren’t told."),
  over: "",
};
/** How often to look again: while another device might move, and otherwise. */
const REFRESH_MS = { shared: 5_000, alone: 60_000 };

/**
 * The player's unfinished and finished games, kept current while the screen is open.
 * @param {Games} kinds
 * @param {AbortSignal} signal
 * @param {(all: Listing[], awaiting: Listing[]) => void} onDrawn
 * @param {() => unknown} onRetry
 */
export function gameLists(kinds, signal, onDrawn, onRetry) {
  // Translators: the heading over unfinished games.
  const [running, finished] = [t("Carry on"), tc("a list of games", "Finished")].map((title) =>
    h("section", { class: "panel stack home-games", "aria-label": title, tabindex: -1, hidden: true }),
  );
  running.classList.add("home-running");
  // The list keeps the room that it last took, so that its arrival moves nothing under a finger.
  const height = recall(HEIGHT, 0);
  running.hidden = !height;
  running.style.setProperty("min-height", `${height}px`);
  fill(running, h("h2", null, running.getAttribute("aria-label")));
  /** The lists that the player has opened out. @type {Set<HTMLElement>} */
  const opened = new Set();
  /** Every game fetched so far, newest first. @type {import("../net/types.js").GamesPage} */
  let known = { games: [] };
  let paged = false;
  const changed = changeDetector();
  let timer = 0;
  let asked = 0;

  /** @param {{afresh?: boolean}} [options] With `afresh`, older pages go: they may be another player's. */
  async function refresh({ afresh = false } = {}) {
    clearTimeout(timer);
    const mine = ++asked;
    if (afresh) paged = false;
    try {
      const { games, more } = await call("games");
      if (mine !== asked || signal.aborted) return;
      const ids = new Set(games.map(({ id }) => id));
      const older = paged ? known.games.filter((game) => game.status === "over" && !ids.has(game.id)) : [];
      known = { games: [...games, ...older], more: paged ? known.more : more };
      showTurns(games);
      draw();
    } catch (error) {
      // So that the next answer is drawn over this, even if it is the same as the last.
      changed(null);
      running.hidden = false;
      fill(running, h("p", { role: "status" }, reason(error)), button(t("Try again"), onRetry));
    }
    const shared = known.games.some((game) => game.status !== "over" && isShared(game));
    clearTimeout(timer);
    if (!signal.aborted)
      timer = setTimeout(refresh, REFRESH_MS[shared && !document.hidden ? "shared" : "alone"]);
  }

  function draw() {
    // Drawing the same list again would only lose the keyboard's place.
    if (!changed(known, opened.size, known.games.map(timeOf))) return;
    const place = document.activeElement?.closest(".home-games a")?.getAttribute("href");
    const unfinished = known.games.filter((game) => game.status !== "over");
    unfinished.sort((one, other) => Number(awaits(other)) - Number(awaits(one)));
    const over = known.games.filter((game) => game.status === "over");
    list(running, unfinished);
    list(finished, over);
    running.style.removeProperty("min-height");
    remember(HEIGHT, running.getBoundingClientRect().height);
    onDrawn(known.games, unfinished.filter(awaits));
    if (place) /** @type {HTMLElement | null} */ (document.querySelector(`a[href="${place}"]`))?.focus();
  }

  /** @type {(section: HTMLElement, games: Listing[]) => void} */
  function list(section, games) {
    const shown = opened.has(section)
      ? games
      : games.filter((game, place) => place < SHOWN_AT_FIRST || awaits(game));
    async function showMore() {
      if (shown.length === games.length) {
        const { games, more } = await call("games", { before: known.more });
        const unseen = games.filter(({ id }) => !known.games.some((game) => game.id === id));
        known = { games: [...known.games, ...unseen], more };
        paged = true;
      }
      opened.add(section);
      draw();
      section.querySelectorAll("li")[shown.length]?.querySelector("a")?.focus();
    }
    const more = shown.length < games.length || (section === finished && known.more);
    section.hidden = !games.length;
    fill(
      section,
      h("h2", null, section.getAttribute("aria-label")),
      rowList(shown.map((game) => row(game, kinds[game.game], () => remove(game, section)))),
      more && button(t("Show more"), showMore, { kind: "quiet small", icon: "down" }),
    );
  }

  /** @type {(game: Listing, section: HTMLElement) => Promise<void>} */
  async function remove(game, section) {
    const detail = `${t("{game} leaves your list.", { game: titleOf(game, kinds[game.game]) })} ${isShared(game) ? LEAVING[game.status] : ""}`;
    if (!(await confirmed(t("Remove this game?"), detail, t("Remove"), t("Keep it")))) return;
    await call("remove", { id: game.id });
    known.games = known.games.filter(({ id }) => id !== game.id);
    await refresh();
    section.focus({ preventScroll: true });
    announce(t("Removed."));
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  return { running, finished, refresh };
}

/** @param {Listing} game */
function isShared({ seats }) {
  return seats.filter((kind) => kind === "human").length > 1;
}

/** Whether somebody waits for this player's move. @param {Listing} game */
function awaits(game) {
  return game.your_turn && isShared(game);
}

/** @type {(game: Listing, kind: Game) => string} */
function titleOf({ status, names, seat, title: ofChallenge }, { title }) {
  if (ofChallenge) return ofChallenge;
  const others = shortNames(names, 12).filter((_, place) => place !== seat);
  // Translators: other players, in "with Ann and 2 others".
  const company = others.length > 2 ? [others[0], tn("{n} other", "{n} others", others.length - 1)] : others;
  return others.length && status !== "lobby"
    ? t("{game} with {names}", { game: title, names: company })
    : title;
}

/** @param {Listing} game */
function timeOf({ due, updated }) {
  return due ? timeLeft(due) : ago(updated);
}

/** @param {Listing} game */
function flagOf(game) {
  if (game.result === "won") return t("You won");
  if (game.result === "tied") return t("A tie");
  if (game.imported) return t("Imported");
  if (game.stand_in) return t("Stand-in");
  return awaits(game) && t("Your turn");
}

/** @type {(game: Listing, kind: Game, remove: () => unknown) => HTMLElement} */
function row(game, kind, remove) {
  const title = titleOf(game, kind);
  const { id, names, seats, seat, rivals, winners, result, headline } = game;
  const flag = flagOf(game);
  const winning = winners.map((place) => names[place]);
  // A solo player is called "You", who need not be whoever imported the game.
  const told = winners.length > 0 && result !== "won" && !(game.imported && winners.includes(seat));
  const outcome =
    told &&
    (winners.length > 1
      ? t("{names} shared the win", { names: winning })
      : t("{name} won", { name: winning }));
  const other = seats.findIndex((kind, place) => place !== seat && isPerson(kind));
  const rival = other < 0 && rivals.find(Boolean);
  const pictured = other < 0 ? seat : other;
  const note = awaits(game) ? dotted(timeOf(game), headline) : dotted(outcome, headline, timeOf(game));
  const link = h(
    "a",
    { href: `#/game/${id}` },
    h("span", { class: "home-face" }, rival ? face(rival) : badge(other < 0 ? null : names[other], pictured)),
    caption(title, [flag && [h("span", { class: "badge" }, flag), " "], note]),
  );
  const reviewed = kind.position && game.status === "over" && !game.challenge;
  const review = reviewed && iconButton("chart", t("Review {game}", { game: title }), `#/review/${id}`);
  return h(
    "li",
    { class: awaits(game) && "home-awaits" },
    link,
    review,
    iconButton("trash", t("Remove {game}", { game: title }), remove),
  );
}
