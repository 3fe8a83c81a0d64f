"""The options that say where games are kept."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from tenfold.core.messages import _
from tenfold.locale.terminal import say

F = TypeVar("F", bound=Callable[..., Any])

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help=say(_("The folder that games are kept in.  [default: your data folder]")),
)


def store_options(command: F) -> F:
    database = click.option(
        "--database", metavar="URL", help=say(_("Use postgresql://USER@HOST/NAME instead."))
    )
    return data_option(database(command))
