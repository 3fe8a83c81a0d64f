"""Turn bytes into text."""

import codecs
from contextlib import suppress

import chardet

from tenfold.core.errors import quote
from tenfold.core.messages import _
from tenfold.wordlists.choices import Job
from tenfold.wordlists.reading import MAX_CELLS, TOO_MANY, not_a_list

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
#: The older encodings that lists come in, by the label that the preview gives them.
_PAGES = {
    _("Western European"): ("cp1252", "mac-roman", "cp850"),
    _("Central European"): ("cp1250", "iso8859-2", "cp852"),
    _("Turkish"): ("cp1254", "iso8859-9"),
    _("Baltic"): ("cp1257",),
    _("Vietnamese"): ("cp1258",),
    _("Cyrillic"): ("cp1251", "koi8-r", "koi8-u", "cp866", "iso8859-5"),
    _("Greek"): ("cp1253", "iso8859-7"),
    _("Hebrew"): ("cp1255",),
    _("Arabic"): ("cp1256",),
    _("Thai"): ("cp874",),
    _("Japanese"): ("cp932", "euc_jis_2004"),
    _("Chinese"): ("gb18030", "big5hkscs"),
    _("Korean"): ("cp949",),
}
_LABELS = {name: label for label, names in _PAGES.items() for name in names}


def decode(data: bytes, job: Job) -> str:
    if data.count(b"\n") > MAX_CELLS:
        raise ValueError(TOO_MANY)
    name = job.encoding
    if name is None:
        found = chardet.detect(
            data, max_bytes=len(data) + 1, include_encodings=[*_UNICODE, *_LABELS], compat_names=False
        )
        if (name := found["encoding"]) is None:
            raise not_a_list(found["mime_type"] or "application/octet-stream")
    try:
        # Python has codecs that are no text encodings, such as "unicode-escape" and "punycode".
        if (name := codecs.lookup(name).name).endswith(("escape", "idna", "punycode", "undefined")):
            raise LookupError
        text = data.decode(name)
    except UnicodeError:
        fault = _("The file is damaged, or is not {name} text. Choose another encoding.", name=quote(name))
        raise ValueError(fault) from None
    except (LookupError, ValueError):
        fault = _("There is no encoding called {name}. Try utf-8 or cp1252.", name=quote(name))
        raise ValueError(fault) from None
    if not name.startswith("utf") and not text.isascii():
        _offer_others(data, name, job)
    return text


def _offer_others(data: bytes, used: str, job: Job) -> None:
    """A few words are little to go on, so the user is shown each encoding that reads them differently."""
    readings: dict[str, str] = {}
    for name in (used, *_LABELS):
        with suppress(UnicodeError):
            words = data.decode(name).replace(",", " ").replace(";", " ").split(maxsplit=5_000)[:5_000]
            readings.setdefault(" ".join(word[:30] for word in words if not word.isascii()), name)
    for words_read, name in readings.items():
        sample = ", ".join("".join(filter(str.isprintable, word)) for word in words_read.split()[:3])
        job.encodings.append({"name": name, "label": _LABELS.get(name, name), "sample": sample})
    if job.encoding is None and len(job.encodings) > 1:
        first, other = job.encodings[:2]
        text = _("The file is not Unicode. Check these letters: {sample}.", sample=first["sample"])
        job.guess(text, _("No, they should be {sample}", sample=other["sample"]), encoding=other["name"])
