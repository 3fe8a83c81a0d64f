from typing import Any

from tenfold.terminal import review


def review_page(told: Any, names: Any, cards: Any) -> Any:
    return review.review_page(told, cards)
