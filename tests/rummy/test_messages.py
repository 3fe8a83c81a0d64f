"""Whatever a card player reads can be put into another language."""

import re
from contextlib import closing

import pytest

from tenfold.core.messages import Message, Parts
from tenfold.service import Service
from tenfold.service.keys import new_token
from tenfold.store import open_store

#: Keys whose text is for programs: moves, and orders as they are typed.
NOTATION = {"move", "moves", "legal", "add_all", "takes_to_add", "history", "orders", "order_list"}


def escaped(data, inside=False):
    """English that is no message: any phrase, or even one word among a message's values."""
    if isinstance(data, Message):
        yield from escaped(list(data.values.values()), inside=True)
    elif isinstance(data, Parts):
        yield from escaped(data.items, inside)
    elif isinstance(data, dict):
        skipped = NOTATION | ({"text"} if "customer" in data else set())
        yield from escaped([value for key, value in data.items() if key not in skipped], inside)
    elif isinstance(data, list | tuple):
        for item in data:
            yield from escaped(item, inside)
    elif isinstance(data, str) and re.search("[a-z]" if inside else "[a-z] |^[A-Z][a-z]+$", data):
        yield data


@pytest.mark.parametrize(("game", "rules"), [("towpath", {"prized": "H"}), ("phase10", {"any_order": True})])
def test_every_sentence_of_frames_hints_and_reviews_is_a_message(tmp_path, game, rules):
    with closing(open_store(tmp_path)) as store:
        service, key = Service(store), new_token()
        options = {"seed": 4, "hands": 2, **rules}
        setup = {"game": game, "seats": ["human", "normal", "normal"], "options": options, "hints": True}
        table = service.create(key, setup)["id"]
        frame = service.show(key, table)
        told = [frame]
        while frame["status"] != "over":
            move = frame["legal"][-1]
            if frame["view"]["to_move"] is not None:
                told.append(hint := service.hint(key, table))
                # The first hand is played badly, so that the review has lessons.
                move = hint["move"] if frame["view"]["round"] > 1 else move
            told.append(frame := service.move(key, table, move, frame["version"]))
        review = service.review(key, table)
    assert review["lessons"]
    assert frame["log"]
    assert set(escaped([*told, review])) == set()
