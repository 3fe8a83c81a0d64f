"""Which moves a hand has. They follow from what its seat can see, so a view and a game list the same."""

from typing import Protocol

from tenfold.phase10.cards import CARDS, PACK, SKIP
from tenfold.phase10.moves import hit_text, lay_text
from tenfold.phase10.options import Rules
from tenfold.rummy.cards import Cards
from tenfold.rummy.piles import Pile
from tenfold.rummy.solver import solver
from tenfold.rummy.state import DEAL, DRAW, PLAY

_DISCARD = {card: f"discard {card}" for card in CARDS}


class Table(Protocol):
    """A view, or the state."""

    @property
    def stage(self) -> str: ...
    @property
    def discards(self) -> Cards: ...
    @property
    def piles(self) -> tuple[tuple[Pile, ...], ...]: ...
    @property
    def todo(self) -> tuple[tuple[int, ...], ...]: ...
    @property
    def skip_targets(self) -> tuple[int, ...]: ...
    @property
    def rules(self) -> Rules: ...


def legal_moves(table: Table, seat: int, hand: Cards) -> list[str]:
    """Of the seat to move, with one laying of each phase that it can make."""
    if table.stage == DRAW:
        return ["draw"] if table.discards[-1] == SKIP else ["draw", "take"]
    if table.stage != PLAY:
        return ["deal"] * (table.stage == DEAL)
    cards, rules, moves = dict.fromkeys(hand), table.rules, []
    if not table.piles[seat]:
        for phase in rules.layable(table.todo[seat]):
            if laying := next(solver(PACK, phase.groups).layings(hand), None):
                moves.append(lay_text(laying, phase.number if rules.any_order else None))
    elif len(hand) > rules.must_discard:
        moves = _hits(table, hand)
    if SKIP in cards and (targets := table.skip_targets):
        del cards[SKIP]
        moves += [f"skip {target}" for target in targets]
    for card in cards:
        moves.append(_DISCARD[card])
    return moves


def _hits(table: Table, hand: Cards) -> list[str]:
    moves, held = [], PACK.mask_of(hand)
    for seat, piles in enumerate(table.piles):
        for index, pile in enumerate(piles):
            for card in filter(pile.fits.__contains__, dict.fromkeys(hand)) if pile.takes & held else ():
                ends = pile.ends(card)
                moves += [hit_text(card, seat, index, end) for end in (ends if ends[1:] else [None])]
    return moves
