"""What every level promises, and what makes each one its own."""

import random
from itertools import pairwise

import pytest

from tenfold.core.game import LEVELS
from tenfold.phase10 import Game, bot
from tenfold.phase10.bots import advice
from tenfold.phase10.bots.hard import PATIENCE
from tenfold.phase10.bots.ways import lacking
from tenfold.phase10.cards import DECK, POINTS, WILD
from tenfold.phase10.phases import STANDARD, parse_phase, random_phases
from tests.support.phase10 import HOUSE_RULES, dealt, find_laying, play

AWKWARD_PHASES = [
    "set 2",
    "run 11",
    "parity 3 + parity 3 + parity 3 + parity 2",
    "color_run 3 + color_run 3 + run 2 + set 2",
    "color 3 + color 3 + parity 3 + run 2",
    "run 2 + run 2 + run 2 + run 2",
]


def decisions(game, levels, hands=None):
    """Let bots play, yielding each view with the move made from it."""
    while not game.over and not (game.to_move is None and game.round == hands):
        view = game.view(game.to_move or 0)
        move = bot(levels[view.seat % len(levels)], 1).choose(view)
        yield view, move
        game.play(move)


def turn(game, level):
    """Play the rest of seat 0's turn, and return the moves."""
    moves = []
    while game.to_move == 0 and not (moves and moves[-1].startswith("skip")):
        moves.append(bot(level, 1).choose(game.view(0)))
        game.play(moves[-1])
    return moves


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="easy, normal, hard"):
        bot("expert")


@pytest.mark.parametrize("options", HOUSE_RULES.values(), ids=HOUSE_RULES)
def test_every_hand_is_played_legally_until_someone_goes_out(options):
    game = Game(**options, seed=1)
    list(decisions(game, LEVELS[::-1], hands=3))
    assert game.sheet()
    assert None not in [row["winner"] for row in game.sheet()]


@pytest.mark.parametrize("seed", [1, 2, 4])
def test_made_up_phases_are_played_to_the_end(seed):
    phases = random_phases(str(seed), 3)
    game = Game(3 + seed % 2, seed=seed, phase_list=phases, any_order=seed > 3, must_discard=seed == 2)
    list(decisions(game, LEVELS, hands=12))
    assert game.over


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("phase", AWKWARD_PHASES)
def test_the_loosest_and_largest_phases_are_made(level, phase):
    game = Game(seed=1, phase_list=[phase])
    list(decisions(game, [level], hands=1))
    assert game.over


@pytest.mark.parametrize("options", [{}, {"players": 4}, {"phase_list": ["color_run 4 + set 3"]}])
def test_redealing_the_hidden_cards_changes_no_choice(options):
    game, rng = Game(**options, seed=7), random.Random(7)
    for view, _ in decisions(game, ["hard", "normal"], hands=1):
        twin = game.copy()
        state, others = twin._state, [seat for seat in range(game.players) if seat != view.seat]
        hidden = state.stock + [card for seat in others for card in state.hands[seat]]
        rng.shuffle(hidden)
        for seat in others:
            state.hands[seat] = tuple(hidden.pop() for _ in state.hands[seat])
        state.stock, state.seed = hidden, "another"
        for level in LEVELS:
            assert bot(level, 1).choose(twin.view(view.seat)) == bot(level, 1).choose(view)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_remembers_nothing_between_moves(level):
    made = list(decisions(Game(3, seed=3), [level], hands=1))
    veteran = bot(level, 1)
    assert [(view, veteran.choose(view)) for view, _ in reversed(made)] == made[::-1]


@pytest.mark.parametrize(
    "options", [{"players": 3}, {"phase_list": random_phases("a", 4), "any_order": True}]
)
def test_the_advice_covers_every_discard_and_leads_with_the_move_of_hard(options):
    for view, move in decisions(Game(**options, seed=2), ["hard"], hands=2):
        if view.to_move is not None:
            moves = [option.move for option in advice.options(view)]
            assert moves[0] == move
            plain = {move for move in view.legal_moves() if not move.startswith(("lay", "hit"))}
            assert plain == {move for move in moves if not move.startswith(("lay", "hit"))}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("must_discard", [False, True])
