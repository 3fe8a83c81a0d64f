"""Programs that follow the manual of eab99cc keep working."""

import json

import pytest
from click.testing import CliRunner

from tenfold import IllegalMove, eureka, peasouper, phase10, towpath, wordlists
from tenfold.cli import tenfold
from tenfold.env import Decision, env
from tenfold.journey import levels
from tenfold.towpath import coach


class Tidy:
    def choose(self, view):
        def lacks(hand):
            return sorted(view.reach(order, hand).lacks for order in view.open_orders())

        hand = view.hand
        if view.stage == "draw":
            for wharf, card in enumerate(view.wharves):
                if lacks([*hand, card])[:1] < lacks(hand)[:1]:
                    return f"take {wharf}"
            return "draw"
        if (move := view.legal_moves()[0]).startswith(("deliver", "add")):
            return move
        spare = min(range(len(hand)), key=lambda at: lacks(hand[:at] + hand[at + 1 :]))
        return f"discard {hand[spare]} 0"


@pytest.mark.parametrize(
    ("rules", "options"),
    [(towpath, {"goal": 3}), (peasouper, {"match": 1}), (phase10, {"phases": 1}), (eureka, {"match": 1})],
)
def test_a_game_is_played_by_a_bot_and_read_back(rules, options):
    game, player = rules.Game(players=2, seed=7, **options), rules.bot("normal", seed=1)
    with pytest.raises(IllegalMove):
        game.play("fly")
    while not game.over:
        game.play(game.legal_moves()[0] if game.to_move is None else player.choose(game.view(game.to_move)))
    again = rules.Game.from_record(game.record())
    assert (again.winners, again.view(0).as_dict()) == (game.winners, game.view(0).as_dict())


def test_an_own_bot_meets_a_rival_and_the_coach_advises_and_reviews():
    record = {"version": 1, "game": "towpath", "options": {"goal": 2}, "seed": "7", "moves": ["deal", "draw"]}
    game, bots = (
        towpath.Game.from_record(json.dumps(record)),
        [Tidy(), towpath.bot("normal", seed=1, rival="heron")],
    )
    game.copy().play(coach.hint(game.view(0)).move)
    while game.to_move is not None:
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    assert max(game.view(0).miles) >= 2
    assert coach.review(game, 0)["turns"] > 0


def test_words_are_read_and_fitted_and_the_locks_are_listed():
    entries = wordlists.read(b"otter\n", "words.txt").as_dict()["entries"]
    view = peasouper.Game(seed=1, entries=entries).view(0)
    assert (view.fits("otter"), view.fits("ox")) == (True, False)
    assert levels()[0].start(seed=7).legal_moves()


def test_the_arena_and_the_environment_mean_ten_locks_unless_told_otherwise():
    done = CliRunner().invoke(tenfold, "arena easy normal --games 2 --phases 1 --jobs 1 --json")
    assert json.loads(done.stdout)["game"] == "phase10"
    table = env()
    table.reset(seed=1)
    assert json.loads(table.record())["game"] == "phase10"
    assert Decision(table.view("player_0")).action_names == table.action_names
