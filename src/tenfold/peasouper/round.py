"""The rules of a live round: a whole class calls each word at once, while its fog clears for them all.

A round is its options, seed and events. Each command only judges, and returns the events that follow from
it: none if it has been done already, so that a second tap or a second screen is harmless.
"""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from tenfold.core.messages import _
from tenfold.peasouper import fog
from tenfold.peasouper.dealer import Dealer
from tenfold.peasouper.fits import refusal
from tenfold.peasouper.sign import Sign, Wrong
from tenfold.peasouper.study import Question
from tenfold.words.letters import letters

HOST = 0
MAX_PLAYERS = 150
MAX_TEAMS = 6
#: Every team scores as if it had this many members, so that a small one can win.
TEAM_SIZE = 10
#: A long word loses several tiles at a time, so that it takes no longer than this many.
MAX_CLEARINGS = 8
#: How many wrong calls a player may make while there is fog, and in all.
TRIES_IN_FOG, TRIES = 3, 5

Stage = Literal["lobby", "fog", "shown", "over"]
Action = Literal["start", "clear", "show", "pause", "resume", "end", "lock", "unlock"]


class Event(NamedTuple):
    seat: int
    action: str
    text: str = ""


@dataclass(slots=True)
class Player:
    team: int | None
    removed: bool = False
    #: For the words that have been shown.
    score: int = 0
    #: The round's version at their latest right call, which orders equal scores.
    reached: int = 0
    #: For the word on the sign.
    points: int | None = None
    wrong: list[str] = field(default_factory=list)


class Played(NamedTuple):
    asked: Question
    #: How many called it while it still had fog, and out of how many.
    knew: int
    players: int


class Round:
    def __init__(self, dealer: Dealer, teams: int) -> None:
        """The dealer is one for Study, so that a call is marked as an answer is there."""
        assert dealer.marker
        self.dealer, self._marker = dealer, dealer.marker
        self.version = self.word = self.clearing = 0
        self.stage: Stage = "lobby"
        self.paused = self.locked = False
        self.players: dict[int, Player] = {}
        self.team_scores = [0] * teams
        self.played: list[Played] = []
        self._knew: set[int] = set()
        self._deal(1)

    @property
    def present(self) -> dict[int, Player]:
        return {seat: player for seat, player in self.players.items() if not player.removed}

    def worth(self, player: Player) -> int:
        """Each wrong call halves it, so that a guess at random is worse than a wait for the next tile."""
        return max(1, self.sign.worth >> len(player.wrong))

    def tries(self, player: Player) -> int:
        return max(0, (TRIES_IN_FOG if self.sign.fogged else TRIES) - len(player.wrong))

    def join(self, seat: int, team: int | None) -> list[Event]:
        if self.stage == "over":
            raise ValueError(_("This round is over."))
        if self.locked:
            raise ValueError(_("This round is closed to new players. Ask your teacher to open it."))
        if seat in self.players:
            return [Event(seat, "return")]
        if len(self.players) >= MAX_PLAYERS:
            raise ValueError(_("This round is full."))
        teams = range(len(self.team_scores))
        if team is None:
            team = min(teams, key=lambda each: len(self.members(each)), default=None)
        elif team not in teams:
            raise ValueError(_("This round has no such team."))
        return [Event(seat, "join", "" if team is None else str(team))]

    def members(self, team: int) -> list[Player]:
        return [player for player in self.present.values() if player.team == team]

    def remove(self, seat: int) -> list[Event]:
        return [Event(seat, "remove")] if seat in self.present else []

    def lead(self, action: Action, word: int, clearing: int) -> list[Event]:
        """The host's command, given while their screen showed that word and clearing."""
        in_fog = self.stage == "fog" and word == self.word
        is_due = {
            "start": self.stage in ("lobby", "shown") and word == self.word,
            "clear": in_fog and clearing == self.clearing,
            "show": in_fog,
            "pause": in_fog and not self.paused,
            "resume": in_fog and self.paused,
            "end": self.stage != "over",
            "lock": not self.locked,
            "unlock": self.locked,
        }
        if not is_due[action]:
            return []
        if action == "start" and self.word == self.dealer.length:
            action = "end"
        elif action == "clear" and not self.sign.fogged:
            action = "show"
        shown_first = [Event(HOST, "show")] if action == "end" and self.stage == "fog" else []
        return [*shown_first, Event(HOST, action)]

    def call(self, seat: int, word: int, guess: str) -> list[Event]:
        player = self.players[seat]
        if word == self.word and player.points is not None:
            return []
        if word != self.word or self.stage != "fog":
            raise ValueError(_("Too late for that word."))
        if not self.tries(player):
            raise ValueError(_("You have no tries left for now."))
        if self._marker.is_right(guess, self.asked):
            waiting = [each for each in self.present.values() if each.points is None]
            return [Event(seat, "right"), *([Event(HOST, "show")] if len(waiting) == 1 else [])]
        own = replace(self.sign, wrong=tuple(Wrong(seat, text) for text in player.wrong))
        # Judged without its article, or else adding one would make any guess free.
        bare = self._marker.bare(guess, self.asked)
        if refusal(own, guess) and (reason := refusal(own, bare)):
            raise ValueError(reason)
        return [Event(seat, "wrong", guess if refusal(own, bare) else bare)]

    def apply(self, seat: int, action: str, text: str) -> None:
        self.version += 1
        match action:
            case "join":
                self.players[seat] = Player(int(text) if text else None)
            case "remove" | "return":
                self.players[seat].removed = action == "remove"
            case "right":
                player = self.players[seat]
                player.points, player.reached = self.worth(player), self.version
                if self.sign.fogged:
                    self._knew.add(seat)
            case "wrong":
                self.players[seat].wrong.append(text)
            case "start":
                self.stage, self.word, self.clearing, self.paused = "fog", self.word + 1, 0, False
                self._deal(self.word)
            case "clear":
                self._clear()
            case "show":
                self._show()
            case "pause" | "resume":
                self.paused = action == "pause"
            case "lock" | "unlock":
                self.locked = action == "lock"
            case "end":
                self.stage = "over"
            case _:
                raise LookupError(action)

    def _deal(self, word: int) -> None:
        self.asked = self.dealer.questions[word - 1]
        # Its clue is free, so the sign does without it.
        self.sign: Sign = replace(self.dealer.sign(self.asked.shown), clue=None)
        self._knew.clear()
        for player in self.players.values():
            player.points, player.wrong = None, []

    def _clear(self) -> None:
        self.clearing += 1
        word = letters(self.asked.shown.text)
        clear = max(self.clearing, len(word) * self.clearing // MAX_CLEARINGS)
        self.sign = fog.clear(self.sign, word, self.dealer.loose(self.word, len(word), "round")[:clear])

    def _show(self) -> None:
        self.stage, present = "shown", self.present
        self.played.append(Played(self.asked, len(self._knew & present.keys()), len(present)))
        for player in self.players.values():
            player.score += player.points or 0
        for team in range(len(self.team_scores)):
            if members := self.members(team):
                points = sum(member.points or 0 for member in members)
                self.team_scores[team] += round(TEAM_SIZE * points / len(members))
