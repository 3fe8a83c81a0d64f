"""One deal, played once with each bot in each seat."""

import random
import sys
import time
import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tenfold.arena.entrants import FAILURES, Choose, explain, new_bot
from tenfold.arena.figures import Timings
from tenfold.core.chance import Chance, fingerprint
from tenfold.core.errors import IllegalMove, quote
from tenfold.core.game import Game, Json
from tenfold.core.messages import _
from tenfold.core.record import Record
from tenfold.match.catalog import kind_named

#: Processor time does not count waiting for a busy core, but on Windows it ticks only 64 times a second.
_clock = time.perf_counter_ns if sys.platform == "win32" else time.process_time_ns


@dataclass(frozen=True, slots=True)
class Match:
    game: str
    bots: tuple[str, ...]
    deals: int
    seed: str
    #: The game's options, less the number of players.
    options: Mapping[str, Any]
    max_hands: int

    def new_game(self, deal: int) -> Game:
        options = {**self.options, "players": len(self.bots)}
        game: Game = kind_named(self.game).start(options, fingerprint(f"{self.seed}\n{deal}")[:32])
        return game


@dataclass(slots=True)
class Outcome:
    """What came of one deal. Lists have one value for each bot."""

    wins: list[float]
    timings: list[Timings]
    hands: int = 0
    unfinished: int = 0


class BotFault(Exception):
    """A bot raised an exception or made an illegal move. ``record`` stops just before it."""

    def __init__(self, message: str, record: str) -> None:
        super().__init__(message, record)
        self.message, self.record = message, record


def play_deal(match: Match, deal: int) -> Outcome:
    players = len(match.bots)
    outcome = Outcome([0.0] * players, [Timings() for _ in match.bots])
    for shift in range(players):
        seated = [(seat + shift) % players for seat in range(players)]
        game = match.new_game(deal)
        # A stream of their own, so that the bots' seeds tell nothing about the cards.
        chance = Chance(match.seed, "bots", deal, shift)
        random.seed(chance.below(2**32))
        seats = [
            _Seat(match.game, match.bots[index], chance.below(2**32), outcome.timings[index])
            for index in seated
        ]
        _play(game, seats, match.max_hands)
        for seat in game.winners:
            outcome.wins[seated[seat]] += 1 / len(game.winners)
        outcome.hands += game.round
        outcome.unfinished += not game.over
    return outcome


class _Seat:
    def __init__(self, game: str, name: str, seed: int, timings: Timings) -> None:
        self.name, self.seed, self.timings = name, seed, timings
        self.choose: Choose = new_bot(game, name, seed)


def _play(game: Game, seats: Sequence[_Seat], max_hands: int) -> None:
    while not game.over and (game.to_move is not None or game.round < max_hands):
        if game.to_move is None:
            game.play(game.legal_moves()[0])
        while (turn := game.to_move) is not None:
            seat, view = seats[turn], game.view(turn)
            where: Json = {"round": game.round, "name": seat.name, "seat": turn}
            started = _clock()
            try:
                move = seat.choose(view)
            except FAILURES as error:
                what = _(
                    "In round {round}, {name} in seat {seat} raised {error}.", **where, error=explain(error)
                )
                raise _fault(game, seat, what, traceback=traceback.format_exc()) from None
            seat.timings.add(_clock() - started)
            try:
                game.play(move)
            except IllegalMove as error:
                where |= {"move": quote(move, 60), "cause": str(error)}
                what = _(
                    "In round {round}, {name} in seat {seat} played {move}, which is illegal: {cause}",
                    **where,
                )
                raise _fault(game, seat, what, move=str(move)[:1000]) from None


def _fault(game: Game, seat: _Seat, what: str, **details: str) -> BotFault:
    fault = {"bot": seat.name, "bot_seed": seat.seed, "seat": game.to_move, **details}
    record = replace(Record.parse(game.record()), extras={"fault": fault})
    # A bot's text may hold half a surrogate pair, which can be saved only as an escape.
    text = record.text().encode(errors="backslashreplace").decode()
    return BotFault(what, text)
