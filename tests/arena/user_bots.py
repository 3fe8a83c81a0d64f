"""Bots as users might write them, good and bad. The tests copy this file to the folder that they run in."""

import os
import random
import sys
import threading
from pathlib import Path


class Eager:
    def choose(self, view):
        return self.pick(view.legal_moves(), random)

    def pick(self, moves, rng):
        return moves[0] if moves[0].startswith(("lay", "hit")) else rng.choice(moves)


class Seeded(Eager):
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, view):
        return self.pick(view.legal_moves(), self.rng)


stateful = Seeded(1)
uncopyable = Eager()
uncopyable.lock = threading.Lock()


def factory():
    return Eager()


def function(view):
    return "draw"


class Chatty(Eager):
    def __init__(self):
        print("hello")


class Idle:
    def choose(self, view):
        return "draw" if view.stage == "draw" else view.legal_moves()[-1]


class Cheat(Eager):
    def choose(self, view):
        return "take" if view.discard == "S" else super().choose(view)


class Crash(Eager):
    def choose(self, view):
        return {}["\x1b[31mmissing"] if "W" in view.hand else super().choose(view)


class Mute:
    def choose(self, view):
        pass


class Garbled:
    def choose(self, view):
        return "\ud800\n"


class Quit:
    def choose(self, view):
        sys.exit(0)


class Die:
    def choose(self, view):
        os._exit(1)


class Hang:
    def choose(self, view):
        Path(f"hanging-{os.getpid()}").touch()
        threading.Event().wait()
