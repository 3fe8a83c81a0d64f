"""The coach: a hint for the move in hand, and a review of finished hands."""

from tenfold.phase10.coach.hints import hint
from tenfold.phase10.coach.reviews import review

__all__ = ["hint", "review"]
