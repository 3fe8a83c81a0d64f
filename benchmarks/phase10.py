"""How often Ten Locks' ``hard`` beats ``normal``, and how long it thinks.

    python benchmarks/phase10.py random|standard [--games 1000] [--players 2] [--seed 1] [--options JSON]

``random`` draws a new list of ten phases for each deal. A deal is played once from each seat, and a shared
win counts as a part of one. Times are processor time.
"""

import argparse
import json

from tenfold.arena.deals import Match, play_deal
from tenfold.arena.figures import Timings, WinRate
from tenfold.phase10.phases import random_phases

_MOST_HANDS = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("phases", choices=["random", "standard"])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", default="1", help="for the lists and the deals")
    parser.add_argument("--options", type=json.loads, default={}, help='such as {"any_order": true}')
    args = parser.parse_args()

    bots = ("hard",) + ("normal",) * (args.players - 1)
    wins, hard, normal = WinRate(args.players), Timings(), Timings()
    for deal in range(max(2, args.games // args.players)):
        drawn = {"phase_list": random_phases(f"{args.seed} {deal}", 10)} if args.phases == "random" else {}
        outcome = play_deal(Match("phase10", bots, 1, args.seed, args.options | drawn, _MOST_HANDS), deal)
        wins.add(outcome.wins[0])
        hard.merge(outcome.timings[0])
        normal.merge(outcome.timings[1])

    low, high = wins.interval()
    print(f"hard wins {wins.rate:.1%} ({low:.1%} to {high:.1%}) of {wins.deals * args.players:,} games")
    for level, times in (("hard", hard), ("normal", normal)):
        mean, slow, longest = (ns / 1e6 for ns in (times.mean_ns, times.percentile_ns(99), times.longest_ns))
        print(f"{level}: {mean:.2f} ms a decision, {slow:.1f} at the 99th percentile, {longest:.0f} at most")


if __name__ == "__main__":
    main()
