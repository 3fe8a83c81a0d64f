// The review of a Phase 10 game, or of one of its hands.

import { call } from "../net/api.js";
import { refusedWith } from "../net/refusal.js";
import { button, select } from "../ui/controls.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { deadEnd, go, page } from "../ui/page.js";
import { fetchReview } from "./answer.js";
import { chart } from "./chart.js";
import { costlyChoices, handList, method, summary } from "./findings.js";
import { replay } from "./replay.js";

/** @import { Frame } from "../net/api.js" */
/** @import { HandReview, Review } from "./answer.js" */
/** @typedef {(round?: number | null, step?: number) => string} Address */

await loadStyles("./review.css", import.meta.url);

/**
 * @param {HTMLElement} root
 * @param {import("../main.js").Route} route
 */
export async function show(root, { params: [id, number], query, signal }) {
  const round = number ? Number(number) : undefined;
  const back = `#/game/${id}`;
  const title = round ? `Hand ${round} review` : "Game review";
  const tools = h("div", { class: "review-tools" });
  const waiting = h(
    "p",
    { class: "review-waiting panel", role: "status" },
    "The coach is studying your moves…",
  );
  const body = h("div", { class: "review-body" }, waiting);
  page(root, { title, back, wide: true }, tools, body);
  root.classList.add("review");
  root.querySelector("h1")?.focus({ preventScroll: true });

  try {
    /** @type {Frame} */
    const frame = await call("show", { id });
    const seat = query.has("seat") ? Number(query.get("seat")) : frame.seat;
    const review = await fetchReview(frame, seat, round);
    if (signal.aborted) return;
    const shared = frame.seats.filter((each) => each.mine).length > 1;
    /** @type {Address} */
    const address = (hand, step) => link(id, hand, shared ? seat : undefined, step);
    fill(tools, handLinks(review, address), shared && playerChoice(frame, review));
    tools.querySelector("[aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
    const footer = h("div", { class: "review-foot stack" }, method(), button("Back to the game", back));
    if (round) showHand(body, /** @type {HandReview} */ (review), Number(query.get("step")), signal);
    else showGame(body, review, address);
    body.append(footer);
  } catch (error) {
    if (!refusedWith(error, 403, 422)) throw error;
    if (signal.aborted) return;
    deadEnd(root, "Nothing to review", error.message, button("Back to the game", back, { kind: "primary" }));
  }
}

/**
 * @param {string} id
 * @param {number | null} [round]
 * @param {number} [seat]
 * @param {number} [step]
 */
function link(id, round, seat, step) {
  const query = [seat !== undefined && `seat=${seat}`, step && `step=${step}`].filter(Boolean).join("&");
  return `#/review/${id}${round ? `/${round}` : ""}${query && `?${query}`}`;
}

/**
 * @param {Review} review
 * @param {Address} address
 */
function handLinks({ round, finished }, address) {
  /** @param {number | null} hand */
  const tab = (hand) =>
    h(
      "a",
      { href: address(hand), "aria-current": hand === round ? "page" : null },
      hand ? [h("span", { class: "visually-hidden" }, "Hand "), hand] : "All hands",
    );
  const hands = Array.from({ length: finished }, (_, place) => tab(place + 1));
  return h("nav", { class: "review-hands", "aria-label": "Hands" }, tab(null), hands);
}

/**
 * @param {Frame} frame
 * @param {Review} review
 */
function playerChoice({ id, seats }, review) {
  const mine = seats.flatMap(({ name, mine }, value) => (mine ? [{ value, label: name }] : []));
  const choice = select(mine, review.seat, (seat) => go(link(id, review.round, seat), { replace: true }));
  return h("label", { class: "review-player" }, "Player", choice);
}

/**
 * @param {HTMLElement} body
 * @param {Review} review
 * @param {Address} address
 */
function showGame(body, review, address) {
  const columns = review.hands.map(({ round, luck, lost }) => {
    return { label: String(round), name: `Hand ${round}`, luck, lost, action: address(round) };
  });
  body.dataset.of = "game";
  fill(
    body,
    summary(review),
    chart("Hand by hand", columns).element,
    costlyChoices(review, ({ round, step }) => address(round, step)),
    handList(review, address),
  );
}

/**
 * @param {HTMLElement} body
 * @param {HandReview} review
 * @param {number} firstStep
 * @param {AbortSignal} signal
 */
function showHand(body, review, firstStep, signal) {
  const starts = [0, ...review.turns.map((turn) => turn.step)];
  /** @param {number} step */
  const turnAt = (step) => starts.filter((start) => start <= step).length - 1;
  const columns = [{ step: 0, luck: review.deal, lost: 0 }, ...review.turns].map(
    ({ step, luck, lost }, turn) => {
      const lapse = review.steps.find(({ choice }) => choice?.turn === turn)?.choice;
      const [label, name] = turn ? [String(turn), `Turn ${turn}`] : ["Deal", "Deal"];
      return { label, name, luck, lost, action: () => player.jump(lapse?.step ?? step) };
    },
  );
  const drawing = chart("Turn by turn", columns);
  const player = replay(review, (step) => drawing.point(turnAt(step)), signal);
  body.dataset.of = "hand";
  fill(
    body,
    summary(review),
    costlyChoices(review, (choice) => () => player.jump(choice.step)),
    player.element,
    drawing.element,
  );
  if (firstStep) player.jump(firstStep);
}
