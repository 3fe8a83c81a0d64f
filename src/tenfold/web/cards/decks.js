// The boats that are moored in the basin: each player's face, name and cards, and the cargo on their deck.

import { boatColour } from "../art/boats.js";
import { cardName, goodsIcon } from "../art/cards.js";
import { lantern, star } from "../art/scenery.js";
import { isSlow } from "../game/pace.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { unseen } from "../ui/parts.js";
import { boatOptions } from "./canal.js";
import { card, nameTag, placeButton, portrait, redraw, scenery } from "./parts.js";
import { bow, cabin } from "./pictures.js";

/** @import { Session } from "../game/session.js" */
/** @import { State } from "./state.js" */
/** @import { Pile, Plate } from "./types.js" */

export class Deck {
  #hold = h("div", { class: "ct-hold" });
  #piles = h("div", { class: "ct-piles" });
  #hull = scenery("ct-hull");
  #remark = h("span", { class: "ct-remark" });
  #flag = scenery("ct-flag");

  /** @param {number} seat */
  constructor(seat) {
    this.seat = seat;
    this.skipper = h("button", { class: "ct-skipper", type: "button", "data-command": `seat ${seat}` });
    this.skipper.dataset.speaker = String(seat);
    const parts = [
      this.skipper,
      scenery("ct-cabin", cabin()),
      this.#hold,
      this.#piles,
      this.#hull,
      this.#flag,
      scenery("ct-bow", bow(), scenery("ct-lantern", lantern())),
    ];
    const boat = h("div", { class: "ct-deck-boat" }, parts);
    this.element = h("section", { class: "ct-deck", "data-seat": seat }, boat);
  }

  /**
   * @param {State} state
   * @param {Session} session
   */
  draw(state, session) {
    const { seat, element } = this;
    const { position, remark } = state;
    const { cards, piles, open, plates, standing, record, flag } = position.players[seat];
    const { name, rival, stand_in } = state.frame.seats[seat];
    const turn = (state.acting ?? position.to_move) === seat;
    const near = seat === state.seat;
    const mood = state.moods.get(seat) ?? (turn ? "thinking" : "calm");
    const word =
      flag || (stand_in ? t("Stand-in") : session.isAway(seat) && !isSlow(state.frame) ? t("Away") : "");
    const shown = near ? null : open;
    const taken = near ? undefined : state.taken.get(seat);

    element.ariaLabel = name;
    element.style.setProperty("--paint", boatColour(boatOptions(state, seat)));
    element.toggleAttribute("data-turn", turn);
    element.toggleAttribute("data-near", near);
    element.toggleAttribute("data-open", Boolean(shown?.length));
    const option = state.options.findIndex(({ kind, target }) => kind === "skip" && target?.seat === seat);
    if (option < 0) delete element.dataset.option;
    else element.dataset.option = String(option);
    element.dataset.piles = String(piles.length);
    const about = [`${name}: ${tn("{n} card", "{n} cards", cards)}`, standing, record, word]
      .filter(Boolean)
      .join(", ");
    redraw(this.skipper, [rival, about, mood, position.round], () => [
      unseen(about),
      portrait(state, seat, mood),
      position.round > 0 && h("b", { class: "ct-count", "aria-hidden": true, "data-low": cards < 3 }, cards),
    ]);
    redraw(this.#hull, [state.names, plates], () => [nameTag(state, seat), this.#remark, plates.map(plate)]);
    redraw(this.#flag, word, () => word);
    redraw(this.#hold, [cards, shown, taken], () => [
      fan(
        shown?.map((code, outfit) => card(code, { outfit: outfit % 6 })) ??
          Array.from({ length: cards - (taken ? 1 : 0) }, () => card(null)),
      ),
      !shown &&
        taken &&
        h("span", { class: "ct-taken" }, card(taken), unseen(t("Took {card}", { card: cardName(taken) }))),
    ]);
    redraw(this.#piles, piles.length, () =>
      piles.map((_, at) => placeButton(`pile ${seat}.${at}`, "ct-pile")),
    );
    for (const [at, pile] of piles.entries()) {
      const button = this.#piles.children[at];
      button.ariaLabel = `${name}: ${pile.text}`;
      if (pile.counted) button.ariaLabel += `, ${tn("{n} card", "{n} cards", pile.cards.length)}`;
      redraw(button, pile, () => crate(pile, state.duckOutfits.on(`pile ${seat}.${at}`, pile.cards)));
    }
    redraw(this.#remark, remark?.seat === seat && remark, () => remark?.seat === seat && remark.text);
  }
}

/** @param {Plate} plate */
function plate({ kind, text, short }) {
  const content = short ? [h("span", null, text), h("span", null, short)] : text;
  return h("b", { class: "ct-plate", "data-kind": kind }, kind === "wins" && star(), content);
}

/** @param {HTMLElement[]} cards */
function fan(cards) {
  return scenery(
    "ct-fan",
    cards.map((each) => h("span", null, each)),
  );
}

/**
 * The cards stand in a crate, whose label says what fits. On a crowded table only the crate shows.
 * @param {Pile} pile
 * @param {(number | undefined)[]} outfits
 */
function crate({ cards, goods, numbers, counted, standsFor }, outfits) {
  const faces = cards.map((code, at) => card(code, { standsFor: standsFor[at], outfit: outfits[at] }));
  const label = [
    goods && h("span", { class: "ct-goods" }, goodsIcon(goods)),
    numbers && h("b", null, numbers),
    counted && h("span", { class: "ct-size" }, `×${cards.length}`),
  ];
  return h(
    "span",
    { class: "ct-crate", style: { "--cards": String(cards.length) } },
    fan(faces),
    scenery("ct-crate-label", label),
  );
}
