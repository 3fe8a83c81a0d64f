import { GAMES } from "../game/games.js";
import { call } from "../net/api.js";
import { button, iconButton } from "../ui/controls.js";
import { confirm } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce, reason } from "../ui/notices.js";
import { ago, listed } from "../ui/text.js";

/**
 * @typedef {object} Listing
 * @property {string} id
 * @property {keyof typeof GAMES} game
 * @property {string} status
 * @property {string[]} names
 * @property {number} seat
 * @property {string} headline
 * @property {boolean} your_turn
 * @property {number} updated
 */

const FINISHED_AT_FIRST = 3;

/**
 * This device's unfinished and finished games, refreshed whenever the player comes back to the tab.
 * @param {AbortSignal} signal
 */
export function gameLists(signal) {
  const element = h("div", { class: "home-games stack", tabindex: -1 });
  let finishedShown = FINISHED_AT_FIRST;
  let drawn = "";

  async function refresh() {
    try {
      /** @type {{games: Listing[]}} */
      const { games } = await call("games");
      // Drawing the same list again would only lose the keyboard's place.
      const key = JSON.stringify([games, finishedShown]);
      if (key !== drawn) draw(games);
      drawn = key;
    } catch (error) {
      drawn = "";
      fill(
        element,
        h("div", { class: "home-empty" }, h("p", null, reason(error)), button("Try again", refresh)),
      );
    }
  }

  /** @param {Listing[]} games */
  function draw(games) {
    const open = games.filter((game) => game.status !== "over");
    const finished = games.filter((game) => game.status === "over");
    const showAll = async () => {
      finishedShown = Infinity;
      await refresh();
      element.focus({ preventScroll: true });
    };
    fill(
      element,
      !games.length &&
        h("p", { class: "home-empty" }, icon("cards"), "Games that you start wait here for you."),
      section("Carry on", open),
      section("Finished", finished.slice(0, finishedShown)),
      finished.length > finishedShown && button("Show more", showAll, { kind: "quiet small", icon: "down" }),
    );
  }

  /** @type {(title: string, games: Listing[]) => HTMLElement | false} */
  const section = (title, games) =>
    games.length > 0 &&
    h(
      "section",
      { "aria-label": title },
      h("h2", null, title),
      h("ul", { class: "home-list" }, games.map(row)),
    );

  /** @param {Listing} listing */
  function row({ id, game, status, names, seat, headline, your_turn, updated }) {
    const others = names.filter((name, place) => name && place !== seat);
    const title = GAMES[game].title + (others.length && status !== "lobby" ? ` with ${listed(others)}` : "");
    async function remove() {
      const detail = `${title} leaves your list for good.`;
      if (!(await confirm("Remove this game?", { detail, yes: "Remove", no: "Keep it" }))) return;
      await call("remove", { id });
      await refresh();
      element.focus({ preventScroll: true });
      announce("Removed.");
    }
    const note = h("span", { class: "home-note" }, `${headline} · ${ago(updated)}`);
    const link = h(
      "a",
      { class: "home-row", href: `#/game/${id}` },
      h("span", { class: `home-mark home-${game}` }, icon(game === "eureka" ? "dice" : "cards")),
      h("span", { class: "home-words" }, h("strong", null, title), note),
      your_turn &&
        h("span", { class: "home-turn", role: "img", "aria-label": "Your turn", title: "Your turn" }),
    );
    return h("li", null, link, iconButton("trash", `Remove ${title}`, remove));
  }

  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  refresh();
  return element;
}
