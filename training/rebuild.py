"""Train a game's ``hard`` from nothing: ``python -m training.rebuild GAME``. It needs gcc and NumPy."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from math import prod
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from numpy.typing import NDArray

from tenfold.core import weights
from tenfold.core.network import LAYER_UNIT

HERE = Path(__file__).parent
FLAGS = "-O3 -march=native -ffast-math -fno-strict-aliasing"
NETWORKS = ("values", "wants")
ROW_UNIT = 2048
#: An amount is counted in sixteenths.
WHOLE = 16


class Recipe(NamedTuple):
    #: Rounds of lessons, and the first learning rate.
    rounds: int
    rate: float
    #: The tables whose rows are multiplied by an amount. The others count whole.
    amounts: str


class Layout(NamedTuple):
    """A network as the self-play program holds it."""

    name: str
    shapes: dict[str, list[int]]
    wide: int
    narrow: int
    #: Its floats, with those that pad it.
    size: int

    def units(self) -> NDArray[np.int_]:
        """What a 1 is stored as, weight by weight. Only a network with one value has a third layer."""
        rows, second = self.wide * sum(map(prod, self.shapes.values())), (self.wide + 1) * self.narrow
        return np.repeat([ROW_UNIT, LAYER_UNIT], [rows, min(second + self.narrow + 1, self.size - rows)])


RECIPES = {
    "towpath": Recipe(60, 0.002, "slope piles outs promise any_outs left_outs"),
    "phase10": Recipe(
        4000,
        0.001,
        "each_out later_out shown_out offered_out held_out offered_later each_finish offered_finish "
        "later_finish spare cost twin stuck_sought stuck_chance offered_fit gift_chance",
    ),
}


def build(game: str, folder: Path, flags: str = FLAGS) -> Path:
    """Compile a game's self-play program."""
    program = folder / "selfplay"
    subprocess.run(["gcc", *flags.split(), HERE / game / "main.c", "-o", program, "-lm"], check=True)
    return program


def networks(program: Path) -> Iterator[Layout]:
    told = subprocess.run([program, "tables"], check=True, capture_output=True, text=True).stdout
    for name, text in zip(NETWORKS, told.split("\n\n"), strict=True):
        sizes, *tables = text.splitlines()
        shapes = {line.split()[0]: list(map(int, re.findall(r"\d+", line))) for line in tables}
        yield Layout(name, shapes, *map(int, sizes.split()))


def ship(game: str, program: Path, trained: Path) -> None:
    """Round the trained weights to whole numbers, and write them where the bot reads them."""
    with trained.open("rb") as learned:
        for layout in networks(program):
            name, shapes, wide, narrow, size = layout
            units = layout.units()
            whole = np.rint(np.fromfile(learned, np.float32, size)[: len(units)] * units)
            if np.abs(whole).max() >= 2**15:
                raise click.ClickException("A weight is too large to store.")
            amounts = RECIPES[game].amounts.split()
            scales = {table: 1 if table in amounts else WHOLE for table in shapes}
            header = {"shapes": shapes, "wide": wide, "narrow": narrow, "unit": ROW_UNIT * WHOLE}
            file = HERE.parent / f"src/tenfold/{game}/bots/{name}.bin"
            file.write_bytes(weights.pack(header | {"scales": scales}, whole.astype("<i2").tobytes()))


def unship(game: str, program: Path, file: Path) -> None:
    """Write the shipped weights in the form that the self-play program reads."""
    with file.open("wb") as written:
        for layout in networks(program):
            whole = np.frombuffer(weights.load(f"tenfold.{game}.bots", f"{layout.name}.bin")[1], "<i2")
            np.pad(whole / layout.units(), (0, layout.size - len(whole))).astype(np.float32).tofile(written)


@click.command(help=__doc__)
@click.argument("game", type=click.Choice(list(RECIPES)))
def main(game: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        program, trained, recipe = build(game, Path(folder)), Path(folder, "trained"), RECIPES[game]
        subprocess.run([program, "train", trained, str(recipe.rounds), str(recipe.rate)], check=True)
        ship(game, program, trained)


if __name__ == "__main__":
    main()
