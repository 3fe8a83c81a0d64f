"""Read a player's own word list, however they keep it.

Bytes become text (``decoding``) or sheets (``workbook``). Several ways to split text into rows are scored
(``splitting``), and ``text`` follows the best, unless the text is JSON (``json_lists``) or Anki's (``anki``).
Columns are judged by their profiles (``cells``, ``columns``), and rows become lines (``table``, ``runs``).
Lines lose their bullets (``marks``), and titles and headings are told from entries by how far they stand out
(``outline``). ``reading`` then checks each entry. Nothing here touches a file.

Where the evidence is weak, every word stays a word. Whatever is decided without proof is reported as a
``Guess``, which names the arguments that undo it.
"""

from tenfold.core.messages import _
from tenfold.wordlists.choices import Guess, Job
from tenfold.wordlists.reading import Reading, Skipped, collect

__all__ = ["MAX_BYTES", "Guess", "Reading", "Skipped", "read"]

MAX_BYTES = 5 * 2**20


def read(
    data: bytes,
    filename: str = "",
    *,
    encoding: str | None = None,
    card_separator: str | None = None,
    separator: str | None = None,
    header: int | None = None,
    word: int | str | None = None,
    clue: int | str | None = None,
    category: int | str | None = None,
    all_words: bool = False,
    keep_title: bool = False,
    keep_headings: bool = False,
) -> Reading:
    """Read a file, or pasted text as UTF-8. A list that cannot be used raises a ValueError that says why.

    The content decides the format. The name only settles whether commas part columns or words.

    ``encoding`` names a text encoding, in place of the one that is detected.
    ``card_separator`` parts one entry from the next: any text, or "line", "blank-line", "two-lines", "indent"
    or "wrapped". ``separator`` parts a word from its clue: any text, or "tab", "space", "spaces", "line",
    "punctuation" or "none".
    ``header`` is a row's number, not counting empty rows. ``word``, ``clue`` and ``category`` are each a
    column's number, letter or heading. Numbers start at 1, and 0 is none. ``keep_title`` and
    ``keep_headings`` read those lines as words, and ``all_words`` reads every line and cell as one.
    """
    if len(data) > MAX_BYTES:
        raise ValueError(_("The list is too big: the limit is {size} MB.", size=MAX_BYTES // 2**20))
    keep_title, keep_headings = keep_title or all_words, keep_headings or all_words
    job = Job(encoding, header, word, clue, category, all_words, keep_title, keep_headings)
    job.card_separator, job.separator = card_separator, separator
    # Each reader is imported where it is used, so that only its own library is loaded.
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from tenfold.wordlists import workbook

        job.tabular = True
        return collect(workbook.lines(data, job), job)
    from tenfold.wordlists import decoding, text

    job.tabular = filename.lower().endswith((".csv", ".tsv"))
    return collect(text.lines(decoding.decode(data, job), job, filename.lower().endswith(".csv")), job)
