"""Phase 10 as the match layer sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from tenfold.core import checks
from tenfold.core.errors import IllegalMove
from tenfold.core.game import Bot, Hint, Json
from tenfold.match.kind import Kind, Played
from tenfold.match.tallies import wins_by_level
from tenfold.phase10 import Game, View, bot, coach
from tenfold.phase10.cards import HAND_SIZE
from tenfold.phase10.layings import propose
from tenfold.phase10.moves import parse_card
from tenfold.phase10.phases import MAX_PHASES, STANDARD, Phase, random_phases
from tenfold.phase10.piles import arrange
from tenfold.phase10.rules import check_held
from tenfold.phase10.view import describe_phase


class Phase10Kind(Kind[Game]):
    name = "phase10"
    title = "Phase 10"
    rigging = frozenset({"seed", "decks"})

    def start(self, options: Mapping[str, Any], seed: str) -> Game:
        return Game.from_options(options, seed)

    def from_record(self, text: str) -> Game:
        return Game.from_record(text)

    def bot(self, level: str, seed: int) -> Bot:
        return bot(level, seed)

    def can_take_back(self, move: str) -> bool:
        return move.lower().startswith(("lay ", "hit "))

    def hint(self, game: Game, seat: int) -> Hint:
        return coach.hint(game.view(seat))

    def review(self, game: Game, seat: int, round: int | None) -> Json:
        return coach.review(game, seat, round)

    def dealt(self, game: Game, names: Sequence[str]) -> list[str]:
        hands = [f"  {name}: {' '.join(game.view(seat).hand)}" for seat, name in enumerate(names)]
        return [f"Hand {game.round}", *hands]

    def headline(self, game: Game) -> str:
        view = game.view(0)
        if not view.round:
            return "Ready to deal"
        if game.over:
            return f"{view.round} hand{'s' * (view.round > 1)}"
        if view.rules.hands:
            return f"Hand {view.round} of {view.rules.hands}"
        return f"Hand {view.round} · phases {', '.join(map(str, view.phases))}"

    def outcome(self, game: Game) -> Json:
        """For each seat and standard phase: hands tried, times made, and turns spent trying."""
        standard = {phase.number for phase in game.view(0).rules.phases.values() if phase in STANDARD}
        seats: list[dict[str, list[int]]] = [{} for _ in range(game.players)]
        for row in game.sheet():
            for tally, number, made, turns in zip(
                seats, row["phases"], row["made"], row["turns"], strict=True
            ):
                if number in standard:
                    before = tally.get(str(number), [0, 0, 0])
                    tally[str(number)] = [before[0] + 1, before[1] + made, before[2] + turns]
        return {"phases": seats, "hands": len(game.sheet()), "wins": list(game.view(0).wins)}

    def statistics(self, games: Sequence[Played], today: str) -> Json:
        """``turns`` counts the hands that missed too, or quick hands alone would flatter it."""
        phases = []
        for phase in STANDARD:
            rows = [game.outcome["phases"][game.seat].get(str(phase.number), [0, 0, 0]) for game in games]
            tried, made, turns = (sum(row[column] for row in rows) for column in range(3))
            mean = round(turns / made, 1) if made else None
            phases.append(
                {
                    "number": phase.number,
                    "text": phase.describe(),
                    "tried": tried,
                    "made": made,
                    "turns": mean,
                }
            )
        return {
            **wins_by_level(games),
            "hands": sum(game.outcome["hands"] for game in games),
            "hands_won": sum(game.outcome["wins"][game.seat] for game in games),
            "phases": phases,
        }

    def describe(self, question: Mapping[str, Any], seed: str) -> Json:
        checks.fields(question, "The request", ("options", "random"))
        options = question.get("options") or {}
        if question.get("random") is not None and isinstance(options, dict):
            count = checks.whole_number(question["random"], "The number of random phases", 1, MAX_PHASES)
            options = {**options, "phases": len(STANDARD), "phase_list": random_phases(seed, count)}
        game = self.start(options, seed)
        phases = game.view(0).rules.phases.values()
        return {
            "options": {key: value for key, value in game.options().items() if key != "players"},
            "phases": [{**describe_phase(phase), "notation": phase.notation()} for phase in phases],
        }

    def ask(self, game: Game, seat: int, question: Mapping[str, Any]) -> Json:
        view = game.view(seat)
        checks.fields(question, "A question", ("question", "phase", "box", "cards"))
        asked = checks.one_of(question.get("question"), "The question", ("group", "laying"))
        phases = _phases_meant(view, question.get("phase"))
        if asked == "laying":
            for phase in reversed(phases):
                if laying := propose(view.hand, phase, keep=int(view.rules.must_discard)):
                    return {"phase": phase.number, "groups": [list(cards) for cards in laying]}
            raise IllegalMove("Your hand doesn't make the phase yet.")
        groups = phases[0].groups
        group = groups[checks.whole_number(question.get("box"), "The box", 0, len(groups) - 1)]
        cards = [
            parse_card(card) for card in checks.items(question.get("cards"), "The cards", 0, HAND_SIZE + 1)
        ]
        check_held(view.hand, cards)
        return {"cards": list(arrange(group, cards).cards)}


def _phases_meant(view: View, number: object) -> list[Phase]:
    if view.to_move is None or not view.layable:
        raise IllegalMove("You have no phase to lay now.")
    phases = [phase for phase in view.layable if number is None or phase.number == number]
    if not phases:
        raise IllegalMove("That phase isn't one that you can lay now.")
    return phases
