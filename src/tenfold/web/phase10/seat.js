// One player's place at the table: who they are (U3), and their piles (U7) or the boxes of their phase.

import { isPerson } from "../game/games.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { capital, plural } from "../ui/text.js";
import { card, cardName, suitMark } from "./card.js";
import { redraw, tag, unseen } from "./parts.js";

/** @import { Session } from "../game/session.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Box, Phase, State } from "./state.js" */

/** @typedef {{text: string, number: number | null, low: number | null, high: number | null, color: string | null}} Label */

export class Seat {
  backs = h("div", { class: "p10-backs" });
  #plate = h("div", { class: "p10-who" });
  #piles = h("div", { class: "p10-piles" });

  /** @param {number} seat */
  constructor(seat) {
    this.seat = seat;
    this.aim = h("button", { class: "p10-aim", type: "button", "data-target": `seat ${seat}` });
    this.element = h(
      "section",
      { class: "p10-seat", "data-seat": seat },
      h(
        "div",
        { class: "p10-seat-inside" },
        h("div", { class: "p10-plate" }, this.backs, this.#plate),
        this.#piles,
      ),
      this.aim,
    );
  }

  /**
   * @param {State} state
   * @param {Session} session
   * @param {string[]} offered The targets that are lit or pointed at.
   */
  draw(state, session, offered) {
    const { seat, element } = this;
    const { view } = state;
    const name = state.name(seat);
    element.ariaLabel = name;
    element.toggleAttribute("data-turn", state.toMove === seat);
    this.aim.hidden = !offered.includes(`seat ${seat}`);
    redraw(this.aim, name, () => h("span", { class: "badge" }, `Skip ${name}`));
    const size = view.hand_sizes[seat];
    this.backs.hidden = !view.round;
    this.backs.style.setProperty("--cards", size);
    redraw(this.backs, size, () => [
      fan(Array.from({ length: size }, () => card(null))),
      h(
        "b",
        { class: "p10-count", "data-low": size > 0 && size < 3 },
        size,
        unseen(size === 1 ? " card" : " cards"),
      ),
    ]);
    this.#drawPlate(state, session);
    this.#drawPiles(state, offered);
  }

  /**
   * @param {State} state
   * @param {Session} session
   */
  #drawPlate(state, session) {
    const { seat } = this;
    const { view } = state;
    const { name, kind, stand_in } = state.frame.seats[seat];
    const skipped = view.waiting.includes(seat);
    const presence = stand_in ? "stand-in" : session.isAway(seat) ? "away" : "";
    const flag = skipped ? "skipped" : presence;
    const here = session.remote && kind === "human" && !presence;
    const [phase, wins, score] = [phaseTitle(view, seat), view.wins[seat], view.scores[seat]];
    redraw(this.#plate, [name, flag, here, phase, wins, score], () => [
      h(
        "h2",
        { class: "p10-name" },
        here && h("span", { class: "p10-here", role: "img", "aria-label": "Connected:" }),
        h("bdi", { class: "clipped" }, name),
        !isPerson(kind) && h("small", null, ` ${kind}`),
      ),
      h("p", { class: "p10-phase" }, phase),
      h(
        "p",
        { class: "p10-tally" },
        h(
          "span",
          { title: "Hands won" },
          icon("trophy"),
          wins,
          unseen(wins === 1 ? " hand won, " : " hands won, "),
        ),
        h("span", null, `· ${score} pts`),
      ),
      flag && h("span", { class: "badge p10-flag" }, capital(flag)),
    ]);
  }

  /**
   * @param {State} state
   * @param {string[]} offered
   */
  #drawPiles(state, offered) {
    const { seat } = this;
    const { view, laying } = state;
    /** @type {{cards: string[]}[]} */
    const piles = view.piles[seat];
    const mine = seat === state.seat && seat === view.seat && !state.covered && view.to_move !== null;
    /** @type {Phase | undefined} */
    const phase = mine
      ? (laying?.phase ?? (view.layable.length === 1 ? view.layable[0] : undefined))
      : undefined;
    const count = piles.length || (phase?.groups.length ?? 1);
    this.#piles.dataset.count = String(count);
    const sizes = piles.length ? piles.map(({ cards }) => cards.length) : boxSizes(phase, laying?.boxes);
    const shares = sizes.map((size) => `minmax(32%, ${size + 0.5}fr)`);
    this.#piles.style.setProperty("--shares", shares.join(" ") || "none");
    redraw(this.#piles, count, () => Array.from({ length: count }, () => h("div", { class: "p10-place" })));
    [...this.#piles.children].forEach((place, index) => {
      if (piles.length) {
        const [target, label] = [`pile ${seat}.${index}`, view.pile_labels[seat][index]];
        const ends = offered.includes(`${target} low`) || offered.includes(`${target} high`);
        const { cards } = piles[index];
        redraw(place, [target, cards], () => pile(target, cards, label, state.name(seat)));
        for (const end of place.querySelectorAll("button.p10-end")) end.toggleAttribute("hidden", !ends);
      } else if (phase) {
        const [{ text }, filling] = [phase.groups[index], laying?.boxes[index]];
        redraw(place, [text, filling ?? null], () => box(index, text, filling));
      } else {
        const text = needs(state, seat);
        redraw(place, text, () => h("p", { class: "p10-needs" }, text));
      }
    });
  }
}

