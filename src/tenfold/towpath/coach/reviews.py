from tenfold.rummy.review.shapes import Review

__all__ = ["Review"]
