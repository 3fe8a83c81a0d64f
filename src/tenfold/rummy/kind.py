"""What the two card games' descriptors share."""

from collections.abc import Sequence
from typing import Any, ClassVar

from tenfold.core.game import Json
from tenfold.core.kind import G, Kind
from tenfold.rummy.review.judge import Judge


class CardKind(Kind[G]):
    """A card game has a review, and so turns to try again and a figure for skill."""

    travels = True
    judge: ClassVar[Judge[Any, Any]]

    def challenge(self, game: G) -> Json:
        return game.options()

    def dealt(self, game: G, names: Sequence[str]) -> list[str]:
        hands = [" ".join(game.view(seat).as_dict()["hand"]) for seat in range(game.players)]
        return [f"Hand {game.round}", *(f"  {name}: {hand}" for name, hand in zip(names, hands, strict=True))]
