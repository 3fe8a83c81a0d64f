from collections import Counter
from itertools import product
from statistics import mean

import pytest

from tenfold.core.game import LEVELS, RIVALS
from tenfold.towpath import Game, bot
from tenfold.towpath.bots.judge import Judge
from tenfold.towpath.moves import Discard
from tests.support.towpath import JUNK, finish, play, positions, random_rules, table

CHAIN = "H3 H4 H5 H6 H7"


def normal(game, seed=1):
    return bot("normal", seed).choose(game.view(game.to_move))


def test_normal_takes_only_what_brings_it_nearer():
    assert normal(table("H3 H4 H5 H6 A1 F9 T10 P8", "T9", wharves="A2 H7 T1")) == "take 1"
    assert normal(table("H3 H4 H5 H6 A1 F9 T10 P8", "T9", wharves="A2 F7 T1")) == "draw"
    assert normal(table("A1 F9", "T9", wharves="A2 T1 H8", delivered={0: (2, CHAIN)})) == "take 2"


def test_normal_delivers_the_heaviest_at_once_and_adds_its_ducks_last():
    game = play(table(f"{CHAIN} D A7 F7", "T9", wharves="H8 A1"), "take 0")
    assert len([move for move in game.legal_moves() if move.startswith("deliver")]) == 3
    for expected in ("deliver 2", "add H8", "add D", "discard"):
        assert play(game, normal(game)).moves[-1].startswith(expected)


def test_normal_discards_what_it_misses_least_onto_any_wharf():
    game = play(
        table("H3 H4 H5 H6 A3 F3 D T10", "T9", wharves="P9 A1 A2", board=["set 5", "load 7", "chain 7"]),
        "take 0",
    )
    assert {normal(game, seed) for seed in range(60)} == {
        f"discard {c} {w}" for c in ("T10", "P9") for w in range(3)
    }


@pytest.mark.parametrize("seed", range(18))
def test_every_computer_plays_legally_under_any_house_rules(seed):
    game = Game(seed=seed, **random_rules(seed))
    styles = [None, *RIVALS]
    bots = [
        bot(LEVELS[(seed + seat) % 3], seed, styles[(seed // 3 + seat) % 6]) for seat in range(game.players)
    ]
    assert finish(game, bots).winners


def test_the_same_view_gets_the_same_move():
    for view, move in positions(Game(goal=5, seed=1), [bot("easy", 7), bot("normal", 7)]):
        assert bot(LEVELS[view.seat], 7).choose(view) == move


@pytest.mark.parametrize(("stronger", "weaker", "games"), [("normal", "easy", 40), ("hard", "normal", 30)])
def test_each_level_makes_more_miles_than_the_one_below(stronger, weaker, games):
    lead = 0
    for game in range(games):
        way = 1 if game % 2 else -1
        miles = finish(Game(goal=10, seed=game // 2), [bot(stronger, 1), bot(weaker, 1)][::way]).view(0).miles
        lead += (miles[0] - miles[1]) * way
    assert lead > games / 2


def habits(level, rival):
    """The shares of its deliveries that are light and heavy."""
    seen = Counter()
    for seed in range(3):
        game = finish(Game(goal=100, hands=14, seed=seed), [bot(level, 1, rival), bot("normal", 1)])
        seen.update(f"order {row['delivered'][0]}" for row in game.sheet())
    made = sum(seen[f"order {order}"] for order in range(3))
    return {"light": seen["order 0"] / made, "heavy": seen["order 2"] / made}


@pytest.mark.parametrize("level", LEVELS)
def test_vole_goes_light_and_heron_heavy_at_every_strength(level):
    vole, otter, heron = (habits(level, rival) for rival in ("vole", "otter", "heron"))
    assert vole["light"] > otter["light"] + 0.15 > heron["light"] + 0.15
    assert heron["heavy"] > otter["heavy"] + 0.15 > vole["heavy"] + 0.15


@pytest.mark.parametrize("level", LEVELS)
def test_fox_covers_what_the_next_player_wants_at_every_strength(level):
    for seed in range(5):
        game = play(table(JUNK, "T9 T8", wharves="A2 H8 P1", stock="T3", delivered={1: (2, CHAIN)}), "draw")
        assert bot(level, seed, "fox").choose(game.view(0)).endswith(" 1")


@pytest.mark.parametrize("level", LEVELS)
def test_otter_delivers_at_once_where_heron_waits(level):
    game = play(table("H3 H4 H5 H6 A7 F7 P7 T10", "T9", stock="A1"), "draw")
    assert bot(level, 1, "otter").choose(game.view(0)).startswith("deliver 0")
    assert bot(level, 1, "heron").choose(game.view(0)).startswith("discard")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_kingfisher_gives_up_on_cards_that_are_buried(level):
    wharves, board = "F3,F3,H3,H3,P3,P3,T3,T3,T1 P1 F1", ["set 5", "set 5", "set 5"]
    game = play(table("A3 A3 A8 F8", "T9", wharves=wharves, board=board, dusk=30, stock="D"), "draw")
    assert {bot(level, seed, "kingfisher").choose(game.view(0))[:10] for seed in range(8)} == {"discard A3"}


@pytest.mark.parametrize(("arguments", "why"), [(["expert"], "level"), (["easy", 1, "toad"], "rival")])
def test_an_unknown_computer_is_refused(arguments, why):
    with pytest.raises(ValueError, match=why):
        bot(*arguments)


def test_a_computer_will_not_move_out_of_turn():
    with pytest.raises(ValueError, match="no move"):
        bot("normal").choose(table(JUNK, JUNK).view(1))


def test_the_judge_gives_little_away_by_not_weighing_every_discard():
    losses = []
    for view, _ in positions(Game(goal=10, seed=1), [bot("hard", 1)] * 2):
        if view.stage == "play" and not view.piles[view.seat] and view.turns_left:
            judge = Judge(view)
            best, endings = judge.best(), product(set(view.hand), range(3))
            most = max(judge.ending((Discard(*ending),)).odds for ending in endings)
            losses.append(max(most - best.odds, 0) / best.scene.slope)
    assert len(losses) > 20
    assert mean(losses) < 0.02


@pytest.mark.parametrize("rival", [None, *RIVALS])
def test_the_moves_that_hard_settles_on_end_its_turn_as_deciding_each_afresh_would(rival):
    game, hard, longest = Game(3, goal=10, seed=str(rival)), bot("hard", 1, rival), 0
    while not game.over:
        seat = game.to_move or 0
        moves, afresh = hard.moves(game.view(seat)), game.copy()
        play(game, *moves)
        for _ in moves:
            play(afresh, hard.choose(afresh.view(seat)))
        settled, decided = game.view(seat), afresh.view(seat)
        assert (settled.hand, settled.miles, settled.covered) == (
            decided.hand,
            decided.miles,
            decided.covered,
        )
        longest = max(longest, len(moves))
    assert longest > 2
