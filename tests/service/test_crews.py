"""Who is in a crew, what it plays and how it stands, on both databases."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, date, datetime
from unittest.mock import Mock

import pytest
from sqlalchemy import select, update

from tenfold.match.catalog import KINDS
from tenfold.match.errors import NotAllowed
from tenfold.service import Service
from tenfold.service.crews import crew as crew_rules
from tenfold.service.crews import games, membership
from tenfold.service.errors import NotFound, StoreFailure
from tenfold.service.keys import new_token
from tenfold.store import open_store, schema
from tests.support.crews import ANN, BO, CAT, NEWCOMER, before, form, me, start, table_of, won_by
from tests.support.postgres import database, postgres  # noqa: F401
from tests.support.stores import scratch_store
from tests.support.tables import SHORT, carry, finish, listed, parts_of


@pytest.fixture
def store(database):  # noqa: F811
    with closing(open_store(database=database)) as opened:
        yield opened


@pytest.fixture
def crew(service):
    return form(service)


def keepers(service, crew, key):
    return [member["name"] for member in service.crew(key, crew)["members"] if member["keeper"]]


def refused(error, words, operation, *arguments, **named):
    with pytest.raises(error, match=words):
        operation(*arguments, **named)


def test_one_tap_seats_everyone_and_each_finds_the_game(service, crew):
    table = service.crew_game(BO, crew, "peasouper")["id"]
    for key, seat in (BO, 0), (ANN, 1), (CAT, 2):
        frame = service.show(key, table)
        assert (frame["status"], frame["seat"], frame["crew"]) == ("playing", seat, crew)
        assert listed(service, key) == [game["id"] for game in service.crew(key, crew)["games"]] == [table]
    assert [seat["name"] for seat in frame["seats"]] == ["Bo", "Ann", "Cat"]
    assert service.crews(CAT)["crews"][0]["names"] == ["Ann", "Bo", "Cat"]


@pytest.mark.parametrize("game", KINDS)
def test_a_crew_plays_and_watches_every_game(service, crew, game):
    table = start(service, crew, ANN, BO, game=game)
    assert [service.show(key, table)["watching"] for key in (ANN, BO, CAT)] == [False, False, True]


def test_standings_count_each_game_once_and_a_rematch_too(service, store, crew):
    won_by(service, crew, BO, CAT, ANN)
    table = won_by(service, crew, ANN, BO)
    finish(service, service.rematch(BO, table)["id"], (ANN, BO))
    with ThreadPoolExecutor(4) as pool:
        seen = list(pool.map(lambda _: table_of(Service(store), crew), range(4)))
    assert seen == [{"Ann": (3, 2, 2), "Bo": (3, 1, 2), "Cat": (1, 0, 1)}] * 4
    page = service.crew(ANN, crew)
    assert [row["rank"] for row in page["seasons"][0]["standings"]] == [1, 2, 3]
    ann, bo, cat = (member["id"] for member in page["members"])
    assert page["ahead"] == {ann: {bo: 2}, bo: {ann: 1, cat: 1}, cat: {ann: 1}}


def test_a_game_belongs_to_the_season_in_which_it_ended(service, store, crew):
    won_by(service, crew, BO, ANN)
    then = datetime(2020, 3, 31, 23, 59, tzinfo=UTC).timestamp()
    store.database.run(update(schema.states).values(updated=then))
    won_by(service, crew, ANN, BO)
    assert table_of(service, crew) == {"Ann": (1, 1, 1), "Bo": (1, 0, 0), "Cat": (0, 0, 0)}
    assert table_of(service, crew, season=1) == {"Bo": (1, 1, 1), "Ann": (1, 0, 0)}
    assert service.crew(ANN, crew)["seasons"][1]["title"] == "January to March 2020"


def test_a_win_by_a_stand_in_is_marked_and_scores_nothing(service, crew):
    options = {"hands": 1, "dusk": 1, "goal": 100, "head_start": [0, 50]}
    table = start(service, crew, ANN, BO, game="towpath", options=options)
    service.connect(BO, table)
    service.stand_in(ANN, table, 1)
    assert finish(service, table, (ANN,))["view"]["winners"] == [1]
    page = service.crew(CAT, crew)
    assert page["games"][0]["stood_in"] == [1]
    assert table_of(service, crew) == {"Ann": (1, 0, 1), "Bo": (1, 0, 0), "Cat": (0, 0, 0)}
    assert [row["stood_in"] for row in page["seasons"][0]["standings"]] == [0, 1, 0]


def test_a_game_that_someone_never_opened_gives_no_points(service, crew):
    table = start(service, crew, ANN, BO)
    service.stand_in(ANN, table, 1)
    finish(service, table, (ANN,))
    assert service.crew(CAT, crew)["games"][0]["absent"] == [1]
    assert set(table_of(service, crew).values()) == {(0, 0, 0)}


def test_a_daily_tells_only_who_has_played_until_you_have(service, crew):
    today = str(date.today())

    def play(key):
        word = {"game": "peasouper", "seats": ["human"], "options": {"daily": today}}
        ends = [service.start_daily_deal(key, today)["id"], service.create(key, word)["id"]]
        return [finish(service, table, (key,))["view"] for table in ends]

    deal, words = play(BO)
    hidden = [{"member": me(service, crew, BO), "score": None}]

    def dailies(key):
        shown = {each["game"]: each for each in service.crew(key, crew, today)["dailies"]}
        assert len(shown) == 4
        return shown["towpath"], shown["peasouper"]

    assert [(each["done"], each["results"]) for each in dailies(ANN)] == [(False, hidden)] * 2
    scores = [each["results"][0]["score"] for each in dailies(BO)]
    assert scores == [deal["miles"][0] - deal["miles"][1], words["scores"][0]]
    assert not any(each["results"] for each in service.crew(BO, crew, "2020-01-01")["dailies"])


@pytest.mark.parametrize("game", ["peasouper", "eureka"])
def test_each_language_has_its_own_try_and_standings_and_any_keeps_the_streak(service, crew, game):
    today = str(date.today())

    def daily(key, language):
        setup = {"game": game, "seats": ["human"], "options": {"daily": today, "language": language}}
        return service.create(key, setup)["id"]

    tries = [daily(BO, "es"), daily(BO, "fr")]
    assert all(finish(service, table, (BO,))["counted"] for table in tries)
    assert daily(BO, "es") == tries[0] != tries[1]
    finish(service, daily(ANN, "es"), (ANN,))
    shown = {
        each.get("language"): (each["done"], [result["score"] is not None for result in each["results"]])
        for each in service.crew(ANN, crew, today)["dailies"]
        if each["game"] == game
    }
    assert shown == {None: (False, []), "es": (True, [True, True]), "fr": (False, [False])}
    streaks = service.dailies(BO, today)[game]
    assert (streaks["streak"], streaks["today"]) == (1, "done")
    assert {each["language"] for each in streaks["recent"]} == {"es", "fr"}


def test_ten_locks_daily_is_scored_as_on_its_own_page(service, crew):
    today = str(date.today())
    finish(service, service.start_daily_deal(BO, today, game="phase10")["id"], (BO,))
    (shown,) = (each for each in service.crew(BO, crew, today)["dailies"] if each["game"] == "phase10")
    result = service.daily_deal(BO, today, game="phase10")["result"]
    assert shown["results"][0]["score"] == result["rival_points"] - result["points"]


def test_a_crews_challenge_is_for_members_and_secret_from_whoever_set_it(service, crew):
    challenge = service.crew_challenge(ANN, crew)["id"]
    words = finish(service, service.enter_challenge(BO, challenge)["id"], (BO,))["view"]["results"]
    assert [row["name"] for row in service.crew(BO, crew)["challenges"][0]["standings"]] == ["Bo"]
    (shown,) = service.crew(ANN, crew)["challenges"]
    assert (shown["players"], shown["standings"], len(words)) == (1, None, 5)
    refused(NotAllowed, "maker", service.challenge_results, ANN, challenge)
    refused(NotAllowed, "not in this crew", service.enter_challenge, NEWCOMER, challenge, "Zed")


def test_a_crews_challenge_has_the_words_of_the_language_asked_for(service, crew):
    challenge = service.crew_challenge(ANN, crew, language="pt-BR")["id"]
    assert service.show(BO, service.enter_challenge(BO, challenge)["id"])["view"]["language"] == "pt-BR"


def test_keepers_alone_change_the_crew_and_there_is_always_one(service, crew):
    ann, bo, cat = (me(service, crew, key) for key in (ANN, BO, CAT))
    table = start(service, crew, ANN, CAT)
    for operation, *arguments in (
        (service.edit_crew, "Ours"),
        (service.crew_link, True),
        (service.edit_member, bo, None, True),
        (service.edit_member, cat, "Kit"),
        (service.remove_member, cat),
        (service.return_link, cat),
        (service.call_off, table),
        (service.crew_seat_link, table, cat),
    ):
        refused(NotAllowed, "Only a keeper", operation, BO, crew, *arguments)
    refused(ValueError, "needs a keeper", service.edit_member, ANN, crew, ann, keeper=False)
    service.edit_member(ANN, crew, cat, keeper=True)
    service.edit_member(ANN, crew, ann, keeper=False)
    service.edit_crew(CAT, crew, "The Otters", {"colour": "teal"})
    assert (keepers(service, crew, BO), service.crew(BO, crew)["name"]) == (["Cat"], "The Otters")
    service.remove_member(CAT, crew, cat)
    assert keepers(service, crew, BO) == ["Ann"]
    service.delete_profile(ANN)
    assert keepers(service, crew, BO) == ["Bo"]
    assert "Ann" not in json.dumps([service.crew(BO, crew), service.games(BO), service.show(BO, table)])
    service.crew_challenge(BO, crew)
    service.delete_profile(BO)
    for table in schema.crews, schema.members, schema.crew_games, schema.challenges:
        assert not service._store.database.read(select(table))


def test_the_link_lasts_until_it_is_replaced_and_only_its_hash_is_stored(service, store, crew):
    tokens = [service.crew_link(key, crew)["token"] for key in (ANN, ANN, BO)]
    assert tokens[0] == tokens[1]
    assert service.crew_invitation(NEWCOMER, crew, tokens[2])["names"] == ["Ann", "Bo", "Cat"]
    fresh = service.crew_link(ANN, crew, True)["token"]
    for token in *tokens, new_token():
        refused(NotFound, "no longer works", service.crew_invitation, NEWCOMER, crew, token)
        refused(NotFound, "no longer works", service.join_crew, NEWCOMER, crew, token, "Dee")
    refused(ValueError, "let you back in", service.join_crew, NEWCOMER, crew, fresh, " ann ")
    service.join_crew(NEWCOMER, crew, fresh, "Dee")
    assert fresh not in str(store.database.read(select(schema.crews)))


def test_a_removed_member_is_shut_out_and_the_others_play_on(service, crew):
    done, table = won_by(service, crew, BO, ANN), start(service, crew, ANN, BO)
    watched, challenge = start(service, crew, ANN, CAT), service.crew_challenge(ANN, crew)["id"]
    bo, token = me(service, crew, BO), service.crew_link(BO, crew)["token"]
    assert service.connect(BO, table)["legal"]
    service.remove_member(ANN, crew, bo)
    for operation, *arguments in (
        (service.crew, crew),
        (service.show, table),
        (service.show, watched),
        (service.challenge, challenge),
        (service.rematch, done),
        (service.crew_invitation, crew, token),
        (service.join_crew, crew, token, "Bob"),
    ):
        refused(NotAllowed, None, operation, BO, *arguments)
    assert service.crews(BO) == {"crews": []}
    assert finish(service, table, (ANN,))["seats"][1]["stand_in"]
    service.join_crew(BO, crew, service.return_link(ANN, crew, bo)["token"])
    assert table_of(service, crew, BO)["Bo"] == (2, 1, 1)


def test_another_server_takes_no_move_from_a_removed_member_and_makes_them_no_link(service, store, crew):
    table, other = start(service, crew, ANN, BO), Service(store)
    version = [other.show(BO, table) for _ in range(2)][-1]["version"]
    service.remove_member(ANN, crew, me(service, crew, BO))
    refused(NotAllowed, "no seat", other.move, BO, table, "deal", version)
    refused(NotAllowed, "no seat", other.link, BO, table)


def test_a_removal_that_is_cut_off_can_be_made_again(service, store, crew, monkeypatch):
    table, bo = start(service, crew, ANN, BO), me(service, crew, BO)
    with monkeypatch.context() as crash:
        crash.setattr(store, "append", Mock(side_effect=StoreFailure))
        refused(StoreFailure, None, service.remove_member, ANN, crew, bo)
    service.remove_member(ANN, crew, bo)
    refused(NotAllowed, "no seat", service.show, BO, table)
    assert sum("no longer in the crew" in line for line in service.show(ANN, table)["log"]) == 1


def test_someone_who_lost_everything_is_let_back_in_with_standings_and_seats(service, crew, monkeypatch):
    done, table, bo = won_by(service, crew, BO, ANN), start(service, crew, ANN, BO), me(service, crew, BO)
    token = service.return_link(ANN, crew, bo)["token"]
    assert (
        service.crew(CAT, crew)["news"][0].items() >= {"what": "invited", "who": "Ann", "whom": "Bo"}.items()
    )
    refused(NotAllowed, "in the crew already", service.join_crew, ANN, crew, token)
    with monkeypatch.context() as later:
        later.setattr(time, "time", lambda now=time.time(): now + membership.RETURN_SECONDS + 1)  # noqa: B008
        refused(NotFound, "no longer works", service.join_crew, NEWCOMER, crew, token)
    assert service.crew_invitation(NEWCOMER, crew, token)["returning"] == "Bo"
    service.join_crew(NEWCOMER, crew, token)
    assert (me(service, crew, NEWCOMER), table_of(service, crew, NEWCOMER)["Bo"]) == (bo, (1, 1, 1))
    assert listed(service, NEWCOMER) == [table]
    refused(NotFound, "no longer works", service.join_crew, new_token(), crew, token)
    refused(NotAllowed, "crew has changed", service.rematch, BO, done)
    again = service.rematch(ANN, done)["id"]
    assert not service.show(NEWCOMER, again)["watching"]
    for shut in table, again:
        refused(NotAllowed, "no seat", service.show, BO, shut)


def test_a_removed_keepers_links_all_die_and_so_does_the_crews(service, crew):
    ann, bo, cat = (me(service, crew, key) for key in (ANN, BO, CAT))
    service.edit_member(ANN, crew, bo, keeper=True)
    done = won_by(service, crew, BO, CAT)
    again, table = service.rematch(BO, done)["id"], start(service, crew, ANN, CAT)
    doors = [service.return_link(BO, crew, ann), service.crew_link(BO, crew), service.crew_link(ANN, crew)]
    seats = {table: service.crew_seat_link(BO, crew, table, cat), again: service.link(BO, again, seat=1)}
    service.remove_member(ANN, crew, bo)
    for door in doors:
        refused(NotFound, "no longer works", service.join_crew, NEWCOMER, crew, door["token"], "Bob")
    for game, link in seats.items():
        refused(NotFound, "no longer works", service.claim, NEWCOMER, game, link["token"])
    # The finished game is still his, but leads to no seat in its rematch.
    service.claim(NEWCOMER, done, service.link(BO, done)["token"])
    assert (listed(service, NEWCOMER), keepers(service, crew, CAT)) == ([done], ["Ann"])


def test_a_member_who_is_removed_as_a_game_starts_has_no_seat(service, store, crew, monkeypatch):
    bo, other = me(service, crew, BO), Service(store)
    before(monkeypatch, store, "add_table", lambda: other.remove_member(ANN, crew, bo))
    table = service.crew_game(CAT, crew, **SHORT)["id"]
    refused(NotAllowed, "no seat", service.show, BO, table)
    assert [seat["stand_in"] for seat in service.show(CAT, table)["seats"]] == [False, False, True]


def test_of_two_keepers_who_remove_each_other_one_stays_with_their_seat(service, store, crew, monkeypatch):
    ann, bo, other = me(service, crew, ANN), me(service, crew, BO), Service(store)
    service.edit_member(ANN, crew, bo, keeper=True)
    table = start(service, crew, ANN, BO, CAT)
    before(monkeypatch, store.crews, "editing", lambda: other.remove_member(BO, crew, ann))
    refused(NotAllowed, "not in this crew", service.remove_member, ANN, crew, bo)
    assert (listed(service, ANN), listed(service, BO), keepers(service, crew, CAT)) == ([], [table], ["Bo"])
    assert [seat["stand_in"] for seat in service.show(BO, table)["seats"]] == [True, False, False]


def test_a_crew_gets_a_keeper_again_only_if_none_is_seen_for_a_week(service, crew, monkeypatch):
    def wait(days):
        later = time.time() + days * 24 * 3600
        monkeypatch.setattr(time, "time", lambda: later)

    service.ask_to_keep(CAT, crew)
    service.crews(ANN)
    wait(8)
    assert (service.crew(CAT, crew)["keeper_due"], keepers(service, crew, CAT)) == (None, ["Ann"])
    service.ask_to_keep(BO, crew)
    wait(6)
    assert keepers(service, crew, BO) == ["Ann"]
    wait(1)
    assert keepers(service, crew, CAT) == ["Ann", "Bo"]
    ann = service.crew(BO, crew)["members"][0]["id"]
    service.join_crew(NEWCOMER, crew, service.return_link(BO, crew, ann)["token"])
    assert me(service, crew, NEWCOMER) == ann


def test_someone_who_rejoined_under_another_name_gets_back_their_challenge_and_daily(service, crew):
    today, bo, challenge = str(date.today()), me(service, crew, BO), service.crew_challenge(ANN, crew)["id"]
    entry = service.enter_challenge(BO, challenge)["id"]
    word = {"game": "peasouper", "seats": ["human"], "options": {"daily": today}}
    daily = finish(service, service.create(BO, word)["id"], (BO,))["id"]
    service.join_crew(NEWCOMER, crew, service.crew_link(ANN, crew)["token"], "Bo again")
    both = start(service, crew, NEWCOMER, BO, ANN)
    token = service.return_link(ANN, crew, bo)["token"]
    assert (
        service.crew_invitation(NEWCOMER, crew, token).items()
        >= {"member": "Bo again", "returning": "Bo"}.items()
    )
    assert service.join_crew(NEWCOMER, crew, token)["names"] == ["Ann", "Bo", "Cat"]
    assert (service.enter_challenge(NEWCOMER, challenge)["id"], service.create(NEWCOMER, word)["id"]) == (
        entry,
        daily,
    )
    assert [
        row["member"] for each in service.crew(CAT, crew, today)["dailies"] for row in each["results"]
    ] == [bo]
    assert [seat["stand_in"] for seat in service.show(NEWCOMER, both)["seats"]] == [False, True, False]


def test_a_seat_cannot_be_moved_away_from_its_member(service, crew):
    refused(NotAllowed, "stays with its member", service.link, BO, start(service, crew, ANN, BO), True)


def test_a_keeper_with_no_seat_gives_a_fresh_link_in_sight_of_all(service, crew):
    table = start(service, crew, BO, CAT)
    token = service.crew_seat_link(ANN, crew, table, me(service, crew, CAT))["token"]
    frame = service.show(BO, table)
    assert (frame["log"][-1], frame["seats"][1]["relinked"]) == ("Ann made a fresh link to Cat’s seat.", True)
    assert service.crew(BO, crew)["news"][0]["what"] == "relinked"
    assert service.claim(NEWCOMER, table, token)["seat"] == 1
    refused(NotAllowed, "not in this crew", service.crew, NEWCOMER, crew)


def test_a_game_that_is_called_off_is_not_scored(service, crew):
    table = start(service, crew, BO, CAT)
    service.call_off(ANN, crew, table)
    finish(service, table, (BO, CAT))
    assert set(table_of(service, crew).values()) == {(0, 0, 0)}


def test_two_members_whose_profiles_merge_become_one(service, crew):
    won_by(service, crew, BO, CAT)
    won_by(service, crew, ANN, CAT)
    service.open_profile(ANN, service.profile_link(BO)["token"], merge=True)
    service.open_profile(NEWCOMER, service.profile_link(CAT)["token"])
    assert table_of(service, crew, NEWCOMER) == {"Ann": (2, 2, 2), "Cat": (2, 0, 0)}
    assert (keepers(service, crew, BO), len(service.crews(BO)["crews"])) == (["Ann"], 1)
    assert service.crew(BO, crew)["ahead"][me(service, crew, BO)] == {me(service, crew, CAT): 2}
    assert len(service.show(BO, service.crew_game(BO, crew, "towpath")["id"])["seats"]) == 2


def test_the_file_of_everything_has_the_standings_and_an_import_scores_nothing_twice(service, crew):
    won_by(service, crew, BO, ANN)
    parts = parts_of(service, BO)
    (packed,) = json.loads(parts[0])["crews"]
    assert (packed["name"], packed["seasons"][0]["standings"][0]["name"]) == ("The Herons", "Bo")
    assert carry(parts, Service(scratch_store()), BO) == carry(parts, service, CAT) == (1, 0)
    assert table_of(service, crew)["Bo"] == (1, 1, 1)


def test_limits_and_bad_input_are_named(service, crew, monkeypatch):
    monkeypatch.setattr(crew_rules, "MAX_MEMBERS", 3)
    monkeypatch.setattr(membership, "MAX_CREWS", 1)
    monkeypatch.setattr(games, "MAX_RUNNING", 1)
    token, daily = service.crew_link(ANN, crew)["token"], {"daily": "2027-01-01"}
    for words, operation, *arguments in (
        ("3 members at most", service.join_crew, NEWCOMER, crew, token, "Dee"),
        ("1 crews at most", service.make_crew, BO, "Another", None, "Bo"),
        ("30 characters", service.make_crew, NEWCOMER, "x" * 31, None, "Dee"),
        ("crew's name", service.make_crew, NEWCOMER, "\u3164", None, "Dee"),
        ("20 characters", service.make_crew, NEWCOMER, "Ours", None, "x" * 21),
        ("“emblem” must be one of", service.make_crew, NEWCOMER, "Ours", {"emblem": "skull"}, "Dee"),
        ("seats 2 to 6", service.crew_game, ANN, crew, "towpath", []),
        ("players", service.crew_game, ANN, crew, "eureka"),
        ("choose the deal", service.crew_game, ANN, crew, "towpath", None, {"seed": 1}),
        ("daily", service.crew_game, ANN, crew, "peasouper", None, daily),
        ("no such member", service.crew_game, ANN, crew, "towpath", ["0" * 20]),
    ):
        refused(ValueError, words, operation, *arguments)
    start(service, crew, ANN, BO)
    refused(ValueError, "1 games going on", start, service, crew, ANN, BO)
