// The card table's selection logic, run by test_table_game.py.

import assert from "node:assert/strict";
import { test } from "node:test";
import { splitName } from "../../src/tenfold/web/cards/names.js";
import { State } from "../../src/tenfold/web/cards/state.js";
import { scored } from "../../src/tenfold/web/ui/text.js";

const ORDER = { id: 0, groups: [{ size: 2 }, { size: 3 }] };
let games = 0;

function table(hand, choices = []) {
  const players = [null, 0].map((delivered) => ({ delivered, piles: [] }));
  const position = {
    seat: 0,
    to_move: 0,
    round: 1,
    hand: hand.split(" "),
    orders: [ORDER],
    players,
    wharves: [[]],
  };
  const frame = {
    id: ++games,
    seat: 0,
    seats: [{ mine: true }, { mine: false }],
    choices,
    aids: null,
    log: [],
  };
  const state = new State(frame, position, { sorting: { stored: "sorting", usual: "goods" } });
  state.settle(frame, position);
  return [state, (code) => state.hand.find([code])[0]];
}

const discard = (card, wharf) => ({
  move: `${card}/${wharf}`,
  kind: "discard",
  cards: [card],
  target: { wharf },
});
const codes = (cargo) => cargo.boxes.map(({ slots }) => slots.map((held) => held?.code ?? "_").join(" "));

test("a selected card lights its own places, and a second tap puts it down", () => {
  const add = { kind: "add", cards: ["A1"], target: { seat: 1, pile: 0 } };
  const [state, held] = table("A1 F2", [add, discard("A1", 0), discard("F2", 0)]);
  assert.deepEqual(state.lit, ["pile 1.0"]);
  state.select(held("F2"));
  assert.deepEqual(state.lit, ["wharf 0"]);
  state.select(held("A1"));
  assert.deepEqual(state.lit, ["pile 1.0", "wharf 0"]);
  state.select(held("F2"));
  assert.deepEqual([state.picked.length, state.lit], [2, ["pile 1.0"]]);
  for (const code of ["A1", "F2"]) state.select(held(code));
  assert.equal(state.selected, null);
});

test("of two twins, the one that was played leaves, and advice points at the one that is selected", () => {
  const [state] = table("A1 A1 F2");
  const [first, second] = state.hand.cards;
  state.hint = { choice: discard("A1", 1) };
  state.select(second);
  assert.deepEqual(state.pointed, { cards: [second], places: ["wharf 1"] });
  state.leaving = [first];
  state.show({ ...state.position, hand: ["A1", "F2"] });
  assert.equal(state.hand.cards[0], second);
});

test("a card that is taken out of a box leaves a gap there, and no other box changes", () => {
  const [state, held] = table("A7 F7 A1 F2 H3 D");
  state.propose(ORDER, [
    ["A7", "F7"],
    ["A1", "F2", "H3"],
  ]);
  state.select(held("F2"));
  assert.deepEqual([codes(state.cargo), state.lit], [["A7 F7", "A1 _ H3"], ["box 1"]]);
  state.select(held("D"));
  assert.deepEqual(codes(state.cargo), ["A7 F7", "A1 D H3"]);
  assert.deepEqual([state.cargo.boxes[0].good, state.cargo.awaitsVerdict(1)], [true, true]);
});

test("no two Ducks dress alike, and one that is discarded keeps its outfit", () => {
  const [state] = table("D D D");
  const outfits = state.hand.cards.map((held) => state.duckOutfits.of(held));
  assert.equal(new Set(outfits).size, 3);
  state.leaving = [state.hand.cards[1]];
  state.show({ ...state.position, hand: ["D", "D"], wharves: [["A1", "D"]] });
  assert.equal(state.duckOutfits.on("wharf 0", ["A1", "D"])[1], outfits[1]);
});

test("names that start alike keep the letters that differ", () => {
  for (const names of [
    ["Maximilian Moore", "Maximilian Monk", "Maximilian Bell"],
    ["WWWWWWWWWWW1", "WWWWWWWWWWW2"],
    ["Alexandra", "Alexander", "Alexandre"],
  ]) {
    const parts = names.map((_, seat) => splitName(names, seat));
    assert.deepEqual(
      parts.map((each) => each.join("")),
      names,
    );
    assert.equal(new Set(parts.map(([, kept]) => kept)).size, names.length);
  }
  assert.deepEqual(splitName(["Ann", "Bo"], 0), ["Ann", "", ""]);
});

test("a score below zero has a true minus sign, as a Bank on the table has", () => {
  assert.equal(scored(-35, "coins"), "−35 coins");
});
