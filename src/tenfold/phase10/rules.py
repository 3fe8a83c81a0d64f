"""A turn. Each move makes all of its checks before it changes anything."""

from collections.abc import Callable, Sequence

from tenfold.core.errors import IllegalMove
from tenfold.core.messages import _, _n, either
from tenfold.phase10 import hands
from tenfold.phase10.cards import SKIP, check_held, make_pile
from tenfold.phase10.history import Event, new_event, plain_event
from tenfold.phase10.moves import Move, parse_move
from tenfold.phase10.phases import Phase
from tenfold.phase10.state import State
from tenfold.rummy.cards import Card, put, without
from tenfold.rummy.game import Ruling
from tenfold.rummy.piles import Pile
from tenfold.rummy.state import DEAL, DRAW, OVER, PLAY


def ruling(text: str) -> Ruling:
    move = parse_move(text)
    return *_VERBS[move.verb], move, move.text


def why_not_now(stage: str, wanted: str) -> str:
    if stage == OVER:
        return _("The game is over.")
    if stage == DEAL:
        return _("Deal the cards first.")
    if wanted == DEAL:
        return _("This hand isn't over yet.")
    if stage == DRAW:
        return _("Draw a card, or take the top discard, first.")
    return _("You have drawn already. End your turn with a discard.")


def _draw(state: State, move: Move) -> None:
    if not state.stock:
        hands.refill(state)
    _pick_up(state, state.stock.pop(), plain_event(state.turn, "draw"))


def _take(state: State, move: Move) -> None:
    card = state.discards[-1]
    if card == SKIP:
        raise IllegalMove(_("A Skip is never taken from the discard pile. Draw from the stock."))
    state.discards = state.discards[:-1]
    _pick_up(state, card, plain_event(state.turn, "take", card))


def _pick_up(state: State, card: Card, event: Event) -> None:
    state.hands[state.turn] += (card,)
    state.drawn = card
    state.history += (event,)
    state.stage = PLAY


def _lay(state: State, move: Move) -> None:
    seat = state.turn
    if state.piles[seat]:
        raise IllegalMove(_("Your phase is down already. Hit on a pile instead."))
    left = _left_after_playing(state, [card for cards in move.groups for card in cards])
    phase = phase_meant(state.rules.layable(state.todo[seat]), move)
    piles = _make_piles(phase, move)
    state.piles = put(state.piles, seat, piles)
    state.phases = put(state.phases, seat, phase.number)
    _play_out(state, left, new_event(seat, "lay", piles=piles))


def phase_meant(layable: Sequence[Phase], move: Move) -> Phase:
    choices = {phase.number: phase for phase in layable}
    if move.phase is not None:
        if move.phase not in choices:
            raise IllegalMove(
                _(
                    "You can't lay phase {number} now, only {numbers}.",
                    number=move.phase,
                    numbers=either(choices),
                )
            )
        return choices[move.phase]
    fits = list(choices.values())
    if len(fits) > 1:
        fits = [phase for phase in fits if _makes(phase, move)]
    if not fits:
        raise IllegalMove(_("Those cards make none of the phases that you have left."))
    if len(fits) > 1:
        numbers = either(phase.number for phase in fits)
        # Translators: “lay” is typed, so leave it in English.
        raise IllegalMove(
            _(
                "That could be phase {numbers}. Name one, as in “lay {number}: …”.",
                numbers=numbers,
                number=fits[0].number,
            )
        )
    return fits[0]


def _makes(phase: Phase, move: Move) -> bool:
    try:
        _make_piles(phase, move)
    except IllegalMove:
        return False
    return True


def _make_piles(phase: Phase, move: Move) -> tuple[Pile, ...]:
    if len(move.groups) != len(phase.groups):
        raise IllegalMove(
            _n(
                "Phase {number} is laid whole, in one group: {groups}.",
                "Phase {number} is laid whole, in {n} groups: {groups}.",
                len(phase.groups),
                number=phase.number,
                groups=phase.describe(),
            )
        )
    return tuple(map(make_pile, phase.groups, move.groups))


def _hit(state: State, move: Move) -> None:
    if not state.piles[state.turn]:
        raise IllegalMove(_("Lay down your phase before you hit."))
    if move.seat >= state.rules.players or move.pile >= len(state.piles[move.seat]):
        raise IllegalMove(_("There is no such pile on the table."))
    left = _left_after_playing(state, [move.card])
    pile = state.piles[move.seat][move.pile].plus(move.card, move.end)
    state.piles = put(state.piles, move.seat, put(state.piles[move.seat], move.pile, pile))
    _play_out(state, left, new_event(state.turn, "hit", move.card, move.seat, move.pile, (pile,)))


def _left_after_playing(state: State, cards: Sequence[Card]) -> tuple[Card, ...]:
    hand = state.hands[state.turn]
    check_held(hand, cards)
    if state.rules.must_discard and len(cards) == len(hand):
        raise IllegalMove(_("Keep a card back: at this table, going out needs a discard."))
    return without(hand, cards)


def _play_out(state: State, left: tuple[Card, ...], event: Event) -> None:
    state.hands[state.turn] = left
    state.history += (event,)
    if not left:
        hands.finish(state, state.turn)


def _discard(state: State, move: Move) -> None:
    seat, card = state.turn, move.card
    if card not in state.hands[seat]:
        check_held(state.hands[seat], (card,))
    if card == SKIP and state.skip_targets:
        raise IllegalMove(_("A Skip needs a target. Name the opponent who loses a turn."))
    _end_turn(state, card, plain_event(seat, "discard", card))


def _skip(state: State, move: Move) -> None:
    check_held(state.hands[state.turn], (SKIP,))
    if move.seat not in state.skip_targets:
        raise IllegalMove(_why_not_skipped(state, move.seat))
    state.waiting |= {move.seat}
    state.immune |= {move.seat}
    _end_turn(state, SKIP, plain_event(state.turn, "skip", SKIP, move.seat))


def _why_not_skipped(state: State, target: int) -> str:
    if target >= state.rules.players:
        return _("There is no such player to skip.")
    if target == state.turn:
        return _("You can't skip yourself.")
    if len(state.hands[state.turn]) == 1:
        return _("A Skip that is your last card is discarded without a target.")
    return {
        "once": _("That player has been skipped already in this hand."),
        "again": _("That player is still waiting to lose a turn."),
        "next": _("At this table, a Skip always falls on the next player."),
    }[state.rules.skips]


def _end_turn(state: State, card: Card, event: Event) -> None:
    seat, players = state.turn, state.rules.players
    state.discards += (card,)
    state.discards_left -= 1
    hand = state.hands[seat]
    place = hand.index(card)
    state.hands[seat] = left = hand[:place] + hand[place + 1 :]
    state.history += (event,)
    if not (left and state.discards_left):
        hands.finish(state, None if left else seat)
        return
    seat = (seat + 1) % players
    while seat in state.waiting:
        state.waiting -= {seat}
        if state.rules.skips != "once":
            state.immune -= {seat}
        state.history += (plain_event(seat, "miss"),)
        seat = (seat + 1) % players
    state.turn, state.stage, state.drawn = seat, DRAW, None


_VERBS: dict[str, tuple[str, Callable[[State, Move], None]]] = {
    "deal": (DEAL, lambda state, move: hands.deal(state)),
    "draw": (DRAW, _draw),
    "take": (DRAW, _take),
    "lay": (PLAY, _lay),
    "hit": (PLAY, _hit),
    "discard": (PLAY, _discard),
    "skip": (PLAY, _skip),
}
