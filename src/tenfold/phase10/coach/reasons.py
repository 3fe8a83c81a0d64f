"""Why a way to play a turn is good. Each claim is read from the view, and a guess says "may"."""

from collections.abc import Iterator, Sequence

from tenfold.phase10.bots import advice
from tenfold.phase10.cards import NUMBER, POINTS, SKIP, WILD, Card, card_name, without
from tenfold.phase10.moves import parse_move
from tenfold.phase10.phases import RUNS
from tenfold.phase10.view import View


def named(card: Card) -> str:
    """``the red 5``, ``a Wild`` or ``a Skip``."""
    return f"the {card_name(card)}" if NUMBER[card] else f"a {card_name(card)}"


def by_number(number: int, one: str, many: str) -> str:
    return one if number == 1 else many


class Reasons:
    """What a line of moves does for the player whose view it starts from."""

    def __init__(self, view: View, line: Sequence[str], names: Sequence[str] = ()) -> None:
        self.view, self.moves = view, list(map(parse_move, line))
        self.names = list(names) or [f"Player {seat + 1}" for seat in range(view.rules.players)]
        self.laying = next((move for move in self.moves if move.verb == "lay"), None)
        self.hits = [move.card for move in self.moves if move.verb == "hit"]
        last = self.moves[-1]
        self.thrown = {"discard": last.card, "skip": SKIP}.get(last.verb)
        laid = [card for cards in self.laying.groups for card in cards] if self.laying else []
        hand = view.hand + view.discards[-1:] * (self.moves[0].verb == "take")
        #: The cards that are in hand after it.
        self.kept = without(hand, [*laid, *self.hits, *filter(None, [self.thrown])])
        self.down = bool(view.piles[view.seat] or self.laying)

    @property
    def phase(self) -> int:
        """The one that is laid."""
        return (self.laying and self.laying.phase) or self.view.layable[0].number

    def deed(self) -> str:
        """The first move, as an instruction."""
        view, move = self.view, self.moves[0]
        match move.verb:
            case "draw":
                return "Draw from the stock."
            case "take":
                return f"Take {named(view.discards[-1])}."
            case "lay":
                return f"Lay phase {self.phase}."
            case "skip":
                return f"Skip {self.names[move.seat]}."
            case "hit":
                card, pile = named(move.card), view.piles[move.seat][move.pile].text
                if move.seat == view.seat:
                    return f"Hit {card} on your {pile}."
                return f"Hit {card} on {self.names[move.seat]}’s {pile}."
        return f"Discard {named(move.card)}."

    def why(self, others: Sequence[Sequence[str]] = ()) -> str:
        """Of the first move. ``others`` are worse lines, the most tempting first."""
        move = self.moves[0]
        if not self.kept:
            return "You go out this turn."
        match move.verb:
            case "draw":
                return self._draw()
            case "take":
                return self._take()
            case "lay" if not self.hits and not self.view.rules.hands:
                return "Then you move on, whoever goes out."
            case "lay" | "hit":
                left = len(self.kept)
                return by_number(
                    left, "You will end the turn with 1 card.", f"You will end the turn with {left} cards."
                )
            case "skip":
                return self.holds_back() or self.skip(move.seat)
        rivals = [rival.card for rival in (parse_move(line[0]) for line in others) if rival.verb == "discard"]
        return self.holds_back() or next(self.rather_than(rivals[:2], plainly=True), self._spare(move.card))

    def holds_back(self) -> str:
        """Why a laying or a hit that could be made is not."""
        moves = list(map(parse_move, self.view.legal_moves()))
        if not self.down and any(move.verb == "lay" for move in moves):
            return "Lay later: rivals could hit on your piles, and a better laying may come."
        for move in moves:
            if move.verb == "hit" and move.card in self.kept:
                return f"Hold {named(move.card)} back: you can still hit it later."
        return ""

    def rather_than(self, others: Sequence[Card], *, plainly: bool = False) -> Iterator[str]:
        """Facts in favour of keeping one of these in place of the discard, the weightiest first.

        ``plainly`` leaves out those that only matter to someone who chose that other card.
        """
        view, thrown = self.view, self.thrown
        if not thrown:
            return
        need, want = advice.needs(view, self.kept), advice.wants(view, thrown)
        rival = self.names[want.seat]
        for other in (card for card in others if card in self.kept and card != thrown):
            card, their = named(other), advice.wants(view, other)
            rather = advice.needs(view, without((*self.kept, thrown), [other]))
            if need.phase and not self.down and not plainly:
                lacks, number = need.lacking, need.phase.number
                more, fewer = sum(need.helpers.values()), sum(rather.helpers.values())
                if not lacks and rather.lacking:
                    yield f"That keeps phase {number} whole."
                if lacks < rather.lacking:
                    yield by_number(
                        lacks,
                        f"That leaves you 1 card from phase {number}, not {rather.lacking}.",
                        f"That leaves you {lacks} cards from phase {number}, not {rather.lacking}.",
                    )
                if (rather.phase, rather.lacking) == (need.phase, lacks) and more > max(fewer, 1):
                    yield f"Then {more} unseen cards help phase {number}, not {fewer}."
            if other == WILD and not plainly:
                yield "That keeps a Wild, which can stand for any numbered card."
            if their.hits and not want.hits:
                yield f"That keeps back {card}, which {rival} could hit."
            if self._fits(other) and not self._fits(thrown) and not self.down:
                yield f"That keeps {card}, which you can hit once your phase is down."
            if self._nears_a_run(other) and not self._nears_a_run(thrown):
                yield f"That keeps {card}, which is one card away from fitting a run."
            if NUMBER[other] and their.chance > want.chance and not (plainly or view.piles[want.seat]):
                yield f"That keeps back {card}, which {rival} may want."
            if POINTS[other] < POINTS[thrown] and any(view.piles):
                yield f"If the hand ends, {named(thrown)} would cost you {POINTS[thrown]} points."

    def _fits(self, card: Card) -> bool:
        return any(card in pile.fits for piles in self.view.piles for pile in piles)

    def _nears_a_run(self, card: Card) -> bool:
        runs = [pile for piles in self.view.piles for pile in piles if pile.kind in RUNS]
        near = [
            run for run in runs if NUMBER[card] in (run.low - 2, run.high + 2) and card.startswith(run.suit)
        ]
        return self.down and bool(NUMBER[card] and near)

    def _spare(self, card: Card) -> str:
        if card == SKIP:
            return f"Nobody can be skipped now, and it would cost you {POINTS[SKIP]} points."
        need = advice.needs(self.view, self.kept)
        if not need.phase and self._fits(card):
            return f"That sheds {POINTS[card]} points."
        if not need.phase:
            return f"It fits no pile, and would cost you {POINTS[card]} points."
        lacks, number = need.lacking, need.phase.number
        if lacks > advice.needs(self.view).lacking:
            return "It sets your phase back, but the other cards may serve you better."
        return by_number(
            lacks,
            f"You can spare it: phase {number} still lacks 1 card.",
            f"You can spare it: phase {number} still lacks {lacks} cards.",
        )

    def skip(self, seat: int) -> str:
        if not self.view.piles[seat]:
            return f"They lose a turn, and you shed a card that would cost {POINTS[SKIP]} points."
        left = self.view.hand_sizes[seat]
        return by_number(
            left,
            "Their phase is down, and they have only 1 card left.",
            f"Their phase is down, and they have {left} cards left.",
        )

    def _draw(self) -> str:
        top, need = self.view.discards[-1], advice.needs(self.view)
        outs = sum(need.helpers.values())
        if top == SKIP:
            return "A Skip can’t be taken."
        if need.phase and not need.lacking:
            return f"You hold all of phase {need.phase.number} already."
        if top in need.helpers:
            return "The discard would help, but the stock may give you more."
        if not need.phase:
            return "The discard fits no pile."
        number = need.phase.number
        return by_number(
            outs,
            f"The discard doesn’t help phase {number}, and 1 unseen card would.",
            f"The discard doesn’t help phase {number}, and {outs} unseen cards would.",
        )

    def _take(self) -> str:
        view, top = self.view, self.view.discards[-1]
        before, after = advice.needs(view), advice.needs(view, (*view.hand, top))
        if after.phase and after.lacking < before.lacking:
            lacks, number = after.lacking, after.phase.number
            if not lacks:
                return f"It completes phase {number}."
            return by_number(
                lacks,
                f"You will be 1 card from phase {number}.",
                f"You will be {lacks} cards from phase {number}.",
            )
        if self.hits.count(top) > view.hand.count(top):
            return "You can hit it this turn."
        if top == WILD:
            return "It can stand for any numbered card."
        if self._fits(top):
            return "It fits a pile, so you can hit it later."
        if self._nears_a_run(top):
            return "It is one card away from fitting a run."
        if self.thrown in (None, top):
            return "A card from the stock may be worse."
        return f"It may serve you better than {named(self.thrown or top)}."
