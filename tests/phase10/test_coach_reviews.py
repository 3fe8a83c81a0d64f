"""A review judges without hindsight, keeps luck apart from skill, and shows only finished hands."""

import json
import random
from collections import Counter
from functools import cache
from statistics import fmean, stdev

import pytest

from tenfold.match import records
from tenfold.phase10 import Game, bot, coach
from tenfold.phase10.coach import reviews, study
from tenfold.phase10.coach.judging import deal_luck, draw_luck
from tests.support import claims
from tests.support.pages import example
from tests.support.phase10 import FULL_DECK, HOUSE_RULES, dealt, play, playthrough, stack

#: Seat 1 can lay all ten cards, and so ends the hand on its first turn.
WINNER = "R7 B7 Y7 G7 R7 R8 B8 Y8 G8 R8"
GOES_OUT = "draw, lay R7 B7 Y7 G7 R7 / R8 B8 Y8 G8 R8, discard G11"


def played(level, last=1, seed=1, **options):
    """Seat 0 at this level against ``normal``, to the end of so many hands."""
    game = Game(**options, seed=seed)
    while not game.over and not (game.to_move is None and game.round == last):
        view = game.view(game.to_move or 0)
        game.play(bot("normal" if view.seat else level, 1).choose(view))
    return game


@cache
def reviewed(level):
    return coach.review(played(level, 8), 0)


def test_hards_own_play_shows_no_mistake_and_easy_loses_more_than_normal():
    easy, normal, hard = map(reviewed, ("easy", "normal", "hard"))
    assert (hard["lost"], hard["choices"], hard["sound"]) == (0, [], hard["judged"])
    assert hard["summary"]["headline"].startswith("Flawless play")
    assert easy["lost"] / easy["judged"] > normal["lost"] / normal["judged"] > 0


def test_a_games_review_is_small_and_marks_only_its_few_costliest_choices():
    review = reviewed("easy")
    costs = [choice["cost"] for choice in review["choices"]]
    assert costs == sorted(costs, reverse=True)
    assert len(costs) == 5
    assert [hand["round"] for hand in review["hands"]] == list(range(1, 9))
    assert review["luck"] == pytest.approx(sum(hand["luck"] for hand in review["hands"]), abs=0.01)
    assert "steps" not in review
    assert len(json.dumps(review)) < 8000


@pytest.mark.parametrize("options", HOUSE_RULES.values(), ids=HOUSE_RULES)
def test_a_hand_steps_through_as_it_was_played_and_every_criticism_is_true(options):
    game = played("easy", seed=3, **options)
    review = json.loads(json.dumps(records.review(game.record(), 0, 1)))
    assert [step["move"] for step in review["steps"]] == [*game.moves, None]
    again, seats = play(Game(**options, seed=3), "deal"), review["steps"][0]["seats"]
    for step in review["steps"][1:]:
        seats = [now or before for now, before in zip(step["seats"], seats, strict=True)]
        for seat, cards in enumerate(seats):
            assert Counter(cards["hand"]) == Counter(again.view(seat).hand)
            assert [pile["cards"] for pile in cards["piles"]] == [
                list(p.cards) for p in again.view(0).piles[seat]
            ]
        if choice := step.get("choice"):
            assert (step["to_move"], choice["played"]["move"]) == (0, step["move"])
            assert choice["better"]["move"] == coach.hint(again.view(0)).move
            claims.check(again, choice["better"]["move"], choice["better"]["text"])
        if step["move"]:
            again.play(step["move"])
    assert all(review["steps"][choice["step"]]["choice"] == choice for choice in review["choices"])
    assert len(review["choices"]) <= 3
    assert review["luck"] == pytest.approx(review["deal"] + sum(t["luck"] for t in review["turns"]), abs=0.02)


def test_a_missed_card_is_marked_with_the_better_move():
    game = dealt("R1 B1 Y1 G1 R1 R2 B2 Y2 G2 G9", WINNER, up="R2", stock="Y11 G11", moves=f"pass, {GOES_OUT}")
    worst = next(choice for choice in coach.review(game, 0, 1)["choices"] if choice["step"] == 1)
    assert (worst["turn"], worst["played"]["text"]) == (1, "Draw from the stock")
    assert worst["better"] == {"move": "take", "text": "Take the red 2: with it you can go out this turn."}


