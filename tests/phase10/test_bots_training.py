"""The trainer is written in C and the bot in Python, and the weights mean nothing unless they agree."""

import shutil
import subprocess

import pytest

from tenfold.phase10 import Game, bot
from tenfold.phase10.bots.learned import TURN, Learned
from tenfold.phase10.bots.network import shipped
from tenfold.phase10.bots.plans import Piles
from tenfold.phase10.bots.plays import Play
from tenfold.phase10.bots.sight import Sight
from tenfold.phase10.bots.weights import crowd, duel
from tenfold.phase10.cards import CARDS, SKIP
from training.rebuild import build, table_shapes

pytestmark = pytest.mark.skipif(not shutil.which("gcc"), reason="The trainer needs gcc.")


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return build(tmp_path_factory.mktemp("selfplay"), flags="-O0")


def listed(cards):
    return [len(cards), *map(CARDS.index, cards)]


def position(view, thrown):
    """The numbers that `selfplay rows` reads."""
    sight = Sight(view)
    numbers = [view.rules.players, view.seat]
    for one in sorted([sight.me, *sight.rivals], key=lambda one: one.seat):
        numbers += [one.phase.number - 1, one.down, one.seat in view.waiting, one.skipped, one.turns]
        numbers.append(view.scores[one.seat])
        numbers += listed(view.hand if one is sight.me else [SKIP] * one.cards)
        numbers += listed(one.holds) + listed(one.threw) + listed(one.passed)
    table = [pile for piles in view.piles for pile in piles]
    numbers += listed([*view.discards, *(card for pile in table for card in pile.cards)])
    piles = Piles.of(table)
    numbers += [piles.sets, piles.colors, len(piles.runs), *(end for run in piles.runs for end in run)]
    if thrown and thrown.target:
        numbers.append(len(CARDS) + 1 + sight.rivals.index(thrown.target))
    else:
        numbers.append(CARDS.index(thrown.card) if thrown else len(CARDS))
    return " ".join(str(int(number)) for number in numbers)


def flat(table):
    return [row for part in table for row in flat(part)] if isinstance(table, list) else [table]


@pytest.mark.parametrize("weights", [duel, crowd])
def test_the_shipped_tables_are_the_trainers(program, weights):
    assert list(table_shapes(program).items()) == list(weights.SHAPES.items())


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_trainer_describes_each_position_as_the_bot_does(program, players):
    game, positions, values = Game(players, seed=players), [], []
    while not game.over:
        view = game.view(game.to_move or 0)
        if game.to_move is not None and len(view.hand) + (view.stage == "draw") > 1:
            sight, play = Sight(view), Play.start(view, view.hand)
            judge, throws = Learned(sight), sight.throws(view.hand) if view.stage == "play" else []
            positions += [position(view, throw) for throw in throws or [None]]
            values += judge.discarding(play, throws) or [judge.drawing(play)]
        game.play(bot("normal", 1).choose(view))

    said = subprocess.run([program, "rows"], input="\n".join(positions), capture_output=True, text=True)
    network = shipped(players > 2)
    rows = flat(list(vars(network.tables).values()))
    sums = [sum(rows[int(row)] for row in line.split()) for line in said.stdout.splitlines()]
    assert len(values) > 1000
    assert [network.value(total) / TURN for total in sums] == values
