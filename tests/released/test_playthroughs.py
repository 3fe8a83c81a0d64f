"""The rules have not changed: each stored game replays through the positions that eab99cc gave it."""

import json
from pathlib import Path

import pytest

from tenfold.match.catalog import KINDS
from tests.support.playthroughs import digest, positions

STORED = json.loads((Path(__file__).parents[1] / "samples/playthroughs.json").read_bytes())


def test_every_game_has_some():
    assert {stored["game"] for stored in STORED} == set(KINDS)


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: f"{stored['game']}-{stored['seed']}")
def test_a_stored_game_replays_as_it_was(stored):
    for number, (position, then) in enumerate(zip(positions(stored), stored["seen"].split(), strict=True), 1):
        assert digest(position, stored["keys"]) == then, f"after move {number}, {position['played']}"