def test_laying_a_phase_that_the_coach_would_hold_back_is_a_slip_at_worst():
    moves = (
        "draw, lay R1 B2 W G4 W Y6 W R8, discard Y11, draw, lay R7 B7 Y7 G7 R7 / B8 B8 Y8 G8 Y8, discard G11"
    )
    hands = "R1 B2 G4 Y6 R8 W W W B1 G2", "R7 B7 Y7 G7 R7 B8 B8 Y8 G8 Y8"
    review = coach.review(dealt(*hands, stock="Y11 G11", start=[5, 1], moves=moves), 0, 1)
    choice = review["steps"][2]["choice"]
    assert "wait to lay" in choice["better"]["text"]
    assert choice["grade"] in ("close", "slip")


@pytest.mark.parametrize(("phase", "grade"), [(1, "mistake"), (7, "blunder")])
def test_throwing_away_the_hand_costs_more_on_a_hard_phase(phase, grade):
    hand, moves = "R1 B1 Y1 G1 R1 R2 B2 Y2 G2 R2", f"pass, {GOES_OUT}"
    game = dealt(hand, WINNER, stock="Y10 G11", moves=moves, start=[phase, 1])
    [worst] = coach.review(game, 0, 1)["choices"]
    assert worst["grade"] == grade
    assert worst["better"]["text"].endswith("you can go out this turn.")


@pytest.mark.parametrize("seed", range(3))
def test_redealing_what_the_player_never_saw_changes_no_verdict(seed):
    mine, theirs, stock = "R1 B1 Y1 R2 B2 G4 G6 G8 G10 W", "R7 B7 Y7 R8 B8 Y8 G5", "Y2 R12 G3 R11"
    moves = "deal, draw, discard W, draw, lay R7 B7 Y7 / R8 B8 Y8, discard G5, draw, discard R1"
    deck = stack(mine, theirs, up="R9", stock=stock)
    # Seat 1's last three cards, the card that it drew, and the rest of the stock.
    hidden, other = [17, 18, 19, 22, *range(24, 108)], deck.copy()
    for place, card in zip(
        hidden, random.Random(seed).sample([deck[p] for p in hidden], len(hidden)), strict=True
    ):
        other[place] = card

    def verdicts(deck):
        game = play(Game(decks=[deck], seed=repr(deck[17:20])), moves)
        list(playthrough(game, hands=1))
        review = coach.review(game, 0, 1)
        return review["deal"], review["turns"][:2], [step.get("choice") for step in review["steps"][:8]]

    assert verdicts(deck) == verdicts(other)
    assert sum(map(bool, verdicts(deck)[2])) >= 2


@pytest.mark.parametrize("options", [{}, {"any_order": True}, {"phase_list": ["set 3 + run 4", "parity 8"]}])
@pytest.mark.parametrize("last", ["R12 Y12", "R12 B9"], ids=["staying in", "going out"])
def test_the_order_and_grouping_of_layings_and_hits_changes_no_verdict(options, last):
    phase = 1 if "phase_list" in options else 2

    def lost(moves):
        game = dealt(f"R9 B9 Y9 G9 R3 B4 Y5 G6 {last}", stock="B2", start=[phase] * 2, **options)
        play(game, f"draw, lay {phase}: {moves}{', hit B9 0.0' * ('B9' in last)}, discard R12")
        list(playthrough(game, hands=1))
        steps = coach.review(game, 0, 1)["steps"][2 : game.moves.index("discard R12") + 1]
        return sum(step["choice"]["cost"] for step in steps if "choice" in step)

    ways = [
        "R9 B9 Y9 / R3 B4 Y5 G6, hit G9 0.0, hit B2 0.1",
        "R9 B9 Y9 / R3 B4 Y5 G6, hit B2 0.1, hit G9 0.0",
        "G9 Y9 B9 R9 / B2 R3 B4 Y5 G6",
        "G9 Y9 B9 / B2 R3 B4 Y5, hit G6 0.1, hit R9 0.0",
    ]
    assert len(set(map(lost, ways))) == 1
    assert "B9" not in last or lost(ways[0]) == 0


@pytest.mark.parametrize("options", [{}, {"phase_list": ["parity 4 + run 3"]}])
def test_hards_turns_are_still_sound_when_played_in_another_order(options):
    game, changed = Game(**options, players=3, hands=4, seed=2), 0
    while not game.over:
        seat = game.to_move or 0
        moves = [bot("hard", 1).choose(game.view(seat))]
        if moves[0].startswith(("lay", "hit")):
            trial = play(game.copy(), moves[0])
            while trial.to_move == seat and (hit := bot("hard", 1).choose(trial.view(seat))).startswith(
                "hit"
            ):
                trial.play(hit)
                moves.append(hit)
        # The piles are hit from last to first, each with its own cards in their order.
        laying = [move for move in moves if not move.startswith("hit")]
        other = laying + sorted(moves[len(laying) :], key=lambda hit: hit.split()[2], reverse=True)
        changed += other != moves
        play(game, ", ".join(other))
    assert changed
    assert [coach.review(game, seat)["choices"] for seat in range(3)] == [[], [], []]


