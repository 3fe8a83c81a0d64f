"""The games that can be played."""

from typing import Any

from tenfold.core import checks
from tenfold.match.eureka import EurekaKind
from tenfold.match.kind import Kind
from tenfold.match.phase10 import Phase10Kind

KINDS: dict[str, Kind[Any]] = {kind.name: kind for kind in (Phase10Kind(), EurekaKind())}


def kind_named(name: object) -> Kind[Any]:
    return KINDS[checks.one_of(name, "The game", KINDS)]
