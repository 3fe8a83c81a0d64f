"""Recorded games, with a digest of every position, so that any change to the rules shows.

Only the rules are checked: bots, hints and narration may change, and a view may gain keys.
``python -m tests.support.playthroughs FILE`` prints the file with the digests of the Tenfold that it imports.
"""

import hashlib
import json
import re
import sys
from pathlib import Path

from tenfold.match.catalog import KINDS


def outline(data, known):
    """Add every key in the data, at any depth, to a tree of keys. A share text is wording, not a rule."""
    if isinstance(data, dict):
        for key in sorted(data.keys() - {"share"}):
            outline(data[key], known.setdefault(key, {}))
    for item in data if isinstance(data, list) else ():
        outline(item, known)
    return known


def pruned(data, known):
    if isinstance(data, dict):
        return {key: pruned(value, known[key]) for key, value in data.items() if key in known}
    return [pruned(item, known) for item in data] if isinstance(data, list) else data


def positions(stored):
    """After each move: the legal moves and every seat's view. Any valid laying may be the one listed."""
    game = KINDS[stored["game"]].start(stored["options"], stored["seed"])
    for move in stored["moves"].split("; "):
        game.play(move)
        legal = [re.sub(r"^(deliver \d+:|lay(?: \d+:)?) .*", r"\1", move) for move in game.legal_moves()]
        views = [game.view(seat).as_dict() for seat in range(game.players)]
        yield {"played": game.moves[-1], "legal": legal, "views": views, "sheet": game.sheet()[-1:]}


def digest(position, known):
    return hashlib.sha256(json.dumps(pruned(position, known), sort_keys=True).encode()).hexdigest()[:4]


def digested(stored):
    found = list(positions(stored))
    known = outline(found, {})
    return {**stored, "keys": known, "seen": " ".join(digest(position, known) for position in found)}


if __name__ == "__main__":
    games = json.loads(Path(sys.argv[1]).read_text("utf-8"))
    print("[\n" + ",\n".join(json.dumps(digested(game)) for game in games) + "\n]")
