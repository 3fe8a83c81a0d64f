// Phase mode (U6): filling the phase's boxes by hand, or from the game's proposal.

import { refusedWith } from "../net/refusal.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { capital } from "../ui/text.js";

/** @import { Held } from "./hand.js" */
/** @import { Laying, Phase } from "./state.js" */
/** @import { Turn } from "./turn.js" */

export class PhaseMode {
  /** @param {Turn} turn */
  constructor(turn) {
    this.turn = turn;
    this.state = turn.state;
  }

  /** The phases to choose from: one, unless they go in any order. @returns {Phase[]} */
  get #phases() {
    const { covered, view } = this.state;
    return covered || view.to_move === null ? [] : view.layable;
  }

  async toggle() {
    const { state } = this;
    sound("tap");
    if (state.down) return this.turn.changed({ text: "Your phase is down. Now hit on any pile." });
    const phase = state.laying ? undefined : await this.#choose(this.#phases);
    state.laying = phase ? emptyLaying(phase) : null;
    if (!phase) state.selected = [];
    state.aiming = false;
    this.turn.changed();
  }

  /** Lay down full boxes, or else fill them with a proposal. */
  async advance() {
    const { state, turn } = this;
    if (!turn.ready()) return;
    if (!state.laying || state.nextBox >= 0) return this.#propose();
    const { phase, boxes } = state.laying;
    const groups = boxes.map((box) => box.cards.map((held) => held.code).join(" ")).join(" / ");
    const cards = boxes.flatMap((box) => box.cards);
    await turn.send(`lay ${state.view.rules.any_order ? `${phase.number}: ` : ""}${groups}`, "action", cards);
  }

  /**
   * Put a whole laying in the boxes.
   * @param {number | undefined} number
   * @param {string[][]} groups
   */
  stage(number, groups) {
    const phase = this.#phases.find((each) => each.number === number) ?? this.#phases[0];
    const cards = this.state.hand.find(groups.flat());
    const boxes = groups.map((group) => ({ cards: cards.splice(0, group.length), good: true }));
    Object.assign(this.state, { laying: { phase, boxes }, selected: [], aiming: false });
  }

  /**
   * A tap on a box is judged at once. Dropped cards come one by one, so they are judged when there are enough.
   * @param {number} place
   * @param {Held[]} cards
   * @param {boolean} dropped
   */
  async fill(place, cards, dropped) {
    const { state, turn } = this;
    if (!state.laying) {
      await this.toggle();
      if (!dropped) return;
    }
    const { laying } = state;
    if (!laying) return;
    const box = laying.boxes[place];
    if (!cards.length) {
      // They come back selected, so that changing one card does not mean picking them all again.
      state.selected = box.cards;
      laying.boxes[place] = { cards: [], good: false };
      return turn.changed();
    }
    const patient = dropped || box.cards.length > 0;
    const filled = { cards: [...box.cards, ...cards], good: false };
    laying.boxes[place] = filled;
    state.selected = [];
    turn.changed();
    if (patient && filled.cards.length < laying.phase.groups[place].size) return sound("discard");

    const question = { question: "group", phase: laying.phase.number, box: place };
    const { answer, reason } = await this.#ask({ ...question, cards: filled.cards.map((held) => held.code) });
    if (state.laying !== laying || laying.boxes[place] !== filled) return;
    if (!answer) {
      state.laying = emptyLaying(laying.phase);
      return turn.refuse(reason, `box ${place}`);
    }
    laying.boxes[place] = { cards: state.hand.find(answer.cards, filled.cards), good: true };
    sound("chime");
    turn.changed();
    turn.board.focus(state.nextBox < 0 ? "action" : "hand");
  }

  async #propose() {
    const { state, turn } = this;
    const ready = this.#phases.filter((phase) => this.#ready(phase));
    const phase = state.laying?.phase ?? (ready.length ? await this.#choose(ready) : this.#phases[0]);
    if (!phase) return;
    const { version } = state.frame;
    state.pressed = "action";
    turn.board.draw();
    const { answer, reason } = await this.#ask({ question: "laying", phase: phase.number });
    state.pressed = "";
    if (state.frame.version !== version || turn.session.busy) return;
    if (!answer) return turn.refuse(reason);
    this.stage(answer.phase, answer.groups);
    sound("chime");
    turn.changed();
    turn.board.focus("action");
  }

  /** @param {Record<string, unknown>} question */
  async #ask(question) {
    try {
      return { answer: await this.turn.session.call("ask", { question }), reason: "" };
    } catch (error) {
      if (refusedWith(error, 422)) return { reason: error.message };
      complain(error);
      return { reason: "That couldn’t be checked. Try again." };
    }
  }

  /** @param {Phase} phase */
  #ready(phase) {
    return this.state.may("lay").some((move) => (move.phase ?? phase.number) === phase.number);
  }

  /**
   * @param {Phase[]} phases
   * @returns {Promise<Phase | undefined>}
   */
  async #choose(phases) {
    if (phases.length < 2) return phases[0];
    /** @type {Phase | undefined} */
    let chosen;
    const choices = phases.map((phase, place) => {
      const choose = () => {
        chosen = phase;
        close();
      };
      const ready = this.#ready(phase) && h("span", { class: "badge" }, "Ready");
      const label = [h("b", null, phase.number), " ", h("span", null, capital(phase.text)), ready];
      return button(label, choose, { class: "p10-choice", autofocus: !place });
    });
    const { close, closed } = sheet("Which phase?", h("div", { class: "p10-choices" }, choices));
    await closed;
    return chosen;
  }
}

/**
 * @param {Phase} phase
 * @returns {Laying}
 */
function emptyLaying(phase) {
  return { phase, boxes: phase.groups.map(() => ({ cards: [], good: false })) };
}
