"""Records as files."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from tenfold.core.messages import _
from tenfold.core.record import MAX_RECORD_SIZE, TOO_LARGE


def read_record(file: BinaryIO) -> str:
    """A record's text, from UTF-8 or from the UTF-16 that Windows may have saved it in."""
    data = file.read(MAX_RECORD_SIZE + 1)
    if len(data) > MAX_RECORD_SIZE:
        raise ValueError(TOO_LARGE)
    with suppress(UnicodeDecodeError):
        return data.decode(json.detect_encoding(data))
    raise ValueError(_("This is not a Tenfold record: it is not text."))


EXPORT_WARNING = _("The record shows what is still hidden, so this game will no longer count.")


def check_writable(path: Path) -> None:
    """Asked before an export, which can end a game's counting, so that it is never ended for nothing."""
    write_record(path, "")
    os.remove(os.path.expanduser(path))


def write_record(path: Path, record: str) -> None:
    try:
        with open(os.path.expanduser(path), "x", encoding="utf-8") as file:
            file.write(record + "\n")
    except FileExistsError:
        raise ValueError(_("{path} exists already. Choose another name.", path=str(path))) from None
    except OSError as error:
        raise ValueError(
            _("Can't write {path}: {reason}.", path=str(path), reason=str(error.strerror))
        ) from None
