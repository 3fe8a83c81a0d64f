"""Read a player's own word list, however they keep it.

Bytes become text (``decoding``) or sheets (``workbook``). Text is split into rows (``text``), rows are
reduced to their word and category (``table``), and titles, headings and bullets are told from entries
(``outline``). ``reading`` then checks each entry. Nothing here touches a file.
"""

from tenfold.wordlists import decoding, text
from tenfold.wordlists.reading import Reading, Skipped, collect

__all__ = ["MAX_BYTES", "Reading", "Skipped", "read"]

MAX_BYTES = 5 * 2**20


def read(data: bytes, filename: str = "") -> Reading:
    """Read a file, or pasted text as UTF-8. A list that cannot be used raises a ValueError that says why.

    The content decides the format. The name only settles whether commas part columns or words.
    """
    if len(data) > MAX_BYTES:
        raise ValueError(f"The list is too big: the limit is {MAX_BYTES // 2**20} MB.")
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        # Imported here so that a browser loads the workbook libraries only for a workbook.
        from tenfold.wordlists import workbook

        return collect(workbook.lines(data))
    return collect(text.lines(decoding.decode(data), is_csv=filename.lower().endswith(".csv")))
