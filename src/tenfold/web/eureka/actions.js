// The buttons along the bottom, for each thing that the table can be waiting for.

import { proofButton } from "../game/fingerprint.js";
import { button, iconButton } from "../ui/controls.js";
import { confirm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { shake } from "../ui/motion.js";
import { share } from "../ui/share.js";
import { openWords } from "./words.js";

/** @import { Session } from "../game/session.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Opening, View } from "./view.js" */

const MAX_GUESS_LENGTH = 150;
/** Marks the control that takes the focus, so that Space or Enter does the obvious thing. */
const OBVIOUS = { "data-obvious": true };

/** @param {Child[]} buttons */
const row = (...buttons) => h("div", { class: "eu-buttons" }, buttons);

/** @param {View} view */
function stake({ stage, stake, guess_bankrupts }) {
  const amount = h("strong", null, stake);
  const odds = guess_bankrupts
    ? ["wins ", amount, " or ", h("strong", { class: "eu-danger" }, "bankrupts")]
    : ["wins or loses ", amount];
  return h("p", { class: "eu-stake" }, stage === "play" ? "A guess now " : "This guess ", odds);
}

/**
 * @param {View} view
 * @param {boolean} mine
 * @param {import("./keys.js").Controls} on
 */
export function turnActions(view, mine, on) {
  const disabled = !mine;
  const canPass = mine && view.can_pass;
  /** @param {"typed" | "aloud"} way */
  const guess = (way) => button(way === "typed" ? "Guess" : "Guess aloud", () => on.guess(way), { disabled });
  // Pass stays pressable with dice unused, so that the game can say why not.
  const state = canPass ? { kind: "primary", ...OBVIOUS } : { disabled, "aria-disabled": true };
  return [
    stake(view),
    row(
      view.ways.map(guess),
      button("Pass", () => on.move("pass"), { icon: "dice", ...state }),
    ),
  ];
}

/**
 * @param {View} view
 * @param {(text: string) => void} onGuess
 * @param {() => void} onCancel
 */
export function typedGuess(view, onGuess, onCancel) {
  // A phone that corrects the spelling would be playing the game.
  const unaided = { autocomplete: "off", autocorrect: "off", autocapitalize: "none", spellcheck: "false" };
  const named = { "aria-label": "Your guess", placeholder: "Type your guess", enterkeyhint: "go" };
  const input = h("input", {
    class: "input",
    dir: "auto",
    maxlength: MAX_GUESS_LENGTH,
    ...unaided,
    ...named,
    ...OBVIOUS,
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) return onGuess(input.value.trim());
    shake(input);
    input.focus();
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    onCancel();
  };
  const form = h(
    "form",
    { class: "eu-buttons eu-guess", onsubmit, onkeydown },
    iconButton("close", "Don’t guess yet", onCancel, { kind: "" }),
    input,
    h("button", { class: "button primary" }, "Guess"),
  );
  return [stake(view), form];
}

/**
 * @param {View} view
 * @param {() => void} onReveal
 * @param {() => void} onCancel
 */
export function spokenGuess(view, onReveal, onCancel) {
  return [
    stake(view),
    row(button("Not yet", onCancel), button("Show the answer", onReveal, { kind: "primary", ...OBVIOUS })),
  ];
}

/**
 * @param {View} view
 * @param {boolean} mine
 * @param {(move: string) => void} onMove
 */
export function confirmActions(view, mine, onMove) {
  const disabled = !mine;
  const no = button("No", () => onMove("no"), { icon: "close", disabled });
  return [
    stake(view),
    row(
      no,
      button("Yes", () => onMove("yes"), { icon: "check", disabled }),
    ),
  ];
}

/** @param {Session} session */
function wordsSoFar(session) {
  return iconButton("list", "Words", () => openWords(session), { kind: "" });
}

/**
 * @param {Session} session
 * @param {(move: string) => void} onMove
 */
export function nextActions(session, onMove) {
  return row(
    wordsSoFar(session),
    button("Next word", () => onMove("next"), { kind: "primary", ...OBVIOUS }),
  );
}

/**
 * @param {View} view
 * @param {Session} session
 */
export function finalActions({ share: result }, session) {
  const main = { kind: "primary", ...OBVIOUS };
  const buttons = result
    ? [
        button("Streak", "#/daily", { icon: "flame" }),
        button("Share", () => shareResult(result), { icon: "share", ...main }),
      ]
    : [button("Rematch", () => session.rematch()), button("New game", () => session.newGame(), main)];
  return [session.frame.seed && proofButton(session.frame), row(wordsSoFar(session), buttons)];
}

/** @param {string} text */
export function shareResult(text) {
  return share(text, "Your result is copied. It gives no word away.");
}

/**
 * Two buttons, of which the second is the obvious one.
 * @param {[string, import("../ui/controls.js").Action]} other
 * @param {[string, import("../ui/controls.js").Action]} main
 */
export function eitherOr(other, main) {
  return row(button(...other), button(...main, { kind: "primary", ...OBVIOUS }));
}

/**
 * Ask before an opening that ends the game, or that leaves only a guess to save it.
 * @param {Opening} opening
 * @param {View} view
 */
export function dares({ window, cost, bankrupts, then, then_bankrupts }, { banks, to_move }) {
  if (!bankrupts && !then_bankrupts) return true;
  const bank = banks[to_move ?? 0];
  const detail = bankrupts
    ? `It costs ${cost} and your Bank holds ${bank}, so the game would end at once. You can still guess instead.`
    : `The other die’s window costs ${then}, and you would have ${bank - cost} left. Only a guess could save you.`;
  const question = bankrupts ? `Window ${window} would bankrupt you` : `Window ${window} leaves you short`;
  return confirm(question, { detail, yes: "Open it anyway", no: "Go back" });
}
