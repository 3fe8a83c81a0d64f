// Steps through a hand: the table, what happens at this step, and the controls.

import { cardName } from "../phase10/card.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { phases } from "./answer.js";
import { cloth } from "./cloth.js";
import { verdict } from "./findings.js";

/** @import { HandReview } from "./answer.js" */

await loadStyles("./replay.css", import.meta.url);

/** Luck smaller than this share of a phase is called ordinary. */
const NOTABLE_LUCK = 0.05;

/**
 * @param {HandReview} review
 * @param {(step: number) => void} onStep
 * @param {AbortSignal} signal
 */
export function replay(review, onStep, signal) {
  const last = review.steps.length - 1;
  const costly = review.choices.map((choice) => choice.step).sort((a, b) => a - b);
  let place = 0;

  const table = h("div", { class: "review-cloth", "data-players": review.names.length });
  const caption = h("div", { class: "review-caption review-verdict", role: "status" });
  const room = review.steps.map(
    ({ choice }, step) => choice && h("div", { class: "review-room review-verdict" }, told(review, step)),
  );
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": "Move" });
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  const previous = iconButton("left", "Previous move", () => show(place - 1), { kind: "" });
  const next = iconButton("right", "Next move", () => show(place + 1), { kind: "primary" });
  const toCostly = () => show(costly.find((step) => step > place) ?? costly[0]);
  const flags = costly.map((step) => h("i", { style: { "--along": String(step / last) } }));
  const controls = h(
    "div",
    { class: "review-controls" },
    h("div", { class: "review-slider" }, flags, slider),
    previous,
    next,
    costly.length > 0 &&
      button(h("span", null, "Next costly choice"), toCostly, {
        icon: "hint",
        class: "review-skip",
        title: "Next costly choice",
      }),
  );
  const element = h(
    "section",
    { class: "review-replay", "aria-label": "Replay, with all cards face up", tabindex: -1 },
    table,
    h("div", { class: "review-dock" }, room, caption, controls),
  );

  /** @param {number} step */
  function show(step) {
    place = Math.min(last, Math.max(0, Math.trunc(step)));
    element.dataset.step = String(place);
    slider.valueAsNumber = place;
    slider.setAttribute("aria-valuetext", `${place} of ${last}`);
    previous.ariaDisabled = String(place === 0);
    next.ariaDisabled = String(place === last);
    fill(table, cloth(review, place));
    fill(caption, told(review, place));
    onStep(place);
  }

  /** @param {number} step */
  function jump(step) {
    show(step);
    element.focus({ preventScroll: true });
    // Where a crowded table can't all fit, the player's own cards and the words matter most.
    element.scrollIntoView({ block: element.offsetHeight > innerHeight ? "end" : "nearest" });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const inside = event.target instanceof Node && element.contains(event.target);
    // Away from the replay, Home and End scroll the page.
    const ends = inside ? { Home: 0, End: last } : {};
    /** @type {Record<string, number | undefined>} */
    const keys = { ArrowLeft: place - 1, ArrowRight: place + 1, ...ends };
    const step = keys[event.key];
    const taken = event.target === slider || event.target instanceof HTMLSelectElement;
    if (step === undefined || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(step);
  }

  addEventListener("keydown", onKey, { signal });
  show(0);
  return { element, jump };
}

/**
 * @param {HandReview} review
 * @param {number} place
 */
function told({ steps, names, deal, turns }, place) {
  const { says, move, choice } = steps[place];
  const drawn = move === "draw" && steps[place + 1].drawn;
  const luck = place ? turns.find((turn) => turn.step === place && turn.card)?.luck : deal;
  if (choice) return verdict(choice, `Turn ${choice.turn}`);
  // On the last step, the table shows everyone's points.
  const lines = (move ? says : says.slice(0, 1)).join(" ").replace(/\{(\d)\}/g, (_, seat) => names[seat]);
  return [
    h("span", { class: "review-says" }, lines, drawn && ` It was the ${cardName(drawn)}.`),
    luck !== undefined && fortune(luck, place ? "draw" : "deal"),
  ];
}

/**
 * @param {number} luck
 * @param {string} what
 */
function fortune(luck, what) {
  const word = Math.abs(luck) < NOTABLE_LUCK ? "Ordinary" : luck > 0 ? "Lucky" : "Unlucky";
  return h(
    "span",
    { class: "review-grade" },
    h("span", { class: "badge", "data-grade": word.toLowerCase() }, `${word} ${what}`),
    h("b", null, ` ${phases(luck)}`),
  );
}
