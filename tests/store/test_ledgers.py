"""A player's stored totals always say what their games do, and spare reading those games."""

import copy
import random
from contextlib import suppress
from datetime import date

import pytest
from sqlalchemy import update

from tenfold.core.tallies import RATED_GAMES
from tenfold.match.errors import NotAllowed
from tenfold.service import Conflict, Service
from tenfold.service.keys import key_hash
from tenfold.service.storage import GONE, Table
from tenfold.store.schema import ledgers
from tests.support.tables import GUEST, HOST, STRANGER, carry, finish, parts_of, play_out, short_game

TODAY = str(date.today())
WORDS = {"game": "peasouper", "seats": ["human"], "options": {"match": 1, "oil": 5}}


def home(service, key):
    return service.statistics(key, TODAY), service.dailies(key, TODAY), service.journey(key)


def afresh(sql):
    bare = copy.copy(sql)
    bare.ledgers = None
    return Service(bare)


def loose(sql, key):
    return {listed.id for listed in sql.ledgers.read(sql.owner(key_hash(key)))[1]}


def test_whatever_happens_to_a_players_games_their_figures_follow(sql, service):
    chance, keys = random.Random(3), [HOST, GUEST, STRANGER]

    def words(key, other):
        finish(service, service.create(key, WORDS)["id"], [key])

    def lock(key, other):
        list(play_out(service, service.start_level(key, "1-1")["id"], [key], moves=chance.choice([3, 999])))

    def hand_on(key, other):
        for game in service.games(key)["games"][-1:]:
            token = service.link(key, game["id"], chance.random() < 0.7)["token"]
            # The other may have imported a copy of it.
            with suppress(NotAllowed):
                service.claim(other, game["id"], token)

    events = [
        lambda key, other: short_game(service, key),
        lambda key, other: service.rate(key),
        lambda key, other: carry(parts_of(service, key), service, other),
        words,
        lock,
        hand_on,
    ]
    for event in [*events, *chance.choices(events, k=24)]:
        event(*chance.sample(keys, 2))
        assert [home(service, key) for key in keys] == [home(afresh(sql), key) for key in keys]
    played = service.statistics(HOST)
    assert (bool(played["towpath"]["games"]), bool(played["peasouper"]["missed"])) == (True, True)
    service.open_profile(GUEST, service.profile_link(HOST)["token"], merge=True)
    assert home(service, GUEST) == home(afresh(sql), HOST) != home(service, STRANGER)
    service.delete_profile(HOST)
    assert [home(service, key) for key in keys] == [home(afresh(sql), key) for key in keys]
    assert service.statistics(HOST)["towpath"]["games"] == 0


def test_only_games_that_may_yet_change_are_read_again(sql, service):
    short_game(service)
    told = sql.tables(key_hash(HOST))[0].summary
    copies = [f"{number:020x}" for number in range(RATED_GAMES + 5)]
    for table_id in copies:
        sql.add_table(Table(table_id, None, "{}"), [], told, {key_hash(HOST): 0})
    finish(service, service.create(HOST, WORDS)["id"])
    running = service.create(HOST, WORDS)["id"]
    assert service.statistics(HOST)["towpath"]["skill"]["waiting"] == RATED_GAMES
    assert loose(sql, HOST) == {running, *copies[5:]}
    assert service.statistics(HOST)["towpath"]["games"] == RATED_GAMES + 6


@pytest.mark.parametrize("damage", [lambda text: "", lambda text: text[:-9], lambda text: text + " "])
def test_a_damaged_ledger_is_made_again(sql, service, damage):
    finish(service, service.create(HOST, WORDS)["id"])
    before, (text, _) = home(service, HOST), sql.ledgers.read(key_hash(HOST))
    sql.database.run(update(ledgers).values(totals=damage(text)))
    assert home(service, HOST) == before
    assert sql.ledgers.read(key_hash(HOST)) == (text, [])


def test_a_ledger_is_refused_if_another_came_first_or_a_game_has_left(sql, service):
    owner, (first, second) = key_hash(HOST), [short_game(service) for _ in range(2)]
    sql.ledgers.write(owner, None, "one", [first])
    with pytest.raises(Conflict):
        sql.ledgers.write(owner, "none", "two", [second])
    assert loose(sql, HOST) == {second}
    sql.add_keys(second, {owner: GONE})
    with pytest.raises(Conflict):
        sql.ledgers.write(owner, None, "two", [first, second])
    assert sql.ledgers.read(owner) == (None, [])


def test_a_daily_is_found_by_its_name_and_follows_its_seat(sql, service):
    short_game(service)
    deal = service.start_daily_deal(HOST, TODAY)["id"]
    service.claim(GUEST, deal, service.link(HOST, deal)["token"])
    service.open_profile(HOST, service.profile_link(STRANGER)["token"], merge=True)
    for key in GUEST, STRANGER:
        assert [listed.id for listed in sql.tries(sql.owner(key_hash(key)), f"daily {TODAY}")] == [deal]
