"""QR codes, for a page and for the terminal."""

import io
from itertools import groupby
from typing import TYPE_CHECKING, TypedDict

from tenfold.core import checks
from tenfold.core.messages import _

if TYPE_CHECKING:
    from segno import QRCode

MAX_BYTES = 400


class Drawing(TypedDict):
    size: int
    path: str


def as_path(text: str) -> Drawing:
    """SVG path data with a rectangle for each row of dark modules, inside the quiet margin."""
    rows = [list(row) for row in _code(text).matrix_iter()]
    path = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            width = len(list(run))
            if dark:
                path.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return {"size": len(rows), "path": "".join(path)}


def as_blocks(text: str) -> list[str]:
    """Lines of half blocks, to be shown white on black."""
    out = io.StringIO()
    _code(text).terminal(out, border=2, compact=True)
    return out.getvalue().splitlines()


def _code(text: object) -> "QRCode":
    import segno

    line = checks.line(text, "text", MAX_BYTES)
    if len(line.encode()) > MAX_BYTES:
        raise ValueError(_("A QR code's text can be {most} bytes long at most.", most=MAX_BYTES))
    return segno.make_qr(line, encoding="utf-8")
