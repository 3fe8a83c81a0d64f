"""Phase 10 as the match layer sees it."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from tenfold.core import checks
from tenfold.core.errors import IllegalMove
from tenfold.core.game import Bot, Hint, Json
from tenfold.core.kind import Choice, Played, TallyingKind, Target
from tenfold.core.tallies import count_win, wins
from tenfold.core.tally import Tally
from tenfold.phase10 import Game, View, bot, coach
from tenfold.phase10.bots.needs import cores, short_of
from tenfold.phase10.cards import HAND_SIZE, SKIP, WILD, Card
from tenfold.phase10.layings import propose
from tenfold.phase10.moves import lay_text, parse_card, parse_move
from tenfold.phase10.phases import MAX_PHASES, STANDARD, Phase, random_phases
from tenfold.phase10.piles import arrange, make_pile
from tenfold.phase10.rules import check_held
from tenfold.phase10.view import describe_phase


class Phase10Kind(TallyingKind[Game]):
    name = "phase10"
    title = "Phase 10"
    retired = True
    rigging = frozenset({"seed", "decks"})

    def start(self, options: Mapping[str, Any], seed: str) -> Game:
        return Game.from_options(options, seed)

    def from_record(self, text: str) -> Game:
        return Game.from_record(text)

    def bot(self, level: str, seed: int, rival: str | None = None) -> Bot:
        return bot(level, seed)

    def move_data(self, game: Game, text: str) -> Choice:
        """In Towpath's words, so that one card table plays both: the discard pile is wharf 0."""
        move = parse_move(text)
        if move.verb in ("deal", "draw"):
            return {"move": text, "kind": move.verb}
        view = game.view(game.to_move or 0)
        if move.verb == "lay":
            numbers = [phase.number for phase in view.layable]
            order = numbers.index(move.phase) if move.phase in numbers else _order_made(view, move.groups)
            groups = [list(cards) for cards in move.groups]
            return {"move": text, "kind": "deliver", "groups": groups, "target": {"order": order}}
        if move.verb == "hit":
            target: Target = {"seat": move.seat, "pile": move.pile}
            if move.end:
                target["end"] = move.end
            return {"move": text, "kind": "add", "cards": [move.card], "target": target}
        if move.verb == "skip":
            return {"move": text, "kind": "skip", "cards": [SKIP], "target": {"seat": move.seat}}
        card = move.card or view.discards[-1]
        return {"move": text, "kind": move.verb, "cards": [card], "target": {"wharf": 0}}

    def aids(self, game: Game, seat: int) -> Json:
        """``orders`` has one item for each of the view's ``layable``."""
        view = game.view(seat)
        add_all: list[str] = []
        if view.to_move == seat and view.piles[seat]:
            trial = game.copy()
            while trial.to_move == seat and (hit := _next_hit(trial.legal_moves())):
                trial.play(hit)
                add_all.append(hit)
        return {"orders": [_progress(view, phase) for phase in view.layable], "add_all": add_all}

    def can_take_back(self, move: str) -> bool:
        return move.lower().startswith(("lay ", "hit "))

    def hint(self, game: Game, seat: int, names: Sequence[str] = ()) -> Hint:
        return coach.hint(game.view(seat))

    def review(
        self,
        game: Game,
        seat: int,
        round: int | None,
        names: Sequence[str] = (),
        stood_in: Collection[int] = (),
    ) -> Json:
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

    def count(self, tally: Tally, game: Played) -> None:
        count_win(tally, game)
        tally.sums["hands"] += game.outcome["hands"]
        tally.sums["hands won"] += game.outcome["wins"][game.seat]
        for number, row in game.outcome["phases"][game.seat].items():
            tally.sums.update({f"{number} {column}": amount for column, amount in enumerate(row)})

    def figures(self, tally: Tally, today: str) -> Json:
        """``turns`` counts the hands that missed too, or quick hands alone would flatter it."""
        phases = []
        for phase in STANDARD:
            tried, made, turns = (tally.sums[f"{phase.number} {column}"] for column in range(3))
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
            **wins(tally),
            "hands": tally.sums["hands"],
            "hands_won": tally.sums["hands won"],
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
        checks.fields(question, "A question", ("question", "phase", "order", "box", "cards", "groups"))
        asked = checks.one_of(question.get("question"), "The question", ("group", "delivery", "laying"))
        phases = _phases_meant(view, question.get("phase"))
        if question.get("order") is not None:
            phases = [phases[checks.whole_number(question["order"], "The order", 0, len(phases) - 1)]]
        if asked == "delivery":
            size = len(phases[0].groups)
            laid = [_cards(cards) for cards in checks.items(question.get("groups"), "The groups", size, size)]
            move = lay_text(laid, phases[0].number if view.rules.any_order else None)
            # Tried out of turn, it would be judged against another seat's hand.
            if view.to_move != seat:
                raise IllegalMove("It isn't your turn.")
            game.copy().play(move)
            return {"move": move}
        if asked == "laying":
            for phase in reversed(phases):
                if laying := propose(view.hand, phase, keep=int(view.rules.must_discard)):
                    return {"phase": phase.number, "groups": [list(cards) for cards in laying]}
            raise IllegalMove("Your hand doesn't make the phase yet.")
        groups = phases[0].groups
        group = groups[checks.whole_number(question.get("box"), "The box", 0, len(groups) - 1)]
        cards = _cards(question.get("cards"))
        check_held(view.hand, cards)
        return {"cards": list(arrange(group, cards).cards)}


def _cards(given: object) -> list[Card]:
    return [parse_card(card) for card in checks.items(given, "The cards", 0, HAND_SIZE + 1)]


def _progress(view: View, phase: Phase) -> Json:
    core = cores(view.hand, phase)[0]
    lacks = short_of(view.hand, phase, core)
    laying = None if lacks else propose(view.hand, phase, keep=int(view.rules.must_discard))
    return {
        "lacks": lacks,
        "cards": [card for place, card in enumerate(view.hand) if card == WILD or core.used >> place & 1],
        "groups": [list(cards) for cards in laying] if laying else None,
    }


def _next_hit(moves: Sequence[str]) -> str | None:
    """Wilds go last, since a numbered card may need the place that one would take."""
    hits = [move for move in map(parse_move, moves) if move.verb == "hit"]
    return min(hits, key=lambda hit: hit.card == WILD).text if hits else None


def _order_made(view: View, groups: Sequence[Sequence[Card]]) -> int:
    """Which of the layable phases an unnamed laying makes."""
    for order, phase in enumerate(view.layable):
        with suppress(ValueError):
            for group, cards in zip(phase.groups, groups, strict=True):
                make_pile(group, cards)
            return order
    return 0


def _phases_meant(view: View, number: object) -> list[Phase]:
    if view.to_move is None or not view.layable:
        raise IllegalMove("You have no phase to lay now.")
    phases = [phase for phase in view.layable if number is None or phase.number == number]
    if not phases:
        raise IllegalMove("That phase isn't one that you can lay now.")
    return phases
