"""Why a way to play a turn is good. Each claim is read from the view, and a guess says "may"."""

from collections.abc import Iterator, Sequence

from tenfold.core.messages import _, _n
from tenfold.core.names import player_names
from tenfold.phase10.bots import advice
from tenfold.phase10.cards import NUMBER, POINTS, SKIP, WILD, card_name
from tenfold.phase10.moves import parse_move
from tenfold.phase10.view import View
from tenfold.rummy.cards import Card, without
from tenfold.rummy.groups import ROWS


class Reasons:
    """What a line of moves does for the player whose view it starts from."""

    def __init__(self, view: View, line: Sequence[str], names: Sequence[str] = ()) -> None:
        self.view, self.moves = view, list(map(parse_move, line))
        self.names = names or player_names(view.rules.players)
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
                return _("Draw from the stock.")
            case "take":
                return _("Take {card}.", card=card_name(view.discards[-1]))
            case "lay":
                return _("Lay phase {number}.", number=self.phase)
            case "skip":
                # Translators: play a Skip, so that this player loses a turn.
                return _("Skip {name}.", name=self.names[move.seat])
            case "hit":
                card, pile = card_name(move.card), view.piles[move.seat][move.pile].text
                if move.seat == view.seat:
                    return _("Hit {card} on your {pile}.", card=card, pile=pile)
                return _("Hit {card} on {owner}’s {pile}.", card=card, owner=self.names[move.seat], pile=pile)
        return _("Discard {card}.", card=card_name(move.card))

    def why(self, others: Sequence[Sequence[str]] = ()) -> str:
        """Of the first move. ``others`` are worse lines, the most tempting first."""
        move = self.moves[0]
        if not self.kept:
            return _("You go out this turn.")
        match move.verb:
            case "draw":
                return self._draw()
            case "take":
                return self._take()
            case "lay" if not self.hits and not self.view.rules.hands:
                return _("Then you move on, whoever goes out.")
            case "lay" | "hit":
                left = len(self.kept)
                return _n(
                    "You will end the turn with {n} card.", "You will end the turn with {n} cards.", left
                )
            case "skip":
                return self.holds_back() or self.skip(move.seat)
        rivals = [rival.card for rival in (parse_move(line[0]) for line in others) if rival.verb == "discard"]
        return self.holds_back() or next(self.rather_than(rivals[:2], plainly=True), self._spare(move.card))

    def holds_back(self) -> str:
        """Why a laying or a hit that could be made is not."""
        moves = list(map(parse_move, self.view.legal_moves()))
        if not self.down and any(move.verb == "lay" for move in moves):
            return _("Lay later: rivals could hit on your piles, and a better laying may come.")
        for move in moves:
            if move.verb == "hit" and move.card in self.kept:
                return _("Hold {card} back: you can still hit it later.", card=card_name(move.card))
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
            card, their = card_name(other), advice.wants(view, other)
            rather = advice.needs(view, without((*self.kept, thrown), [other]))
            if need.phase and not self.down and not plainly:
                lacks, number = need.lacking, need.phase.number
                more, fewer = sum(need.helpers.values()), sum(rather.helpers.values())
                if not lacks and rather.lacking:
                    yield _("That keeps phase {number} whole.", number=number)
                if lacks < rather.lacking:
                    yield _n(
                        "That leaves you {n} card from phase {number}, not {other}.",
                        "That leaves you {n} cards from phase {number}, not {other}.",
                        lacks,
                        number=number,
                        other=rather.lacking,
                    )
                if (rather.phase, rather.lacking) == (need.phase, lacks) and more > max(fewer, 1):
                    yield _n(
                        "Then {n} unseen card helps phase {number}, not {other}.",
                        "Then {n} unseen cards help phase {number}, not {other}.",
                        more,
                        number=number,
                        other=fewer,
                    )
            if other == WILD and not plainly:
                yield _("That keeps a Wild, which can stand for any numbered card.")
            if their.hits and not want.hits:
                yield _("That keeps back {card}, which {rival} could hit.", card=card, rival=rival)
            if self.view.fits(other) and not self.view.fits(thrown) and not self.down:
                yield _("That keeps {card}, which you can hit once your phase is down.", card=card)
            if self._nears_a_run(other) and not self._nears_a_run(thrown):
                yield _("That keeps {card}, which is one card away from fitting a run.", card=card)
            if NUMBER[other] and their.chance > want.chance and not (plainly or view.piles[want.seat]):
                yield _("That keeps back {card}, which {rival} may want.", card=card, rival=rival)
            if POINTS[other] < POINTS[thrown] and any(view.piles):
                yield _n(
                    "If the hand ends, {card} would cost you {n} point.",
                    "If the hand ends, {card} would cost you {n} points.",
                    POINTS[thrown],
                    card=card_name(thrown),
                )

    def _nears_a_run(self, card: Card) -> bool:
        runs = [pile for piles in self.view.piles for pile in piles if pile.kind in ROWS]
        near = [
            run for run in runs if NUMBER[card] in (run.low - 2, run.high + 2) and card.startswith(run.suit)
        ]
        return self.down and bool(NUMBER[card] and near)

    def _spare(self, card: Card) -> str:
        if card == SKIP:
            return _n(
                "Nobody can be skipped now, and it would cost you {n} point.",
                "Nobody can be skipped now, and it would cost you {n} points.",
                POINTS[SKIP],
            )
        need = advice.needs(self.view, self.kept)
        if not need.phase and self.view.fits(card):
            return _n("That sheds {n} point.", "That sheds {n} points.", POINTS[card])
        if not need.phase:
            return _n(
                "It fits no pile, and would cost you {n} point.",
                "It fits no pile, and would cost you {n} points.",
                POINTS[card],
            )
        lacks, number = need.lacking, need.phase.number
        if lacks > advice.needs(self.view).lacking:
            return _("It sets your phase back, but the other cards may serve you better.")
        return _n(
            "You can spare it: phase {number} still lacks {n} card.",
            "You can spare it: phase {number} still lacks {n} cards.",
            lacks,
            number=number,
        )

    def skip(self, seat: int) -> str:
        if not self.view.piles[seat]:
            return _n(
                "They lose a turn, and you shed a card that would cost {n} point.",
                "They lose a turn, and you shed a card that would cost {n} points.",
                POINTS[SKIP],
            )
        left = self.view.hand_sizes[seat]
        return _n(
            "Their phase is down, and they have only {n} card left.",
            "Their phase is down, and they have {n} cards left.",
            left,
        )

    def _draw(self) -> str:
        top, need = self.view.discards[-1], advice.needs(self.view)
        outs = sum(need.helpers.values())
        if top == SKIP:
            return _("A Skip can’t be taken.")
        if need.phase and not need.lacking:
            return _("You hold all of phase {number} already.", number=need.phase.number)
        if top in need.helpers:
            return _("The discard would help, but the stock may give you more.")
        if not need.phase:
            return _("The discard fits no pile.")
        number = need.phase.number
        return _n(
            "The discard doesn’t help phase {number}, and {n} unseen card would.",
            "The discard doesn’t help phase {number}, and {n} unseen cards would.",
            outs,
            number=number,
        )

    def _take(self) -> str:
        view, top = self.view, self.view.discards[-1]
        before, after = advice.needs(view), advice.needs(view, (*view.hand, top))
        if after.phase and after.lacking < before.lacking:
            lacks, number = after.lacking, after.phase.number
            if not lacks:
                return _("It completes phase {number}.", number=number)
            return _n(
                "You will be {n} card from phase {number}.",
                "You will be {n} cards from phase {number}.",
                lacks,
                number=number,
            )
        if self.hits.count(top) > view.hand.count(top):
            return _("You can hit it this turn.")
        if top == WILD:
            return _("It can stand for any numbered card.")
        if self.view.fits(top):
            return _("It fits a pile, so you can hit it later.")
        if self._nears_a_run(top):
            return _("It is one card away from fitting a run.")
        if self.thrown in (None, top):
            return _("A card from the stock may be worse.")
        return _("It may serve you better than {card}.", card=card_name(self.thrown or top))
