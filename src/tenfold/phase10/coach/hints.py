"""A move and its reason. The move is ``hard``'s; the reason is a fact in its favour, from the view alone."""

from collections.abc import Sequence

from tenfold.core.game import Hint
from tenfold.phase10.bots import advice, bot
from tenfold.phase10.bots.sight import Sight
from tenfold.phase10.cards import NUMBER, POINTS, SKIP, WILD, Card, card_name, without
from tenfold.phase10.coach.discards import Discard, pile_for
from tenfold.phase10.coach.words import a_number, action, counted, goal, helping, the
from tenfold.phase10.moves import Move, parse_move
from tenfold.phase10.phases import RUNS
from tenfold.phase10.piles import HIGH, LOW
from tenfold.phase10.view import View

#: Values closer than this many turns are within the judge's own error.
TIE = 0.15

_COACH = bot("hard", "coach")


def best_move(view: View) -> str:
    return _COACH.choose(view)


def hint(view: View) -> Hint:
    """Advice for the seat to move, whose view this must be."""
    if view.to_move != view.seat:
        raise ValueError("There is nothing to decide just now.")
    move = best_move(view)
    return Hint(move, explain(view, move))


def explain(view: View, move: str, instead: Sequence[str] = ()) -> str:
    """One sentence: the move and why. ``instead`` is a worse move, and the best that could follow it."""
    parsed, rather = parse_move(move), [parse_move(text) for text in instead]
    if view.stage == "draw":
        why = _why_draw(view) if move == "draw" else _why_take(view)
    else:
        why = _why_play(view, parsed, rather)
    return f"{action(view, parsed)}{why}."


def _line(options: list[advice.Option], move: str) -> list[Move]:
    """The move and the rest of its turn."""
    return list(map(parse_move, next((option.line for option in options if option.move == move), [move])))


def _played(line: Sequence[Move]) -> list[Card]:
    """The cards that these moves put on piles."""
    laid = [card for move in line for group in move.groups for card in group]
    return laid + [move.card for move in line if move.verb == "hit"]


def cards_left(view: View, line: Sequence[Move]) -> int:
    """How many cards are in hand when a turn that goes on with these moves ends."""
    return max(0, len(view.hand) - len(_played(line)) - 1)


def _why_draw(view: View) -> str:
    top, need = view.discards[-1], advice.needs(view)
    phase = goal(view, need.phase)
    if need.phase and not need.lacking:
        return f": you hold all of {phase} already"
    if top == SKIP:
        start, helps = ": a Skip can’t be taken", " would help you"
    elif top in need.helpers:
        start, helps = f": {the(top)} would help", " would too"
    elif need.phase:
        start, helps = f": {the(top)} brings {phase} no nearer", " would"
    else:
        start, helps = f": {the(top)} fits no pile", " would"
    count = sum(need.helpers.values())
    # An empty stock is refilled from the discards, so the unseen cards say nothing about it.
    if not count or not view.stock_size:
        return start
    wilds = need.helpers.get(WILD, 0) if top in need.helpers else 0
    among = f", among them {counted(wilds, 'Wild')}" if wilds else ""
    return f"{start}, but {count} of the {need.unseen} unseen cards{helps}{among}"


def _why_take(view: View) -> str:
    top, before = view.discards[-1], advice.needs(view)
    line = _line(advice.options(view), "take")
    played, after = _played(line), advice.needs(view, (*view.hand, top))
    phase = goal(view, after.phase)
    if played and len(played) >= len(view.hand):
        return ": with it you can go out this turn"
    if before.lacking and not after.lacking:
        return f": it completes {phase}"
    if after.lacking < before.lacking:
        return f": it leaves you {counted(after.lacking, 'card')} short of {phase}, not {before.lacking}"
    if pile := pile_for(view, top):
        return f": it fits {pile}, for when your phase is down" if before.phase else f": it hits on {pile}"
    if top in played:
        return ": you can play it this turn"
    if top == WILD:
        return ": it can stand for any numbered card"
    return _why_swap(view, before, line[-1].card or SKIP)


def _why_swap(view: View, before: advice.Needs, thrown: Card) -> str:
    """For a card that is no use at once, but better than the one that it replaces."""
    top = view.discards[-1]
    hand = without((*view.hand, top), [thrown])
    after, count = advice.needs(view, hand), sum(before.helpers.values())
    swap = f" in place of {the(thrown)}"
    if (after.phase, after.lacking) == (before.phase, before.lacking) and sum(after.helpers.values()) > count:
        return f"{swap}, for {goal(view, after.phase)}: then {helping(after)}, up from {count}"
    if NUMBER[thrown] == NUMBER[top]:
        return f"{swap}: you keep the numbers that you hold, and offer no new one"
    if (alike := sum(NUMBER[card] == NUMBER[top] for card in hand)) > 1:
        return f"{swap}: that gives you {alike} cards numbered {NUMBER[top]}"
    if POINTS[thrown] > POINTS[top]:
        return f"{swap}: that is {POINTS[thrown] - POINTS[top]} points fewer in your hand"
    if before.phase and not before.lacking:
        return f"{swap}: a small gain, while {goal(view, before.phase)} needs nothing from the stock"
    return f"{swap}: a small gain, where {count} of the {before.unseen} unseen cards would help"


