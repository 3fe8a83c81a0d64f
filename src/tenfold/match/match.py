"""A game with people at it.

A match is its setup and a log of entries. Commands, here and in ``lobby`` and ``pace``, check who may do what
and add entries. :meth:`Match.replay` builds the same match again from them. The version is the log's length.
"""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from tenfold.core import checks
from tenfold.core.errors import IllegalMove, quote
from tenfold.core.game import LEVELS, Game, Json, View, move_words
from tenfold.core.kind import Choice, Kind
from tenfold.core.messages import _, is_reader
from tenfold.match.catalog import OwnBot, kind_named
from tenfold.match.errors import NotAllowed, Stale, TooNew
from tenfold.match.seating import Seating
from tenfold.match.setup import HUMAN, Setup, recognised
from tenfold.match.shapes import Reaction, Status
from tenfold.match.stand_ins import StandIns, marked

STAND_IN_LEVEL = "normal"
#: Enough for five computers' turns between two of a person's.
STEPS_KEPT = 48
#: The party of whoever watches a crew's game without a seat.
ONLOOKER = -2
REACTIONS = ("ahoy", "bravo", "oops", "phew", "quack", "thanks")
#: How many each person may send between two moves, which keeps the log in proportion to the game.
MAX_REACTIONS = 4


class Entry(NamedTuple):
    seat: int
    #: One of the cases of ``Match._apply``.
    action: str
    #: The move, or whatever else the action needs: a name, a level, a time or an id.
    text: str = ""


class RecentMove(NamedTuple):
    """Kept so that clients can show it as a step."""

    version: int
    seat: int
    move: str
    did: Choice | None
    says: list[str]
    #: What each person saw after it and, in a crew's game, what an onlooker did.
    views: Mapping[int, View]
    stand_in: bool


