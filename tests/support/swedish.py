"""A small catalogue, so that tests of the edges don't depend on how the real ones are worded."""

import pytest

from tenfold import locale

_WORDS = {
    "You": "Du",
    "Otter": "Utter",
    "Waiting for players": "Väntar på spelare",
    "Your turn at {game}": "Din tur i {game}",
    "There is no such game.": "Spelet finns inte.",
    "This is not a Tenfold record: it has no valid format version.": "Det här är inget protokoll.",
    "No such option {name!r}.": "Flaggan {name!r} finns inte.",
}


@pytest.fixture
def swedish(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("locale")
    entries = {"": "Content-Type: text/plain; charset=utf-8\\n", **_WORDS}
    text = "".join(f'msgid "{source}"\nmsgstr "{words}"\n\n' for source, words in entries.items())
    (folder / "sv.po").write_text(text, encoding="utf-8")
    monkeypatch.setattr(locale, "FOLDER", folder)
