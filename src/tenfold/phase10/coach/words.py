"""Cards, piles, players and moves as a coach would name them. A view has no names, so seats go by place."""

from collections.abc import Sequence

from tenfold.phase10.bots.advice import Needs
from tenfold.phase10.cards import COLOR, COLOR_NAMES, NUMBER, NUMBERED, WILD, Card, card_name
from tenfold.phase10.moves import Move
from tenfold.phase10.phases import Phase
from tenfold.phase10.piles import make_pile
from tenfold.phase10.view import View

_MOST_KINDS_NAMED = 4


def the(card: Card) -> str:
    return f"the {card_name(card)}"


def a_number(number: int) -> str:
    return f"an {number}" if number in (8, 11) else f"a {number}"


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def player(view: View, seat: int) -> str:
    players = view.rules.players
    ahead = (seat - view.seat) % players
    if players == 2:
        return "your opponent"
    if ahead == 1:
        return "the next player"
    return "the player before you" if ahead == players - 1 else f"the player {ahead} seats on"


def pile_at(view: View, seat: int, place: int) -> str:
    return f"{'your' if seat == view.seat else 'the'} {view.piles[seat][place].describe()}"


def goal(view: View, phase: Phase | None) -> str:
    """A phase needs its number only where there is a choice of them."""
    return f"phase {phase.number}" if phase and view.layable[1:] else "your phase"


def phase_laid(view: View, laying: Move) -> Phase:
    return view.rules.phases[laying.phase] if laying.phase else view.layable[0]


def helping(need: Needs) -> str:
    """``9 unseen cards finish it``, said of the phase."""
    count = sum(need.helpers.values())
    one, many = ("finishes", "finish") if need.lacking == 1 else ("helps", "help")
    verb = f"{one if count == 1 else many}{' it' * (need.lacking == 1)}"
    return f"{counted(count, 'unseen card') if count else 'no unseen cards'} {verb}"


def helpful_kinds(need: Needs) -> str:
    """`` (4s, 9s and Wilds)``, or nothing where no short list covers the helpful cards exactly."""
    numbered = {card for card in need.helpers if card != WILD}
    unseen = [card for card in NUMBERED if need.helpers.get(card)]
    numbers, colors = {NUMBER[card] for card in numbered}, {COLOR[card] for card in numbered}
    if numbered == {card for card in NUMBERED if NUMBER[card] in numbers}:
        kinds = [f"{number}s" for number in sorted({NUMBER[card] for card in unseen})]
    elif numbered == {card for card in NUMBERED if COLOR[card] in colors}:
        kinds = [f"{COLOR_NAMES[color]}s" for color in dict.fromkeys(COLOR[card] for card in unseen)]
    else:
        return ""
    kinds += ["Wilds"] * bool(need.helpers.get(WILD))
    return f" ({listed(kinds)})" if 0 < len(kinds) <= _MOST_KINDS_NAMED else ""


def action(view: View, move: Move) -> str:
    """A move that is legal in this view, as an instruction: ``Hit the red 9 on your run 5–8``."""
    match move.verb:
        case "draw":
            return "Draw from the stock"
        case "take":
            return f"Take {the(view.discards[-1])}"
        case "lay" if view.layable[1:] and not move.phase:
            return "Lay down a phase"
        case "lay":
            phase = phase_laid(view, move)
            piles = [pile.describe() for pile in map(make_pile, phase.groups, move.groups)]
            return f"Lay down {goal(view, phase)} ({', '.join(piles)})"
        case "hit":
            both_ends = view.piles[move.seat][move.pile].ends(move.card)[1:]
            end = f"the {move.end} end of " if both_ends else ""
            return f"Hit {the(move.card)} on {end}{pile_at(view, move.seat, move.pile)}"
        case "skip":
            return f"Skip {player(view, move.seat)}"
    return f"Discard {the(move.card)}"