def test_the_luck_of_a_draw_sums_to_nothing_over_the_unseen_cards():
    view = dealt("R1 B1 Y1 R2 B2 G4 G6 G8 G10 G12", up="R9").view(0)
    unseen = Counter(FULL_DECK) - Counter([*view.hand, "R9"])
    luck = {card: draw_luck(view, card) for card in unseen}
    assert sum(luck[card] * copies for card, copies in unseen.items()) == pytest.approx(0, abs=1e-9)
    assert min(luck["W"], luck["Y2"]) > 0 > luck["B11"]


def test_luck_averages_near_zero():
    deals = [
        deal_luck(play(Game(seed=seed, start=[1 + seed % 10] * 2), "deal").view(0)) for seed in range(100)
    ]
    hands = [hand["luck"] for level in ("easy", "normal", "hard") for hand in reviewed(level)["hands"]]
    for lucks in (deals, hands):
        assert abs(fmean(lucks)) < 3.5 * stdev(lucks) / len(lucks) ** 0.5
    assert deal_luck(dealt("W W W R1 B1 Y1 R2 B2", start=[10, 10]).view(0)) > stdev(deals)


def test_nothing_shows_of_a_running_hand_the_stock_or_the_seed():
    first = stack("R1 B1 Y1 R2 B2 G4 G6 G8 G10 G12", WINNER, up="R9", stock="Y10 G11")
    other_stock = first[:23] + first[:22:-1]
    quiet = play(Game(seed="one secret", decks=[first]), f"deal, pass, {GOES_OUT}")
    running = play(Game(seed="another", decks=[other_stock]), f"deal, pass, {GOES_OUT}, deal, pass, draw")
    for round in (None, 1):
        assert coach.review(running, 0, round) == coach.review(quiet, 0, round)
    with pytest.raises(ValueError, match="Hand 2 isn't finished"):
        coach.review(running, 0, 2)


@pytest.mark.parametrize(
    ("moves", "seat", "round", "cause"),
    [
        ("", 0, None, "until the first hand is finished"),
        ("deal, pass", 0, None, "until the first hand is finished"),
        ("", 0, 1, "Hand 1 isn't finished"),
        ("deal", 0, 7, "Hand 7 isn't finished"),
        ("deal", 0, 0, "The hand"),
        ("deal", 0, "1", "The hand"),
        ("deal", 2, 1, "The seat"),
    ],
)
def test_a_review_that_cannot_be_given_names_the_cause(moves, seat, round, cause):
    with pytest.raises(ValueError, match=cause):
        coach.review(play(Game(seed=1), moves), seat, round)


def test_a_hand_that_ended_before_the_players_turn_has_only_its_deal():
    review = coach.review(dealt(WINNER, stock="G11", moves=GOES_OUT), 1, 1)
    assert (review["judged"], review["turns"], review["luck"]) == (0, [], review["deal"])
    assert review["summary"]["headline"] == "Over before your first turn"
    assert review["steps"][1]["says"] == ["{0} drew from the stock."]


def test_an_endless_game_is_judged_only_in_part(monkeypatch):
    monkeypatch.setattr(reviews, "MOST_WORK", 2 * (study.MOST_TURNS + 1))
    game = Game(seed=1)
    for _ in range(4):
        game.play("deal")
        while game.to_move is not None:
            play(game, "pass")
    review = coach.review(game, 0)
    assert review["finished"] == 4
    assert [(hand["round"], hand["judged"], hand["winner"]) for hand in review["hands"]] == [
        (3, study.MOST_TURNS, None),
        (4, study.MOST_TURNS, None),
    ]
    assert len(coach.review(game, 0, 1)["steps"]) == 402


def test_phases_that_are_slow_to_judge_shorten_a_games_review(monkeypatch):
    monkeypatch.setattr(reviews, "MOST_WORK", 19)
    review = coach.review(played("normal", 3, phase_list=["parity 2 + color 2"], hands=3), 0)
    assert [hand["round"] for hand in review["hands"]] == [3]


def test_the_manuals_example_runs():
    exec(example("coach.md", "coach.hint"), {})
