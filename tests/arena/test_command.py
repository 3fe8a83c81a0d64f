"""``tenfold arena``, run as a user runs it."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tenfold import IllegalMove
from tenfold.phase10 import Game
from tests.support.pages import example

# Like the installed command, -P leaves the current folder off the import path.
COMMAND = [sys.executable, "-P", "-m", "tenfold", "arena"]

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs process groups and pseudo-terminals")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copy(Path(__file__).with_name("user_bots.py"), tmp_path / "mine.py")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def arena(line):
    return subprocess.run([*COMMAND, *shlex.split(line)], capture_output=True, encoding="utf-8", timeout=300)


def report(line):
    run = arena(f"{line} --json")
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def complaint(line):
    run = arena(line)
    assert (bool(run.returncode), run.stdout) == (True, "")
    assert run.stderr.removesuffix("\n").isprintable()
    return run.stderr


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_seed_gives_one_result_for_any_jobs():
    line = "hard easy mine:Seeded mine:stateful mine:factory mine:uncopyable --games 18 --phases 1"
    reports = [report(f"{line} --seed {seed} --jobs {jobs}") for seed, jobs in [(1, 1), (1, 2), (2, 1)]]
    for row in (row for found in reports for row in found["bots"]):
        times = row.pop("decision_ms")
        assert 0 < times["p99"] <= times["max"] >= times["mean"] > 0
        assert row["interval"][0] <= row["win_rate"] <= row["interval"][1]
    assert reports[0] == reports[1]
    assert reports[0]["bots"] != reports[2]["bots"]
    assert sum(row["wins"] for row in reports[0]["bots"]) == pytest.approx(18)


def test_each_deal_is_played_from_every_seat_and_shared_wins_are_split():
    # Twins that use no chance can only come out level if each gets the other's cards.
    found = report("""mine:Idle mine:Idle mine:Idle --games 40 --rules '{"hands": 1}' --jobs 1 --seed 1""")
    assert (found["games"], found["deals"], found["options"]["hands"]) == (42, 14, 1)
    assert [row["wins"] for row in found["bots"]] == [14, 14, 14]


def test_a_game_that_nobody_finishes_is_stopped():
    run = arena("mine:Idle mine:Idle --games 2 --max-hands 3 --seed abc")
    assert "2 games of 3.0 hands on average" in run.stdout
    assert "Seed: abc" in run.stdout
    assert "Stopped after 3 hands, with no winner: 2." in run.stdout
    assert (run.stdout.count(" 0.0% to "), run.stderr) == (2, "")


@pytest.mark.parametrize("jobs", [1, 2])
def test_what_a_bot_prints_stays_out_of_the_json(jobs):
    assert report(f"mine:Chatty normal --games 4 --phases 1 --jobs {jobs}")["games"] == 4


def test_an_illegal_move_comes_with_a_record_that_reproduces_it(folder):
    said = {complaint(f"normal mine:Cheat --seed 1 --jobs {jobs}") for jobs in (1, 2)}
    (path,), (line,) = folder.glob("arena-fault-*.json"), said
    assert "mine:Cheat" in line
    assert "“take”, which is illegal: A Skip is never taken" in line
    assert path.name in line
    game = Game.from_record(path.read_text(encoding="utf-8"))
    fault = json.loads(path.read_text(encoding="utf-8"))["fault"]
    assert game.to_move == fault["seat"]
    with pytest.raises(IllegalMove, match="never taken"):
        game.play(fault["move"])


def test_an_exception_comes_with_its_place_and_a_record():
    run = arena("mine:Crash normal --seed 1 --jobs 1 --json")
    answer = json.loads(run.stdout)
    assert run.returncode == 1
    assert "raised KeyError" in answer["error"]
    assert "(mine.py, line " in run.stderr
    game = Game.from_record(answer["record"])
    assert "W" in game.view(game.to_move).hand
    assert "in choose" in json.loads(answer["record"])["fault"]["traceback"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("hard", "Name 2 to 6 bots"),
        ("easy " * 7, "Name 2 to 6 bots"),
        ("hard easy --game chess", "must be one of ten-locks, portholes"),
        ("hard easy --game towpath --phases 2", "cannot hold “phases”"),
        ("hard hard --ladder", "once"),
        ("hard expert", "“expert” is not a bot"),
        ("hard nowhere:Bot", "No module named 'nowhere'"),
        ("hard mine:Nobody", "no attribute 'Nobody'"),
        ("hard mine:os", "is not a bot"),
        ("hard mine:function", "did not give a bot with choose(view)"),
        ("hard broken:Bot", "SyntaxError"),
        ("hard easy --games 0", "--games"),
        ("hard easy --rules skips", "must be JSON"),
        ("""hard easy --rules '{"players": 3}'""", "cannot hold “players”"),
        ("""hard easy --rules '{"skips": 3}'""", "The rule for Skips"),
        ("mine:Mute easy --jobs 1", "A move must be text"),
        ("mine:Garbled easy --jobs 1", "is not a move"),
        ("mine:Quit easy --jobs 1", "raised SystemExit"),
        ("mine:Die easy --jobs 2", "A process died"),
    ],
)
def test_a_mistake_gets_one_clear_line(line, reason, folder):
    (folder / "broken.py").write_text("def (")
    assert reason in complaint(line)


@posix_only
@pytest.mark.parametrize(("jobs", "stop"), [(1, "ctrl-c"), (2, "ctrl-c"), (2, "kill")])
def test_stopping_leaves_no_process_behind_even_if_a_bot_hangs(jobs, stop, folder):
    line = [*COMMAND, "mine:Hang", "easy", "--jobs", str(jobs)]
    with subprocess.Popen(
        line,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background inherits an order to ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        try:
            until(lambda: len(list(folder.glob("hanging-*"))) == jobs)
            if stop == "kill":
                run.kill()
            else:
                os.killpg(run.pid, signal.SIGINT)
            # The pipe closes only when every process that shares it has ended.
            said = run.communicate(timeout=60)[1]
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
    if stop == "ctrl-c":
        assert (run.returncode, said) == (130, "Interrupted after 0 games.\n")


@posix_only
def test_a_terminal_shows_progress_and_ctrl_c_reports_the_games_so_far():
    screen, terminal = os.openpty()
    with subprocess.Popen(
        [*COMMAND, "normal", "easy", "--games", "1000000", "--phases", "1", "--json"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        os.close(terminal)
        try:
            shown = b""
            while b"normal wins" not in shown:
                shown += os.read(screen, 4096)
            run.send_signal(signal.SIGINT)
            found = json.loads(run.communicate(timeout=60)[0])
        finally:
            run.kill()
            os.close(screen)
    assert b"/1000000" in shown
    assert run.returncode == 130
    assert 0 < found["games"] < 1000000


def test_the_guides_bot_plays_towpath_and_climbs_a_ladder(folder):
    (folder / "mybot.py").write_text(example("programming.md", "class Tidy"), encoding="utf-8")
    line = "--game towpath --ladder mine:Eager mybot:Tidy normal/fox --games 6 --seed 1"
    line += """ --rules '{"goal": 8, "hands": 4}'"""
    found = report(f"{line} --jobs 1")
    assert (found["game"], found["games"], found["bots"][-1]["name"]) == ("towpath", 18, "mine:Eager")
    assert "3 mine:Eager" in arena(f"{line} --jobs 1").stdout


def test_peasouper_is_played_to_its_last_word():
    run = arena(
        """--game peasouper hard easy normal --games 3 --rules '{"match": 2}' --max-hands 2 --jobs 1"""
    )
    assert "3 games of 2.0 words" in run.stdout
    assert "Stopped" not in run.stdout
