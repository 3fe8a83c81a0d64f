"""CPU time for each decision of each level, and memory over many games: ``python benchmarks/bots.py``."""

import time
from collections import Counter
from itertools import accumulate

import click
import psutil

from tenfold.core.game import LEVELS
from tenfold.phase10 import Game, bot

#: Times are counted in steps of this many a millisecond, so that keeping them takes no growing memory.
STEPS = 100


def play(seed: int, level: str, players: int, short: bool, times: Counter[int]) -> None:
    """One game of this level against ``normal``."""
    start = [seed // 10**seat % 10 + 1 for seat in range(players)]
    game = Game(players, seed=f"benchmark {seed}", **({"start": start, "hands": 1} if short else {}))
    while not game.over:
        timed = game.to_move == seed % players
        view = game.view(game.to_move or 0)
        began = time.process_time()
        move = bot(level if timed else "normal", seed).choose(view)
        if timed:
            times[round((time.process_time() - began) * 1000 * STEPS)] += 1
        game.play(move)


def summary(times: Counter[int]) -> str:
    steps, total = sorted(times), times.total()
    so_far = accumulate(times[step] for step in steps)
    high = next(step for step, count in zip(steps, so_far, strict=True) if count >= 0.99 * total)
    mean = sum(step * count for step, count in times.items()) / total
    return f"{total:,} decisions: mean {mean / STEPS:.2f} ms, 99th percentile {high / STEPS:.2f} ms"


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(10), default=200, show_default=True)
@click.option("--players", type=click.IntRange(2, 6), default=2, show_default=True)
@click.option("--level", "levels", type=click.Choice(LEVELS), multiple=True, default=LEVELS)
@click.option("--short", is_flag=True, help="Games of one hand, on varied phases, instead of Classic ones.")
def main(games: int, players: int, short: bool, levels: tuple[str, ...]) -> None:
    for level in levels:
        times: Counter[int] = Counter()
        memory = []
        for seed in range(games):
            play(seed, level, players, short, times)
            if (seed + 1) % (games // 10) == 0:
                memory.append(f"{psutil.Process().memory_info().rss / 1e6:.1f}")
        click.echo(f"{level}: {summary(times)}\n  MB resident after each tenth: {' '.join(memory)}")


if __name__ == "__main__":
    main()
