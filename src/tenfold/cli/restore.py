"""``tenfold restore``."""

import shutil
import time
from contextlib import closing
from pathlib import Path

import click

from tenfold.cli.backup import stamp, terminal_key
from tenfold.cli.common import store_options, subcommand, tell
from tenfold.core.messages import _

#: Running servers have noticed by then, so the command ends with the restore in force.
_NOTICE_SECONDS = 1


@subcommand(
    "restore",
    _(
        "Go back to the backup in FILE. Servers can stay running.\n\nWhat it replaces is first "
        "saved beside FILE, so a restore can be undone."
    ),
)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@store_options
def command(file: Path, data: Path | None, database: str | None) -> None:
    from tenfold.store import restore
    from tenfold.store.backup import holds_games
    from tenfold.store.database import Database, read_url, terminal_key_file

    with restore.opened(file) as backup, closing(Database(read_url(data, database))) as target:
        path, old_key = Path(target.name), terminal_key(data)
        if not holds_games(target):
            restore.restore(target, backup, None, None)
            notes = [
                _("It is a new database. If you meant the one in use, name it with --data or --database.")
            ]
        elif not target.is_postgres and restore.is_damaged(path):
            aside = path.with_name(f"damaged-{stamp()}")
            notes = [_("It was damaged, and its old files are now in {aside}.", aside=str(aside))]
            if not restore.restore_damaged(path, backup, aside):
                notes.append(
                    _("Its sign-outs could not be read, so sign out again any made since the backup.")
                )
        else:
            before = file.with_name(f"before-restore-{stamp()}.bak")
            restore.restore(target, backup, before, old_key)
            notes = [_("What it replaced is in {file}.", file=click.format_filename(before))]
        if backup.terminal_key and backup.terminal_key != old_key:
            _put_key(terminal_key_file(data), backup.terminal_key)
            restore.keep_owner(terminal_key_file(data))
    time.sleep(_NOTICE_SECONDS)
    for note in _("Restored {file} to {name}.", file=click.format_filename(file), name=target.name), *notes:
        tell(note)


def _put_key(file: Path, key: str) -> None:
    """An earlier key may open games in another database, so it is kept."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.exists():
        shutil.copy(file, file.with_name(f"terminal-{stamp()}.key"))
    file.touch(mode=0o600)
    file.write_text(key)
