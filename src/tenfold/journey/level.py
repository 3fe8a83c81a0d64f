"""One lock of the journey, as data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from tenfold import peasouper, towpath
from tenfold.core.chance import seed_text
from tenfold.core.game import Bot, Game, Json
from tenfold.core.messages import READER, _, _n
from tenfold.core.names import RIVAL_NAMES
from tenfold.journey.aims import Aim
from tenfold.journey.feats import feats_of
from tenfold.towpath.story import twists

#: What a set-out position needs in order to be one. The lock's goal says all that the player must know of it.
_STAGING = ("hands", "dusk", "head_start", "open_hands")


class Rival(NamedTuple):
    level: str
    name: str


@dataclass(frozen=True)
class Level:
    """Whatever changes how a lock plays or what earns its stars needs a new ``edition``: see ``route``."""

    id: str
    title: str
    opponents: tuple[Rival, ...]
    #: The game's options, less the number of players.
    rules: Mapping[str, Any] = field(hash=False)
    aims: tuple[Aim, Aim]
    #: What the lock's host says before it, and after the player has won or lost.
    before: str
    won: str
    lost: str
    #: The idea that the lock brings in, or a puzzle's nudge.
    teaches: str | None = None
    game: str = "towpath"
    #: What earns the first star.
    target: Aim = Aim("win")  # noqa: RUF009 (it is a tuple)
    #: The goal in words, for a position that is set out.
    task: str | None = None
    #: Whether it is the guided hand.
    guide: bool = False
    edition: int = 1

    @property
    def puzzle(self) -> bool:
        return "position" in self.rules and not self.guide

    @property
    def host(self) -> str:
        """The rival who speaks. Heron keeps watch at a lock that is played alone."""
        return self.opponents[0].name if self.opponents else "heron"

    @property
    def names(self) -> list[str]:
        return [READER, *(RIVAL_NAMES[rival.name] for rival in self.opponents)]

    @cached_property
    def goal(self) -> str:
        rivals = self.names[1:]
        if self.task:
            return self.task
        if self.game == "towpath":
            return _n(
                "Beat {rivals} to {n} mile", "Beat {rivals} to {n} miles", self.rules["goal"], rivals=rivals
            )
        words = self.rules["match"] if rivals else self.target.number
        if rivals:
            return _n("Beat {rivals} over {n} word", "Beat {rivals} over {n} words", words, rivals=rivals)
        return _n(
            "Call {n} word before your lamp goes out", "Call {n} words before your lamp goes out", words
        )

    @cached_property
    def twists(self) -> tuple[tuple[str, str], ...]:
        """A name and a sentence for each thing that the player must be told first."""
        if self.game == "peasouper":
            fog = _("Fog hides a word. Choose dice to clear it, and call it as early as you dare.")
            oil = self.rules.get("oil", 0)
            lamp = _n(
                "Your lamp holds only {n} measure of oil.", "Your lamp holds only {n} measures of oil.", oil
            )
            return ((_("Peasouper"), fog), (_("Low lamp"), lamp)) if oil else ((_("Peasouper"), fog),)
        options = {key: value for key, value in self.options().items() if not (self.task and key in _STAGING)}
        return tuple(twists(towpath.Game(**options).view(0).rules, self.names).items())

    def options(self) -> Json:
        return {"players": 1 + len(self.opponents), **self.rules}

    def start(self, seed: int | str | None = None) -> towpath.Game | peasouper.Game:
        """A new game, in which the player has seat 0."""
        engine = towpath.Game if self.game == "towpath" else peasouper.Game
        return engine.from_options(self.options(), seed_text(seed))

    def rivals(self, seed: int | str | None = None) -> list[Bot]:
        """A computer for each seat from 1 on."""
        if self.game == "towpath":
            return [towpath.bot(level, seed, name) for level, name in self.opponents]
        return [peasouper.bot(level, seed) for level, _name in self.opponents]

    def earned(self, game: Game) -> list[bool]:
        """Whether a game met the goal and each aim. Aims count only with the goal, and only at the end."""
        if not game.over:
            return [False] * 3
        feats = feats_of(game)
        return [self.target.met(feats) and aim.met(feats) for aim in (self.target, *self.aims)]

    def stars(self, game: Game) -> int:
        return sum(self.earned(game))


class Reach(NamedTuple):
    name: str
    about: str
    locks: tuple[Level, ...]


def against(*rivals: str) -> tuple[Rival, ...]:
    """``against("easy vole", "hard fox")``."""
    return tuple(Rival(*rival.split()) for rival in rivals)


def set_out(
    orders: str, hands: tuple[str, str], wharves: str, stock: str, laid: str = "", **rules: Any
) -> Json:
    """The rules for one hand from a fixed position. ``laid`` is the rival's delivery: ``1: A3 F3 / H7 H8 D``.

    Commas part the orders, and the wharves, whose top cards come last.
    """
    order, _colon, piles = laid.partition(":")
    delivery = {"order": int(order), "piles": [pile.split() for pile in piles.split("/")]} if laid else None
    stacks = [stack.split() for stack in wharves.split(",")]
    position = {
        "hands": [hand.split() for hand in hands],
        "wharves": stacks,
        "stock": stock.split(),
        "delivered": [None, delivery],
    }
    return {"hands": 1, "orders": [orders.split(", ")], "wharves": len(stacks), "position": position, **rules}
