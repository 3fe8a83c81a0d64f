"""Rebuild the weights of ``hard`` from nothing: ``python -m training.rebuild``. It needs gcc and NumPy."""

import base64
import re
import subprocess
import tempfile
import textwrap
import zlib
from math import prod
from pathlib import Path

import click
import numpy as np

from tenfold.phase10.bots.network import LAYER_UNIT, ROW_UNIT

HERE = Path(__file__).parent
SHIPPED = HERE.parent / "src/tenfold/phase10/bots/weights.py"
FLAGS = (
    "-O3 -march=native -mprefer-vector-width=512 -fno-loop-unroll-and-jam -ffast-math -fno-strict-aliasing"
)
WIDE, NARROW = 64, 32
#: Rounds of 65,536 positions, the first learning rate, and how far back a result is credited (lambda).
SCHEDULE = 1400, 0.003, 0.3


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
            '"""The weights of ``hard``. Written by ``python -m training.rebuild``: do not edit."""\n',
            f"WIDE = {WIDE}\nNARROW = {NARROW}",
            "SHAPES: dict[str, tuple[int, ...]] = {",
            *(f'    "{name}": {shape},' for name, shape in shapes.items()),
            '}\nDATA = """',
            *textwrap.wrap(data, 108),
            '"""\n',
        ]
    )


@click.command(help=__doc__)
@click.option("--trained", type=click.Path(exists=True, path_type=Path), help="Ship this file; do not train.")
def main(trained: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        program = build(Path(folder))
        if trained is None:
            trained = Path(folder) / "weights"
            subprocess.run([program, "train", trained, *map(str, SCHEDULE)], check=True)
        SHIPPED.write_text(module_text(program, trained))
    click.echo(f"Wrote {SHIPPED.stat().st_size:,} bytes to {SHIPPED}.")


if __name__ == "__main__":
    main()
