"""Towpath as the match layer sees it."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypedDict

from tenfold.core import checks
from tenfold.core.game import Bot, Hint, Json
from tenfold.core.kind import Choice, Marks, Played, Target
from tenfold.core.messages import _, _n, joined
from tenfold.core.tally import Tally
from tenfold.rummy.aids import GroupLimits
from tenfold.rummy.cards import Cards
from tenfold.rummy.kind import CardFigures, CardKind, lead_marks
from tenfold.rummy.state import PLAY
from tenfold.towpath import Game, View, bot, coach
from tenfold.towpath.cards import GOODS_NAMES, arrange, check_held, read_card
from tenfold.towpath.coach.judge import TowpathJudge
from tenfold.towpath.moves import Add, Deliver, Discard, Take, parse_move
from tenfold.towpath.options import DEFAULTS, LIMITS, MAX_COLUMN
from tenfold.towpath.orders import HAND_SIZE, MAX_GROUPS, MILES, SMALLEST, STANDARD, WEIGHTS, Column
from tenfold.towpath.plays import progress, table_of, unload
from tenfold.towpath.story import twists
from tenfold.towpath.view import miles_for, order_data

_KINDS = {
    "set": _("Set: one number"),
    "load": _("Load: one kind of goods"),
    "run": _("Run: numbers in a row"),
    "chain": _("Chain: a run in one kind"),
}
_GROUPS: GroupLimits = {
    "kinds": {kind: {"label": label, "least": SMALLEST[kind]} for kind, label in _KINDS.items()},
    "most": MAX_GROUPS,
    "cards": HAND_SIZE,
}


class Deliveries(TypedDict):
    weight: str
    miles: int
    delivered: int


class Figures(CardFigures):
    miles: int
    miles_a_hand: float | None
    best_hand: int
    outs: int
    orders: list[Deliveries]


class TowpathKind(CardKind[Game]):
    name = "towpath"
    # Translators: the name of a card game: the path beside a canal.
    title = _("Towpath")
    judge = TowpathJudge()
    game_class = Game
    rigging = frozenset({"seed", "decks", "orders", "position"})
    unit = "miles ahead"

    def bot(self, level: str, seed: int, rival: str | None = None) -> Bot:
        return bot(level, seed, rival)

    def computer_moves(self, level: str, seat: int, view: View, rival: str | None = None) -> Sequence[str]:
        return bot(level, seat, rival).moves(view)

    def describe(self, question: Mapping[str, Any], seed: str) -> Json:
        checks.fields(question, "request", ("options",))
        game = self.start({} if question.get("options") is None else question["options"], seed)
        rules = game.view(0).rules
        return {
            "options": {key: value for key, value in game.options().items() if key != "players"},
            "twists": list(twists(rules).values()),
            "columns": _columns(rules.columns),
            "standard": _columns(STANDARD),
            "defaults": {key: value for key, value in DEFAULTS.items() if key not in self.rigging},
            "limits": {**{key: list(ends) for key, ends in LIMITS.items()}, "column": [1, MAX_COLUMN]},
            "goods": dict(GOODS_NAMES),
            "groups": _GROUPS,
        }

    def move_data(self, view: View, text: str) -> Choice:
        match parse_move(text)[0]:
            case Discard(card, wharf):
                return {"move": text, "kind": "discard", "cards": [card], "target": {"wharf": wharf}}
            case Take(wharf):
                top = view.covered[wharf][-1]
                return {"move": text, "kind": "take", "cards": [top], "target": {"wharf": wharf}}
            case Deliver(order, groups):
                laid = [list(cards) for cards in groups]
                miles = _pays(view, order, groups)
                return {
                    "move": text,
                    "kind": "deliver",
                    "groups": laid,
                    "target": {"order": order},
                    "miles": miles,
                }
            case Add(card, seat, pile, end):
                target: Target = {"seat": seat, "pile": pile}
                if ends := view.piles[seat][pile].ends(card):
                    target["end"] = end or ends[-1]
                return {"move": text, "kind": "add", "cards": [card], "target": target}
        return {"move": text, "kind": text}

    def aids(self, game: Game, seat: int) -> Json:
        view = game.view(seat)
        may_add = view.to_move == seat and view.stage == PLAY and view.piles[seat]
        adds = unload(view.hand, table_of(view)).adds if may_add else ()
        orders = [progress(view, order) for order in range(len(view.board))]
        for order, near in enumerate(orders):
            if near["groups"]:
                near["miles"] = _pays(view, order, near["groups"])
        return {
            "orders": orders,
            "add_all": list(map(str, adds)),
            "takes_to_add": self._takes_to_add(view),
            "last_turn": view.to_move == seat and not view.turns_left,
        }

    def step_data(self, view: View, latest: View) -> Json:
        if view.round != latest.round or (view.rules.first_claim and view.delivered != latest.delivered):
            return {**view.moment_data(), "board": view.board_data()}
        return super().step_data(view, latest)

    def _group_counts(self, game: Game, seat: int) -> list[int]:
        return [len(order.groups) for order in game.view(seat).board]

    def _arranged(self, game: Game, seat: int, order: int, box: int, cards: Sequence[object]) -> Cards:
        view, read = game.view(seat), tuple(map(read_card, cards))
        check_held(view.hand, read)
        return arrange(view.board[order].groups[box], read, view.rules.wrap).cards

    def _laying(self, game: Game, order: int, groups: Sequence[Sequence[str]]) -> str:
        return str(Deliver(order, tuple(map(tuple, groups))))

    def hint(self, game: Game, seat: int, names: Sequence[str] = ()) -> Hint:
        return coach.hint(game.view(seat), names)

    def dealt(self, game: Game, names: Sequence[str]) -> list[str]:
        wharves = _("Wharves: {cards}", cards=" ".join(filter(None, game.view(0).wharves)))
        return [*super().dealt(game, names), joined(["  ", wharves], "")]

    def terms(self, game: Game) -> str:
        return _n("A race to {n} mile", "A race to {n} miles", game.view(0).rules.goal)

    def marks(self, game: Game, seat: int) -> Marks:
        hands = [(row["gained"][seat], row["delivered"][seat] is None) for row in game.sheet()]
        return lead_marks(game.view(seat).miles, seat, hands)

    def headline(self, game: Game) -> str:
        view = game.view(0)
        return _headline(view.round, view.miles, view.rules.goal, game.over)

    def outcome(self, game: Game) -> Json:
        told, starts = super().outcome(game), game.view(0).rules.head_start
        return {**told, "head_start": list(starts)} if any(starts) else told

    def outcome_without(self, game: Game, seat: int, rounds: Collection[int]) -> Json:
        """For each seat: its miles, its deliveries by weight, and the last calls that it sounded."""
        sheet = [row for round, row in enumerate(game.sheet(), 1) if round not in rounds]
        seats = range(game.players)
        return {
            "hands": len(sheet),
            "miles": [sum(row["gained"][seat] for row in sheet) for seat in seats],
            "delivered": [
                [sum(row["delivered"][seat] == order for row in sheet) for order in range(3)]
                for seat in seats
            ],
            "outs": [sum(row["out"] == seat for row in sheet) for seat in seats],
            "best_hand": [max((row["gained"][seat] for row in sheet), default=0) for seat in seats],
        }

    def scores(self, outcome: Json) -> Sequence[int]:
        starts = outcome.get("head_start") or [0] * len(outcome["miles"])
        return [start + miles for start, miles in zip(starts, outcome["miles"], strict=True)]

    def count(self, tally: Tally, game: Played) -> None:
        super().count(tally, game)
        outcome, seat = game.outcome, game.seat
        tally.sums["miles"] += outcome["miles"][seat]
        tally.sums["outs"] += outcome["outs"][seat]
        for weight, delivered in zip(WEIGHTS, outcome["delivered"][seat], strict=True):
            tally.sums[weight] += delivered
        tally.best("hand", outcome["best_hand"][seat])

    def figures(self, tally: Tally, today: str) -> Figures:
        hands, miles = tally.sums["hands"], tally.sums["miles"]
        return {
            **super().figures(tally, today),
            "miles": miles,
            "miles_a_hand": round(miles / hands, 1) if hands else None,
            "best_hand": tally.bests["hand"],
            "outs": tally.sums["outs"],
            "orders": [
                {"weight": weight, "miles": worth, "delivered": tally.sums[weight]}
                for weight, worth in zip(WEIGHTS, MILES, strict=True)
            ],
        }


# It is stored with every move, and changes a few times in a hand.
@lru_cache(4096)
def _headline(round: int, each: tuple[int, ...], goal: int, over: bool) -> str:
    if not round:
        return _("Ready to deal")
    miles = "–".join(map(str, each))
    if over:
        # Translators: {miles} has each boat's, such as "12–21".
        return _n("{miles} miles in {n} hand", "{miles} miles in {n} hands", round, miles=miles)
    return _n(
        "Hand {number} · {miles} of {n} mile",
        "Hand {number} · {miles} of {n} miles",
        goal,
        number=round,
        miles=miles,
    )


def _pays(view: View, order: int, groups: Sequence[Sequence[str]]) -> int:
    return miles_for(view.board[order], [card for cards in groups for card in cards], view.rules)


def _columns(columns: Sequence[Column]) -> list[Json]:
    return [
        {"weight": weight, "miles": miles, "orders": list(map(order_data, column))}
        for weight, miles, column in zip(WEIGHTS, MILES, columns, strict=True)
    ]
