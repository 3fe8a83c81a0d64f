"""Ten Locks as the match layer sees it."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypedDict

from tenfold.core import checks
from tenfold.core.game import Bot, Hint, Json
from tenfold.core.kind import Choice, Marks, Played, Target
from tenfold.core.messages import _, _n
from tenfold.core.tally import Tally
from tenfold.phase10 import Game, View, bot
from tenfold.phase10.bots.hard import Hard
from tenfold.phase10.cards import SKIP, WILD, arrange, check_held
from tenfold.phase10.coach.hints import hint
from tenfold.phase10.coach.judge import Phase10Judge
from tenfold.phase10.house_rules import describe
from tenfold.phase10.layings import progress
from tenfold.phase10.moves import lay_text, parse_card, parse_move
from tenfold.phase10.phases import MAX_PHASES, STANDARD, random_phases
from tenfold.phase10.rules import phase_meant
from tenfold.rummy.cards import Card
from tenfold.rummy.kind import CardFigures, CardKind, lead_marks

#: What a phase counts for in a challenge's score.
_PHASE_POINTS = 100
#: More than any game's points, so that phases rank before points do.
_PHASE_RANK = 1_000_000


class Tries(TypedDict):
    number: int
    text: str
    tried: int
    made: int
    #: For each time that it was made. It counts the hands that missed too, or quick hands would flatter it.
    turns: float | None


class Figures(CardFigures):
    hands_won: int
    phases: list[Tries]


class Phase10Kind(CardKind[Game]):
    name = "phase10"
    # Translators: the name of a card game. A lock is where a canal changes level.
    title = _("Ten Locks")
    judge = Phase10Judge()
    game_class = Game
    rigging = frozenset({"seed", "decks", "position"})
    unit = "points ahead"

    def bot(self, level: str, seed: int, rival: str | None = None) -> Bot:
        return bot(level, seed)

    def computer_moves(self, level: str, seat: int, view: View, rival: str | None = None) -> Sequence[str]:
        player = bot(level, seat)
        return player.moves(view) if isinstance(player, Hard) else [player.choose(view)]

    def move_data(self, view: View, text: str) -> Choice:
        """In Towpath's words, so that one card table plays both: the discard pile is wharf 0."""
        move = parse_move(text)
        if move.verb in ("deal", "draw"):
            return {"move": text, "kind": move.verb}
        if move.verb == "skip":
            return {"move": text, "kind": "skip", "cards": [SKIP], "target": {"seat": move.seat}}
        if move.verb == "discard":
            return {"move": text, "kind": "discard", "cards": [move.card], "target": {"wharf": 0}}
        if move.verb == "lay":
            order = view.layable.index(phase_meant(view.layable, move))
            groups = [list(cards) for cards in move.groups]
            return {"move": text, "kind": "deliver", "groups": groups, "target": {"order": order}}
        if move.verb == "hit":
            target: Target = {"seat": move.seat, "pile": move.pile}
            if ends := view.piles[move.seat][move.pile].ends(move.card):
                target["end"] = move.end or ends[-1]
            return {"move": text, "kind": "add", "cards": [move.card], "target": target}
        return {"move": text, "kind": "take", "cards": [view.discards[-1]], "target": {"wharf": 0}}

    def aids(self, game: Game, seat: int) -> Json:
        """``orders`` has one item for each of the view's ``layable``."""
        view = game.view(seat)
        add_all: list[str] = []
        if view.to_move == seat and view.piles[seat] and any(map(view.fits, view.hand)):
            trial = game.copy()
            while trial.to_move == seat and (hit := _next_hit(trial.legal_moves())):
                trial.play(hit)
                add_all.append(hit)
        return {
            "orders": [progress(view, phase) for phase in view.layable],
            "add_all": add_all,
            "takes_to_add": self._takes_to_add(view),
        }

    def hint(self, game: Game, seat: int, names: Sequence[str] = ()) -> Hint:
        return hint(game.view(seat), names)

    def terms(self, game: Game) -> str:
        rules = game.view(0).rules
        if rules.hands:
            return _n("One hand", "{n} hands", rules.hands)
        return _n(
            "One phase, worth {points} points",
            "{n} phases, worth {points} points each",
            len(rules.phases),
            points=_PHASE_POINTS,
        )

    def marks(self, game: Game, seat: int) -> Marks:
        view = game.view(seat)
        merits = [
            -_PHASE_POINTS * left - points for left, points in zip(_left(view), view.scores, strict=True)
        ]
        hands = [(row["points"][seat], not row["made"][seat]) for row in game.sheet()]
        return lead_marks(merits, seat, hands)

    def headline(self, game: Game) -> str:
        view = game.view(0)
        return _headline(view.round, view.rules.hands, view.phases, view.scores if game.over else None)

    def outcome_without(self, game: Game, seat: int, rounds: Collection[int]) -> Json:
        """``phases`` has, for each seat and standard phase: hands tried, times made, and turns spent."""
        view, seats = game.view(0), range(game.players)
        sheet = [row for row in game.sheet() if row["number"] not in rounds]
        standard = {phase.number for phase in view.rules.phases.values() if phase in STANDARD}
        phases: list[dict[str, list[int]]] = [{} for _seat in seats]
        for row in sheet:
            for own, number, made, turns in zip(
                phases, row["phases"], row["made"], row["turns"], strict=True
            ):
                if number in standard:
                    before = own.get(str(number), [0, 0, 0])
                    own[str(number)] = [before[0] + 1, before[1] + made, before[2] + turns]
        return {
            "phases": phases,
            "hands": len(sheet),
            "wins": [sum(row["winner"] == seat for row in sheet) for seat in seats],
            "points": list(view.scores),
            "left": _left(view),
        }

    def scores(self, outcome: Json) -> Sequence[int]:
        """Fewer phases left comes first, and then fewer points. Older summaries hold neither."""
        standings = zip(outcome.get("left", ()), outcome.get("points", ()), strict=True)
        return [-_PHASE_RANK * left - points for left, points in standings]

    def count(self, tally: Tally, game: Played) -> None:
        super().count(tally, game)
        tally.sums["hands won"] += game.outcome["wins"][game.seat]
        for number, row in game.outcome["phases"][game.seat].items():
            tally.sums.update({f"{number} {column}": amount for column, amount in enumerate(row)})

    def figures(self, tally: Tally, today: str) -> Figures:
        phases = []
        for phase in STANDARD:
            tried, made, turns = (tally.sums[f"{phase.number} {column}"] for column in range(3))
            mean = round(turns / made, 1) if made else None
            phases.append(
                Tries(number=phase.number, text=phase.describe(), tried=tried, made=made, turns=mean)
            )
        return {**super().figures(tally, today), "hands_won": tally.sums["hands won"], "phases": phases}

    def describe(self, question: Mapping[str, Any], seed: str) -> Json:
        """``random`` asks for a list of that many phases, drawn by lot."""
        checks.fields(question, "request", ("options", "random"))
        options = {} if question.get("options") is None else question["options"]
        if question.get("random") is not None and isinstance(options, dict):
            count = checks.whole_number(question["random"], _("The number of random phases"), 1, MAX_PHASES)
            options = {**options, "phases": len(STANDARD), "phase_list": random_phases(seed, count)}
        game = self.start(options, seed)
        return dict(describe(game.options(), game.view(0).rules))

    def _group_counts(self, game: Game, seat: int) -> list[int]:
        return [len(phase.groups) for phase in game.view(seat).layable]

    def _arranged(
        self, game: Game, seat: int, order: int, box: int, cards: Sequence[object]
    ) -> Sequence[Card]:
        view, read = game.view(seat), list(map(parse_card, cards))
        check_held(view.hand, read)
        return arrange(view.layable[order].groups[box], read).cards

    def _laying(self, game: Game, order: int, groups: Sequence[Sequence[Card]]) -> str:
        view = game.view(game.to_move or 0)
        return lay_text(groups, view.layable[order].number if view.rules.any_order else None)


# It is stored with every move, and changes once in a hand.
@lru_cache(4096)
def _headline(round: int, hands: int | None, phases: tuple[int, ...], final: tuple[int, ...] | None) -> str:
    if not round:
        return _("Ready to deal")
    if final:
        points = "–".join(map(str, final))
        # Translators: {points} has each player's, such as "85–120".
        return _n("{points} points in {n} hand", "{points} points in {n} hands", round, points=points)
    if hands:
        return _("Hand {number} of {count}", number=round, count=hands)
    return _("Hand {number} · phases {phases}", number=round, phases=", ".join(map(str, phases)))


def _left(view: View) -> list[int]:
    """The phases that each seat has still to make. With a fixed number of hands, only points count."""
    return [0 if view.rules.hands else len(todo) for todo in view.todo]


def _next_hit(moves: Sequence[str]) -> str | None:
    """Wilds go last, since a numbered card may need the place that one would take."""
    hits = [move for move in map(parse_move, moves) if move.verb == "hit"]
    return min(hits, key=lambda hit: hit.card == WILD).text if hits else None
