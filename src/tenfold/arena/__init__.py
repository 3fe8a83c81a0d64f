"""Matches between Phase 10 bots, behind ``tenfold arena``."""