/**
 * @param {Phase | undefined} phase
 * @param {Box[] | undefined} boxes
 */
function boxSizes(phase, boxes) {
  return phase?.groups.map(({ size }, place) => Math.max(size, boxes?.[place].cards.length ?? 0)) ?? [];
}

/**
 * @param {any} view
 * @param {number} seat
 */
function phaseTitle(view, seat) {
  const left = view.todo[seat].length;
  // Between hands the piles of the last one are still on the table, so its phase is too.
  const number = (view.result ?? view).phases[seat];
  return view.rules.any_order && !view.piles[seat].length ? `${left} to go` : `Phase ${number}`;
}

/**
 * @param {State} state
 * @param {number} seat
 */
function needs(state, seat) {
  const { view } = state;
  const todo = view.todo[seat];
  if (view.rules.any_order && todo.length > 1) return `Any of phases ${spans(todo)}`;
  return capital(state.phaseText((view.result ?? view).phases[seat]));
}

/**
 * "1–4, 7".
 * @param {number[]} numbers
 */
function spans(numbers) {
  const lows = numbers.filter((number) => !numbers.includes(number - 1));
  const highs = numbers.filter((number) => !numbers.includes(number + 1));
  return lows.map((low, place) => (low === highs[place] ? low : `${low}–${highs[place]}`)).join(", ");
}

/**
 * Cards in a row, which overlap as much as they must. The two ends always show.
 * @param {Element[]} cards
 */
function fan(cards) {
  return h(
    "span",
    { class: "p10-fan" },
    cards.map((each) => h("span", null, each)),
  );
}

/**
 * @param {string} target
 * @param {string[]} codes
 * @param {Label} label
 * @param {string} owner
 */
function pile(target, codes, label, owner) {
  const { low, high } = label;
  const whose = `${owner === "You" ? "Your" : `${owner}’s`} ${label.text}`;
  const cards = codes.map((code, place) =>
    card(code, { silent: true, standsFor: code === "W" && low ? low + place : null }),
  );
  /** @type {(end: string, value: number) => Child} */
  const end = (end, value) =>
    h(
      "button",
      { class: "p10-end", type: "button", "data-target": `${target} ${end}`, "data-end": end },
      h("span", { class: "badge" }, unseen(`${whose}, ${end} end: `), value),
    );
  const name = `${whose}, ${plural(codes.length, "card")}`;
  return [
    h(
      "button",
      {
        class: "p10-pile",
        type: "button",
        "data-target": target,

        style: { "--cards": codes.length },
      },
      fan(cards),
      tag(h("b", null, shortLabel(label)), h("span", null, `×${codes.length}`)),
      unseen(name),
    ),
    low && high && [end("low", low - 1), end("high", high + 1)],
  ];
}

/** @param {Label} label */
function shortLabel({ text, number, low, high, color }) {
  const words = low ? `${low}–${high}` : number ? `${number}s` : text.split(" ")[0];
  return [color && suitMark(color), words];
}

/**
 * @param {number} place
 * @param {string} text
 * @param {Box} [filling]
 */
function box(place, text, filling) {
  const { cards = [], good = false } = filling ?? {};
  const held = cards.map((each) => cardName(each.code)).join(", ") || "empty";
  const faces = cards.map(({ id, code }) => h("span", { "data-id": id }, card(code, { silent: true })));
  const label = tag(good && icon("check"), h("span", { class: "clipped" }, text));
  return h(
    "button",
    {
      class: "p10-pile p10-box",
      type: "button",
      "data-target": `box ${place}`,
      "data-good": good,
      style: { "--cards": cards.length },
    },
    cards.length ? [fan(faces), label, unseen(capital(text))] : capital(text),
    unseen(`, box ${place + 1}: ${held}`),
  );
}
