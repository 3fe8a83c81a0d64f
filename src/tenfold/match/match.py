"""A game with people at it.

A match is its setup and a log of entries. Commands check who may do what and add entries;
:meth:`Match.replay` builds the same match again from them. The version is the length of the log.
"""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from tenfold.core import checks
from tenfold.core.errors import IllegalMove, quote
from tenfold.core.game import LEVELS, Game, Json, View, move_words
from tenfold.core.kind import Choice, Kind
from tenfold.match.catalog import Offload, OwnBot, Think, computer_move, computer_turn, kind_named
from tenfold.match.errors import NotAllowed, Stale
from tenfold.match.lobby import Entry
from tenfold.match.setup import HUMAN, Setup, company_of
from tenfold.match.shapes import Reaction, Status
from tenfold.match.stand_ins import StandIns, marked

__all__ = ["ONLOOKER", "STAND_IN_LEVEL", "STEPS_KEPT", "Entry", "Match", "Step"]

STAND_IN_LEVEL = "normal"
#: Enough for five computers' turns between two of a person's.
STEPS_KEPT = 48
#: The party of whoever watches a crew's game without a seat.
ONLOOKER = -2
REACTIONS = ("ahoy", "bravo", "oops", "phew", "quack", "thanks")
#: How many each person may send between two moves, which keeps the log in proportion to the game.
MAX_REACTIONS = 4


class Step(NamedTuple):
    """A recent move, kept so that clients can show it."""

    version: int
    seat: int
    move: str
    did: Choice | None
    says: Sequence[str]
    #: What each person saw after it and, in a crew's game, what an onlooker did.
    views: Mapping[int, View]
    stand_in: bool = False


