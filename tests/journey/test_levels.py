import hashlib
import json
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

from tenfold import peasouper, towpath
from tenfold.journey import levels, route
from tenfold.journey.aims import Aim
from tenfold.journey.feats import feats_of
from tenfold.journey.progress import standings
from tenfold.towpath.kind import TowpathKind
from tenfold.towpath.orders import MILES, WEIGHTS
from tests.support.journey import endings
from tests.support.towpath import JUNK, finish, idle, play, table

EDITIONS = Path(__file__).parents[1] / "samples" / "lock-editions.json"
PUZZLES = [level for level in levels() if level.puzzle]


def each(chosen):
    return pytest.mark.parametrize("level", chosen, ids=lambda level: level.id)


def test_five_reaches_of_eight_locks_each_with_a_puzzle_and_later_a_peasouper():
    assert [level.id for level in levels()] == [f"{reach}-{n}" for reach in range(1, 6) for n in range(1, 9)]
    assert len({level.title for level in levels()}) == 40
    assert [level.id[0] for level in PUZZLES] == list("12345")
    assert {level.id[0] for level in levels() if level.game == "peasouper"} == set("2345")


def test_a_lock_never_changes_within_an_edition():
    """To retune a lock, see ``route.FORMER``, and add the new edition to the sample."""
    digests = {}
    for level in (*levels(), *route.FORMER):
        facts = json.dumps(
            [level.game, level.options(), level.opponents, level.target, level.aims], sort_keys=True
        )
        digests[f"{level.id} {level.edition}"] = hashlib.sha256(facts.encode()).hexdigest()[:12]
    assert digests == json.loads(EDITIONS.read_text(encoding="utf-8"))


@each(levels())
def test_a_lock_plays_to_its_end_and_has_stars_only_for_its_goal(level):
    game = level.start(seed=7)
    assert level.stars(game) == 0
    player = (towpath if level.game == "towpath" else peasouper).bot("normal", 7)
    finish(game, [player, *level.rivals(seed=7)])
    won = list(game.winners) == [0] if level.opponents else game.view(0).solved[0] >= level.target.number
    assert bool(level.stars(game)) == won
    assert level.stars(type(game).from_record(game.record())) == level.stars(game) <= 3


@each(PUZZLES)
def test_a_puzzle_can_be_solved_for_three_stars_whatever_the_seed_and_not_by_luck(level):
    game = play(level.start(seed=1), "deal")
    ends = list(endings(game, *level.rivals(seed=1)))
    wins = [end for end in ends if 0 in end.winners]
    assert 0 < len(wins) < len(ends) / 2
    assert all(end.winners == (0,) for end in wins)
    best = max(wins, key=level.stars)
    assert level.stars(best) == 3

    replay, mine = level.start(seed=1), []
    for move in best.moves:
        mine += [move] * (replay.to_move != 1)
        replay.play(move)
    assert "draw" not in mine
    for seed in range(2, 10):
        game, (rival,), moves = level.start(seed), level.rivals(seed), iter(mine)
        while not game.over:
            game.play(rival.choose(game.view(1)) if game.to_move == 1 else next(moves))
        assert level.stars(game) == 3


@pytest.mark.parametrize("seed", range(20))
def test_a_learner_who_follows_the_aids_wins_the_guided_hand_in_four_turns(seed):
    level, kind = levels()[0], TowpathKind()
    game, (vole,) = play(level.start(seed), "deal"), level.rivals(seed)
    while not game.over:
        view, aids = game.view(0), kind.aids(game, 0)
        light = aids["orders"][0]
        if game.to_move == 1:
            game.play(vole.choose(game.view(1)))
        elif view.stage == "draw":
            game.play(f"take {light['takes'][0]}" if light["takes"] and not view.turns[0] else "draw")
        elif light["groups"]:
            game.play(
                kind.ask(game, 0, {"question": "delivery", "order": 0, "groups": light["groups"]})["move"]
            )
        elif aids["add_all"]:
            game.play(aids["add_all"][0])
        else:
            spare = [card for card in view.hand if card not in light["cards"]]
            game.play(f"discard {spare[seed % len(spare)]} {seed % 3}")
    assert (level.stars(game), game.round, game.sheet()[0]["turns"][0]) == (3, 1, 4)


def test_feats_are_counted_for_the_player_alone():
    made = {1: (2, "H3 H4 H5 H6 H7")}
    game = table(
        "T9 T10 D A3 F3 H3 H8",
        "F9 P9",
        wharves="T1,P1 H2 T3",
        stock="A5 A6 F6",
        delivered=made,
        wrap=True,
        prized="T",
        goal=6,
    )
    play(game, "take 0", "discard P1 1", "draw", "discard A5 2")
    play(game, "take 0", "deliver 1: A3 F3 H3 D / T9 T10 T1", "add H8 1.0")
    feats = feats_of(idle(game))
    assert +feats == Counter(
        win=1, margin=6, hands=1, best_hand=6, weights=1, middling=1, takes=2, uncovered=1, covers=1,
        with_duck=1, quick=1, prized=1, wrapped=1, adds=1, rival_adds=1, outs=1, clean_outs=1,
    )  # fmt: skip
    assert feats_of(idle(table(JUNK, JUNK, dusk=1, hands=1), 2))["idle_hands"] == 1


def test_aims_are_worded_by_their_numbers():
    aims = [Aim("outs"), Aim("outs", 2), Aim("outs", 3), Aim("margin", 1), Aim("hands", 3)]
    assert [aim.text for aim in aims] == [
        "Sound the last call",
        "Sound the last call twice",
        "Sound the last call 3 times",
        "Win by 1 mile or more",
        "Win within 3 hands",
    ]
    assert [Aim("hands", 3).met(Counter(hands=n)) for n in (3, 4)] == [True, False]


def test_stars_add_up_over_games_and_three_losses_open_the_next_lock():
    found = standings({"1-1": [2, 1, 1, 2], "1-2": [0, 0, 0, 2]})
    assert (found["1-1"]["earned"], found["1-2"]["open"], found["1-3"]["open"]) == ([True] * 3, True, False)
    found = standings({"1-1": [1, 0, 0, 1], "1-2": [0, 0, 0, 3]})
    assert (found["1-2"]["earned"], found["1-3"]["open"], found["1-4"]["open"]) == ([False] * 3, True, False)


def test_an_aim_names_an_order_as_the_board_shows_it():
    for weight, miles in zip(WEIGHTS, MILES, strict=True):
        assert Aim(weight).text == f"Deliver a {weight} (+{miles}) order"


def test_a_tie_earns_no_star():
    level = next(level for level in levels() if level.id == "1-2")
    game = towpath.Game(seed=1, hands=1, dusk=1)
    finish(game, [SimpleNamespace(choose=lambda view: view.legal_moves()[-(view.stage == "play")])] * 2)
    assert (len(game.winners), level.stars(game)) == (2, 0)
