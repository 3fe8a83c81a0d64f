"""Playing games through the service, as a client would."""

import random

HOST, GUEST, STRANGER = "h" * 22, "g" * 22, "s" * 22


def any_move(frame, chance):
    """A legal move that gets somewhere: it lays and hits when it can."""
    legal = frame["legal"]
    move = chance.choice([move for move in legal if move.startswith(("lay", "hit"))] or legal)
    return "guess nonsense" if move == "guess" else move


def play_out(service, table_id, keys=(HOST,), seed=0, moves=5_000):
    """Play for each key in turn, yielding every answer, until the game ends or the moves are used up."""
    chance = random.Random(seed)
    for _ in range(moves):
        frames = {key: service.show(key, table_id) for key in keys}
        key = next((key for key, frame in frames.items() if frame["legal"]), None)
        if key is None:
            return
        yield service.move(key, table_id, any_move(frames[key], chance), frames[key]["version"])


def finish(service, table_id, keys=(HOST,)):
    *_, last = play_out(service, table_id, keys)
    assert last["status"] == "over"
    return last


def send(service, table_id, *moves, key=HOST):
    for move in moves:
        frame = service.move(key, table_id, move, service.show(key, table_id)["version"])
    return frame


def with_guest(service, game="phase10", seats=("human", "human"), **setup):
    """A started table with the host and one guest."""
    table = service.create(HOST, {"game": game, "seats": list(seats), **setup})
    service.join(GUEST, table["code"], "Guest")
    service.start(HOST, table["id"])
    return table["id"]
