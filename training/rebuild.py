"""Rebuild the weights of ``hard`` from nothing: ``python -m training.rebuild``. It needs gcc and NumPy."""

import base64
import re
import subprocess
import tempfile
import textwrap
import zlib
from concurrent.futures import ThreadPoolExecutor
from math import prod
from pathlib import Path

import click
import numpy as np

from tenfold.phase10.bots.network import LAYER_UNIT, ROW_UNIT

HERE = Path(__file__).parent
SHIPPED = HERE.parent / "src/tenfold/phase10/bots/weights"
FLAGS = (
    "-O3 -march=native -mprefer-vector-width=512 -fno-loop-unroll-and-jam -ffast-math -fno-strict-aliasing"
)
WIDE, NARROW = 64, 32
#: For each network: rounds of 65,536 positions, the first learning rate, and how far back a result is
#: credited (lambda).
SCHEDULES = {"duel": (1400, 0.003, 0.1), "crowd": (1700, 0.003, 0.1)}


def build(folder: Path, flags: str = FLAGS) -> Path:
    """Compile the self-play program."""
    program = folder / "selfplay"
    source = HERE / "selfplay/main.c"
    subprocess.run(["gcc", *flags.split(), source, "-o", program, "-lm"], check=True)
    return program


def table_shapes(program: Path) -> dict[str, tuple[int, ...]]:
    tables = subprocess.run([program, "tables"], check=True, capture_output=True, text=True).stdout
    return {line.split()[0]: tuple(map(int, re.findall(r"\d+", line))) for line in tables.splitlines()}


def module_text(program: Path, trained: Path) -> str:
    """The trained weights, rounded to whole numbers, as a Python module."""
    shapes = table_shapes(program)
    weights = np.fromfile(trained, np.float32)
    split = WIDE * sum(map(prod, shapes.values()))
    layers = weights[split : split + (WIDE + 2) * NARROW + 1]
    whole = np.rint(np.concatenate([weights[:split] * ROW_UNIT, layers * LAYER_UNIT]))
    if np.abs(whole).max() >= 2**15:
        raise click.ClickException("A weight is too large to store.")
    data = base64.b64encode(zlib.compress(whole.astype("<i2").tobytes(), 9)).decode()
    return "\n".join(
        [
            '"""Weights of ``hard``. Written by ``python -m training.rebuild``: do not edit."""\n',
            f"WIDE = {WIDE}\nNARROW = {NARROW}",
            "SHAPES: dict[str, tuple[int, ...]] = {",
            *(f'    "{name}": {shape},' for name, shape in shapes.items()),
            '}\nDATA = """',
            *textwrap.wrap(data, 108),
            '"""\n',
        ]
    )


def rebuild(program: Path, name: str, folder: Path) -> None:
    trained, shipped = folder / name, SHIPPED / f"{name}.py"
    if not trained.exists():
        subprocess.run([program, "train", name, trained, *map(str, SCHEDULES[name])], check=True)
    shipped.write_text(module_text(program, trained))
    click.echo(f"Wrote {shipped.stat().st_size:,} bytes to {shipped}.")


@click.command(help=__doc__)
@click.option(
    "--trained",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Keep the raw weights in this folder, and train only those that it lacks.",
)
def main(trained: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as side_by_side:
        program = build(Path(folder))
        list(side_by_side.map(lambda name: rebuild(program, name, trained or Path(folder)), SCHEDULES))


if __name__ == "__main__":
    main()
