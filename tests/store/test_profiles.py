"""Profiles, on both databases. A second service stands for a second server process."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from tenfold.cli import link
from tenfold.match.errors import NotAllowed
from tenfold.service import Service, lists, phrases, tables
from tenfold.service.crews import membership
from tenfold.service.errors import NotFound
from tenfold.service.keys import key_hash
from tenfold.service.storage import WordList
from tenfold.store.cluster import Cluster
from tenfold.store.schema import metadata
from tenfold.store.signals import KEYS_LOST
from tests.support.crews import before
from tests.support.tables import (
    GUEST,
    HOST,
    SHORT,
    STRANGER,
    finish,
    listed,
    parts_of,
    send,
    short_game,
    with_guest,
)

PHONE, TABLET = "p" * 22, "t" * 22
DAILY = {"game": "peasouper", "seats": ["human"], "options": {"daily": "2027-01-31"}}


def join(service, key, profile=HOST, label=None, merge=False):
    return service.open_profile(key, service.profile_link(profile)["token"], label=label, merge=merge)


def device(service, key):
    return next(each["id"] for each in service.profile(key)["devices"] if each["this"])


def stored(sql):
    return {table.name: sql.database.read(select(table)) for table in metadata.sorted_tables}


def test_opening_a_profile_moves_nothing_and_lets_nobody_else_in(service):
    teacher, pupil = short_game(service), short_game(service, PHONE)
    service.edit_profile(HOST, name="Ms Reed")
    service.edit_profile(PHONE, name="Kit")
    phrase, token = service.new_phrase(PHONE)["phrase"], service.profile_link(HOST)["token"]
    assert join(service, TABLET, PHONE)["key"] == TABLET
    preview = service.preview_profile(PHONE, token)
    assert [(preview[whose]["name"], preview[whose]["games"]) for whose in ("theirs", "mine")] == [
        ("Ms Reed", 1),
        ("Kit", 1),
    ]
    opened = service.open_profile(PHONE, token)
    service.open_profile(STRANGER, phrase=phrase)
    assert (opened["name"], listed(service, opened["key"]), listed(service)) == (
        "Ms Reed",
        [teacher],
        [teacher],
    )
    for key in PHONE, TABLET, STRANGER:
        assert (service.profile(key)["name"], listed(service, key)) == ("Kit", [pupil])


def test_merging_loses_nothing_and_lets_in_no_other_device_or_phrase(service, sql):
    games = {short_game(service), short_game(service, PHONE), service.create(PHONE, DAILY)["id"]}
    service.edit_profile(HOST, name="Ann", label="Laptop")
    service.edit_profile(PHONE, name="Annie", boat="plum")
    for key, word in ((HOST, "otter"), (PHONE, "heron")):
        service.save_list(key, "Week 1", [{"text": word}])
        service.save_list(key, "Same", [{"text": "lock"}])
    phrase = service.new_phrase(PHONE)["phrase"]
    join(service, TABLET, PHONE)
    theirs = service.create(TABLET, DAILY)
    profile = join(Service(sql), PHONE, label="Phone", merge=True)
    assert (profile["name"], profile["boat"], profile["has_phrase"]) == ("Ann", "plum", False)
    assert [each["label"] for each in profile["devices"]] == ["Laptop", "Phone"]
    for key in (HOST, PHONE):
        assert service.create(key, DAILY)["id"] in games == set(listed(service, key))
        assert service.statistics(key)["towpath"]["games"] == 2
        assert [kept["name"] for kept in service.lists(key)["lists"]] == ["Same", "Week 1", "Week 1 (2)"]
    with pytest.raises(NotFound):
        service.open_profile(STRANGER, phrase=phrase)
    with pytest.raises(NotAllowed):
        service.show(theirs["token"], theirs["id"])
    assert listed(service, TABLET) == []
    assert service.create(TABLET, DAILY)["id"] not in games


def test_a_game_that_is_in_both_counts_once_but_no_move_is_lost(service):
    done, solo = short_game(service), {**SHORT, "seats": ["human", "easy"]}
    same, forked = (service.create(HOST, solo)["id"] for _ in range(2))
    send(service, forked, "deal")
    service.import_all(PHONE, service.export_all(HOST, running=True)["part"])
    (ahead,) = (table for table in listed(service, PHONE) if "draw" in service.show(PHONE, table)["legal"])
    send(service, ahead, "draw", key=PHONE)
    join(service, HOST, PHONE, merge=True)
    assert sorted(listed(service)) == sorted([done, same, forked, ahead])
    assert service.statistics(PHONE)["towpath"]["games"] == 1


def test_a_merge_past_a_limit_leaves_everything_editable(service, monkeypatch):
    monkeypatch.setattr(lists, "MAX_LISTS", 1)
    monkeypatch.setattr(membership, "MAX_CREWS", 1)
    for key in HOST, PHONE:
        service.save_list(key, key[0], [{"text": "otter"}])
        service.make_crew(key, key[0], None, "Ann")
    join(service, PHONE, merge=True)
    for kept, crew in zip(service.lists(HOST)["lists"], service.crews(HOST)["crews"], strict=True):
        assert service.save_list(HOST, kept["name"], [{"text": "heron"}] * 2, kept["id"])["size"] == 2
        service.edit_crew(HOST, crew["id"], "Renamed")


def test_profiles_that_face_each_other_merge_only_once_one_has_left(service):
    table, token = with_guest(service, **SHORT), service.profile_link(HOST)["token"]
    with pytest.raises(NotAllowed, match="Both profiles"):
        service.open_profile(GUEST, token, merge=True)
    service.remove(HOST, table)
    service.open_profile(GUEST, token, merge=True)
    assert (listed(service), service.show(HOST, table)["seat"]) == ([table], 1)


def test_a_link_works_once_even_in_a_race_and_only_for_a_while(service, monkeypatch):
    table, token = short_game(service), service.profile_link(HOST)["token"]
    keys = [letter * 22 for letter in "abcdef"]

    def try_it(key):
        with suppress(NotFound):
            service.open_profile(key, token)
        return listed(service, key)

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(try_it, keys)) == [[]] * 5 + [[table]]
    token, later = service.profile_link(HOST)["token"], time.time() + 601
    monkeypatch.setattr(time, "time", lambda: later)
    with pytest.raises(NotFound, match="ten minutes"):
        service.open_profile(PHONE, token)


def test_a_phrase_brings_everything_back_until_it_is_replaced(service, sql):
    table, old = short_game(service), service.new_phrase(HOST)["phrase"]
    phrase, token = service.new_phrase(HOST)["phrase"], service.profile_link(HOST)["token"]
    for key in (PHONE, TABLET):
        service.open_profile(key, phrase=f" {phrase.upper().replace(' ', ',  ')}.")
        assert listed(service, key) == [table]
    for wrong, cause in ((old, "No profile"), ("acorn", "8 words"), ("acorn acron " * 4, "Word 2")):
        with pytest.raises(NotFound, match=cause):
            service.open_profile(STRANGER, phrase=wrong)
    assert not any(secret in str(stored(sql)) for secret in (phrase, token, HOST, PHONE))
    assert len(set(phrases._WORDS)) ** phrases.LENGTH == 2**64


@pytest.mark.parametrize(("stays", "goes"), [(HOST, PHONE), (PHONE, HOST)])
def test_a_device_that_is_signed_out_keeps_nothing(service, sql, monkeypatch, stays, goes):
    table, other = with_guest(service, **SHORT), Service(sql)
    join(service, PHONE)
    for server in (service, other) * 2:
        server.show(goes, table)
    way_back = service.profile_link(goes)["token"]
    assert len(service.sign_out(stays, device(service, goes))["devices"]) == 1
    with pytest.raises(NotAllowed):
        service.show(goes, table)
    monkeypatch.setattr(tables, "TRUST_SECONDS", 0)
    with pytest.raises(NotAllowed):
        other.move(goes, table, "deal", service.show(stays, table)["version"])
    with pytest.raises(NotFound):
        service.open_profile(goes, way_back)
    service.delete_profile(goes)
    assert (listed(service, goes), listed(service, stays)) == ([], [table])


def test_all_that_a_device_made_dies_when_it_is_signed_out_and_nothing_else(service):
    join(service, PHONE)
    made = {key: service.create(key, {**SHORT, "seats": ["human", "easy"]}) for key in (HOST, PHONE)}
    table, lost = made[PHONE]["id"], made[PHONE]["token"]
    links = [service.link(key, table, move)["token"] for key in (PHONE, lost) for move in (True, False)]
    good, phrase = service.link(HOST, table)["token"], service.new_phrase(PHONE)["phrase"]
    assert [each["knows_phrase"] for each in service.profile(HOST)["devices"]] == [False, True]
    assert not service.sign_out(HOST, device(service, PHONE))["has_phrase"]
    for token in links:
        with pytest.raises(NotFound):
            service.claim(STRANGER, table, token)
    with pytest.raises(NotAllowed):
        service.show(lost, table)
    with pytest.raises(NotFound):
        service.open_profile(PHONE, phrase=phrase)
    assert service.show(made[HOST]["token"], made[HOST]["id"])
    assert service.claim(GUEST, table, good)


def test_a_phrase_outlasts_a_device_that_leaves_by_itself_or_never_saw_it(service):
    table, phrase = short_game(service), service.new_phrase(HOST)["phrase"]
    join(service, PHONE)
    service.sign_out(HOST, device(service, PHONE))
    service.sign_out(HOST, device(service, HOST))
    service.open_profile(TABLET, phrase=phrase)
    assert (listed(service), listed(service, TABLET)) == ([], [table])


def test_of_two_devices_that_sign_each_other_out_one_stays(service, sql, monkeypatch):
    table, other = short_game(service), Service(sql)
    join(service, PHONE)
    before(monkeypatch, sql.profiles, "sign_out", lambda: other.sign_out(PHONE, device(service, HOST)))
    with pytest.raises(NotAllowed, match="just been signed out"):
        service.sign_out(HOST, device(service, PHONE))
    assert (listed(service), listed(service, PHONE)) == ([], [table])


def test_the_only_way_in_cannot_be_signed_out_nor_a_strangers_device(service):
    with pytest.raises(NotAllowed, match="only way"):
        service.sign_out(HOST, device(service, HOST))
    with pytest.raises(NotFound):
        service.sign_out(GUEST, device(service, HOST))


def test_deleting_leaves_only_what_other_people_share(service, sql):
    shared, lobby = with_guest(service, **SHORT), service.create(GUEST, {**SHORT, "seats": ["human"] * 2})
    solo = short_game(service)
    service.join(HOST, lobby["code"], "Ann")
    service.save_list(HOST, "Private list", [{"text": "otter"}])
    service.edit_profile(HOST, "Private name", label="Private laptop")
    phrase = service.new_phrase(HOST)["phrase"]
    join(service, PHONE)
    service.delete_profile(PHONE)
    assert listed(service) == listed(service, PHONE) == []
    assert not any(trace in str(stored(sql)) for trace in ("Private", solo))
    assert service.show(GUEST, shared)["status"] == "playing"
    assert not service.show(GUEST, lobby["id"])["seats"][1]["taken"]
    with pytest.raises(NotFound):
        service.open_profile(STRANGER, phrase=phrase)


def test_deleting_takes_its_name_from_everywhere_and_none_of_a_friends_games(service, sql):
    friends = short_game(service, GUEST, names=["Bo", None])
    service.claim(HOST, friends, service.link(GUEST, friends)["token"])
    hosted = with_guest(service, **SHORT, names=["Zephyr", None])
    joined = service.create(GUEST, {**SHORT, "seats": ["human"] * 2})
    service.join(HOST, joined["code"], "Zephyr")
    service.start(GUEST, joined["id"])
    service.enter_challenge(HOST, service.make_challenge(GUEST, entries=[{"text": "otter"}])["id"], "Zephyr")
    crew = service.make_crew(HOST, "Herons", None, "Zephyr")["id"]
    service.join_crew(GUEST, crew, service.crew_link(HOST, crew)["token"], "Bo")
    service.crew_challenge(HOST, crew)
    finish(service, service.crew_game(HOST, crew, **SHORT)["id"], (HOST, GUEST))
    kept = listed(service, GUEST)
    service.delete_profile(HOST)
    assert "zephyr" not in str(stored(sql)).lower()
    assert listed(service, GUEST) == kept
    names = [[seat["name"] for seat in service.show(GUEST, table)["seats"]] for table in (hosted, friends)]
    assert (names[0], names[1][0]) == (["Player 1", "Guest"], "Bo")


def test_a_finished_challenge_is_exported_as_a_result_and_once_it_closes_as_a_game(service):
    challenge = service.make_challenge(GUEST, entries=[{"text": "otter"}], title="Week 1", words=1)["id"]
    finish(service, service.enter_challenge(HOST, challenge, "Ann")["id"])
    packed = service.export_all(HOST)
    assert (packed["unfinished"], packed["sealed"]) == (0, 1)
    assert [each["title"] for each in json.loads(packed["part"])["challenges"]] == ["Week 1"]
    service.close_challenge(GUEST, challenge)
    assert service.import_all(PHONE, *parts_of(service, HOST))["games"] == 1
    assert service.games(PHONE)["games"][0]["headline"] == service.games(HOST)["games"][0]["headline"]


def test_a_list_travels_with_its_language(service, sql):
    sql.put_word_list(key_hash(HOST), WordList("0" * 20, "Mots", 1, "fr", True), '[{"text":"été"}]')
    service.import_all(PHONE, *parts_of(service, HOST))
    assert [kept[1:] for kept in sql.word_lists(key_hash(PHONE))] == [("Mots", 1, "fr", True)]


def test_the_host_makes_a_link_back_into_a_profile(service, database):
    table = with_guest(service, **SHORT)
    service.edit_profile(HOST, name="Ann")
    service.edit_profile(TABLET, name="ann")

    def run(*arguments):
        return CliRunner().invoke(link.command, [*arguments, "--database", database])

    assert sorted(line.split()[-1] for line in run().stdout.splitlines()) == ["Ann", "Guest", "ann"]
    assert "Several players" in run("Ann").stderr
    assert "No player" in run("Zed").stderr
    for wanted, key in ("guest", PHONE), (service.profile(HOST)["id"][:8], STRANGER):
        address, _, token = run(wanted, "--address", "https://boat.test/").stdout.strip().rpartition("/")
        assert address == "https://boat.test/#/profile/open"
        assert len(service.open_profile(key, token)["devices"]) == 2
    assert [service.show(key, table)["seat"] for key in (STRANGER, PHONE)] == [0, 1]


def test_other_servers_are_signalled_when_a_key_loses_its_seats(service, sql):
    table, other, cluster = with_guest(service, **SHORT), Service(sql), Cluster(sql.database)
    join(service, PHONE)
    assert (cluster.signals(), cluster.signals()) == ({KEYS_LOST}, set())
    for _ in range(2):
        other.show(PHONE, table)
    other.review_keys(lost=False)
    assert other.vouches_for(key_hash(PHONE), table)
    service.sign_out(HOST, device(service, PHONE))
    other.review_keys(lost=KEYS_LOST in cluster.signals())
    assert not other.vouches_for(key_hash(PHONE), table)
