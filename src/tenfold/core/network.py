"""A small network for bots: rows are summed, then pass two rectified layers to give one value.
Without the last layer it gives many outputs.

A row is one long integer with a lane for each neuron, so that a single addition adds all its
lanes. That makes plain Python about ten times quicker, and whole numbers give the same answer everywhere.
"""

import struct
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import compress
from math import prod
from operator import mul
from types import SimpleNamespace
from typing import Any, TypeAlias

from tenfold.core import weights

#: What a weight of 1 is stored as in the later layers.
LAYER_UNIT = 2048

#: A row or a sum of rows. It is an int, but it comes out of lists nested to any depth.
Rows: TypeAlias = Any


class _Lanes:
    """Signed numbers side by side in one integer."""

    def __init__(self, count: int, code: str) -> None:
        self._format = struct.Struct(f"<{count}{code}")
        self._sign = 8 * struct.calcsize(code) - 1
        self._signs = int.from_bytes(self._format.pack(*[-1 << self._sign] * count), "little")

    def pack(self, numbers: Sequence[int]) -> int:
        return (int.from_bytes(self._format.pack(*numbers), "little") ^ self._signs) - self._signs

    def unpack(self, lanes: int) -> tuple[int, ...]:
        return self._format.unpack(
            ((lanes + self._signs) ^ self._signs).to_bytes(self._format.size, "little")
        )

    def rectified(self, lanes: int) -> tuple[int, ...]:
        """Each lane's number, or 0 where it is negative."""
        raised = lanes + self._signs
        positive = raised & self._signs
        kept = raised & positive - (positive >> self._sign)
        return self._format.unpack(kept.to_bytes(self._format.size, "little"))


class Network:
    def __init__(
        self,
        shapes: Mapping[str, Sequence[int]],
        wide: int,
        narrow: int,
        unit: int,
        scales: Mapping[str, int],
        raw: bytes,
    ) -> None:
        """``raw`` is 16-bit weights: the rows, then each layer and its bias.

        Each table's rows are multiplied by its scale, and then count ``unit`` to 1.
        """
        split = 2 * wide * sum(map(prod, shapes.values()))
        self._wide, self._narrow = _Lanes(wide, "i"), _Lanes(narrow, "q")
        self._unit = unit * LAYER_UNIT
        rows = map(self._wide.pack, struct.iter_unpack(f"<{wide}h", raw[:split]))
        #: Each table of rows by its name, as nested lists.
        self.tables = SimpleNamespace(
            **{name: _nest(rows, shape, scales[name]) for name, shape in shapes.items()}
        )
        end = split + 2 * narrow * (wide + 1)
        *self._second, bias = map(self._narrow.pack, struct.iter_unpack(f"<{narrow}h", raw[split:end]))
        third = struct.unpack(f"<{(len(raw) - end) // 2}h", raw[end:])
        self._second_bias = bias * unit
        self._third, self._third_bias = third[:narrow], sum(third[narrow:]) * self._unit

    def value(self, rows: Rows) -> float:
        """The value of the position whose rows have this sum."""
        levels = self._narrow.rectified(self._second_layer(rows))
        third: int = sum(map(mul, levels, self._third), self._third_bias)
        return third / (self._unit * LAYER_UNIT)

    def outputs(self, rows: Rows) -> list[float]:
        return [level / self._unit for level in self._narrow.unpack(self._second_layer(rows))]

    def _second_layer(self, rows: Rows) -> Rows:
        levels = self._wide.rectified(rows)
        return sum(map(mul, filter(None, levels), compress(self._second, levels)), self._second_bias)


@cache
def shipped(package: str, name: str) -> Network:
    """Read on first use: most programs that import the rules never meet a hard opponent."""
    header, raw = weights.load(package, f"{name}.bin")
    return Network(**header, raw=raw)


def _nest(rows: Iterator[int], shape: Sequence[int], scale: int) -> Any:
    return [_nest(rows, shape[1:], scale) for _ in range(shape[0])] if shape else scale * next(rows)
