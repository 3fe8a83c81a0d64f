"""What everyone at the table sees happen, and how it is told."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from tenfold.core.game import Json, plain
from tenfold.core.messages import Value, _, is_reader, joined
from tenfold.phase10.cards import card_name
from tenfold.rummy.cards import Card
from tenfold.rummy.piles import Pile


class Event(NamedTuple):
    """One public happening. ``action`` is one of:

    ``deal`` (``seat`` goes first and ``card`` is turned up), ``draw``, ``take``, ``lay``, ``hit``,
    ``discard``, ``skip``, ``miss`` (a lost turn) and ``refill`` (the discards become the stock).
    """

    seat: int
    action: str
    #: Empty for a draw: only its player sees that card.
    card: Card
    #: The seat that is skipped, or whose pile is hit.
    target: int | None
    pile: int | None
    #: The piles that were laid, or the one that was hit, as they then stood.
    piles: tuple[Pile, ...]
    #: ``0 draw``, ``1 take R5``, ``0 skip 1``, ``0 hit R9 1.0`` or ``1 lay R3 G3 W / B7 B8 W Y10``.
    text: str

    def as_dict(self) -> Json:
        return {
            "seat": self.seat,
            "action": self.action,
            "card": self.card or None,
            "target": self.target,
            "pile": self.pile,
        }

    def tell(self, name: str, other: str) -> str:
        """``other`` is the name of its target."""
        you, told = is_reader(name), {"name": name, "card": card_name(self.card) if self.card else ""}
        match self.action:
            case "deal":
                return _("The cards were dealt, and {card} was turned up.", **told)
            case "draw":
                return _("You drew from the stock.") if you else _("{name} drew from the stock.", name=name)
            case "take":
                return _("You took {card}.", **told) if you else _("{name} took {card}.", **told)
            case "lay":
                told["piles"] = joined((pile.text for pile in self.piles), ", ")
                return (
                    _("You laid down: {piles}.", **told) if you else _("{name} laid down: {piles}.", **told)
                )
            case "hit":
                return self._tell_hit(name, other, {**told, "pile": self.piles[0].text})
            case "discard":
                return _("You discarded {card}.", **told) if you else _("{name} discarded {card}.", **told)
            case "skip" if is_reader(other):
                # Translators: played a Skip, so that you lose a turn.
                return _("{name} skipped you.", name=name)
            case "skip":
                told["rival"] = other
                return _("You skipped {rival}.", **told) if you else _("{name} skipped {rival}.", **told)
            case "miss":
                return _("You lost a turn.") if you else _("{name} lost a turn.", name=name)
        return _("The discards were shuffled into a new stock.")

    def _tell_hit(self, name: str, owner: str, told: dict[str, str]) -> str:
        if is_reader(name) and is_reader(owner):
            return _("You hit {card} on your {pile}.", **told)
        if is_reader(name):
            return _("You hit {card} on {owner}’s {pile}.", owner=owner, **told)
        if is_reader(owner):
            return _("{name} hit {card} on your {pile}.", **told)
        if self.target == self.seat:
            # Translators: to hit is to add a card to a pile that has been laid.
            return _("{name} hit {card} on their own {pile}.", **told)
        return _("{name} hit {card} on {owner}’s {pile}.", owner=owner, **told)


def new_event(
    seat: int,
    action: str,
    card: Card = "",
    target: int | None = None,
    pile: int | None = None,
    piles: tuple[Pile, ...] = (),
) -> Event:
    if action == "lay":
        rest = " / ".join([" ".join(each.cards) for each in piles])
    else:
        rest = f"{card} {target}.{pile}" if action == "hit" else card if target is None else str(target)
    return Event(seat, action, card, target, pile, piles, f"{seat} {action} {rest}".rstrip())


#: There are few events without piles, and every turn needs two, so each is made once.
plain_event = cache(new_event)
#: Tables share their sentences. Types count, since the reader's name is spelt like one that can be typed.
tell_event = lru_cache(maxsize=4096, typed=True)(Event.tell)


class Result(NamedTuple):
    """How a hand ended. Tuples have one value for each seat."""

    number: int
    first: int
    #: None if the hand ran out of discards.
    winner: int | None
    #: The phase that was laid or, failing that, tried for.
    phases: tuple[int, ...]
    made: tuple[bool, ...]
    #: Turns played up to and with the laying, or in the whole hand without one.
    turns: tuple[int, ...]
    #: What each card left in hand cost. The cards themselves are for the review to show.
    left: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]

    def as_dict(self) -> Json:
        players = len(self.made)
        # The count starts with the first player, or with the next seat if the first player won.
        start = self.first + (self.winner == self.first)
        order = [(start + step) % players for step in range(players)]
        return {**plain(self), "points": list(map(sum, self.left)), "count_order": order}

    def tell(self, names: Sequence[str]) -> list[str]:
        scored = map(_scored, names, self.made, self.phases, map(sum, self.left), self.scores)
        if self.winner is None:
            return [_("The hand ran out of turns."), *scored]
        name = names[self.winner]
        # Translators: to go out is to get rid of one's last card.
        return [_("You went out.") if is_reader(name) else _("{name} went out.", name=name), *scored]


def _scored(name: str, made: bool, number: int, points: int, total: int) -> str:
    told: dict[str, Value] = {"name": name, "number": number, "points": points, "total": total}
    if made and is_reader(name):
        return _("You made phase {number} and scored {points}, for {total} in all.", **told)
    if made:
        return _("{name} made phase {number} and scored {points}, for {total} in all.", **told)
    if is_reader(name):
        return _("You missed phase {number} and scored {points}, for {total} in all.", **told)
    return _("{name} missed phase {number} and scored {points}, for {total} in all.", **told)


def tell_winners(winners: Sequence[str]) -> str:
    names = [name for name in winners if not is_reader(name)]
    you, name = len(names) < len(winners), winners[0]
    if len(winners) == 1:
        return _("You won the game.") if you else _("{name} won the game.", name=name)
    return (
        _("You shared the win with {names}.", names=names) if you else _("{names} won the game.", names=names)
    )
