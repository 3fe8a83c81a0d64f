"""What the player, who has seat 0, did in a finished game: a count for each thing that an aim can ask for."""

from collections import Counter

from tenfold import peasouper, towpath
from tenfold.core.game import Game
from tenfold.rummy.groups import ROWS
from tenfold.towpath import View
from tenfold.towpath.cards import BIT, DUCK
from tenfold.towpath.moves import Add, Deliver, Discard, Draw, Move, Take, parse_move
from tenfold.towpath.orders import WEIGHTS
from tenfold.towpath.plays import table_of, takes


def feats_of(game: Game) -> Counter[str]:
    if isinstance(game, peasouper.Game):
        return _peasouper_feats(game)
    if isinstance(game, towpath.Game):
        return _towpath_feats(game)
    raise TypeError("The journey's locks are games of Towpath and Peasouper.")


def _towpath_feats(game: towpath.Game) -> Counter[str]:
    feats, replay = Counter[str](), towpath.Game.from_options(game.options(), game.seed)
    for text in game.moves:
        before = replay.view(0)
        replay.play(text)
        if before.to_move == 0:
            feats.update(_feats_of_move(before, parse_move(text)[0], replay.view(0)))
    rows, (mine, *theirs) = game.sheet(), game.view(0).miles
    for row in rows:
        delivered, *others = row["delivered"]
        feats.update(outs=row["out"] == 0, rival_outs=bool(row["out"]), idle_hands=delivered is None)
        feats.update(shutouts=all(order is None for order in others))
    feats.update(
        win=list(game.winners) == [0],
        margin=mine - max(theirs),
        hands=len(rows),
        weights=sum(feats[weight] > 0 for weight in WEIGHTS),
        best_hand=max(row["gained"][0] for row in rows),
    )
    return feats


def _feats_of_move(before: View, move: Move, after: View) -> dict[str, bool]:
    mine = [event.action for event in after.history if event.seat == 0]
    this_turn = mine[max(at for at, action in enumerate(mine) if action in ("draw", "take")) :]
    feats = {"clean_outs": not after.hand and "deliver" in this_turn}
    match move:
        case Draw():
            feats["draws"] = True
        case Take(wharf):
            last = [event for event in before.history if event.wharf == wharf][-1]
            feats |= {"takes": True, "uncovered": last.action == "take"}
        case Deliver(order, groups):
            ducks = sum(cards.count(DUCK) for cards in groups)
            miles = next(event.miles for event in after.history[after.news :])
            feats |= {
                WEIGHTS[order]: True,
                "duckless": not ducks,
                "with_duck": ducks > 0,
                "two_ducks": ducks > 1,
                "quick": before.turns[0] < 2,
                "first": not any(before.piles),
                "late": before.caller is not None,
                "prized": miles != before.board[order].miles,
                "wrapped": any(pile.kind in ROWS and pile.high < pile.low for pile in after.piles[0]),
            }
        case Add(seat=seat):
            feats |= {"adds": True, "rival_adds": seat != 0}
        case Discard(wharf=wharf):
            top = before.wharves[wharf]
            feats["covers"] = bool(top and before.piles[1] and BIT[top] & takes(table_of(before)))
    return feats


def _peasouper_feats(game: peasouper.Game) -> Counter[str]:
    view = game.view(0)
    mine, *theirs = view.scores
    called = [result for result in view.results if result.seat == 0]
    return Counter(
        win=list(game.winners) == [0],
        margin=mine - max(theirs, default=0),
        points=mine,
        words=len(called),
        best_word=max((result.points for result in called), default=0),
        oil=view.oil or 0,
    )
