"""Whole games under random house rules, with illegal moves mixed in."""

import json
import pickle
import random
from collections import Counter
from pathlib import Path

import pytest

from tenfold import IllegalMove
from tenfold.towpath import Game, bot
from tenfold.towpath.cards import CARDS, full_deck
from tenfold.towpath.kind import TowpathKind
from tests.support.towpath import finish, idle, play, random_rules

KIND = TowpathKind()
SAMPLE = Path(__file__).parents[1] / "samples" / "towpath-record-1.json"


def walk(seed):
    """Each position of a game in which some moves are random and the rest sensible."""
    rng, game, player = random.Random(seed), Game(seed=seed, **random_rules(seed)), bot("normal", seed)
    while not game.over:
        yield game, rng
        sensible = rng.random() < 0.7
        game.play(player.choose(game.view(game.to_move or 0)) if sensible else rng.choice(game.legal_moves()))
    yield game, rng


def any_move(rng, hand):
    def card():
        return rng.choice(hand if hand and rng.random() < 0.9 else CARDS)

    groups = " / ".join(" ".join(card() for _ in range(rng.randint(2, 5))) for _ in range(rng.randint(1, 2)))
    place, pile = rng.randrange(6), f"{rng.randrange(4)}.{rng.randrange(3)}"
    moves = [
        f"take {place}",
        f"discard {card()} {place}",
        f"deliver {place % 4}: {groups}",
        f"add {card()} {pile}",
    ]
    return rng.choice([*moves, "deal", "draw"])


@pytest.mark.parametrize("seed", range(40))
def test_cards_are_kept_refusals_change_nothing_and_the_game_ends_and_replays(seed):
    miles = None
    for game, rng in walk(seed):
        views = [game.view(seat) for seat in range(game.players)]
        view, legal = views[game.to_move or 0], game.legal_moves()
        if view.round:
            laid = [pile.cards for piles in view.piles for pile in piles]
            places = (*(one.hand for one in views), *view.covered, *laid, game._state.stock)
            assert Counter(card for cards in places for card in cards) == Counter(full_deck(view.rules.ducks))
        assert all(now >= then for now, then in zip(view.miles, miles or view.miles, strict=True))
        assert bool(legal) != game.over
        assert view.legal_moves() == legal
        assert view.hand_sizes == tuple(len(one.hand) for one in views)
        assert len(set(legal)) == len(legal)
        miles = view.miles
        for move in [move for move in legal if not move.startswith("discard")] + legal[-1:]:
            assert play(game.copy(), move).moves[-1] == move
        for move in (any_move(rng, view.hand) for _ in range(3)):
            trial = game.copy()
            try:
                trial.play(move)
            except IllegalMove:
                assert move not in legal
                assert (trial._state, trial.moves) == (game._state, game.moves)
            else:
                assert any(listed.startswith(move.partition(":")[0]) for listed in legal)
    assert game.round <= view.rules.hands
    assert Game.from_record(game.record())._state == game._state


@pytest.mark.parametrize("seed", range(40, 52))
def test_no_view_or_answer_changes_with_the_secrets(seed):
    for game, rng in walk(seed):
        if rng.random() < 0.8 or game.view(0).rules.open_hands:
            continue
        seat, twin = rng.choice([game.to_move or 0, rng.randrange(game.players)]), game.copy()
        state = twin._state
        others = [other for other in range(game.players) if other != seat]
        hidden = [*state.stock, *(card for other in others for card in state.hands[other])]
        rng.shuffle(hidden)
        for other in others:
            state.hands[other] = tuple(hidden.pop() for _ in state.hands[other])
        state.stock, state.seed = hidden, "another"
        state.drawn = state.drawn if state.turn == seat else "D"
        assert twin.view(seat) == game.view(seat)
        assert KIND.aids(twin, seat) == KIND.aids(game, seat)
        assert twin.narrate("ABCDEF") == game.narrate("ABCDEF")
        if game.to_move == seat:
            assert KIND.hint(twin, seat) == KIND.hint(game, seat)


def test_a_view_is_plain_data_that_shares_nothing_with_the_game():
    def spoil(data):
        for value in list(data.values() if isinstance(data, dict) else data):
            if isinstance(value, dict | list):
                spoil(value)
        data.clear()

    game = finish(Game(goal=3, seed="a-secret-seed"), [bot("normal", 1)] * 2)
    text = json.dumps(game.view(0).as_dict())
    spoil(game.view(0).as_dict())
    assert game.view(0).as_dict() == json.loads(text)
    assert "a-secret-seed" not in text
    assert all("card" not in event for event in json.loads(text)["history"] if event["action"] == "draw")


def test_a_seed_deals_the_same_whatever_the_players_did():
    quiet, busy = idle(play(Game(seed=5), "deal"), 24), play(Game(seed=5), "deal")
    while busy.to_move is not None:
        busy.play(bot("normal", 1).choose(busy.view(busy.to_move)))
    for game in (quiet, busy):
        game.play("deal")
    assert (quiet.view(1).hand, quiet.view(1).board) == (busy.view(1).hand, busy.view(1).board)


def test_a_stored_record_replays_to_the_same_end():
    game = Game.from_record(SAMPLE.read_text(encoding="utf-8"))
    assert (game.over, game.view(0).miles) == (True, (11, 5, 0, 0))


def test_a_pickled_game_is_the_same_game():
    game = Game(seed=1, orders=[["set 2", "run 3 + run 3", "load 8"]])
    game.play("deal")
    assert pickle.loads(pickle.dumps(game)).view(0) == game.view(0)
