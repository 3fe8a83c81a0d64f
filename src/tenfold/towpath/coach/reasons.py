"""Why a plan is good, in a player's words. Each claim is read from the position, and a guess says "may"."""

from collections.abc import Sequence

from tenfold.towpath.bots.judge import Plan
from tenfold.towpath.bots.reading import Appetite, Unseen
from tenfold.towpath.bots.wants import roughly
from tenfold.towpath.cards import BIT, DUCK, Card, card_name, without
from tenfold.towpath.moves import Add, Deliver, Discard, Move, Take
from tenfold.towpath.options import OUT_MILES
from tenfold.towpath.plays import table_of, takes
from tenfold.towpath.story import count, whose
from tenfold.towpath.view import View

#: The characters that a phone has room for after a discard is named.
_ROOM = 55


class Reasons:
    """What a plan does for the player whose view it starts from."""

    def __init__(self, view: View, plan: Plan, names: Sequence[str] = ()) -> None:
        self.view, self.plan = view, plan
        self._names = list(names) or [f"Player {seat + 1}" for seat in range(view.rules.players)]
        self._names[view.seat] = "You"
        self._next = self._names[(view.seat + 1) % view.rules.players]
        #: The position just before the plan's discard.
        self.late = plan.scene.view
        self.discard = last if isinstance(last := plan.moves[-1], Discard) else None
        self.delivery = next((move for move in plan.moves if isinstance(move, Deliver)), None)
        self.added = [move.card for move in plan.moves if isinstance(move, Add)]
        #: The cards that are in hand after it.
        self.kept = without(self.late.hand, [self.discard.card] if self.discard else [])

    def order(self, order: int) -> str:
        return f"the {self.view.board[order].miles}-mile order"

    def delivered(self) -> str:
        """The plan's delivery, with what it pays where prized goods make that more."""
        assert self.delivery
        order, seat = self.delivery.order, self.view.seat
        paid = self.late.miles[seat] - self.view.miles[seat]
        prized = paid > self.view.board[order].miles
        return f"{self.order(order)} for {paid} miles" if prized else self.order(order)

    def deed(self, move: Move) -> str:
        match move:
            case Take(wharf):
                return f"Take {card_name(self.view.covered[wharf][-1])}"
            case Deliver():
                return f"Deliver {self.delivered()}"
            case Add(card, seat, pile):
                return (
                    f"Add {card_name(card)} to {whose(self._names[seat])} {self.view.piles[seat][pile].text}"
                )
            case Discard(card, wharf):
                return f"Discard {card_name(card)} onto wharf {wharf + 1}"
        return "Draw from the stock"

    def why(self) -> str:
        """Of the plan's first move."""
        match self.plan.moves[0]:
            case Take(wharf):
                return self._take(wharf)
            case Deliver(order):
                return self._deliver(order)
            case Add():
                return self.goes_out() or f"You will end the turn with {count(len(self.kept), 'card')}."
            case Discard(card):
                if reason := self.goes_out() or self.holds_back():
                    return reason
                both = f"{self.spare(card)} {self.keeps_open()}".rstrip()
                return self.covers() or (both if len(both) <= _ROOM else self.spare(card))
        return self._draw()

    def nearest(self, hand: Sequence[Card]) -> int:
        return min(self.view.open_orders(), key=lambda order: (self.view.reach(order, hand).lacks, -order))

    def wanted(self, card: Card) -> str:
        """Such as "Fox could use", or nothing if the next player seems not to want the card."""
        certain, late = Appetite(self.late).certain, self.late
        if certain is not None:
            return f"{self._next} could use" * bool(certain & BIT[card])
        if card == DUCK:
            return f"{self._next} could use"
        level = self.plan.scene.want(card)
        keenest = max(self.plan.scene.want(top) for top in (card, *late.wharves) if top and top != DUCK)
        return f"{self._next} may want" * (level == keenest and roughly(level) > 0)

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
        return f"You go out this turn{f', for {OUT_MILES} more miles' * (self.view.caller is None)}."

    def holds_back(self) -> str:
        """Why an order that could be delivered is not."""
        view, ready = self.view, [move.order for move in self.late.deliveries()]
        if not ready or not view.turns_left:
            return ""
        if (order := self._hope(max(ready), self.kept)) is not None:
            lacks = count(view.reach(order, self.kept).lacks, "card")
            return f"Hold out for {self.order(order)}: it lacks only {lacks}."
        if any(view.piles):
            return "Deliver later: your piles could help a rival go out."
        return "Deliver later: your piles would be open to rivals."

    def covers(self) -> str:
        """Nothing is gained by covering a wanted card with one that is wanted too."""
        if not self.discard or self.wanted(self.discard.card):
            return ""
        top = self.late.wharves[self.discard.wharf]
        if top and (wanted := self.wanted(top)):
            return f"That covers {card_name(top)}, which {wanted}."
        return ""

    def keeps_open(self) -> str:
        """What the choice of wharf does, if it covers nothing that is wanted."""
        if not self.discard or self._ends_hand():
            return ""
        tops = self.late.wharves
        if tops[self.discard.wharf] is None:
            return "No fresh card turns up."
        showing = [top for wharf, top in enumerate(tops) if top and wharf != self.discard.wharf]
        return next((f"You may get {card_name(top)} next." for top in showing if self.useful(top)), "")

    def spare(self, card: Card) -> str:
        view = self.view
        if not view.turns_left:
            return "It’s your last turn, so you won’t miss it."
        if self.late.piles[view.seat]:
            return "It fits no pile."
        if not view.open_orders():
            return "No order is left for you."
        order = self.nearest(self.kept)
        lacks = view.reach(order, self.kept).lacks
        still = "still " * (lacks == view.reach(order, (*self.kept, card)).lacks)
        return f"You’re {still}{count(lacks, 'card')} from {self.order(order)}."

    def _hope(self, held: int, hand: Sequence[Card]) -> int | None:
        """A heavier order that is near enough to wait for."""
        lacks = {
            order: self.view.reach(order, hand).lacks for order in self.view.open_orders() if order > held
        }
        near = [order for order in lacks if lacks[order] <= min(2, self.view.turns_left + 1)]
        return min(near, key=lambda order: (lacks[order], -order), default=None)

    def _ends_hand(self) -> bool:
        view, following = self.view, (self.view.seat + 1) % self.view.rules.players
        return following == view.caller or view.turns[following] == view.rules.dusk

    def _draw(self) -> str:
        view = self.view
        tops = sum({BIT[card] for card in view.wharves if card})
        if view.piles[view.seat]:
            if view.caller is not None:
                return "You can’t gain more miles this hand."
            if tops & takes(table_of(view)):
                fits = Unseen(view).count(takes(table_of(view)))
                return f"{count(fits, 'unseen card')} would fit a pile."
            return "No wharf card fits a pile."
        if not view.open_orders():
            return "No order is left for you, so no card can help."
        order = self.nearest(view.hand)
        reach = view.reach(order)
        if not reach.lacks:
            hope = self._hope(order, view.hand)
            if hope is None:
                return f"You hold {self.order(order)} already."
            order, reach = hope, view.reach(hope)
        if not view.turns_left and reach.lacks > 1:
            return "It’s your last turn, and no card completes an order."
        outs = count(Unseen(view).count(reach.wants), "unseen card")
        if tops & reach.wants:
            return f"{outs} would help {self.order(order)}, so the wharves can wait."
        return f"No wharf card helps {self.order(order)}, and {outs} would."

    def _take(self, wharf: int) -> str:
        view, (*under, card) = self.view, self.view.covered[wharf]
        if self.delivery and view.reach(self.delivery.order).lacks:
            return f"It completes {self.order(self.delivery.order)}."
        if not self.kept and (self.added or self.delivery):
            return self.goes_out()
        if self.added.count(card) > view.hand.count(card):
            return "You can add it once you have delivered." if self.delivery else "You can add it to a pile."
        if self.delivery:
            return f"Then deliver {self.order(self.delivery.order)}, which you hold already."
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
                return f"It completes {self.order(order)}."
            return f"You will be {count(lacks, 'card')} from {self.order(order)}."
        if card == DUCK:
            return "It can stand for any card."
        if view.open_orders():
            order = self.nearest(self.kept)
            before, after = (
                Unseen(view).count(view.reach(order, hand).wants) for hand in (view.hand, self.kept)
            )
            if after > before and view.reach(order, self.kept).lacks == view.reach(order).lacks:
                return f"Then {after} unseen cards help {self.order(order)}, not {before}."
        if wanted := self.wanted(card):
            return f"It’s a card that {wanted}."
        if covered := self._covered():
            return f"Then cover {covered}."
        other = card_name(self.discard.card if self.discard else card)
        if not view.turns_left:
            return f"It’s your last turn, and {other} can go in its place."
        if view.piles[view.seat]:
            return f"It may fit a pile sooner than {other}."
        return f"It may serve you better than {other}."

    def _moved(self, discard: Discard, source: int, uncovered: Card | None) -> str:
        """For a card that is taken only to be discarded."""
        if discard.wharf == source:
            return "Put it straight back: your hand and the wharves stay as they are."
        if covered := self._covered():
            return f"Use it to cover {covered}."
        move = f"Move it to wharf {discard.wharf + 1}"
        if uncovered is None:
            return f"{move}, so that a fresh card turns up."
        return f"{move}, to uncover {card_name(uncovered)}{' for your next turn' * self.useful(uncovered)}."

    def _covered(self) -> str:
        return self.covers().removeprefix("That covers ").removesuffix(".")

    def _deliver(self, order: int) -> str:
        view = self.view
        if not self.kept:
            return self.goes_out()
        if self.late.miles[view.seat] >= view.rules.goal:
            return "It takes you to the goal."
        if not view.turns_left:
            return "It’s your last turn of the hand."
        heavier = [other for other in view.open_orders() if other > order and view.reach(other).lacks]
        if not heavier:
            return f"You will end the turn with {count(len(self.kept), 'card')}."
        other = min(heavier, key=lambda other: (view.reach(other).lacks, -other))
        return f"Don’t wait for {self.order(other)}: it still lacks {count(view.reach(other).lacks, 'card')}."
