"""One damaged row costs one game at most."""

import pytest
from sqlalchemy import text

from tenfold.service import Service, status_of
from tests.support.tables import GUEST, HOST, carry, listed, parts_of, short_game


def spoil(sql, statement, table):
    sql.database.run(text(statement), {"id": table})
    return Service(sql)


@pytest.mark.parametrize("summary", ["''", "substr(summary, 1, 40)", "'null'", "'{}'", "'[1]'"])
def test_a_summary_is_made_again_from_the_log(service, sql, caplog, summary):
    table = short_game(service)
    before = service.games(HOST)["games"][0], service.statistics(HOST)
    service = spoil(sql, f"UPDATE states SET summary = {summary} WHERE table_id = :id", table)
    assert service.statistics(HOST) == before[1]
    assert {**service.games(HOST)["games"][0], "updated": 0} == {**before[0], "updated": 0}
    assert caplog.text.count(f"game {table} was damaged") == 1


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE tables SET setup = substr(setup, 1, 30) WHERE id = :id",
        "UPDATE tables SET setup = '[]' WHERE id = :id",
        "UPDATE log SET entries = '' WHERE table_id = :id AND version = 2",
        "UPDATE log SET entries = replace(entries, 'deal', 'draw') WHERE table_id = :id",
        "DELETE FROM log WHERE table_id = :id AND version = 2",
        "DELETE FROM log WHERE table_id = :id AND version > 2",
    ],
)
def test_a_damaged_setup_or_log_is_called_so_and_can_be_removed(service, sql, caplog, statement):
    table, sound = short_game(service), short_game(service)
    service = spoil(sql, statement, table)
    with pytest.raises(ValueError, match="This game is damaged") as refusal:
        service.show(HOST, table)
    assert status_of(refusal.value) == 410
    assert f"Game {table} is damaged" in caplog.text
    assert service.export_all(HOST)["left_out"] == 1
    service.remove(HOST, table)
    assert listed(service) == [sound]
    service = spoil(sql, "UPDATE states SET summary = '' WHERE table_id = :id", table)
    assert service.statistics(HOST)["towpath"]["games"] == 1


def test_a_damaged_word_list_costs_only_itself(service, sql):
    short_game(service)
    kept = service.save_list(HOST, "Week 1", [{"text": "otter"}])["id"]
    service = spoil(sql, "UPDATE word_lists SET entries = '[{' WHERE id = :id", kept)
    with pytest.raises(ValueError, match="This list is damaged"):
        service.create(HOST, {"game": "peasouper", "seats": ["human"], "list": kept})
    assert carry(parts_of(service, HOST), service, GUEST) == (1, 0)
