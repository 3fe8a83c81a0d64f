// The signboard: the category, a tile for each letter, the clue, and what the word is worth.

import { rose } from "../art/flowers.js";
import { iconButton } from "../ui/controls.js";
import { changeDetector, fill, h } from "../ui/dom.js";
import { t, tn, withNodes } from "../ui/i18n.js";
import { animate, shake } from "../ui/motion.js";
import { graphemes } from "../ui/text.js";
import { isOpen } from "../words/view.js";
import { fit } from "./fit.js";
import { puff } from "./scenery.js";

/** @import { View } from "./view.js" */

/** A clue of up to so many characters can be set large. */
const SHORT_CLUE = 36;

/**
 * @param {(tile: number) => void} onTile
 * @param {AbortSignal} signal
 */
export function sign(onTile, signal) {
  const category = h("span", { dir: "auto" });
  const lines = h("div", { class: "pea-tiles", role: "group", onkeydown: moveFocus });
  const clue = h("p", { class: "pea-clue", dir: "auto", tabindex: 0, onscroll: markMore });
  const more = iconButton("down", t("More of the clue"), turnClue, {
    class: "pea-more",
    hidden: true,
    tabindex: -1,
  });
  const worth = h("p", { class: "pea-worth" });
  const board = h("div", { class: "pea-board" }, lines, h("div", { class: "pea-told" }, clue, more));
  const crest = h("h2", { class: "pea-crest" }, rose("yellow"), category, rose("white"));
  const whole = h("div", { class: "pea-sign" }, crest, board, worth);
  const element = h(
    "section",
    { class: "pea-bank", "aria-label": t("The word") },
    whole,
    h("div", { class: "pea-posts" }),
  );
  /** @type {ReturnType<typeof tile>[]} */
  let tiles = [];
  /** @type {View["layout"]} */
  let layout = [];
  let word = 0;
  const linesChanged = changeDetector();

  const atEnd = () => clue.scrollTop + clue.clientHeight > clue.scrollHeight - 4;

  /** A clue that is cut off shows an arrow, which points the way that a tap will scroll it. */
  function markMore() {
    more.hidden = clue.scrollHeight < clue.clientHeight + 4;
    more.dataset.end = String(atEnd());
  }

  function turnClue() {
    clue.scrollTop = atEnd() ? 0 : clue.scrollTop + clue.clientHeight;
  }

  /** Break the entry into lines, with the largest tiles that the bank has room for. */
  function arrange() {
    if (!layout.length) return;
    markMore();
    const rim = 2 * Number.parseFloat(getComputedStyle(board).paddingLeft);
    const beside = Math.max(0, whole.offsetWidth - board.offsetWidth);
    const width = Math.min(element.clientWidth - 10, 1060) - rim - beside;
    const height = element.clientHeight * 0.94 - (whole.offsetHeight - lines.offsetHeight);
    const found = fit(layout, width, Math.max(height, 30));
    lines.style.setProperty("--tile", `${Math.floor(found.size * 2) / 2}px`);
    if (!linesChanged(word, found.lines)) return;
    const rows = found.lines.map((cells, row) => {
      const continues = row < found.lines.length - 1 && typeof cells.at(-1) === "number";
      const parts = cells.map((cell) =>
        typeof cell === "number" ? tiles[cell].element : h("span", { class: "pea-mark" }, cell.trim()),
      );
      return h(
        "div",
        { class: "pea-line", "data-continues": continues },
        cells.at(-1) === " " ? parts.slice(0, -1) : parts,
      );
    });
    fill(lines, rows);
  }

  const watcher = new ResizeObserver(arrange);
  watcher.observe(element);
  signal.addEventListener("abort", () => watcher.disconnect());

  return {
    element,

    /**
     * @param {View} view
     * @param {{offered: (number | undefined)[], marked?: number}} state The tiles that can be chosen, and one to point at.
     */
    draw(view, { offered, marked }) {
      const fresh = view.word !== word;
      if (fresh) {
        if (word) animate(whole, { rotate: ["-3deg", "2deg", "-1deg", "0deg"] }, 600);
        ({ word, layout } = view);
        tiles = view.tiles.map((_, place) => tile(place, () => onTile(place)));
      }
      category.textContent = view.category ?? view.study?.way.title ?? t("Peasouper");
      lines.dir = view.rtl ? "rtl" : "ltr";
      lines.ariaLabel = view.answer ?? tn("{n} letter", "{n} letters", tiles.length);
      clue.textContent = view.clue;
      clue.hidden = !view.clue;
      clue.lang = view.study?.clue_language ?? "";
      clue.toggleAttribute("data-long", (view.clue?.length ?? 0) > SHORT_CLUE);
      if (fresh) clue.scrollTop = 0;
      const points = h("strong", null, view.last?.points ?? view.worth);
      const tag = withNodes(view.last ? t("Scored {points}") : t("Worth {points}"), { points });
      fill(worth, view.last?.seat === null ? t("Missed") : view.study?.again ? t("Practice") : tag);
      const clearing = tiles.filter((each, place) =>
        each.draw(view, offered.includes(place), marked === place),
      );
      arrange();
      for (const [order, each] of clearing.entries()) each.rollOff(order, view.rtl);
    },

    /**
     * Pencil a guess onto the fog, to count its letters by.
     * @param {string} text
     */
    pencil(text) {
      const letters = graphemes(text);
      const kept = letters.filter((letter) => /[\p{L}\p{N}]/u.test(letter));
      for (const [place, each] of tiles.entries()) each.pencil(kept[place] ?? "");
    },

    focus: () => lines.querySelector("button:enabled")?.closest("button")?.focus(),
    refuse: () => shake(board),

    /** Each tile hops in turn. */
    cheer() {
      for (const [place, each] of tiles.entries()) {
        animate(each.element, { translate: ["0 0", "0 -22%", "0 0"] }, 480, { delay: 300 + 40 * place });
      }
    },
  };
}

