"""Classes: codes, set work and the term's results, and what profiles do to them."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta

import pytest

from tenfold.match.errors import NotAllowed
from tenfold.service import Service
from tenfold.service.classes import progress
from tenfold.service.classes.names import on_list, read_pasted
from tenfold.service.errors import NotFound
from tenfold.service.keys import key_hash
from tenfold.store import open_store
from tenfold.store.players import players
from tests.support.postgres import database, postgres  # noqa: F401

TEACHER, ADA, DEV, TABLET = (letter * 22 for letter in "tadx")
WORDS = {"night bird": "owl", "grey wader": "heron", "diver": "kingfisher"}


class Room:
    def __init__(self, store):
        self.store, self.service = store, Service(store)
        self.id = self.service.make_class(TEACHER, "Year 4", "1. Ada\n2. Shah, Dev\n3. =Cleo")["id"]
        entries = [{"text": text, "clue": clue} for clue, text in WORDS.items()]
        self.list = self.service.save_list(TEACHER, "Birds", entries)["id"]
        self.ada, self.dev, self.cleo = self.term()["pupils"]
        self.service.open_slip(ADA, self.ada["code"].lower())

    def term(self):
        return self.service.term(TEACHER, self.id)

    def set(self, **how):
        return self.service.set_list(TEACHER, self.id, self.list, **how)["id"]

    def sit(self, key, work, misses=(), code=None):
        table = self.service.sit_down(key, self.id, work, code)["id"]
        frame = self.service.show(key, table)
        while frame["status"] != "over":
            word = next(text for text in WORDS.values() if len(text) == len(frame["view"]["tiles"]))
            move = (
                "next" if frame["view"]["stage"] == "next" else "pass" if word in misses else f"guess {word}"
            )
            frame = self.service.move(key, table, move, frame["version"])
        return table

    def grades(self, pupil):
        return self.term()["work"][0]["efforts"][pupil["id"]]["grades"]

    def standing(self, key):
        return [(work["status"], work["known"]) for work in self.service.own_class(key, self.id)["work"]]


@pytest.fixture
def room(tmp_path):
    with closing(open_store(tmp_path)) as store:
        yield Room(store)


def test_a_term_of_practice_on_two_devices(database):  # noqa: F811
    with closing(open_store(database=database)) as store:
        room = Room(store)
        service = room.service
        work = room.set(due="2027-01-15", title='=Week "1"', once="tap")
        assert room.set(due="2027-01-15", title='=Week "1"', once="tap") == work
        assert room.standing(ADA) == [("new", 0)]
        with ThreadPoolExecutor(4) as pool:
            assert len(set(pool.map(lambda _: service.sit_down(ADA, room.id, work)["id"], range(4)))) == 1
        first = room.sit(ADA, work, misses=["heron"])
        assert (room.grades(room.ada), room.standing(ADA)) == (["known", "missed", "known"], [("begun", 2)])

        service.open_slip(TABLET, room.ada["code"])
        second = room.sit(TABLET, work)
        for key in (ADA, TABLET):
            games = service.games(key)["games"]
            assert {game["id"]: game["title"] for game in games} == dict.fromkeys(
                [first, second], '=Week "1"'
            )
            assert room.standing(key) == [("done", 3)]

        service.edit_pupil(TEACHER, room.id, room.ada["id"], name="Ada " + "L" * 36)
        service.edit_class(TEACHER, room.id, names="Dev Shah\nEli")
        service.edit_work(TEACHER, room.id, work, due="2027-01-22")
        assert service.classes(ADA)["classes"][0]["work"][0]["due"] == "2027-01-22"
        room.sit(ADA, work)
        text = service.class_csv(TEACHER, room.id)["text"]
        head, *rows = csv.reader(io.StringIO(text.removeprefix("\ufeff")))
        assert head[:3] == ["Name", 'Practice: =Week "1" (known of 3)', 'Practice: =Week "1": owl']
        assert rows == [
            ["Ada " + "L" * 36, "3", "known", "known", "known"],
            *([name, "", "", "", ""] for name in ("Dev Shah", "'=Cleo", "Eli")),
        ]
        assert {player.owner for player in players(store.database)} == {
            store.owner(key_hash(key)) for key in (TEACHER, ADA, TABLET)
        }


def test_a_test_has_one_try_which_only_its_pupil_can_start(room):
    service, work = room.service, room.set(test=True)
    for code in (None, room.dev["code"]):
        with pytest.raises(NotAllowed, match="code"):
            service.sit_down(ADA, room.id, work, code)
    for ask in (service.challenge, lambda key, id: service.enter_challenge(key, id, "Dev Shah")):
        with pytest.raises(NotAllowed):
            ask(DEV, work)
    with pytest.raises(NotAllowed):
        service.enter_challenge(ADA, work, "Scout")
    told = json.dumps([service.classes(ADA), service.challenge(ADA, work)])
    assert not [secret for secret in (*WORDS.values(), "Dev", room.dev["code"]) if secret in told]

    table = room.sit(ADA, work, ["owl"], room.ada["code"])
    assert service.sit_down(ADA, room.id, work, room.ada["code"])["id"] == table
    service.enter_challenge(TEACHER, work, "Ada")
    results = service.challenge_results(TEACHER, work)
    assert [(row["rank"], row["maker"]) for row in results["entries"]] == [(1, False), (None, True)]
    assert (results["absent"], room.standing(ADA)) == (["Dev Shah", "=Cleo"], [("done", 2)])

    service.another_try(TEACHER, work, table)
    assert room.sit(ADA, work, code=room.ada["code"]) != table
    assert room.grades(room.ada) == ["known"] * 3
    service.close_challenge(TEACHER, work)
    service.open_slip(DEV, room.dev["code"])
    with pytest.raises(NotAllowed, match="closed"):
        service.sit_down(DEV, room.id, work, room.dev["code"])


def test_a_code_opens_one_pupils_work_and_nothing_else(room):
    service, work = room.service, room.set()
    own = service.create(ADA, {"game": "peasouper", "seats": ["human"]})["id"]
    table = room.sit(ADA, work)
    for key in (ADA, TEACHER):
        assert service.preview_slip(key, room.dev["code"])["caller"] == "someone else"
        with pytest.raises(NotAllowed, match="someone else"):
            service.open_slip(key, room.dev["code"])
    for wrong in (
        service.preview_slip,
        service.open_slip,
        lambda key, code: service.sit_down(key, room.id, room.set(test=True), code),
    ):
        with pytest.raises(NotFound):
            wrong(ADA, "BBBBBBBB")
    assert all(
        service.operations[name].operation.guessable for name in ("preview_slip", "open_slip", "sit_down")
    )
    for teachers in (service.term, service.class_csv, service.edit_class, service.remove_class):
        with pytest.raises(NotAllowed):
            teachers(ADA, room.id)
    for of_crews in (
        service.crew,
        service.crew_link,
        service.ask_to_keep,
        service.crew_challenge,
        service.crew_invitation,
        service.join_crew,
        service.edit_crew,
    ):
        with pytest.raises(NotFound):
            of_crews(ADA, room.id)
    assert service.crews(ADA) == {"crews": []}

    service.open_slip(TABLET, room.ada["code"])
    assert [game["id"] for game in service.games(TABLET)["games"]] == [table]
    service.leave_class(TABLET, room.id)
    assert (service.games(TABLET)["games"], service.classes(TABLET)["classes"]) == ([], [])

    service.edit_pupil(TEACHER, room.id, room.ada["id"], new_code=True)
    assert [game["id"] for game in service.games(ADA)["games"]] == [own]
    with pytest.raises(NotAllowed):
        service.sit_down(ADA, room.id, work)
    with pytest.raises(NotFound):
        service.open_slip(ADA, room.ada["code"])
    service.open_slip(ADA, room.term()["pupils"][0]["code"])
    assert service.show(ADA, table)["status"] == "over"


def test_a_class_follows_merges_and_sign_outs_and_goes_only_with_its_teacher(room):
    service, work = room.service, room.set(test=True)
    table = room.sit(ADA, work, ["owl"], room.ada["code"])
    # Opening the teacher's link leaves the pupil her own profile.
    opened = service.open_profile(ADA, service.profile_link(TEACHER)["token"])
    assert (opened["key"] != ADA, room.standing(ADA)) == (True, [("done", 2)])
    service.sign_out(TEACHER, next(device["id"] for device in opened["devices"] if device["this"]))
    with pytest.raises(NotAllowed):
        service.term(opened["key"], room.id)

    service.open_profile(ADA, service.profile_link(TABLET)["token"], merge=True)
    assert room.standing(TABLET) == [("done", 2)]
    service.delete_profile(TABLET)
    assert room.grades(room.ada) == ["missed", "known", "known"]
    service.open_slip(ADA, room.ada["code"])
    assert service.sit_down(ADA, room.id, work, room.ada["code"])["id"] == table

    service.open_slip(DEV, room.dev["code"])
    devs = room.sit(DEV, work, code=room.dev["code"])
    service.leave_class(DEV, room.id)
    service.remove_pupil(TEACHER, room.id, room.dev["id"])
    assert room.store.table(devs) is None
    assert [row["name"] for row in service.challenge_results(TEACHER, work)["entries"]] == ["Ada"]

    service.delete_profile(TEACHER)
    assert (room.store.crews.crew(room.id), room.store.challenges.challenge(work)) == (None, None)
    assert (service.classes(ADA)["classes"], service.show(ADA, table)["status"]) == ([], "over")


def test_a_sitting_has_missed_words_then_new_ones(room, monkeypatch):
    monkeypatch.setattr(progress, "SITTING", 2)
    work = room.set()
    room.sit(ADA, work, misses=["heron"])
    assert room.grades(room.ada) == ["known", "missed", None]
    room.sit(ADA, work, misses=["owl"])
    assert room.grades(room.ada) == ["known"] * 3


def test_the_teacher_sees_due_words_that_a_pupil_reviews_from_home(room):
    work = room.set()
    room.sit(ADA, work, misses=["heron"])
    opened = room.service.start_study(ADA, today=str(date.today() + timedelta(1)))
    assert room.sit(ADA, work) == opened["id"]
    assert room.grades(room.ada) == ["known"] * 3
    room.service.close_challenge(TEACHER, work)
    alone = room.service.start_study(ADA, today=str(date.today() + timedelta(9)))
    assert room.service.show(ADA, alone["id"])["challenge"] is None


@pytest.mark.parametrize("ending", ["closed", "removed"])
def test_words_that_are_no_longer_set_stop_being_due_when_left(room, ending):
    def due(days):
        return room.service.study(ADA, str(date.today() + timedelta(days)))["due"]

    work = room.set()
    room.sit(ADA, work, misses=["heron"])
    assert due(99) == 3
    if ending == "closed":
        room.service.close_challenge(TEACHER, work)
    else:
        room.service.remove_pupil(TEACHER, room.id, room.ada["id"])
    assert (due(9), due(99)) == (3, 0)
    (deck,) = room.service.study(ADA)["decks"]
    again = room.service.start_study(ADA, deck["id"], today=str(date.today() + timedelta(99)))
    assert room.service.show(ADA, again["id"])["view"]["study"]["words"] == 3


def test_open_practice_is_exported_and_an_open_test_is_not(room):
    room.sit(ADA, room.set(title="Monday"))
    room.sit(ADA, room.set(title="Friday", test=True), code=room.ada["code"])
    room.service.import_all(TABLET, room.service.export_all(ADA)["part"])
    assert [(deck["title"], deck["seen"]) for deck in room.service.study(TABLET)["decks"]] == [("Monday", 3)]


def test_of_two_copies_of_a_list_the_one_that_stays_gets_the_language(room):
    service, entries = room.service, [{"text": "el perro"}]
    service.save_list(DEV, "Pets", entries, language="es", accents=True)
    twins = {key: service.save_list(key, "Pets", entries)["id"] for key in (ADA, TABLET)}
    service.import_all(ADA, service.export_all(DEV)["part"])
    service.open_profile(DEV, service.profile_link(TABLET)["token"], merge=True)
    for key, twin in twins.items():
        kept = service.show_list(key, twin)
        assert (len(service.lists(key)["lists"]), kept["language"], kept["accents"]) == (1, "es", True)


def test_a_retried_request_makes_one_class(room):
    made = [room.service.make_class(TEACHER, "Year 5", "Ann", once="tap")["id"] for _ in range(2)]
    assert [each["id"] for each in room.service.classes(TEACHER)["classes"]] == [room.id, made[1]]


@pytest.mark.parametrize(
    "pasted",
    [
        "1. Ann Lee\n\n2) Dev Shah\n10 - Zoë",
        "Names:\r\n•\tAnn Lee\r\n\uf0b7 Shah, Dev\r\n- Zoë",
        "1\tAnn\tLee\n2\tDev\tShah\n3\tZoë",
        "No.\tSurname\tFirst name\tForm\n1\tLee\tAnn\tOak\n2\tShah\tDev\tOak\n3\t\tZoë\tOak",
        'Surname,First name\nLee,Ann\n"Shah",Dev\n,Zoë',
        "Ann Lee, Dev Shah, Zoë",
        "Lee, Ann; Shah, Dev; Zoë",
        'Name,Email\nAnn Lee,ann@example.org\n"Shah, Dev",\nZoë,zoe@example.org',
        "Ann Lee,4B\nDev Shah,4B\nZoë,4B",
        "1,Lee,Ann\n2,Shah,Dev\n3,,Zoë",
        "1. Lee, Ann\n2. Shah, Dev\n3. Zoë",
        "Nom;Prénom;Classe\nLee;Ann;Chêne\nShah;Dev;Chêne\n;Zoë;Chêne",
        "Apellidos\tNombre\nLee\tAnn\nShah\tDev\n\tZoë",
    ],
)
def test_a_class_list_is_read_as_it_comes(pasted):
    assert read_pasted(pasted, 100) == ["Ann Lee", "Dev Shah", "Zoë"]


def test_a_given_name_with_a_form_after_it_is_kept():
    assert read_pasted("Lee, Ann (4B)\nLee, Ben (4B)", 100) == ["Ann (4B) Lee", "Ben (4B) Lee"]


def test_two_pupils_of_one_name_are_refused():
    with pytest.raises(ValueError, match="twice"):
        read_pasted("Dev Shah\n2. Shah, Dev", 100)


def test_a_list_stored_as_it_was_typed_admits_each_of_its_names():
    stored = ["1. Ann", "Shah, Dev", "Hoà", "Hòa"]
    assert [on_list(name, stored) for name in ("ann", "Dev Shah", "Hoà", "Hòa")] == stored
