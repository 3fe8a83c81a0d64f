"""Whether a review is fair: luck should average nothing, and a chance should come true that often.

    python benchmarks/coach.py [--game towpath] [--games 200] [--options JSON] [TABLE ...]

A table is its computers' levels, such as normal,hard. The first is reviewed, from each seat in turn. Luck,
rivals and slips are the mean change, a hand, in its chance of winning.
"""

import argparse
import json
import time
from collections import defaultdict
from statistics import mean, stdev

from tenfold.match.catalog import KINDS
from tenfold.rummy.review.report import review
from tenfold.rummy.review.study import Subject

TABLES = ["normal,normal", "normal,hard", "normal,easy", "normal,normal,normal,normal"]


def measure(name: str, options: dict, levels: list[str], games: int) -> None:
    kind, hands, bands, starts, seconds = KINDS[name], [], defaultdict(list), [], 0.0
    for seed in range(games):
        game, seat = kind.start({**options, "players": len(levels)}, str(seed)), seed % len(levels)
        seated = [levels[place - seat] for place in range(len(levels))]
        bots = [kind.bot(level, seed + place) for place, level in enumerate(seated)]
        while not game.over:
            mover = game.to_move or 0
            game.play(bots[mover].choose(game.view(mover)))
        began = time.process_time()
        told = review(kind.judge, game, Subject(seat, seated))
        seconds += time.process_time() - began
        hands += told["hands"]
        starts.append((told["start"], told["end"]))
        for point in (point for hand in told["hands"] for point in hand["curve"]):
            bands[min(point["chance"] // 20, 4)].append((point["chance"], told["end"]))

    def compared(pairs: list[tuple[int, int]]) -> str:
        shown, won = map(mean, zip(*pairs, strict=True))
        return f"{shown:.0f}/{won:.0f}"

    print(f"{', '.join(levels)}: {len(hands)} hands, {seconds / games:.2f} s of CPU a review")
    for part in hands[0]["parts"]:
        changes = [hand["parts"][part] for hand in hands]
        print(f"  {part:8} {mean(changes):+5.1f} ± {2 * stdev(changes) / len(changes) ** 0.5:.1f}")
    print(f"  turns played well: {sum(h['good'] for h in hands) / sum(h['turns'] for h in hands):.0%}")
    print(f"  chance shown, and games won: {compared(starts)} at the start")
    print("  and in each fifth of the scale:", ", ".join(compared(bands[band]) for band in sorted(bands)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tables", nargs="*", default=TABLES)
    parser.add_argument("--game", choices=["towpath", "phase10"], default="towpath")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--options", type=json.loads, default={})
    arguments = parser.parse_args()
    for table in arguments.tables:
        measure(arguments.game, arguments.options, table.split(","), arguments.games)
