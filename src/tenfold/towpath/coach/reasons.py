"""Why a plan is good, in a player's words. Each claim is read from the position, and a guess says "may"."""

from collections.abc import Sequence
from enum import Enum, auto

from tenfold.core.messages import _, _n, joined
from tenfold.core.names import player_names
from tenfold.rummy.cards import Card, without
from tenfold.towpath.bots.judge import Plan
from tenfold.towpath.bots.reading import Appetite, Unseen
from tenfold.towpath.bots.wants import roughly
from tenfold.towpath.cards import BIT, DUCK, card_name
from tenfold.towpath.moves import Add, Deliver, Discard, Move, Take
from tenfold.towpath.options import OUT_MILES
from tenfold.towpath.plays import table_of, takes
from tenfold.towpath.view import View


class Want(Enum):
    """How well it is known that the next player wants a card."""

    SURE = auto()
    GUESSED = auto()


class Reasons:
    """What a plan does for the player whose view it starts from."""

    def __init__(self, view: View, plan: Plan, names: Sequence[str] = ()) -> None:
        self.view, self.plan = view, plan
        self._names = names or player_names(view.rules.players)
        #: The next player's name.
        self.rival = self._names[(view.seat + 1) % view.rules.players]
        #: The position just before the plan's discard.
        self.late = plan.scene.view
        self.discard = last if isinstance(last := plan.moves[-1], Discard) else None
        self.delivery = next((move for move in plan.moves if isinstance(move, Deliver)), None)
        self.added = [move.card for move in plan.moves if isinstance(move, Add)]
        #: The cards that are in hand after it.
        self.kept = without(self.late.hand, [self.discard.card] if self.discard else [])

    def order(self, order: int) -> str:
        # Translators: the {order} of the coach's sentences: the order of goods that is worth 2, 3 or 5 miles.
        return _("the {miles}-mile order", miles=self.view.board[order].miles)

    def delivers(self, *, past: bool = False) -> str:
        """The plan's delivery, with what it pays where prized goods make that more."""
        assert self.delivery
        order, seat = self.order(self.delivery.order), self.view.seat
        paid = self.late.miles[seat] - self.view.miles[seat]
        if paid <= self.view.board[self.delivery.order].miles:
            return _("You delivered {order}.", order=order) if past else _("Deliver {order}.", order=order)
        if past:
            return _n(
                "You delivered {order} for {n} mile.",
                "You delivered {order} for {n} miles.",
                paid,
                order=order,
            )
        return _n("Deliver {order} for {n} mile.", "Deliver {order} for {n} miles.", paid, order=order)

    def deed(self, move: Move) -> str:
        match move:
            case Take(wharf):
                return _("Take {card}.", card=card_name(self.view.covered[wharf][-1]))
            case Deliver():
                return self.delivers()
            case Add(card, seat, place):
                pile = self.view.piles[seat][place].text
                if seat == self.view.seat:
                    return _("Add {card} to your {pile}.", card=card_name(card), pile=pile)
                return _(
                    "Add {card} to {name}’s {pile}.", card=card_name(card), name=self._names[seat], pile=pile
                )
            case Discard(card, wharf):
                return _("Discard {card} onto wharf {wharf}.", card=card_name(card), wharf=wharf + 1)
        return _("Draw from the stock.")

    def why(self) -> str:
        """Of the plan's first move."""
        match self.plan.moves[0]:
            case Take(wharf):
                return self._take(wharf)
            case Deliver(order):
                return self._deliver(order)
            case Add():
                return self.goes_out() or self._ends_with()
            case Discard(card):
                if reason := self.goes_out() or self.holds_back():
                    return reason
                return self.covers() or self.spare(card)
        return self._draw()

    def nearest(self, hand: Sequence[Card]) -> int:
        return min(self.view.open_orders(), key=lambda order: (self.view.reach(order, hand).lacks, -order))

    def wanted(self, card: Card) -> Want | None:
        certain, late = Appetite(self.late).certain, self.late
        if certain is not None:
            return Want.SURE if certain & BIT[card] else None
        if card == DUCK:
            return Want.SURE
        level = self.plan.scene.want(card)
        keenest = max(self.plan.scene.want(top) for top in (card, *late.wharves) if top and top != DUCK)
        return Want.GUESSED if level == keenest and roughly(level) > 0 else None

    def useful(self, card: Card) -> bool:
        """Whether it would help the hand that the plan leaves, at a later turn."""
        if not (self.kept and self.view.turns_left):
            return False
        if self.late.piles[self.view.seat]:
            return bool(takes(table_of(self.late)) & BIT[card])
        orders = self.view.open_orders()
        return bool(orders and self.view.reach(self.nearest(self.kept), self.kept).wants & BIT[card])

    def goes_out(self) -> str:
        if self.kept:
            return ""
        if self.view.caller is None:
            return _n(
                "You go out this turn, for {n} more mile.",
                "You go out this turn, for {n} more miles.",
                OUT_MILES,
            )
        return _("You go out this turn.")

    def holds_back(self) -> str:
        """Why an order that could be delivered is not."""
        view, ready = self.view, [move.order for move in self.late.deliveries()]
        if not ready or not view.turns_left:
            return ""
        if (order := self._hope(max(ready), self.kept)) is not None:
            lacks = view.reach(order, self.kept).lacks
            return _n(
                "Hold out for {order}: it lacks only {n} card.",
                "Hold out for {order}: it lacks only {n} cards.",
                lacks,
                order=self.order(order),
            )
        if any(view.piles):
            return _("Deliver later: your piles could help a rival go out.")
        return _("Deliver later: your piles would be open to rivals.")

    def covers(self) -> str:
        match self._covered():
            case card, Want.SURE:
                return _("That covers {card}, which {rival} could use.", card=card, rival=self.rival)
            case card, Want.GUESSED:
                return _("That covers {card}, which {rival} may want.", card=card, rival=self.rival)
        return ""

    def keeps_open(self) -> str:
        """What the choice of wharf does, if it covers nothing that is wanted."""
        if not self.discard or self.view.ends_hand:
            return ""
        tops = self.late.wharves
        if tops[self.discard.wharf] is None:
            return _("No fresh card turns up.")
        showing = [top for wharf, top in enumerate(tops) if top and wharf != self.discard.wharf]
        return next(
            (_("You may get {card} next.", card=card_name(top)) for top in showing if self.useful(top)), ""
        )

    def spare(self, card: Card) -> str:
        view = self.view
        if not view.turns_left:
            return _("It’s your last turn, so you won’t miss it.")
        if self.late.piles[view.seat] or not view.open_orders():
            # Only these two leave a phone the room for a second reason.
            brief = _("It fits no pile.") if self.late.piles[view.seat] else _("No order is left for you.")
            return joined(filter(None, [brief, self.keeps_open()]))
        order = self.nearest(self.kept)
        lacks = view.reach(order, self.kept).lacks
        if lacks == view.reach(order, (*self.kept, card)).lacks:
            return _n(
                "You’re still {n} card from {order}.",
                "You’re still {n} cards from {order}.",
                lacks,
                order=self.order(order),
            )
        return _n(
            "You’re {n} card from {order}.", "You’re {n} cards from {order}.", lacks, order=self.order(order)
        )

    def _ends_with(self) -> str:
        left = len(self.kept)
        return _n("You will end the turn with {n} card.", "You will end the turn with {n} cards.", left)

    def _hope(self, held: int, hand: Sequence[Card]) -> int | None:
        """A heavier order that is near enough to wait for."""
        lacks = {
            order: self.view.reach(order, hand).lacks for order in self.view.open_orders() if order > held
        }
        near = [order for order in lacks if lacks[order] <= min(2, self.view.turns_left + 1)]
        return min(near, key=lambda order: (lacks[order], -order), default=None)

    def _draw(self) -> str:
        view = self.view
        tops = sum({BIT[card] for card in view.wharves if card})
        if view.piles[view.seat]:
            if view.caller is not None:
                return _("You can’t gain more miles this hand.")
            if tops & takes(table_of(view)):
                fits = Unseen(view).count(takes(table_of(view)))
                return _n("{n} unseen card would fit a pile.", "{n} unseen cards would fit a pile.", fits)
            return _("No wharf card fits a pile.")
        if not view.open_orders():
            return _("No order is left for you, so no card can help.")
        order = self.nearest(view.hand)
        reach = view.reach(order)
        if not reach.lacks:
            hope = self._hope(order, view.hand)
            if hope is None:
                return _("You hold {order} already.", order=self.order(order))
            order, reach = hope, view.reach(hope)
        if not view.turns_left and reach.lacks > 1:
            return _("It’s your last turn, and no card completes an order.")
        outs = Unseen(view).count(reach.wants)
        if tops & reach.wants:
            return _n(
                "{n} unseen card would help {order}, so the wharves can wait.",
                "{n} unseen cards would help {order}, so the wharves can wait.",
                outs,
                order=self.order(order),
            )
        return _n(
            "No wharf card helps {order}, and {n} unseen card would.",
            "No wharf card helps {order}, and {n} unseen cards would.",
            outs,
            order=self.order(order),
        )

    def _take(self, wharf: int) -> str:
        view, (*under, card) = self.view, self.view.covered[wharf]
        if self.delivery and view.reach(self.delivery.order).lacks:
            return _("It completes {order}.", order=self.order(self.delivery.order))
        if not self.kept and (self.added or self.delivery):
            return self.goes_out()
        if self.added.count(card) > view.hand.count(card):
            return (
                _("You can add it once you have delivered.")
                if self.delivery
                else _("You can add it to a pile.")
            )
        if self.delivery:
            return _("Then deliver {order}, which you hold already.", order=self.order(self.delivery.order))
        if self.discard and self.discard.card == card:
            return self._moved(self.discard, wharf, under[-1] if under else None)
        helped = [
            order
            for order in view.open_orders()
            if view.reach(order, self.kept).lacks < view.reach(order).lacks
        ]
        if helped:
            order = min(helped, key=lambda order: (view.reach(order, self.kept).lacks, -order))
            lacks = view.reach(order, self.kept).lacks
            if not lacks:
                return _("It completes {order}.", order=self.order(order))
            return _n(
                "You will be {n} card from {order}.",
                "You will be {n} cards from {order}.",
                lacks,
                order=self.order(order),
            )
        if card == DUCK:
            return _("It can stand for any card.")
        if view.open_orders():
            order = self.nearest(self.kept)
            before, after = (
                Unseen(view).count(view.reach(order, hand).wants) for hand in (view.hand, self.kept)
            )
            if after > before and view.reach(order, self.kept).lacks == view.reach(order).lacks:
                return _n(
                    "Then {n} unseen card helps {order}, not {other}.",
                    "Then {n} unseen cards help {order}, not {other}.",
                    after,
                    order=self.order(order),
                    other=before,
                )
        match self.wanted(card):
            case Want.SURE:
                return _("It’s a card that {rival} could use.", rival=self.rival)
            case Want.GUESSED:
                return _("It’s a card that {rival} may want.", rival=self.rival)
        if cover := self._then_cover():
            return cover
        other = card_name(self.discard.card if self.discard else card)
        if not view.turns_left:
            return _("It’s your last turn, and {card} can go in its place.", card=other)
        if view.piles[view.seat]:
            return _("It may fit a pile sooner than {card}.", card=other)
        return _("It may serve you better than {card}.", card=other)

    def _moved(self, discard: Discard, source: int, uncovered: Card | None) -> str:
        """For a card that is taken only to be discarded."""
        if discard.wharf == source:
            return _("Put it straight back: your hand and the wharves stay as they are.")
        if cover := self._then_cover():
            return cover
        wharf = discard.wharf + 1
        if uncovered is None:
            return _("Move it to wharf {wharf}, so that a fresh card turns up.", wharf=wharf)
        if self.useful(uncovered):
            return _(
                "Move it to wharf {wharf}, to uncover {card} for your next turn.",
                wharf=wharf,
                card=card_name(uncovered),
            )
        return _("Move it to wharf {wharf}, to uncover {card}.", wharf=wharf, card=card_name(uncovered))

    def _covered(self) -> tuple[str, Want | None]:
        """The name of the card that the discard covers. That gains nothing if the discard is wanted too."""
        top = self.discard and not self.wanted(self.discard.card) and self.late.wharves[self.discard.wharf]
        return (card_name(top), self.wanted(top)) if top else ("", None)

    def _then_cover(self) -> str:
        match self._covered():
            case card, Want.SURE:
                return _("Then cover {card}, which {rival} could use.", card=card, rival=self.rival)
            case card, Want.GUESSED:
                return _("Then cover {card}, which {rival} may want.", card=card, rival=self.rival)
        return ""

    def _deliver(self, order: int) -> str:
        view = self.view
        if not self.kept:
            return self.goes_out()
        if self.late.miles[view.seat] >= view.rules.goal:
            return _("It takes you to the goal.")
        if not view.turns_left:
            return _("It’s your last turn of the hand.")
        heavier = [other for other in view.open_orders() if other > order and view.reach(other).lacks]
        if not heavier:
            return self._ends_with()
        other = min(heavier, key=lambda other: (view.reach(other).lacks, -other))
        return _n(
            "Don’t wait for {order}: it still lacks {n} card.",
            "Don’t wait for {order}: it still lacks {n} cards.",
            view.reach(other).lacks,
            order=self.order(other),
        )
