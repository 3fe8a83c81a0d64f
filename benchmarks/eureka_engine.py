"""What a Eureka move costs, early and late in a game, with a short list and with the longest.

python benchmarks/eureka_engine.py
"""

import time

from tenfold.eureka import Game
from tenfold.eureka.entries import MAX_ENTRIES

MOVES = 10_000


def microseconds_a_move(game):
    """View, legal moves and play: two rolls a word, then a right guess."""
    started = time.process_time()
    for _ in range(MOVES):
        view, legal = game.view(0), game.legal_moves()
        game.play("reveal" if view.stage == "play" and view.turn > 2 else legal[0])
    return (time.process_time() - started) / MOVES * 1e6


def main():
    for size in (20, MAX_ENTRIES):
        entries = [{"text": f"wörd {number}", "category": "Test"} for number in range(size)]
        started = time.process_time()
        game = Game(seed=1, entries=entries)
        start = time.process_time() - started
        costs = [microseconds_a_move(game) for _ in range(10)]
        print(
            f"{size:,} entries: {start * 1e3:.0f} ms to start; {costs[0]:.0f} µs a move at first,"
            f" {costs[-1]:.0f} µs by move {len(game.moves):,}"
        )


if __name__ == "__main__":
    main()