/**
 * @param {number} place
 * @param {() => void} onclick
 */
function tile(place, onclick) {
  const letter = h("span");
  const pencilled = h("span", { class: "pea-pencil", "aria-hidden": true });
  const fog = h("span", { class: "pea-puff" }, puff());
  const diamond = h("span", { class: "pea-vowel" });
  const element = h(
    "button",
    { type: "button", class: "pea-tile", onclick },
    letter,
    fog,
    pencilled,
    diamond,
  );

  return {
    element,

    /**
     * @param {View} view
     * @param {boolean} offered
     * @param {boolean} marked
     * @returns {boolean} Whether its fog has just cleared.
     */
    draw(view, offered, marked) {
      const text = view.tiles[place];
      const wasFogged = element.dataset.state === "fog";
      const unlit =
        !isOpen(view) && (view.last ? view.last.fogged.includes(place) : element.dataset.state !== "clear");
      const called = typeof view.last?.seat === "number";
      const vowel = view.vowels?.includes(place);
      element.dataset.state = text === null ? "fog" : !unlit ? "clear" : called ? "won" : "shown";
      element.dataset.marked = String(marked);
      element.disabled = !offered;
      const told = { n: place + 1, letter: text ?? "" };
      const sounded = vowel ? t("Tile {n}: fog, a vowel", told) : t("Tile {n}: fog, not a vowel", told);
      element.ariaLabel = text
        ? t("Tile {n}: {letter}", told)
        : view.vowels
          ? sounded
          : t("Tile {n}: fog", told);
      letter.textContent = text;
      fog.hidden = pencilled.hidden = text !== null;
      const found = text === null && Boolean(vowel);
      if (found && diamond.hidden) animate(diamond, { scale: [0, 1.5, 1] }, 420, { delay: 30 * place });
      diamond.hidden = !found;
      return wasFogged && text !== null;
    },

    /**
     * @param {number} order Among the tiles that clear together.
     * @param {boolean} rtl
     */
    async rollOff(order, rtl) {
      const rolling = h("span", { class: "pea-puff" }, puff());
      const way = rtl ? -1 : 1;
      element.append(rolling);
      const path = {
        translate: ["0 0", `${way * 45}% -40%`, `${way * 190}% -115%`],
        rotate: ["0deg", `${way * 50}deg`, `${way * 170}deg`],
        scale: [1, 1.15, 0.4],
        opacity: [1, 1, 0],
      };
      await animate(rolling, path, 750, { delay: 55 * order, easing: "ease-in-out" });
      rolling.remove();
    },

    /** @param {string} text */
    pencil(text) {
      pencilled.textContent = text;
    },
  };
}

/**
 * The arrow keys move among the tiles that can be chosen.
 * @param {KeyboardEvent & {currentTarget: HTMLElement}} event
 */
function moveFocus(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const offered = [...event.currentTarget.querySelectorAll("button")].filter((each) => !each.disabled);
  const from = offered.findIndex((each) => each.matches(":focus"));
  offered.at((from + (event.currentTarget.dir === "rtl" ? -step : step)) % offered.length)?.focus();
  event.preventDefault();
}
