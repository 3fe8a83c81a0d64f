"""Anki's text exports: the settings at the top, and the markup in the fields."""

import html
import re
from collections.abc import Iterator

from tenfold.core.messages import _, either
from tenfold.wordlists.cells import Row, tidy_row
from tenfold.wordlists.columns import names_its_columns
from tenfold.wordlists.reading import visible
from tenfold.wordlists.splitting import DELIMITERS, NAMED, rows_in

_SETTING = re.compile(
    r"#(separator|html|tags|columns|deck|notetype|if matches|(?:tags|deck|notetype|guid) column):(.*)"
)
_KANJI = "[\u3400-\u9fff々ヶ]"
# Patterns with kanji are slow to compile, so that waits until a list needs them.
_TELLTALE = rf"\{{\{{c\d+::|\[sound:|\[anki:|<(?:ruby|style|div|span|br|img)\b|&nbsp;|{_KANJI}\[|[ぁ-ヿ]\["
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::([^{}]*))?\}\}")
_SHOWN_CLOZE = re.compile(r"""<span class=["']?cloze(?![-\w])[^<>]*>([^<\[]+)</span>""")
_UNSPOKEN = re.compile(r"\[(?:sound:|/?anki:|\[type:)[^\[\]]*\]+")
# Anki puts a space before the kanji that a reading belongs to.
_FURIGANA = rf" ?({_KANJI}{{1,20}})\[[^\[\]]*\]|(?<=[ぁ-ヿ])\[[ぁ-ヿ]+\]"
# The back of a card starts with its front.
_UNSEEN = re.compile(
    r"""^.*<hr id=["']?answer["']?>|<(style|script|rt|rp)\b.*?(?:</\1>|(?=</ruby>)|$)|<!--.*?(?:-->|$)""",
    re.DOTALL | re.IGNORECASE,
)


def is_export(raw: list[str]) -> bool:
    """Older versions write no settings, and show themselves by their markup."""
    if raw and _SETTING.fullmatch(raw[0]):
        return True
    return "{{c1::" in "".join(raw) or ("\t" in "".join(raw[:3]) and _has_markup(raw))


def without_markup(raw: list[str]) -> list[str]:
    """For fields that were copied out of Anki into a list of another kind."""
    return [_plain(line) for line in raw] if _has_markup(raw) else raw


def _has_markup(raw: list[str]) -> bool:
    text = "\n".join(raw)
    return any(sign in text for sign in "<&[{") and re.search(_TELLTALE, text) is not None


def rows(raw: list[str], chosen: str | None) -> list[Row]:
    start = next((at for at, line in enumerate(raw) if not _SETTING.fullmatch(line)), len(raw))
    settings, raw = dict(line[1:].split(":", 1) for line in raw[:start]), raw[start:]
    likely = next((each for each in DELIMITERS if start and each in "".join(raw[:1])), "\t")
    named = settings.get("separator") or likely
    separator = chosen or NAMED.get(named.strip().lower(), named)
    if not chosen and len(separator) != 1:
        raise ValueError(_("The #separator line must name {choices}.", choices=either(NAMED)))
    if "columns" in settings:
        raw.insert(0, settings["columns"])
    # These columns are Anki's own bookkeeping.
    own = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    notes = [
        [cell for at, cell in enumerate(row, 1) if str(at) not in own] for row in rows_in(raw, separator)
    ]
    is_html = settings.get("html", "").strip().lower() == "true" or _has_markup(raw)
    found = [card for note in notes for card in _cards(note)] if is_html else list(map(tidy_row, notes))
    return found[1:] if "columns" in settings and not names_its_columns(found[:1]) else found


def _cards(note: Row) -> Iterator[Row]:
    """Each gap of a cloze is a word, and the sentence around it is its clue."""
    fields = [_plain(_SHOWN_CLOZE.sub(r"{{c1::\1}}", field)[:20_000]).strip() for field in note]
    sentence = next((field for field in fields if _CLOZE.search(field)), "")
    for gap in _CLOZE.finditer(sentence[:1_000]):
        blank = f"… ({gap[2]})" if gap[2] else "…"
        yield tidy_row([gap[1], _CLOZE.sub(r"\1", sentence[: gap.start()] + blank + sentence[gap.end() :])])
    if not _CLOZE.search(sentence[:1_000]):
        yield tidy_row(fields)


def _plain(field: str) -> str:
    if not re.search(r"[<&\[]", field):
        return field
    spaced = re.sub(r"<(?:br|div|p|li|hr|td)\b[^<>]*>", " ", _UNSPOKEN.sub(" ", _UNSEEN.sub("", field)))
    return re.sub(_FURIGANA, r"\1", visible(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", spaced))))
