import copy
import json
import pickle
from datetime import date

import pytest

from tenfold import locale
from tenfold.core.messages import READER, _, _c, _n, as_data, capital, either, from_data, is_reader, joined

RUSSIAN = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

#: web/a.js
msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "{n} карта"
msgstr[1] "{n} карты"
msgstr[2] "{n} карт"

msgid "{name} took {cards} on {day}."
msgstr "{day}: {name} берёт {cards}."

msgctxt "cards"
msgid "set"
msgstr "набор"

#, fuzzy
msgid "Deal"
msgstr "Сделка"
"""


@pytest.fixture
def russian(tmp_path, monkeypatch):
    (tmp_path / "ru.po").write_text(RUSSIAN, encoding="utf-8")
    (tmp_path / "pt_BR.po").touch()
    monkeypatch.setattr(locale, "FOLDER", tmp_path)
    return locale.Language("ru")


def took():
    cards = [_n("{n} card", "{n} cards", count) for count in (1, 22, 1011)]
    return _("{name} took {cards} on {day}.", name="{cards}", cards=cards, day=date(2026, 3, 1))


def test_a_message_is_english_until_it_is_worded(russian):
    assert took() == "{cards} took 1 card, 22 cards and 1,011 cards on 1 March 2026."
    assert (
        " ".join(russian.say(took()).split())
        == "1 марта 2026 г.: {cards} берёт 1 карта, 22 карты и 1 011 карт."
    )
    kinds = joined([capital(_c("cards", "set")), either([_("set"), _("Deal")])], " · ")
    assert (kinds, russian.say(kinds)) == ("Set · set or Deal", "Набор · set или Deal")


@pytest.mark.parametrize(
    "travel",
    [
        lambda message: pickle.loads(pickle.dumps(message)),
        lambda message: json.loads(json.dumps(as_data([message])), object_hook=from_data)[0],
        lambda message: str(ValueError(message)),
        copy.deepcopy,
    ],
)
def test_a_message_keeps_its_values_as_it_travels(russian, travel):
    message = joined([took(), either([1, 2])])
    assert (travel(message), russian.say(travel(message))) == (message, russian.say(message))


def test_a_player_called_you_is_not_the_reader():
    assert is_reader(pickle.loads(pickle.dumps(READER)))
    assert not is_reader("You")


def test_the_browser_gets_only_its_own_messages(russian):
    assert list(json.loads(russian.for_browser())["texts"].values()) == [
        ["{n} карта", "{n} карты", "{n} карт"]
    ]


@pytest.mark.usefixtures("russian")
@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        ("*", "en"),
        ("ja, ru;q=0.5, en;q=0.4", "ru"),
        ("en;q=0.2, PT-pt", "pt-BR"),
        ("ru;q=0", "en"),
    ],
)
def test_the_language_follows_the_header(header, code):
    assert locale.accepted.__wrapped__(header) == code
