import json
import re

from tests.support.phase10 import dealt
from tests.support.terminal import run


def play(tmp_path, *options, game="ten-locks", text=""):
    return run("play", game, "--data", tmp_path, *options, text=text)


def test_the_table_pictures_the_gaps_and_explains_what_cannot_be_done_yet(tmp_path):
    record = tmp_path / "game.json"
    record.write_text(dealt("R3 G3 B3 R7 G7 R1 R2 Y5 Y9 Y11", stock="B7", hands=1).record(), encoding="utf-8")
    done = play(tmp_path, "--import", record, text="lay\ndraw\nhit\nlay 2\nlay\nhit\n")
    assert re.search("R7 G7 ··.*lacks 1", done.stdout)
    assert done.stderr.splitlines() == [
        "tenfold: Draw a card, or take the top discard, first.",
        "tenfold: Lay down your phase before you hit.",
        "tenfold: That phase isn't one that you can lay now.",
        "tenfold: None of your cards fits a pile.",
    ]
    assert "You laid down" in done.stdout
    assert "tenfold play ten-locks" in done.stdout


def test_house_rules_and_random_phases_reach_the_record(tmp_path):
    play(tmp_path, "--random", 4, "--start", 1, "--start", 3, "--rival", "fox", "--skips", "next")
    play(tmp_path, "--export", tmp_path / "out.json")
    record = json.loads((tmp_path / "out.json").read_bytes())
    options = record["options"]
    assert (len(options["phase_list"]), options["start"], options["skips"]) == (4, [1, 3], "next")
    assert record["names"][1] == "Fox"


def test_a_daily_deal_is_played_once_and_goes_on_where_it_stopped(tmp_path):
    for game in ("ten-locks", "towpath"):
        assert "You drew from the stock" in play(tmp_path, "--daily", game=game, text="deal\ndraw\n").stdout
        assert "discard CARD" in play(tmp_path, "--daily", game=game).stdout
    assert "its own seed" in play(tmp_path, "--daily", "--phases", 2).stderr