class Match:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.kind: Kind[Any] = kind_named(setup.game)
        self.game: Game = self.kind.start(setup.options, setup.seed)
        self.seating, self.stand_ins = Seating(setup), StandIns()
        self.own_bot: OwnBot | None = None
        self.seats, self.names, self.people = self.seating.seats, self.seating.names, self.seating.people
        self.party_of = self.seating.party_of
        self.reactions: deque[Reaction] = deque(maxlen=MAX_REACTIONS * len(self.seats))
        self.rematch: str | None = None
        self.counted = setup.counted
        #: Whether a person has made a move.
        self.touched = False
        #: Of a daily: when its player first moved, and whether another try of theirs came before it.
        self.began: float | None = None
        self.second_try = False
        self.version = 0
        #: What has been said of this round.
        self.log = self.game.narrate(self.names) if self.started else []
        self.steps: deque[RecentMove] = deque(maxlen=STEPS_KEPT)
        #: The steps tell everything after this version.
        self.steps_since = 0
        #: Entries that commands have added and the store has yet to get.
        self.unsaved: list[Entry] = []
        #: The version after the last change to the game itself.
        self._last_move = 0
        #: For each party, the seat that last had the turn on its device, which may be shared.
        self._holders: dict[int, int] = {}
        self._undo: list[tuple[Game, int]] = []
        self._outcome: Json | None = None

    @property
    def host(self) -> int:
        return self.seating.host

    @property
    def started(self) -> bool:
        return self.seating.started

    @property
    def status(self) -> Status:
        return "over" if self.game.over else "playing" if self.seating.started else "lobby"

    def party_at(self, seat: int) -> int:
        """Like ``party_of``, for a seat that a request names."""
        return self.party_of(checks.whole_number(seat, "seat", 0, len(self.seats) - 1))

    def seat_shown(self, party: int) -> int:
        """The seat that a party plays now. On a shared device it follows the turn."""
        to_move = self.game.to_move
        if to_move is not None and self.party_of(to_move) == party:
            return to_move
        return self._holders.get(party, party)

    def may_act(self, party: int) -> bool:
        return self.status == "playing" and self.game.to_move in (None, self.seat_shown(party))

    def view(self, seat: int) -> View:
        """All that a seat, or an onlooker, may know of the game."""
        if self.steps and seat in (latest := self.steps[-1].views):
            return latest[seat]
        return self._new_view(seat)

    def can_undo(self, party: int) -> bool:
        return bool(self._undo) and self.may_act(party)

    def outcome(self) -> Json:
        if self._outcome is None:
            self._outcome = self.kind.outcome(self.game)
        return self._outcome

    def check_turn(self, party: int) -> None:
        if not self.started:
            raise IllegalMove(_("The game hasn't started yet."))
        if self.game.over:
            raise IllegalMove(_("The game is over."))
        if not self.may_act(party):
            raise IllegalMove(_("It isn't your turn."))

    # Commands. Each makes all of its checks before it changes anything.

    def move(self, party: int, text: str, version: int, *, replies: bool = True) -> None:
        self._check_version(version)
        self.check_turn(party)
        self.add(self.seat_shown(party), "move", " ".join(move_words(text)))
        self.come_back(party)
        if replies:
            self.play_computers()

    def undo(self, party: int, version: int) -> None:
        self._check_version(version)
        if not self.can_undo(party):
            seen = self.seats.count(HUMAN) > 1
            raise IllegalMove(
                _("Others have seen your moves, so they stand.") if seen else _("There is nothing to undo.")
            )
        self.add(self.seat_shown(party), "undo")

    def come_back(self, party: int) -> None:
        if party in self.stand_ins.away:
            self.add(party, "return")

    def relink(self, party: int, seat: int) -> int:
        """Say that the host has made a link to another person's seat."""
        other = self.party_at(seat)
        if party != self.host:
            raise NotAllowed(_("Only the host can make a link to someone else's seat."))
        if self.status != "playing" or other == party or other not in self.people:
            raise NotAllowed(_("A fresh link is for another person's seat, in a game that is running."))
        self.add(other, "relink")
        return other

    def note_relink(self, seat: int, keeper: str) -> None:
        """Say that a keeper of the game's crew has made a link to a seat."""
        self.add(seat, "relink", keeper)

    def note_arrival(self, party: int) -> None:
        self.add(party, "arrive")

    def react(self, party: int, say: str) -> None:
        said, seat = checks.one_of(say, "say", REACTIONS), self.seat_shown(party)
        if not self.setup.crew:
            raise NotAllowed(_("Reactions are for a crew's games."))
        lately = [it for it in self.reactions if it["seat"] == seat and it["version"] > self._last_move]
        if len(lately) >= MAX_REACTIONS:
            raise ValueError(_("You can send {most} reactions between two moves.", most=MAX_REACTIONS))
        self.add(seat, "react", said)

    def announce_rematch(self, party: int, table_id: str) -> None:
        if self.rematch is None:
            self.add(party, "rematch", table_id)

    def stop_counting(self, party: int) -> None:
        if self.counted and not self.game.over:
            self.add(party, "export")

    def restore(self, moves: Sequence[str], stood_in: Collection[int] = ()) -> None:
        """Play a record's moves, whoever made them."""
        for place, move in enumerate(moves):
            to_move, action = self.game.to_move, "cover" if place in stood_in else "move"
            self.add(self.host if to_move is None else to_move, action, move, shown=False)

    def play_computers(self) -> None:
        """Computers reply as part of the command before them, so no stored game ever waits on one."""
        while self.play_computer():
            pass

    def play_computer(self) -> bool:
        """Act on one decision of a computer's, and say whether there was one to make."""
        if not self.started or (seat := self.game.to_move) is None:
            return False
        level = STAND_IN_LEVEL if self.party_of(seat) in self.stand_ins.away else self.seats[seat]
        if level not in LEVELS:
            return False
        if seat == self.setup.own_seat and self.own_bot and self.own_bot.game == self.kind.name:
            self._play_own(self.own_bot, seat)
        else:
            rival = self.setup.rivals[seat] if self.setup.rivals else None
            for move in self.kind.computer_moves(level, seat, self.game.view(seat), rival):
                self.add(seat, "move", move)
        return True

    def cover_turn(self, seat: int) -> None:
        """Let a computer play this one turn for a person."""
        turn = self.stand_ins.turn_began
        while self.stand_ins.turn_began == turn:
            self.add(seat, "cover", self.kind.computer_moves(STAND_IN_LEVEL, seat, self.game.view(seat))[0])

    def _play_own(self, bot: OwnBot, seat: int) -> None:
        move = bot.choose(self.game.view(seat))
        try:
            self.add(seat, "move", move)
        except IllegalMove as error:
            raise ValueError(
                _(
                    "{name} played {value}, which is illegal: {cause}",
                    name=bot.name,
                    value=quote(move, 60),
                    cause=str(error),
                )
            ) from None

    def _check_version(self, version: int) -> None:
        # Someone coming back changes the version but not the game, and must not cost another their move.
        if not self._last_move <= version <= self.version:
            raise Stale(_("The game has moved on since you last saw it."))

    # The log.

    def add(self, seat: int, action: str, text: str = "", *, shown: bool = True) -> None:
        """Apply a new entry, and keep it for the store. A move is kept in its tidy spelling."""
        self._apply(seat, action, text, shown)
        self.unsaved.append(Entry(seat, action, self.game.moves[-1] if action in ("move", "cover") else text))

    def replay(self, entries: Sequence[Entry]) -> None:
        """Catch up with entries that are stored already."""
        for left, entry in zip(range(len(entries), 0, -1), entries, strict=True):
            self._apply(*entry, left <= STEPS_KEPT)

    def _apply(self, seat: int, action: str, text: str, shown: bool) -> None:
        seating, stand_ins, name = self.seating, self.stand_ins, self.names[seat]
        match action:
            case "move" | "cover":
                self._play(seat, text, action == "cover" or self.party_of(seat) in stand_ins.away, shown)
            case "undo":
                self.game, length = self._undo.pop()
                del self.log[length:]
                self._keep_step(
                    seat,
                    "undo",
                    None,
                    [
                        _("You took back a move.")
                        if is_reader(name)
                        else _("{name} took back a move.", name=name)
                    ],
                    False,
                    shown,
                )
            case "react":
                self.reactions.append({"version": self.version + 1, "seat": seat, "say": text})
            case "rematch":
                self.rematch = text
            case "export":
                self.counted = False
            case "began":
                self.began = float(text)
            case "second_try":
                self.counted, self.second_try = False, True

            case "sit":
                seating.sit(seat, recognised(text, HUMAN))
            case "fill":
                seating.fill(seat, text)
            case "leave":
                seating.vacate(seat)
            case "lead":
                seating.leader = seat
            case "close":
                seating.closed = True
            case "start":
                seating.start()
                self.log = self.game.narrate(self.names)
            case "relink":
                seating.relinked.add(seat)
                self.log.append(
                    _(
                        "{maker} made a fresh link to {name}’s seat.",
                        maker=text or self.names[self.host],
                        name=name,
                    )
                )
            case "arrive":
                self.log.append(
                    _("You moved to another device.")
                    if is_reader(name)
                    else _("{name} moved to another device.", name=name)
                )

            case "attend":
                stand_ins.attended.add(seat)
            case "due":
                stand_ins.due = int(text) if text else None
            case "stand_in":
                stand_ins.away.add(seat)
            case "wish":
                for parties in stand_ins.away, stand_ins.wished, stand_ins.attended:
                    parties.add(seat)
                self.log.append(_("{name} asked a stand-in to play.", name=name))
            case "miss":
                stand_ins.late.add(self.party_of(seat))
                self.log.append(_("{name}’s time ran out, so a stand-in plays this turn.", name=name))
            case "timeout":
                stand_ins.away.add(seat)
                self.log.append(
                    _("{name}’s time ran out, so a stand-in plays until they are back.", name=name)
                )
            case "dismiss":
                stand_ins.away.add(seat)
                stand_ins.dismissed.add(seat)
                self.log.append(_("{name} is no longer in the crew, so a computer plays on.", name=name))
            case "return":
                stand_ins.release(seat)
            case _:
                raise TooNew
        self.version += 1

    def _play(self, seat: int, text: str, for_another: bool, shown: bool) -> None:
        game, party, by_person = self.game, self.party_of(seat), self.seats[seat] not in LEVELS
        round, in_turn = game.round, game.to_move is not None
        covered = in_turn and for_another
        # Only a move that nobody on another device has seen can be taken back.
        undoable = by_person and self.seats.count(HUMAN) == 1 and self.kind.can_take_back(text)
        before, seen = game.copy() if undoable else game, self.view(seat) if shown else None
        game.play(text)

        move, to_move, new_round = game.moves[-1], game.to_move, game.round != round
        self._holders[party] = seat
        self.touched |= by_person
        if in_turn:
            self.stand_ins.count_move(seat, party, round, len(game.moves) - 1, covered=covered)
        if not in_turn or to_move != seat or new_round:
            self.stand_ins.begin_turn(self.version + 1)
        if undoable and to_move == seat:
            self._undo.append((before, len(self.log)))
        else:
            self._undo.clear()
        if to_move is None:
            self._outcome = None
            self.stand_ins.away_at_end = sorted(self.stand_ins.away) if game.over else []
        says = game.narrate(marked(self.names, seat) if covered else self.names)
        if new_round:
            self.log = []
        self.log += says
        self._keep_step(seat, move, self.kind.move_data(seen, move) if shown else None, says, covered, shown)

    def _keep_step(
        self, seat: int, move: str, did: Choice | None, says: list[str], covered: bool, shown: bool
    ) -> None:
        self._last_move = self.version + 1
        if not shown:
            self.steps.clear()
            self.steps_since = self._last_move
            return
        if len(self.steps) == STEPS_KEPT:
            self.steps_since = self.steps[0].version
        viewers = [*self.people, ONLOOKER] if self.setup.crew else self.people
        views = {viewer: self._new_view(viewer) for viewer in viewers}
        self.steps.append(RecentMove(self._last_move, seat, move, did, says, views, covered))

    def _new_view(self, seat: int) -> View:
        return self.kind.public_view(self.game) if seat == ONLOOKER else self.game.view(seat)
