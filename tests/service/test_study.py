"""Studying over days: what is due comes from the stored games alone."""

from datetime import UTC, date, datetime, timedelta

import pytest

from tenfold.service import Service, transfer
from tenfold.service.study.schedule import memory
from tests.support.stores import scratch_store
from tests.support.tables import HOST, carry, parts_of

WORDS = {"dog": "perro", "cat": "gato", "water": "水"}
ENTRIES = [{"text": text, "clue": clue} for clue, text in WORDS.items()]
FIRST = date(2026, 3, 2)


class Pupil:
    def __init__(self, monkeypatch):
        self.day, self.hour = 0, 12
        monkeypatch.setattr("time.time", self.now)
        self.service = Service(scratch_store(), clock=self.now)
        self.list = self.service.save_list(HOST, "Pets", ENTRIES)["id"]

    def now(self):
        return (datetime(2026, 3, 2, tzinfo=UTC) + timedelta(self.day, hours=self.hour)).timestamp()

    def page(self, day=None, zone=0):
        return self.service.study(HOST, str(FIRST + timedelta(self.day if day is None else day)), zone)

    def sit(self, miss=(), **wishes):
        """The clues asked, in order. A word is missed only the first time."""
        opened = self.service.start_study(HOST, today=str(FIRST + timedelta(self.day)), **wishes)
        return self.play(opened["id"], miss)

    def play(self, table, miss=()):
        frame, asked = self.service.show(HOST, table), []
        while (view := frame["view"])["stage"] != "over":
            move = "next"
            if view["stage"] == "play":
                asked.append(clue := view["clue"])
                answer = (WORDS | {text: clue for clue, text in WORDS.items()})[clue]
                move = "pass" if clue in miss and asked.count(clue) == 1 else f"guess {answer}"
            frame = self.service.move(HOST, table, move, frame["version"])
        return asked


@pytest.fixture
def pupil(monkeypatch):
    return Pupil(monkeypatch)


def test_a_missed_word_is_due_tomorrow_and_known_ones_later_and_later(pupil):
    assert sorted(pupil.sit(miss=["dog"], deck=pupil.list)) == ["cat", "dog", "dog", "water"]
    assert [pupil.page(day)["due"] for day in (0, 1, 2)] == [0, 1, 3]
    assert pupil.page()["decks"][0]["next"] == "2026-03-03"
    with pytest.raises(ValueError, match="No words are due"):
        pupil.sit()
    pupil.day = 1
    assert pupil.sit() == ["dog"]
    pupil.day = 2
    assert sorted(pupil.sit()) == ["cat", "water"]
    (deck,) = pupil.page(9)["decks"]
    assert (deck["seen"], deck["learnt"], deck["due"]) == (3, 2, 1)


def test_sittings_work_through_a_list_and_cramming_delays_nothing(pupil):
    rounds = []
    for pupil.hour in range(6):
        rounds += pupil.sit(deck=pupil.list, words=1)
    assert rounds == [*WORDS, *WORDS]
    assert pupil.page(2)["due"] == 3


def test_days_are_the_players_own(pupil):
    pupil.hour = 23
    pupil.sit(miss=WORDS, deck=pupil.list)
    assert [pupil.page(1, zone)["due"] for zone in (-300, 0, 120)] == [3, 3, 0]


def test_each_direction_has_its_own_progress(pupil):
    assert sorted(pupil.sit(deck=pupil.list, ask="clue")) == sorted(WORDS.values())
    decks = pupil.page(2)["decks"]
    assert [(deck["backwards"], deck["due"]) for deck in decks] == [(True, 3), (False, 0)]
    pupil.day = 2
    assert sorted(pupil.sit()) == sorted(WORDS.values())


def test_progress_follows_the_list_as_it_is_now(pupil):
    pupil.sit(deck=pupil.list)
    pupil.service.save_list(
        HOST, "Animals", [{"text": "Perro", "clue": "a hound"}, {"text": "pez"}], pupil.list
    )
    (deck,) = pupil.page(5)["decks"]
    assert (deck["title"], deck["size"], deck["due"]) == ("Animals", 2, 1)
    opened = pupil.service.start_study(HOST, today="2026-03-09")
    assert pupil.service.show(HOST, opened["id"])["view"]["clue"] == "a hound"
    pupil.service.remove_list(HOST, pupil.list)
    assert pupil.page(5) == {"due": 0, "decks": []}


def test_words_set_by_someone_else_fall_due_too_and_come_back_as_practice(pupil):
    options = {"entries": ENTRIES, "seed": 1, "study": {"title": "Week 1", "test": True}}
    table = pupil.service.create(HOST, {"game": "peasouper", "seats": ["human"], "options": options})["id"]
    pupil.play(table, miss=["cat"])
    pupil.service.load(HOST, pupil.service.export(HOST, table)["record"].replace("Week 1", "Imported"))
    pupil.day = 1
    assert [(deck["title"], deck["own"], deck["due"]) for deck in pupil.page()["decks"]] == [
        ("Week 1", False, 1),
        ("Pets", True, 0),
    ]
    assert pupil.sit(miss=["cat"]) == ["cat", "cat"]
    assert pupil.page()["due"] == 0


def test_progress_moves_with_the_profile(pupil):
    pupil.sit(miss=["dog"], deck=pupil.list)
    part = pupil.service.export_all(HOST)
    pupil.day, pupil.service = 1, Service(scratch_store(), clock=pupil.now)
    pupil.service.import_all(HOST, part["part"])
    assert pupil.sit() == ["dog"]
    assert [pupil.page(day)["due"] for day in (1, 2)] == [0, 2]


@pytest.mark.parametrize("piece", [2, 3])
def test_progress_survives_an_import_whatever_the_list_is_called(pupil, monkeypatch, piece):
    monkeypatch.setattr(transfer, "ENTRIES_IN_A_PIECE", piece)
    pupil.sit(deck=pupil.list)
    pupil.service.save_list(HOST, "Week 1", ENTRIES, pupil.list)
    parts, pupil.service = parts_of(pupil.service, HOST), Service(scratch_store(), clock=pupil.now)
    pupil.service.save_list(HOST, "Week 1", [{"text": "pez"}])
    carry(parts, pupil.service, HOST)
    deck, _ = pupil.page(2)["decks"]
    assert (deck["title"], deck["due"]) == ("Week 1 (2)", 3)
    pupil.service.save_list(HOST, "Spanish", ENTRIES, deck["id"])
    carry(parts, pupil.service, HOST)
    assert [(it["title"], it["due"]) for it in pupil.page(2)["decks"]] == [("Spanish", 3), ("Week 1", 0)]


def test_the_days_are_those_that_fsrs_gives():
    from fsrs import Card, Rating, Scheduler

    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, reviews = Card(1), []
    for day, grade in [(0, 2), (2, 2), (15, 0), (16, 1), (20, 2)]:
        when = datetime(2026, 3, 2, tzinfo=UTC) + timedelta(day)
        card, _ = scheduler.review_card(card, Rating(grade + 1), when)
        reviews.append((int(when.timestamp()), grade))
        assert date.fromordinal(memory(reversed(reviews), 0).due) == card.due.date()