def _why_play(view: View, move: Move, rather: list[Move]) -> str:
    if len(view.hand) == 1:
        return ": it is your last card, so you go out"
    options = advice.options(view)
    if move.verb not in ("lay", "hit"):
        return _why_wait(view, move, rather) or _why_end(view, move, options, rather)
    line = _line(options, move.text)
    left = cards_left(view, line)
    if not left:
        return ": you can go out this turn"
    if rather and (worse := cards_left(view, rather)) > left:
        return f": you can end the turn with {counted(left, 'card')}, not {worse}"
    if move.verb == "hit":
        return _why_hit(view, move)
    if hits := sum(later.verb == "hit" for later in line):
        return f": you can then hit {counted(hits, 'card')}, and end the turn with {left}"
    return f": then those cards cost you nothing{'' if view.rules.hands else ', and the phase is made'}"


def _why_hit(view: View, move: Move) -> str:
    pile = view.piles[move.seat][move.pile]
    longer, left = pile.plus(move.card, move.end), without(view.hand, [move.card])
    for card in left:
        if card in longer.takes - pile.takes:
            return f": that makes room for your {card_name(card)}"
    if pile.ends(move.card)[1:]:
        other = pile.plus(move.card, LOW if move.end == HIGH else HIGH)
        unseen = Sight(view).unseen
        here, there = (sum(unseen[card] for card in run.takes) for run in (longer, other))
        if here != there:
            aim = "for you to draw" if here > there else "for others to hit"
            return f": that leaves {counted(here, 'unseen card')} {aim} there, not {there}"
    return f": that sheds {POINTS[move.card]} points, and leaves you {counted(len(left), 'card')}"


def _why_wait(view: View, move: Move, rather: list[Move]) -> str | None:
    """For ending the turn while a laying or a hit is still possible."""
    if rather and rather[0].verb not in ("lay", "hit"):
        return None
    for play in [*rather[:1], *map(parse_move, view.legal_moves())]:
        if play.verb == "lay":
            if WILD in view.hand and move.card != WILD:
                return " and wait to lay: while the phase is in your hand, a new card can still free a Wild"
            if any(view.piles):
                return " and wait to lay: others could hit on your piles before you go out"
            return " and wait to lay: nobody is down yet, and cards in hand stay hidden and can be regrouped"
        if play.verb == "hit" and play.card in without(view.hand, [move.card or SKIP]):
            pile = view.piles[play.seat][play.pile]
            if play.card == WILD:
                return " and hold the Wild back: you can still hit it later, when you know where it helps"
            opened = pile.plus(play.card, play.end).takes - pile.takes
            if pile.kind in RUNS and opened:
                number = a_number(NUMBER[min(opened)])
                return f" and hold {the(play.card)} back: hitting it would let others hit {number}"
    return None


def _why_end(view: View, move: Move, options: list[advice.Option], rather: list[Move]) -> str:
    if move.verb == "skip":
        return _why_skip(view, move.seat)
    if rather and rather[0].verb == "skip":
        return " and save the Skip: it will still cost someone a turn later"
    values = {parse_move(o.move).card: o.value for o in options if o.move.startswith("discard")}
    worse = [card for card, value in values.items() if value < values[move.card] - TIE / 3]
    instead = rather[0].card if rather and rather[0].verb == "discard" else None
    return Discard(view, move.card).reason(worse, instead)


def _why_skip(view: View, seat: int) -> str:
    if view.piles[seat]:
        return f": their phase is down, and they have only {counted(view.hand_sizes[seat], 'card')} left"
    if others := [other for other in view.skip_targets if other != seat]:
        phases = len(view.todo[seat])
        if all(phases < len(view.todo[other]) for other in others):
            return f": of those you can skip, they are furthest on, with {counted(phases, 'phase')} to go"
        if all(view.scores[seat] < view.scores[other] for other in others):
            return f": of those you can skip, they have the lowest score, {view.scores[seat]}"
        if seat == (view.seat + 1) % view.rules.players and seat not in view.waiting:
            return f": they lose their turn at once, and you shed {POINTS[SKIP]} points"
    return f": they lose a turn, and you shed a card that would cost {POINTS[SKIP]} points"
