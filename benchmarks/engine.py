"""Decisions a second in random play of whole games of Ten Locks and Towpath, beside gin rummy in OpenSpiel.

    pip install -e ".[peers]"
    python benchmarks/engine.py

For each decision every engine builds the mover's observation, lists the legal moves and plays one at
random. Setting up, dealing and scoring are timed but are not decisions. The engines take turns in short
rounds on one core, timed in processor time, and the median round counts.
"""

import argparse
import platform
import random
import statistics
import time
from collections.abc import Callable
from importlib.metadata import version

from tenfold import phase10, towpath

#: Plays one whole game, and says how many decisions it took.
Play = Callable[[], int]


def tenfold(rules: type[phase10.Game | towpath.Game], rng: random.Random, as_dict: bool = False) -> Play:
    def play() -> int:
        game, decisions = rules(seed=rng.getrandbits(128)), 0
        while not game.over:
            game.play("deal")
            while (seat := game.to_move) is not None:
                view = game.view(seat)
                if as_dict:
                    view.as_dict()
                game.play(rng.choice(game.legal_moves()))
                decisions += 1
        return decisions

    return play


def open_spiel(rng: random.Random, observation: str | None) -> Play:
    import pyspiel

    game = pyspiel.load_game("gin_rummy")
    observe = getattr(pyspiel.State, observation) if observation else None

    def play() -> int:
        state = game.new_initial_state()
        decisions = 0
        while (seat := state.current_player()) != pyspiel.PlayerId.TERMINAL:
            if seat >= 0:
                if observe:
                    observe(state, seat)
                decisions += 1
            # At a chance node the actions are the unseen cards, all equally likely.
            state.apply_action(rng.choice(state.legal_actions()))
        return decisions

    return play


def rate(play: Play, seconds: float) -> float:
    decisions, started = 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        decisions += play()
    return decisions / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=0.5, help="for each engine in each round")
    args = parser.parse_args()
    rng = random.Random(1)
    try:
        peers = {
            "OpenSpiel, tensors": open_spiel(rng, "observation_tensor"),
            "OpenSpiel, strings": open_spiel(rng, "observation_string"),
            "OpenSpiel, blind": open_spiel(rng, None),
        }
    except ImportError as error:
        parser.exit(1, f'{error}. Install the peers with: pip install -e ".[peers]"\n')
    engines = {
        "Ten Locks": tenfold(phase10.Game, rng),
        "Towpath": tenfold(towpath.Game, rng),
        **peers,
        "Ten Locks, as_dict()": tenfold(phase10.Game, rng, as_dict=True),
        "Towpath, as_dict()": tenfold(towpath.Game, rng, as_dict=True),
    }
    rounds = [{name: rate(play, args.seconds) for name, play in engines.items()} for _ in range(args.rounds)]
    print(f"Python {platform.python_version()} on {platform.machine()}, OpenSpiel {version('open-spiel')}")
    against = "".join(f"{'× ' + peer.partition(', ')[2]:>11}" for peer in peers)
    print(f"{'':22}{'decisions/s':>12}{'slowest':>10}{'fastest':>10}{against}")
    for name in engines:
        rates = [found[name] for found in rounds]
        times = (statistics.median(found[name] / found[peer] for found in rounds) for peer in peers)
        spread = f"{statistics.median(rates):12,.0f}{min(rates):10,.0f}{max(rates):10,.0f}"
        print(f"{name:22}{spread}{''.join(f'{ratio:11.2f}' for ratio in times)}")


if __name__ == "__main__":
    main()
