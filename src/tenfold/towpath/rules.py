"""What each move does. Each makes all of its checks before it changes anything."""

from collections.abc import Callable
from typing import Any

from tenfold.core.errors import IllegalMove
from tenfold.core.messages import _, _n
from tenfold.rummy.cards import put, without
from tenfold.rummy.game import Ruling
from tenfold.rummy.state import DEAL, DRAW, OVER, PLAY
from tenfold.towpath import hands
from tenfold.towpath.cards import check_held, lay
from tenfold.towpath.events import event
from tenfold.towpath.moves import Add, Deal, Deliver, Discard, Draw, Take, parse_move
from tenfold.towpath.options import OUT_MILES
from tenfold.towpath.state import State
from tenfold.towpath.view import miles_for


def ruling(text: str) -> Ruling:
    move, tidy = parse_move(text)
    return *_RULES[type(move)], move, tidy


def why_not_now(stage: str, wanted: str) -> str:
    if stage == OVER:
        return _("The game is over.")
    if stage == DEAL:
        return _("The cards haven't been dealt yet. Deal first.")
    if wanted == DEAL:
        return _("This hand is still being played, so it is too soon to deal.")
    if stage == DRAW:
        return _("Begin your turn by drawing from the stock or taking a card from a wharf.")
    return _("You have had your card for this turn. End it by discarding onto a wharf.")


def _no_such_wharf(state: State) -> IllegalMove:
    return IllegalMove(_("There is no such wharf: this game has {count}.", count=len(state.wharves)))


def _draw(state: State, move: Draw) -> None:
    state.drawn, state.stage = hands.from_stock(state), PLAY
    state.hands[state.turn] += (state.drawn,)
    state.history += (event(state.turn, "draw"),)


def _take(state: State, move: Take) -> None:
    seat, wharf, wharves = state.turn, move.wharf, state.wharves
    if wharf >= len(wharves):
        raise _no_such_wharf(state)
    state.drawn = card = wharves[wharf][-1]
    state.stage, wharves[wharf] = PLAY, wharves[wharf][:-1]
    state.hands[seat] += (card,)
    state.history += (event(seat, "take", card, wharf),)


def _deliver(state: State, move: Deliver) -> None:
    seat = state.turn
    if state.delivered[seat] is not None:
        raise IllegalMove(
            _("You have delivered already, and each boat delivers once a hand. Add to the piles.")
        )
    if move.order >= len(state.board):
        raise IllegalMove(_("There is no such order: the board has three."))
    order = state.board[move.order]
    if state.rules.first_claim and move.order in state.delivered:
        raise IllegalMove(_("That order is claimed: in this game only the first to deliver it gets it."))
    if len(move.groups) != len(order.groups):
        raise IllegalMove(
            _n(
                "That order is a {groups}, so it needs {n} group, not {count}.",
                "That order is a {groups}, so it needs {n} groups, not {count}.",
                len(order.groups),
                groups=order.wording,
                count=len(move.groups),
            )
        )
    cards = [card for group in move.groups for card in group]
    check_held(state.hands[seat], cards)
    piles = tuple(lay(*pair, state.rules.wrap) for pair in zip(order.groups, move.groups, strict=True))

    miles = miles_for(order, cards, state.rules)
    state.hands[seat] = without(state.hands[seat], cards)
    state.piles = put(state.piles, seat, piles)
    state.delivered = put(state.delivered, seat, move.order)
    state.miles = put(state.miles, seat, state.miles[seat] + miles)
    state.history += (event(seat, "deliver", order=move.order, miles=miles),)
    if not state.hands[seat]:
        _end_turn(state)


def _add(state: State, move: Add) -> None:
    seat = state.turn
    if state.delivered[seat] is None:
        raise IllegalMove(_("Deliver an order before you add to a pile."))
    check_held(state.hands[seat], [move.card])
    if move.seat >= len(state.piles):
        raise IllegalMove(_("There is no such player: this game has {count}.", count=len(state.piles)))
    piles = state.piles[move.seat]
    if move.pile >= len(piles):
        raise IllegalMove(
            _("There is no such pile: that boat carries {count}.", count=len(piles))
            if piles
            else _("That boat hasn't delivered yet, so it has no piles to add to.")
        )
    pile = piles[move.pile].plus(move.card, move.end)

    state.hands[seat] = without(state.hands[seat], [move.card])
    state.piles = put(state.piles, move.seat, put(piles, move.pile, pile))
    state.history += (event(seat, "add", move.card, owner=move.seat, pile=move.pile),)
    if not state.hands[seat]:
        _end_turn(state)


def _discard(state: State, move: Discard) -> None:
    seat, card, wharf = state.turn, move.card, move.wharf
    hand = list(state.hands[seat])
    try:
        hand.remove(card)
    except ValueError:
        check_held(hand, [card])
    if wharf >= len(state.wharves):
        raise _no_such_wharf(state)
    state.hands[seat] = tuple(hand)
    state.wharves[wharf] += (card,)
    state.history += (event(seat, "discard", card, wharf),)
    _end_turn(state)


def _end_turn(state: State) -> None:
    seat = state.turn
    following = (seat + 1) % state.rules.players
    state.turns[seat] += 1
    state.drawn = None
    if not state.hands[seat]:
        first = state.caller is None
        state.history += (event(seat, "out", miles=OUT_MILES * first),)
        if first:
            state.caller, state.miles = seat, put(state.miles, seat, state.miles[seat] + OUT_MILES)
    if following == state.caller:
        hands.finish(state, "out")
    elif state.turns[following] == state.rules.dusk:
        hands.finish(state, "dusk")
    else:
        # A turn takes one card, so it empties one wharf at most.
        if not all(state.wharves):
            wharf, card = state.wharves.index(()), hands.from_stock(state)
            state.wharves[wharf] = (card,)
            state.history += (event(seat, "turn_up", card, wharf),)
        state.turn, state.stage = following, DRAW


#: For each kind of move: the stage that it belongs to, and its rule.
_RULES: dict[type, tuple[str, Callable[[State, Any], None]]] = {
    Deal: (DEAL, lambda state, move: hands.deal(state)),
    Draw: (DRAW, _draw),
    Take: (DRAW, _take),
    Deliver: (PLAY, _deliver),
    Add: (PLAY, _add),
    Discard: (PLAY, _discard),
}
