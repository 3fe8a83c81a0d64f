"""Advice for a player: a hint before a move, and a judge for the review."""
