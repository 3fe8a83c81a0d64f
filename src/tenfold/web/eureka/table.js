// Portholes' table: takes taps on the windows, and shows each move.

import { confirmed } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { hurried, shake } from "../ui/motion.js";
import { sound } from "../ui/sound.js";
import { WordTable } from "../words/table.js";
import { boat } from "./boat.js";
import { jetty } from "./jetty.js";
import { prompt } from "./notes.js";
import { reading } from "./portholes.js";
import { records } from "./record.js";
import { ending, wentWell } from "./results.js";
import { WINDOWS } from "./view.js";

/** @import { Opening, Session, View } from "./view.js" */

/** How long a computer seems to think: over its dice, and over the word. */
const THINKING_MS = { dice: 1100, word: 1600 };

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {import("../words/learn.js").Guide<View>} [guide]
 * @returns {Promise<import("../game/session.js").Table<View>>}
 */
export async function mount(root, session, guide) {
  const best = await records(session.frame);
  /** @type {WordTable<View>} */
  const table = new WordTable(root, session, {
    draw,
    send: (text) => table.guess(text, t("Wait for your turn to guess.")),
    keyAction(key) {
      if (/^\d$/.test(key)) return () => open(Number(key));
      return [" ", "Enter"].includes(key) && (() => table.play("pass"));
    },
  });
  const scene = boat(table, open, best);
  const dock = jetty(table, guide?.ending ?? (() => ending(session, best)), guide?.skip ?? table.hint);

  function draw() {
    const { view, choices, recap, note } = table;
    const notice = table.notice ?? (view.stage === "play" ? guide?.advise(view) : undefined);
    if (scene.draw(notice?.choice?.target?.tile) && !hurried()) sound("roll");
    dock.draw(notice?.choice?.kind);
    table.write(prompt(view, session.frame.seats, recap), notice);
    const mine = choices.length > 0 && view.to_move !== null;
    table.announce(table.notice?.text ?? (mine ? `${reading(view)} ${note.textContent}` : null));
  }

  /** @type {(number: number) => Promise<void>} */
  async function open(number) {
    const { view, choices } = table;
    if (session.busy) return table.defer(() => open(number));
    if (view.stage !== "play" || !choices.length || view.opened.includes(number)) return;
    const opening = view.openings.find(({ window }) => window === number);
    if (!opening) {
      sound("wrong");
      return shake(scene.ring(number));
    }
    if ((await confirmIfRuinous(opening, view)) && view === table.view)
      await table.move(table.find("open", WINDOWS.indexOf(number)));
  }

  fill(table.element, h("div", { class: "eu-stage" }, scene.elements, dock.element));

  return {
    lead: (step) =>
      table.lead(step, ["open", "pass"].includes(step.did?.kind ?? "") ? THINKING_MS.dice : THINKING_MS.word),

    step(step) {
      const { view, did, says } = step;
      const before = table.view;
      table.step(step, says.at(-1) ?? "");
      const paid = scene.settle(before, view);
      const ended = view.to_move === null && before.to_move !== null;
      if (hurried()) return;
      if (paid) sound("coins");
      if (ended && view.stage === "over") sound(wentWell(session.newest) ? "win" : "lose");
      else if (ended) sound(view.last?.result === "right" ? "right" : "wrong");
      else if (did?.kind === "open" || did?.kind === "reveal") sound("open");
    },

    render: (frame) => table.render(frame),
  };
}

/**
 * Ask before an opening that ends the game, or that leaves only a guess to save it.
 * @param {Opening} opening
 * @param {View} view
 */
function confirmIfRuinous({ window, cost, bankrupts, then, then_bankrupts }, { banks, to_move }) {
  const answers = /** @type {const} */ ([t("Open it"), t("Leave it shut")]);
  if (bankrupts) {
    const detail = t(
      "Window {window} costs {cost}, and your Bank holds {coins}. The game would end at once. You can guess instead.",
      { window, cost, coins: banks[to_move ?? 0] },
    );
    return confirmed(t("Go bankrupt?"), detail, ...answers);
  }
  const detail = t(
    "The other die must then open window {window}, which would bankrupt you. You would have to guess.",
    { window: then ?? 0 },
  );
  return !then_bankrupts || confirmed(t("Open window {window}?", { window }), detail, ...answers);
}
