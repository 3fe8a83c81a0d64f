// The home screen's signboards, and its board of dailies. Each is drawn again only when its words change.

import { button } from "../ui/controls.js";
import { changeDetector, h, loadStyles, refill, uniqueId } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { aside, para, region } from "../ui/parts.js";

/** @import { Streaks } from "../net/types.js" */
/** @import { Offer } from "../games/index.js" */
/** @import { Child } from "../ui/dom.js" */

loadStyles("./home-boards.css", import.meta.url);

/** @param {() => Offer} make */
export function signboard(make) {
  const element = h("section", { class: "home-offer" });
  const changed = changeDetector();
  const flag = h("span", { class: "badge", hidden: true });
  /** @type {Offer | undefined} */
  let shown;
  let asked = 0;

  /** @param {Offer} offer */
  function draw(offer) {
    shown = offer;
    element.setAttribute("aria-label", offer.title);
    // The words may stay the same while the set-up behind them changes.
    const play = () => (typeof shown?.play === "function" ? shown.play() : undefined);
    if (changed(offer))
      refill(element, boardOf(typeof offer.play === "string" ? offer : { ...offer, play }, flag));
  }

  return {
    element,
    async refresh() {
      const mine = ++asked;
      const offer = make();
      if (!shown) draw(offer);
      // The list of games meets the same trouble, and reports it.
      const changes = await offer.later?.catch(() => null);
      if (mine === asked && changes !== null) draw({ ...offer, ...changes });
    },
    /** A copy of its picture. */
    art: () => shown?.art.cloneNode(true),
    /** Set or clear a badge of the screen's own. */
    flag(words = "") {
      flag.textContent = words;
      flag.hidden = !words;
    },
  };
}

/** @type {(offer: Offer, flag: Element) => Child} */
function boardOf({ title, about, note, houseRules, art, play, label = t("Play"), badge, more = [] }, flag) {
  const id = uniqueId();
  // Translators: a button's spoken name: its label, such as Play, and a game's title. A colon may part them.
  const spoken = t("{action} {game}", { action: label, game: title });
  const named = { "aria-label": spoken, "aria-describedby": `${id}-note ${id}-badges` };
  const main = button(label, play, { icon: "play", class: "home-play", ...named });
  const tags = more.map(({ label, action }) =>
    button(label, action, { kind: "small", class: "home-tag", "aria-label": `${label}: ${title}` }),
  );
  const badges = [houseRules && t("House rules"), badge].map(
    (words) => words && h("span", { class: "badge" }, words),
  );
  const board = h(
    "div",
    // The whole board is a larger target for its button.
    { class: "sign home-board", onclick: () => main.click() },
    h("span", { class: "home-art" }, art),
    h(
      "div",
      null,
      h("h2", null, title),
      h("span", { class: "home-note", id: `${id}-note` }, note),
      para(about),
    ),
    h("span", { class: "home-badges", id: `${id}-badges` }, badges, flag),
  );
  return [board, h("div", { class: "home-tags" }, main, h("div", null, tags))];
}

/**
 * @typedef {object} Daily
 * @property {string} name The game's.
 * @property {string} title
 * @property {() => Node | undefined} art
 * @property {string} address Its page, which has the result.
 * @property {() => unknown} [play] A shorter way to an unfinished one.
 */

/** @param {Daily[]} dailies */
export function dailyBoard(dailies) {
  const list = h("ul", { class: "bare columns" });
  const changed = changeDetector();
  const element = region(t("Today’s dailies"), aside(t("One go at each, and the same for everybody.")), list);
  element.classList.add("home-dailies");
  /** @param {Record<string, Streaks>} standings */
  const draw = (standings) => {
    const states = dailies.map(({ name }) => standings[name] ?? { today: "new", streak: 0 });
    const tiles = () => dailies.map((daily, place) => dailyTile(daily, states[place]));
    if (changed(states.map(({ today, streak }) => [today, streak]))) refill(list, tiles());
  };
  return { element, draw };
}

/** @type {(daily: Daily, streaks: Streaks) => HTMLElement} */
function dailyTile({ title, art, address, play }, { today, streak }) {
  const [state, name] = {
    new: [t("Play"), t("Play today’s {game}", { game: title })],
    started: [t("Continue"), t("Continue today’s {game}", { game: title })],
    // Translators: today's daily game has been played.
    done: [t("Done"), t("Result of today’s {game}", { game: title })],
  }[today];
  const id = uniqueId();
  const way = button(title, (today !== "done" && play) || address, {
    "aria-label": name,
    "aria-describedby": id,
  });
  const note = h(
    "span",
    { class: "field-note", id },
    state,
    streak > 0 && [h("br"), tn("{n}-day streak", "{n}-day streak", streak)],
  );
  return h(
    "li",
    { class: "home-daily", "data-today": today },
    h("span", { class: "home-art" }, art()),
    h("div", null, way, note),
  );
}
