"""Live rounds: their rules, what each device is told, and what becomes of them with a profile."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tenfold.match.errors import NotAllowed
from tenfold.service import Service
from tenfold.service.errors import NotFound
from tenfold.service.keys import key_hash, new_id, new_token
from tenfold.service.storage import WordList
from tenfold.store.cluster import Cluster

WORDS = {"a wading bird": "heron", "it swims": "otter"}
sqlite_only = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


class Lesson:
    def __init__(self, service, *names, words=WORDS, **terms):
        self.service, self.teacher, self.words, self.keys = service, new_token(), words, {}
        entries = [{"text": text, "clue": clue} for clue, text in words.items()]
        saved = service.save_list(self.teacher, "Week 1", entries)
        made = service.make_round(self.teacher, saved["id"], **terms)
        self.id, self.code = made["id"], made["code"]
        for name in names:
            self.join(name)

    def join(self, name, **more):
        return self.service.join_round(self.keys.setdefault(name, new_token()), self.id, name, **more)

    def show(self, name=None):
        return self.service.show_round(self.keys.get(name, self.teacher), self.id)

    def lead(self, *actions):
        for action in actions:
            seen = self.show()
            self.service.lead_round(self.teacher, self.id, action, seen["word"], seen["clearing"])
        return self.show()

    def call(self, name, guess=None):
        seen = self.show(name)
        guess = guess or self.words[seen["sign"]["clue"]]
        return self.service.call_word(self.keys[name], self.id, seen["word"], guess)["me"]

    def leaders(self):
        return [(each["name"] or each["id"], each["score"], each["rank"]) for each in self.show()["leaders"]]


@sqlite_only
def test_earlier_calls_score_more_and_nobody_is_told_the_word_or_who_is_last(service):
    lesson = Lesson(service, "Ada", "Ben", "Cleo")
    word = WORDS[lesson.lead("start")["sign"]["clue"]]
    assert lesson.call("Ben")["points"] == lesson.call("Ben")["score"] == 6
    lesson.lead("clear")
    # A second screen's clock, or a second tap, does nothing.
    assert service.lead_round(lesson.teacher, lesson.id, "clear", 1, 0)["sign"]["tiles"].count(None) == 4
    assert service.lead_round(lesson.teacher, lesson.id, "start", 0, 0)["word"] == 1
    assert lesson.call("Ada")["points"] == 5
    late = lesson.join("Dev")
    assert late["sign"] == lesson.show()["sign"]
    assert late["roster"] is None
    told = json.dumps([lesson.show(name) for name in (None, *lesson.keys)])
    assert not any(text in told for text in WORDS.values())
    lesson.lead(*["clear"] * 4)
    assert lesson.call("Cleo")["points"] == 1
    assert lesson.lead("clear")["sign"]["answer"] == word
    with pytest.raises(ValueError, match="Too late"):
        lesson.call("Dev")
    assert lesson.leaders() == [("Ben", 6, 1), ("Ada", 5, 2)]
    assert [lesson.show(name)["me"]["rank"] for name in lesson.keys] == [2, 1, None, None]

    lesson.lead("start")
    for name in lesson.keys:
        lesson.call(name)
    assert lesson.show()["stage"] == "shown"
    over = lesson.lead("start")
    assert over["stage"] == "over"
    assert [(each["text"] == word, each["knew"]) for each in over["played"]] == [(True, 2), (False, 4)]
    with pytest.raises(ValueError, match="over"):
        lesson.join("Eve")


@sqlite_only
def test_guessing_at_random_does_not_pay(service):
    lesson = Lesson(service, "Ada", "Ben", "Cleo")
    lesson.lead("start")
    assert lesson.call("Ada", "stoat")["worth"] == 3
    for free in ("stoat", "kingfisher"):
        with pytest.raises(ValueError, match=free):
            lesson.call("Ada", free)
    assert lesson.call("Ada")["points"] == 3
    assert [lesson.call("Ben", guess)["tries"] for guess in ("stoat", "shrew", "mouse")] == [2, 1, 0]
    with pytest.raises(ValueError, match="no tries"):
        lesson.call("Ben")
    # Nor does a new name bring new tries.
    service.remove_player(lesson.teacher, lesson.id, 2)
    assert lesson.join("Ben")["me"]["tries"] == 0
    lesson.lead(*["clear"] * 5)
    assert lesson.call("Ben")["points"] == 1


@sqlite_only
@pytest.mark.parametrize(("word", "clearings"), [("水", 1), ("internationalisation", 8)])
def test_a_word_of_any_length_clears_in_a_few_steps(service, word, clearings):
    lesson = Lesson(service, "Ada", words={"a clue": word}, clues=False)
    assert lesson.lead("start")["sign"]["clue"] is None
    assert None in lesson.lead(*["clear"] * (clearings - 1))["sign"]["tiles"]
    assert "".join(lesson.lead("clear")["sign"]["tiles"]) == word


@sqlite_only
def test_a_call_is_marked_as_in_study_and_an_article_makes_no_guess_free(service, sql):
    teacher, ada = new_token(), new_token()
    saved = WordList(new_id(), "Animales", 1, language="es")
    sql.put_word_list(key_hash(teacher), saved, json.dumps([{"text": "el gato/a", "clue": "cat"}]))
    id = service.make_round(teacher, saved.id)["id"]
    service.join_round(ada, id, "Ada")
    assert len(service.lead_round(teacher, id, "start")["sign"]["tiles"]) == 4
    assert service.call_word(ada, id, 1, "el pato")["me"]["tries"] == 2
    with pytest.raises(ValueError, match="already"):
        service.call_word(ada, id, 1, "el pato")
    assert service.call_word(ada, id, 1, "gata")["sign"]["answer"] == "el gato/a"


@sqlite_only
def test_teams_fill_evenly_and_score_their_average(service):
    lesson = Lesson(service, "Ada", "Ben", "Cleo", teams=2)
    lesson.join("Dev", team=0)
    assert [each["team"] for each in lesson.show()["roster"]] == [0, 1, 0, 0]
    with pytest.raises(ValueError, match="no such team"):
        lesson.join("Eve", team=2)
    lesson.lead("start")
    lesson.call("Ada"), lesson.call("Cleo")
    lesson.lead("clear")
    lesson.call("Ben")
    lesson.lead("end")
    assert lesson.leaders() == [(1, 50, 1)]


@sqlite_only
def test_the_teacher_alone_leads_removes_a_name_and_shuts_the_door(service, sql):
    lesson = Lesson(service, "Ada", "Rude")
    with pytest.raises(ValueError, match="already"):
        lesson.join("ADA")
    for ask in (
        lambda key: service.lead_round(key, lesson.id, "start"),
        lambda key: service.remove_player(key, lesson.id, 1),
        lambda key: service.remove_round(key, lesson.id),
    ):
        with pytest.raises(NotAllowed):
            ask(lesson.keys["Rude"])
    lesson.lead("start")
    service.remove_player(lesson.teacher, lesson.id, 2)
    assert "Rude" not in repr([lesson.show(), sql.rounds.seats(lesson.id), sql.entries(lesson.id, 0)])
    with pytest.raises(NotAllowed):
        lesson.call("Rude")
    assert lesson.join("Rude")["me"]["name"] == "Player 2"
    lesson.lead("lock")
    with pytest.raises(ValueError, match="closed"):
        lesson.join("Eve")
    assert lesson.join("Ada")["me"]["name"] == "Ada"


def test_a_class_joins_and_calls_at_once_on_two_servers(service, sql):
    lesson, both = Lesson(service, words={"a clue": "heron"}), [service, Service(sql)]
    pupils = [(both[number % 2], new_token(), f"Pupil {number}") for number in range(12)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda it: it[0].join_round(it[1], lesson.id, it[2]), pupils))
        lesson.lead("start")
        calls = pool.map(lambda it: it[0].call_word(it[1], lesson.id, 1, "Heron")["me"], pupils)
        assert [(me["name"], me["points"]) for me in calls] == [(name, 6) for *_, name in pupils]
    frame = lesson.show()
    assert (frame["stage"], len(frame["leaders"]), frame["level"]) == ("shown", 5, 7)
    assert Service(sql).show_round(lesson.teacher, lesson.id) == frame


def test_a_seat_follows_a_merge_and_goes_with_its_profile(service, sql):
    lesson, home = Lesson(service, "Ada", "Ben", "Cleo"), new_token()
    lesson.lead("start")
    lesson.call("Ada"), lesson.call("Ben")
    service.open_profile(lesson.keys["Ada"], token=service.profile_link(home)["token"], merge=True)
    assert service.show_round(home, lesson.id)["me"]["score"] == 6
    assert service.games(home)["games"] == []

    service.delete_profile(lesson.keys["Ben"])
    with pytest.raises(NotAllowed):
        lesson.show("Ben")
    assert "Ben" not in repr([lesson.lead("show"), sql.rounds.seats(lesson.id), sql.entries(lesson.id, 0)])

    assert [each["code"] for each in service.rounds(lesson.teacher)["rounds"]] == [lesson.code]
    assert service.rounds(home)["rounds"] == []
    service.delete_profile(lesson.teacher)
    assert sql.table(lesson.id) is None
    with pytest.raises(NotFound):
        lesson.show("Cleo")


@sqlite_only
def test_an_idle_round_is_cleared_out_with_its_names(service, sql):
    lesson = Lesson(service, "Ada")
    lesson.lead("start", "end")
    Cluster(sql.database).purge(time.time() + 1, ())
    assert sql.rounds.seats(lesson.id) == []
    with pytest.raises(NotFound):
        service.find_round(lesson.teacher, lesson.code)
