"""QR codes, which the offline app draws too."""

from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING, TypedDict

from tenfold.core import checks
from tenfold.core.messages import _
from tenfold.match.catalog import Offload
from tenfold.service.operations import operation

if TYPE_CHECKING:
    from segno import QRCode

#: A code can hold half as much again, but then its squares are too small for most phones.
MAX_BYTES = 2000
#: A longer text takes long enough to draw that it is offloaded.
_QUICK = 400


class Drawing(TypedDict):
    size: int
    path: str


@dataclass
class Codes:
    offload: Offload

    @operation("POST", "/qr")
    def qr(self, text: str) -> Drawing:
        drawing: Drawing = self.offload(as_path, text) if len(text) > _QUICK else as_path(text)
        return drawing


def as_path(text: str) -> Drawing:
    """SVG path data with a rectangle for each row of dark modules, inside the quiet margin."""
    rows = [list(row) for row in code(text).matrix_iter()]
    path = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            width = len(list(run))
            if dark:
                path.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return {"size": len(rows), "path": "".join(path)}


def code(text: str) -> "QRCode":
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise ValueError(_("A QR code's text can be {n} bytes long at most.", n=MAX_BYTES))
    # Imported on use: the offline app fetches it only when a code is wanted.
    import segno

    return segno.make_qr(checks.line(text, "text", MAX_BYTES), encoding="utf-8")
