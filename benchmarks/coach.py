"""Reviews Classic games by each level against ``normal``: what the coach finds, and what it costs to ask.

Usage: python benchmarks/coach.py [GAMES]
"""

import json
import sys
from statistics import fmean, stdev
from time import process_time

from tenfold.core.game import LEVELS
from tenfold.phase10 import Game, bot, coach


def played(level, seed):
    game, players = Game(seed=seed), [bot(level, seed), bot("normal", seed)]
    while not game.over:
        seat = game.to_move or 0
        game.play(players[seat].choose(game.view(seat)))
    return game


def main(games):
    print("level   hands  sound turns  lost a turn  luck a hand (sd)   CPU s a game  KB a game  KB a hand")
    for level in LEVELS:
        finished = [played(level, f"coach {level} {number}") for number in range(games)]
        start = process_time()
        reviews = [coach.review(game, 0) for game in finished]
        seconds = (process_time() - start) / games
        luck = [hand["luck"] for review in reviews for hand in review["hands"]]
        judged, sound, lost = (sum(review[key] for review in reviews) for key in ("judged", "sound", "lost"))
        game_size = fmean(len(json.dumps(review)) for review in reviews) / 1000
        hand_size = fmean(len(json.dumps(coach.review(game, 0, 1))) for game in finished) / 1000
        print(
            f"{level:7} {len(luck):5}  {sound / judged:11.0%}  {lost / judged:11.3f}  {fmean(luck):+10.2f} "
            f"({stdev(luck):.2f})  {seconds:12.1f}  {game_size:9.1f}  {hand_size:9.1f}"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10)
