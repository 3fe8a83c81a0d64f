"""Reviews add up and show the right moment, and a turn is set out again without its secrets."""

import json
import re
from functools import cache, partial
from statistics import mean
from types import SimpleNamespace

import pytest

from tenfold.rummy.review import practice, report
from tenfold.rummy.review.study import Subject
from tenfold.towpath import Game, bot
from tenfold.towpath.cards import CARDS, card_name
from tenfold.towpath.coach import hint, review
from tenfold.towpath.coach.judge import TowpathJudge
from tests.support.towpath import JUNK, deck, finish, idle, play, random_rules, table

SEEDS = range(16)
set_out = partial(practice.set_out, TowpathJudge())
NAMED = {card_name(card): card for card in CARDS}


@cache
def reviewed(seed):
    game = Game(seed=seed, **(random_rules(seed) if seed % 2 else {"goal": 8}))
    seat = seed // 2 % game.players
    return finish(game, [bot("easy", seed)] * 6), seat, review(game, seat)


def after(game, moves):
    return play(Game.from_options(game.options(), game.seed), *game.moves[:moves])


@pytest.mark.parametrize("seed", SEEDS)
def test_the_parts_add_up_to_the_totals(seed):
    game, seat, told = reviewed(seed)
    hands = told["hands"]
    for totals in (told, *hands):
        assert totals["start"] + sum(totals["parts"].values()) == totals["end"]
        assert totals["parts"]["choices"] <= 0 <= totals["good"] <= totals["turns"]
    assert told["parts"] == {part: sum(hand["parts"][part] for hand in hands) for part in told["parts"]}
    assert [hand["start"] for hand in hands[1:]] == [hand["curve"][-1]["chance"] for hand in hands[:-1]]
    assert told["end"] == 100 * (seat in game.winners) // len(game.winners)
    assert told["turns"] == sum(row["turns"][seat] for row in game.sheet())
    assert report.skill(TowpathJudge(), game, Subject(seat)) == (told["good"], told["turns"])
    assert review(game, seat, len(hands))["hands"] == hands[-1:]
    assert json.loads(json.dumps(told)) == told


@pytest.mark.parametrize("seed", SEEDS)
def test_a_lesson_shows_the_moment_that_it_describes(seed):
    game, seat, told = reviewed(seed)
    assert len(told["lessons"]) <= min(3, told["turns"] - told["good"])
    for moment in (moment for moment in told["lessons"] if moment["at"]):
        then, view, lesson = after(game, moment["at"]), moment["view"], moment["lesson"]
        assert view == then.view(seat).as_dict()
        assert (moment["hand"], moment["turn"]) == (view["round"], view["turns"][seat] + 1)
        curve = told["hands"][moment["hand"] - 1]["curve"][moment["point"] - 1 :]
        assert [point["chance"] for point in curve[:2]] == [moment["before"], moment["after"]]

        played = lesson["played"]["moves"]
        assert played == game.moves[moment["at"] :][: len(played)] != lesson["better"]["moves"]
        play(then, *lesson["better"]["moves"])
        assert lesson["why"]
        words = f"{lesson['played']['text']} {lesson['better']['text']}"
        for name in re.findall(r"the \d+ of \w+|a Duck", words):
            assert NAMED[name] in view["hand"] + view["wharves"]
        assert not re.search(r"\b(points?|odds|equity)\b", f"{words} {lesson['why']} {told['verdict']}")
    if lucky := told["lucky"]:
        assert lucky["text"] == f"You drew {card_name(lucky['view']['drawn'])}."


def test_the_average_deal_is_not_lucky():
    games = (finish(Game(seed=seed, hands=1), [bot("normal", seed)] * 2) for seed in range(60))
    dealt = [review(game, seed % 2)["hands"][0]["curve"][0]["chance"] for seed, game in enumerate(games)]
    # With the judge's edge left in, it would be about 61.
    assert 45 < mean(dealt) < 55


def test_a_draw_that_can_change_nothing_is_neither_a_slip_nor_luck():
    done = {0: (2, "H3 H4 H5 H6 H7"), 1: (0, "A1 A2 A3 A4 / F9 T9 P9")}
    game = table("H8", "T2 F3", stock="P5 T5", delivered=done, goal=10, head_start=[6, 9])
    told = review(idle(play(game, "draw", "add H8 0.0", "discard P5 0")), 1)
    assert (told["good"], told["parts"]["choices"]) == (1, 0)
    assert len({point["chance"] for point in told["hands"][0]["curve"]}) == 1


def test_a_review_and_a_practice_game_owe_nothing_to_unseen_cards():
    def game(hidden, seed):
        cards = deck(JUNK, "T1", hidden, "P1 P2 P3 F5 F6")
        made = Game(seed=seed, decks=[cards], orders=[["load 5", "load 6", "set 5"]], dusk=1)
        return play(made, "deal", "draw", "discard A1 0", "take 1", "discard T1 2")

    one, other = game("T2 T3 T4 T5 T7 T8 T9", 1), game("A2 A3 A4 A5 A6 A8 A9", 2)
    assert review(one, 0) == review(other, 0)
    assert set_out(one, 0, 2, "new")[0].record() == set_out(other, 0, 2, "new")[0].record()


@pytest.mark.parametrize("seed", SEEDS)
def test_any_turn_is_set_out_just_as_it_was_seen(seed):
    game, seat, _ = reviewed(seed)
    for at in range(1, len(game.moves), 5):
        was = after(game, at).view(seat)
        if was.to_move != seat or any(event.action == "shuffle" for event in was.history):
            continue
        again, seats = set_out(game, seat, at, "new")
        now = again.view(seats.index(seat))
        assert now.to_move == now.seat
        for key in ("stage", "hand", "drawn", "covered", "stock_size", "board", "turns_left"):
            assert getattr(now, key) == getattr(was, key)
        for key in ("hand_sizes", "delivered", "piles", "miles", "turns", "open_hands"):
            assert getattr(now, key) == (getattr(was, key) and tuple(getattr(was, key)[old] for old in seats))
        assert now.rules.hands - now.round == was.rules.hands - was.round
        assert bot("hard").choose(now).split()[:2] == bot("hard").choose(was).split()[:2]


def test_a_turn_after_a_reshuffle_is_refused():
    game = idle(play(Game(6, seed=1), "deal"), 72)
    with pytest.raises(ValueError, match="reshuffled"):
        set_out(game, 0, 1 + 2 * 66, "new")


def test_the_chance_allows_for_the_rivals_level_and_the_lessons_do_not():
    game, seat, even = reviewed(0)
    easy, normal, hard = (review(game, seat, levels=["human", level]) for level in ("easy", "normal", "hard"))
    assert hard["start"] + 25 < normal["start"] == even["start"] == 50 < easy["start"] - 15
    assert [moment["lesson"] for moment in hard["lessons"]] == [
        moment["lesson"] for moment in even["lessons"]
    ]


def test_a_tie_is_no_win():
    told = review(idle(play(Game(seed=1, hands=1, dusk=1), "deal"), 2), 0)
    assert (told["end"], told["tied"]) == (50, True)
    assert told["verdict"].startswith("The game ended in a tie.")


@pytest.mark.parametrize("seed", range(4))
def test_following_the_hints_is_never_a_slip(seed):
    hinted = SimpleNamespace(choose=lambda view: hint(view).move)
    game = Game(seed=seed, **(random_rules(seed) if seed % 2 else {"goal": 8}))
    told = review(finish(game, [hinted] + [bot("normal", seed)] * 5), 0)
    assert (told["good"], told["lessons"]) == (told["turns"], [])