class Match(StandIns):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.kind: Kind[Any] = kind_named(setup.game)
        self.game: Game = self.kind.start(setup.options, setup.seed)
        self.think: Think = computer_move
        #: Where ``hard`` thinks, if not here.
        self.ponder: Offload | None = None
        self.own_bot: OwnBot | None = None
        #: Seats that the host has made a link to.
        self.relinked: set[int] = set()
        #: The parties that a computer stood in for when the game ended.
        self.away_at_end: list[int] = []
        self.reactions: deque[Reaction] = deque(maxlen=MAX_REACTIONS * len(self.seats))
        self.rematch: str | None = None
        self.counted = setup.counted
        self.version = 0
        #: What has been said of this round.
        self.log = self.game.narrate(self.names) if self.started else []
        self.steps: deque[Step] = deque(maxlen=STEPS_KEPT)
        #: The steps tell everything after this version.
        self.steps_since = 0
        #: Entries that commands have added and the store has yet to get.
        self.unsaved: list[Entry] = []
        #: The version after the last change to the game itself.
        self._settled = 0
        #: The seat that last had the turn on the host's device, which may be shared.
        self._holder = self.host
        self._undo: list[tuple[Game, int]] = []
        self._outcome: Json | None = None

    @property
    def status(self) -> Status:
        return "over" if self.game.over else "playing" if self.started else "lobby"

    def seat_shown(self, party: int) -> int:
        """The seat that a party plays now. On a shared device it follows the turn."""
        if party != self.host:
            return party
        to_move = self.game.to_move
        return to_move if to_move is not None and self.party_of(to_move) == party else self._holder

    def may_act(self, party: int) -> bool:
        return self.status == "playing" and self.game.to_move in (None, self.seat_shown(party))

    def view(self, seat: int) -> View:
        """All that a seat, or an onlooker, may know of the game."""
        return self.kind.public_view(self.game) if seat == ONLOOKER else self.game.view(seat)

    def can_undo(self, party: int) -> bool:
        return bool(self._undo) and self.may_act(party)

    def outcome(self) -> Json:
        if self._outcome is None:
            self._outcome = self.kind.outcome(self.game)
        return self._outcome

    # Commands. Each makes all of its checks before it changes anything.

    def move(self, party: int, text: object, version: object) -> None:
        self._check_version(version)
        self.check_turn(party)
        self._add(Entry(self.seat_shown(party), "move", " ".join(move_words(text))))
        self.come_back(party)
        self.play_computers()

    def undo(self, party: int, version: object) -> None:
        self._check_version(version)
        if not self.can_undo(party):
            seen = company_of(self.seats).devices > 1
            raise IllegalMove(
                "Others have seen your moves, so they stand." if seen else "There is nothing to undo."
            )
        self._add(Entry(self.seat_shown(party), "undo"))

    def start(self, party: int, fill: object = None) -> None:
        """Leave the lobby. ``fill`` is the level of the computers that take any empty seats."""
        self._start(party, fill)
        self.play_computers()

    def relink(self, party: int, seat: object) -> int:
        """Say that the host has made a link to another person's seat."""
        other = self.party_of(checks.whole_number(seat, "The seat", 0, len(self.seats) - 1))
        if party != self.host:
            raise NotAllowed("Only the host can make a link to someone else's seat.")
        if self.status != "playing" or other == party or other not in self.people:
            raise NotAllowed("A fresh link is for another person's seat, in a game that is running.")
        self._add(Entry(other, "relink"))
        return other

    def note_relink(self, seat: int, keeper: str) -> None:
        """Say that a keeper of the game's crew has made a link to a seat."""
        self._add(Entry(seat, "relink", keeper))

    def react(self, party: int, say: object) -> None:
        said, seat = checks.one_of(say, "A reaction", REACTIONS), self.seat_shown(party)
        if not self.setup.crew:
            raise NotAllowed("Reactions are for a crew's games.")
        lately = [each for each in self.reactions if each["seat"] == seat and each["version"] > self._settled]
        if len(lately) >= MAX_REACTIONS:
            raise ValueError(f"You can send {MAX_REACTIONS} reactions between two moves.")
        self._add(Entry(seat, "react", said))

    def note_arrival(self, party: int) -> None:
        self._add(Entry(party, "arrive"))

    def announce_rematch(self, party: int, table_id: str) -> None:
        if self.rematch is None:
            self._add(Entry(party, "rematch", table_id))

    def stop_counting(self, party: int) -> None:
        if self.counted and not self.game.over:
            self._add(Entry(party, "export"))

    def restore(self, moves: Sequence[str], stood_in: Collection[int] = ()) -> None:
        """Play a record's moves, whoever made them."""
        for place, move in enumerate(moves):
            to_move, action = self.game.to_move, "cover" if place in stood_in else "move"
            self._add(Entry(self.host if to_move is None else to_move, action, move), shown=False)

    def play_computers(self) -> None:
        """Computers reply as part of the command before them, so no stored game ever waits on one."""
        while self.started and (seat := self.game.to_move) is not None:
            level = STAND_IN_LEVEL if self.party_of(seat) in self.away else self.seats[seat]
            if level not in LEVELS:
                return
            if seat == self.setup.own_seat and self.own_bot and self.own_bot.game == self.kind.name:
                self._play_own(self.own_bot, seat)
                continue
            for move in self._choose(level, seat):
                self._add(Entry(seat, "move", move))

    def _choose(self, level: str, seat: int) -> list[str]:
        name, style = self.kind.name, filter(None, self.setup.rivals[seat : seat + 1])
        if not (self.ponder and level == "hard"):
            return [self.think(name, level, seat, self.game.view(seat), *style)]
        if self.kind.travels:
            return list(self.ponder(computer_turn, name, level, seat, self.game, *style))
        return [self.ponder(computer_move, name, level, seat, self.game.view(seat), *style)]

    def _cover(self, seat: int) -> None:
        self._add(
            Entry(seat, "cover", self.think(self.kind.name, STAND_IN_LEVEL, seat, self.game.view(seat)))
        )

    def _play_own(self, bot: OwnBot, seat: int) -> None:
        move = bot.choose(self.game.view(seat))
        try:
            self._add(Entry(seat, "move", move))
        except IllegalMove as error:
            raise ValueError(f"{bot.name} played {quote(move, 60)}, which is illegal: {error}") from None

    def check_turn(self, party: int) -> None:
        if not self.started:
            raise IllegalMove("The game hasn't started yet.")
        if self.game.over:
            raise IllegalMove("The game is over.")
        if not self.may_act(party):
            raise IllegalMove("It isn't your turn.")

    def _check_version(self, version: object) -> None:
        if isinstance(version, bool) or not isinstance(version, int):
            raise ValueError(f"The version must be a whole number, not {quote(version)}.")
        # Someone coming back changes the version but not the game, and must not cost another their move.
        if not self._settled <= version <= self.version:
            raise Stale("The game has moved on since you last saw it.")

    # The log.

    def replay(self, entries: Sequence[Entry]) -> None:
        """Catch up with entries that are stored already."""
        for left, entry in zip(range(len(entries), 0, -1), entries, strict=True):
            self._apply(entry, shown=left <= STEPS_KEPT)

    def _add(self, entry: Entry, *, shown: bool = True) -> None:
        self._apply(entry, shown=shown)
        is_move = entry.action in ("move", "cover")
        self.unsaved.append(entry._replace(text=self.game.moves[-1]) if is_move else entry)

    def _apply(self, entry: Entry, *, shown: bool) -> None:
        seat, action, text = entry
        match action:
            case "move" | "cover":
                covered = self.game.to_move == seat and (
                    action == "cover" or self.party_of(seat) in self.away
                )
                before = self.game.copy() if shown else None
                says, move = self._play(seat, text, covered), self.game.moves[-1]
                did = self.kind.move_data(before, move) if before else None
                self._step(seat, move, did, says, shown, covered)
            case "undo":
                self.game, length = self._undo.pop()
                del self.log[length:]
                self._step(seat, "undo", None, [f"{self.names[seat]} took back a move."], shown)
            case "relink":
                self.relinked.add(seat)
                maker = text or self.names[self.host]
                self.log.append(f"{maker} made a fresh link to {self.names[seat]}’s seat.")
            case "react":
                self.reactions.append({"version": self.version + 1, "seat": seat, "say": text})
            case "arrive":
                self.log.append(f"{self.names[seat]} moved to another device.")
            case "start":
                self.started, self.log = True, self.game.narrate(self.names)
            case "rematch":
                self.rematch = text
            case "export":
                self.counted = False
            case _:
                self._reseat(entry)
        self.version += 1

    def _play(self, seat: int, text: str, covered: bool) -> list[str]:
        game = self.game
        # Only a move that nobody on another device has seen can be taken back.
        private = self.seats[seat] not in LEVELS and self.seats.count(HUMAN) == 1
        before = game.copy() if private and self.kind.can_take_back(text) else None
        round_before, in_turn = game.round, game.to_move is not None
        game.play(text)
        self._note_move(seat, round_before, in_turn=in_turn, covered=covered)
        if before and game.to_move == seat:
            self._undo.append((before, len(self.log)))
        else:
            self._undo.clear()
        if self.party_of(seat) == self.host:
            self._holder = seat
        if game.to_move is None:
            self._outcome = None
        if game.over:
            self.away_at_end = sorted(self.away)
        if game.round != round_before:
            self.log = []
        says = game.narrate(marked(self.names, seat) if covered else self.names)
        self.log += says
        return says

    def _step(
        self,
        seat: int,
        move: str,
        did: Choice | None,
        says: Sequence[str],
        shown: bool,
        covered: bool = False,
    ) -> None:
        self._settled = self.version + 1
        if not shown:
            self.steps.clear()
            self.steps_since = self._settled
            return
        if len(self.steps) == STEPS_KEPT:
            self.steps_since = self.steps[0].version
        viewers = [*self.people, ONLOOKER] if self.setup.crew else self.people
        views = {viewer: self.view(viewer) for viewer in viewers}
        self.steps.append(Step(self._settled, seat, move, did, says, views, covered))
