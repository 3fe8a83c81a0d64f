"""How strong Eureka's computer levels are, and how long they think.

python benchmarks/eureka_levels.py [--matches N]
"""

import argparse
import time
from itertools import combinations
from statistics import mean, quantiles

from tenfold.core.game import LEVELS
from tenfold.eureka import Game, bot

WORDS = 10


def play(levels, seed, thinking, **options):
    game = Game(players=len(levels), seed=f"benchmark {seed}", guessing="typed", match=WORDS, **options)
    bots = [bot(level, seed) for level in levels]
    while not game.over:
        seat = game.to_move or 0
        view = game.view(seat)
        started = time.process_time()
        move = bots[seat].choose(view)
        thinking.append(time.process_time() - started)
        game.play(move)
    return game


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100, help="seeds, each played from both seats")
    seeds = range(parser.parse_args().matches)
    for categories in (True, False):
        print(f"Matches of {WORDS} words, categories {'shown' if categories else 'hidden'}")
        thinking = []
        for level in LEVELS:
            rows = [
                row for seed in seeds for row in play([level], seed, thinking, categories=categories).sheet()
            ]
            print(
                f"  {level} alone: {mean(row['result'] == 'right' for row in rows):.0%} solved,"
                f" {mean(len(row['opened']) for row in rows):.1f} windows and"
                f" {mean(row['change'] - row['spent'][0] for row in rows):+.1f} points a word"
            )
        for weaker, stronger in combinations(LEVELS, 2):
            wins = [
                play(levels, seed, thinking, categories=categories).winners == (levels.index(stronger),)
                for seed in seeds
                for levels in ([weaker, stronger], [stronger, weaker])
            ]
            print(f"  {stronger} beats {weaker} in {mean(wins):.1%} of {len(wins)} matches")
        slow = quantiles(thinking, n=100)[-1]
        print(f"  CPU a decision: mean {mean(thinking) * 1e3:.2f} ms, 99th percentile {slow * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
