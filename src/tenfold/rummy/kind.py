"""What the two card games' descriptors share."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, TypeVar, cast

from tenfold.core import checks, tallies
from tenfold.core.errors import IllegalMove
from tenfold.core.game import Json, View
from tenfold.core.kind import Kind, Mark, Marks, Played
from tenfold.core.messages import _, joined
from tenfold.core.tally import Tally
from tenfold.rummy.game import CardGame
from tenfold.rummy.review.judge import Judge
from tenfold.rummy.state import DRAW

G = TypeVar("G", bound=CardGame[Any, Any])

#: More than any hand holds.
_MOST_CARDS = 12


class CardFigures(tallies.Wins):
    skill: tallies.Skill
    daily: tallies.Streaks
    hands: int


class CardKind(Kind[G]):
    """A card game has a review, and so turns to try again and a figure for skill."""

    judge: ClassVar[Judge[Any, Any]]

    @abstractmethod
    def _group_counts(self, game: G, seat: int) -> list[int]:
        """For each order or phase that a question may name, how many groups it has."""

    @abstractmethod
    def _arranged(self, game: G, seat: int, order: int, box: int, cards: Sequence[object]) -> Sequence[str]:
        """Cards of the seat's hand, in the order in which they fill a group, or an IllegalMove."""

    @abstractmethod
    def _laying(self, game: G, order: int, groups: Sequence[Sequence[str]]) -> str:
        """The move that lays these groups."""

    def ask(self, game: G, seat: int, question: Mapping[str, Any]) -> Json:
        """Whether cards fill one "group", and the move for a whole "delivery"."""
        checks.fields(question, "question", ("question", "order", "box", "cards", "groups"))
        asked = checks.one_of(question.get("question"), "question", ("group", "delivery"))
        if game.to_move is None:
            raise IllegalMove(_("No hand is being played."))
        if not (counts := self._group_counts(game, seat)):
            raise IllegalMove(_("You have nothing to lay now."))
        order = checks.whole_number(question.get("order"), "order", 0, len(counts) - 1)

        def arranged(box: int, cards: object) -> Sequence[str]:
            return self._arranged(game, seat, order, box, checks.items(cards, "cards", 0, _MOST_CARDS))

        if asked == "group":
            box = checks.whole_number(question.get("box"), "box", 0, counts[order] - 1)
            return {"cards": list(arranged(box, question.get("cards")))}
        # Tried out of turn, it would be judged against another seat's hand.
        if game.to_move != seat:
            raise IllegalMove(_("It isn't your turn."))
        groups = checks.items(question.get("groups"), "groups", counts[order], counts[order])
        move = self._laying(game, order, [arranged(box, cards) for box, cards in enumerate(groups)])
        game.copy().play(move)
        return dict(self.move_data(game.view(seat), move))

    def _takes_to_add(self, view: Any) -> list[str]:
        """The moves that take a face-up card which the seat could then put on a pile."""
        if view.stage != DRAW or not view.piles[view.seat]:
            return []
        fits = {card for piles in view.piles for pile in piles for card in pile.fits}
        return [
            move
            for move in view.legal_moves()
            if fits.intersection(self.move_data(view, move).get("cards", ()))
        ]

    def step_data(self, view: Any, latest: Any) -> Json:
        return cast(Json, view.moment_data())

    def lasting_data(self, view: Any) -> Json:
        return cast(Json, view.lasting_data())

    def public_view(self, game: G) -> View:
        view: View = game.public_view()
        return view

    def outcome(self, game: G) -> Json:
        return self.outcome_without(game, 0, ())

    def can_take_back(self, move: str) -> bool:
        return move.lower().startswith(("deliver ", "add ", "lay ", "hit "))

    def challenge(self, game: G) -> Json:
        return game.options()

    def dealt(self, game: G, names: Sequence[str]) -> list[str]:
        hands = [
            joined(["  ", name, ": ", " ".join(game.view(seat).hand)], "") for seat, name in enumerate(names)
        ]
        return [_("Hand {number}", number=game.round), *hands]

    def count(self, tally: Tally, game: Played) -> None:
        for part in tallies.count_win, tallies.count_skill, tallies.count_daily:
            part(tally, game)
        tally.sums["hands"] += game.outcome["hands"]

    def figures(self, tally: Tally, today: str) -> CardFigures:
        return {
            **tallies.wins(tally),
            "skill": tallies.skill_over_time(tally),
            "daily": tallies.daily_streaks(tally, today),
            "hands": tally.sums["hands"],
        }


def lead_marks(merits: Sequence[int], seat: int, hands: Iterable[tuple[int, bool]]) -> Marks:
    """Games differ in length, so the score is the lead over the best rival. A hand is points and a miss."""
    rounds = [
        Mark(label=_("Hand {number}", number=number), word=False, points=points, missed=missed, wrong=0)
        for number, (points, missed) in enumerate(hands, 1)
    ]
    return {"score": merits[seat] - max([*merits[:seat], *merits[seat + 1 :]]), "rounds": rounds}
