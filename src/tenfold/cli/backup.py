"""``tenfold backup``."""

import os
from contextlib import closing
from datetime import datetime
from pathlib import Path

import click

from tenfold.cli.common import store_options, subcommand, tell
from tenfold.core.messages import _


@subcommand(
    "backup",
    _(
        "Copy every game and profile to FILE. People can go on playing.\n\nIf FILE is a folder or "
        "ends in a slash, the backup goes in there, named for the time."
    ),
)
@click.argument("given", metavar="FILE", type=click.Path())
@store_options
def command(given: str, data: Path | None, database: str | None) -> None:
    from tenfold.store.backup import back_up, check_used
    from tenfold.store.database import Database, read_url

    file = Path(given)
    with closing(Database(read_url(data, database, create=False))) as source:
        check_used(source)
        if file.is_dir() or given.endswith(("/", os.sep)):
            file.mkdir(mode=0o700, parents=True, exist_ok=True)
            file /= f"tenfold-{stamp()}.bak"
        back_up(source, file, terminal_key(data))
    tell(_("Copied {name} to {file}.", name=source.name, file=click.format_filename(file)))
    tell(_("It shows every hidden card, so keep it private."))


def stamp() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}"


def terminal_key(data: Path | None) -> str | None:
    from tenfold.store.database import terminal_key_file

    file = terminal_key_file(data)
    return file.read_text().strip() if file.exists() else None
