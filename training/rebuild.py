"""Train a game's ``hard`` from nothing: ``python -m training.rebuild GAME``. It needs gcc and NumPy."""

import re
import subprocess
import tempfile
from math import prod
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np

from tenfold.core import weights
from tenfold.core.network import LAYER_UNIT

HERE = Path(__file__).parent
FLAGS = "-O3 -march=native -ffast-math -fno-strict-aliasing"
NETWORKS = ("values", "wants")
NARROW, ROW_UNIT = 32, 2048
#: An amount is counted in sixteenths.
WHOLE = 16


class Recipe(NamedTuple):
    wide: int
    #: Rounds of lessons, and the first learning rate.
    rounds: int
    rate: float
    #: The tables whose rows are multiplied by an amount. The others count whole.
    amounts: str

    @property
    def layers(self) -> int:
        """How many weights follow the rows."""
        return (self.wide + 2) * NARROW + 1


RECIPES = {
    "towpath": Recipe(96, 60, 0.002, "slope piles outs promise any_outs left_outs"),
    "phase10": Recipe(
        64,
        3300,
        0.001,
        "each_out later_out dear_out spurned_out sought_out shown_out any_fit spare cost "
        "twin stuck_sought stuck_spurned",
    ),
}


def build(game: str, folder: Path, flags: str = FLAGS) -> Path:
    """Compile a game's self-play program."""
    program = folder / "selfplay"
    subprocess.run(["gcc", *flags.split(), HERE / game / "main.c", "-o", program, "-lm"], check=True)
    return program


def ship(game: str, program: Path, trained: Path) -> None:
    """Round the trained weights to whole numbers, and write them where the bot reads them."""
    wide, layers = RECIPES[game].wide, RECIPES[game].layers
    tables = subprocess.run([program, "tables"], check=True, capture_output=True, text=True).stdout
    shapes = {line.split()[0]: list(map(int, re.findall(r"\d+", line))) for line in tables.splitlines()}
    scales = {name: 1 if name in RECIPES[game].amounts.split() else WHOLE for name in shapes}
    header = {"shapes": shapes, "wide": wide, "narrow": NARROW, "unit": ROW_UNIT * WHOLE, "scales": scales}
    split = wide * sum(map(prod, shapes.values()))
    for name, learned in zip(NETWORKS, np.fromfile(trained, np.float32).reshape(2, -1), strict=True):
        whole = np.rint(np.concatenate([learned[:split] * ROW_UNIT, learned[split:][:layers] * LAYER_UNIT]))
        if np.abs(whole).max() >= 2**15:
            raise click.ClickException("A weight is too large to store.")
        file = HERE.parent / f"src/tenfold/{game}/bots/{name}.bin"
        file.write_bytes(weights.pack(header, whole.astype("<i2").tobytes()))


def unship(game: str, file: Path) -> None:
    """Write the shipped weights in the form that the self-play program reads."""
    layers = RECIPES[game].layers
    with file.open("wb") as written:
        for name in NETWORKS:
            whole = np.frombuffer(weights.load(f"tenfold.{game}.bots", f"{name}.bin")[1], "<i2")
            learned = np.concatenate([whole[:-layers] / ROW_UNIT, whole[-layers:] / LAYER_UNIT])
            np.pad(learned, (0, -len(learned) % 16)).astype(np.float32).tofile(written)


@click.command(help=__doc__)
@click.argument("game", type=click.Choice(list(RECIPES)))
def main(game: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        program, trained, recipe = build(game, Path(folder)), Path(folder, "trained"), RECIPES[game]
        subprocess.run([program, "train", trained, str(recipe.rounds), str(recipe.rate)], check=True)
        ship(game, program, trained)


if __name__ == "__main__":
    main()