def test_the_wild_goes_low_so_that_the_three_can_follow(level, must_discard):
    game = dealt(
        "R1 B1 G1 Y1 R5 B6 G7 Y8 W R3",
        stock="B11 G11 G12",
        start=[2, 2],
        must_discard=must_discard,
        moves="draw, lay R1 B1 G1 Y1 / R5 B6 G7 Y8, discard B11, pass, draw",
    )
    assert turn(game, level) == ["hit W 0.1 low", "hit R3 0.1", "discard G12"]
    assert game.view(0).wins == (1, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_the_laying_that_goes_out_is_found(level):
    game = dealt("R3 B4 G5 Y6 R7 B8 W G1 W Y10", stock="G12", start=[4, 4], moves="draw")
    turn(game, level)
    assert game.view(0).wins == (1, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_wild_is_always_taken_and_never_thrown(level):
    made = list(decisions(Game(seed=5), [level], hands=5))
    assert bot(level).choose(dealt("", up="W").view(0)) == "take"
    assert not [view for view, move in made if move == "discard W" and len(view.hand) > 1]


@pytest.mark.parametrize("phase", [*(phase.notation() for phase in STANDARD), *AWKWARD_PHASES[3:5]])
def test_lacking_counts_the_wilds_that_would_make_the_phase(phase):
    rng, wanted = random.Random(phase), parse_phase(1, phase)
    for _ in range(10):
        hand = rng.sample(DECK, 10)
        assert lacking(hand, [wanted]) == next(n for n in range(11) if find_laying(hand + [WILD] * n, wanted))


def test_normal_is_exactly_greedy():
    checked = set()
    for view, move in decisions(Game(seed=11), ["normal"]):
        verb, down, phases = move.split()[0], view.piles[view.seat], view.layable
        legal = {move.split()[0] for move in view.legal_moves()}
        if view.stage == "draw" and "take" in legal:
            card = view.discard
            fits = any(card in pile.fits for piles in view.piles for pile in piles)
            helps = fits if down else lacking([*view.hand, card], phases) < lacking(view.hand, phases)
            assert (move == "take") == (card == WILD or helps)
        elif view.stage == "play" and len(view.hand) > 1:
            assert verb == next(verb for verb in ("lay", "hit", "skip", "discard") if verb in legal)
        if verb == "discard" and not down:
            left = {card: [*view.hand] for card in view.hand}
            for card, hand in left.items():
                hand.remove(card)
            rank = {card: (lacking(hand, phases), -POINTS[card]) for card, hand in left.items()}
            assert rank[move.split()[1]] == min(rank.values())
        checked.add(verb)
    assert checked == {"deal", "draw", "take", "lay", "hit", "skip", "discard"}


def test_normal_skips_the_leader():
    game = dealt("S R1 B2 G3 Y4", players=4, start=[1, 2, 5, 3], moves="draw")
    assert bot("normal").choose(game.view(0)) == "skip 2"


@pytest.mark.parametrize("phase_list", [None, ["set 4 + set 3"]])
def test_hard_keeps_from_a_player_the_number_that_they_collect(phase_list):
    game = dealt(
        "R1 B1 G1 R2 B2 R12 B12 R5 R6 R7",
        "G12 Y12 G3 Y3 B4 G8 Y9 B10 R11 Y4",
        stock="Y8 R9",
        phase_list=phase_list,
        start=None if phase_list else [7, 7],
        moves="draw, discard R12, take, discard R11, draw",
    )
    assert bot("normal", 1).choose(game.view(0)) == "discard B12"
    assert bot("hard").choose(game.view(0)) != "discard B12"


def test_the_end_of_a_turn_is_worth_the_same_before_and_after_its_plays():
    made = list(decisions(Game(3, seed=4, phase_list=random_phases("b", 5)), ["hard"], hands=4))
    pairs = [(view, after) for (view, move), (after, _) in pairwise(made) if move.startswith(("lay", "hit"))]
    assert len(pairs) > 10
    for view, after in pairs:
        if after.hand[1:]:
            assert advice.options(after)[0].value >= advice.options(view)[0].value


def test_hard_lays_at_once_a_phase_that_wins_the_game():
    game = dealt("R5 B5 G5 Y5 W R9 B9 G9 R1 B2", stock="G3", start=[10, 1], moves="draw")
    assert turn(game, "hard")[0].startswith("lay")


def test_hard_ends_a_stand_off_by_playing_greedily():
    game = play(dealt("R1 B1 G1 R2 B2 G2 R5 B7 G9 Y11"), "pass, " * 2 * (PATIENCE + 1) + "draw")
    assert turn(game, "hard")[0].startswith("lay")


@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("hard", "normal")])
def test_each_level_scores_less_than_the_one_below_on_phases_drawn_at_random(better, worse):
    lead = 0
    for seed in range(4):
        game = Game(seed=seed // 2, phase_list=random_phases(str(seed // 2), 10), hands=10)
        list(decisions(game, [better, worse][:: -1 if seed % 2 else 1]))
        scores = game.view(0).scores
        lead += scores[1 - seed % 2] - scores[seed % 2]
    assert lead > 100


@pytest.mark.parametrize("options", HOUSE_RULES.values(), ids=HOUSE_RULES)
def test_the_moves_that_hard_settles_on_end_its_turn_as_deciding_each_afresh_would(options):
    game, hard, longest = Game(**options, seed=2), bot("hard", 1), 0
    while not game.over and game.round < 3:
        seat = game.to_move or 0
        moves, afresh = hard.moves(game.view(seat)), game.copy()
        for move in moves:
            game.play(move)
        if moves[1:]:
            afresh.play(moves[0])
            while afresh.view(seat).stage == "play":
                afresh.play(hard.choose(afresh.view(seat)))
            assert sorted(afresh.view(seat).hand) == sorted(game.view(seat).hand)
        longest = max(longest, len(moves))
    assert longest > 1
