"""Seats, versions, computer turns and undo, for any game. No I/O."""
