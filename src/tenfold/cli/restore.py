"""``tenfold restore``."""

import shutil
import time
from contextlib import closing
from pathlib import Path

import click

from tenfold.cli.backup import key_file, stamp, terminal_key
from tenfold.cli.places import store_options

#: Running servers have noticed by then, so the command ends with the restore in force.
_NOTICE_SECONDS = 1


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@store_options
def command(file: Path, data: Path | None, database: str | None) -> None:
    """Go back to the backup in FILE. Servers can stay running.

    What it replaces is first saved beside FILE, so a restore can be undone.
    """
    from tenfold.service.errors import StoreFailure
    from tenfold.store import restore
    from tenfold.store.backup import holds_games
    from tenfold.store.database import Database, read_url

    try:
        with restore.opened(file) as backup, closing(Database(read_url(data, database))) as target:
            path, old_key = Path(target.name), terminal_key(data)
            if not holds_games(target):
                restore.restore(target, backup, None, None)
                notes = [
                    "It is a new database. If you meant the one in use, name it with --data or --database."
                ]
            elif not target.is_postgres and restore.is_damaged(path):
                aside = path.with_name(f"damaged-{stamp()}")
                notes = [f"It was damaged, and its old files are now in {aside}."]
                if not restore.restore_damaged(path, backup, aside):
                    notes.append(
                        "Its sign-outs could not be read, so sign out again any made since the backup."
                    )
            else:
                before = file.with_name(f"before-restore-{stamp()}.bak")
                restore.restore(target, backup, before, old_key)
                notes = [f"What it replaced is in {click.format_filename(before)}."]
            if backup.terminal_key and backup.terminal_key != old_key:
                _put_key(key_file(data), backup.terminal_key)
                restore.keep_owner(key_file(data))
        time.sleep(_NOTICE_SECONDS)
    except (StoreFailure, OSError) as error:
        raise click.ClickException(str(error)) from None
    click.echo("\n".join([f"Restored {click.format_filename(file)} to {target.name}.", *notes]))


def _put_key(file: Path, key: str) -> None:
    """An earlier key may open games in another database, so it is kept."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.exists():
        shutil.copy(file, file.with_name(f"terminal-{stamp()}.key"))
    file.touch(mode=0o600)
    file.write_text(key)
