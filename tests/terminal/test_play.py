import json
import re
import shlex
import signal
import subprocess
import sys

import pytest

from tenfold.eureka import Game as Eureka
from tenfold.phase10 import Game
from tenfold.service import Service
from tests.support.phase10 import dealt
from tests.support.stores import scratch_store
from tests.support.tables import HOST
from tests.support.terminal import Terminal, run

COLOR = re.compile(rb"\x1b\[(?:[0-9]+;)*(?:3[0-8]|4[0-8]|9[0-7])[0-9;]*m")


@pytest.fixture
def play(tmp_path):
    return lambda game, *options: ("play", game, "--data", tmp_path, "--pace", 0, *options)


def exported(play, game, path):
    assert run(*play(game, "--export", path)).returncode == 0
    return path.read_text()


def imported(game, path):
    path.write_text(game.record())
    return "--import", path


def follow_hint(terminal):
    advice = re.search(r"Try “(.*?)”", terminal.type("hint").replace("\n", " "))
    terminal.type(advice[1] if advice else "")


def test_six_players_play_phase_10_to_the_end_by_its_hints(play, tmp_path):
    opponents = ["--against", "easy"] * 5
    with Terminal(*play("phase10", "--phases", 1, "--seed", 3, *opponents)) as terminal:
        while not terminal.ended:
            follow_hint(terminal)
        assert terminal.process.returncode == 0
        assert "Game over" in terminal.text
        assert "The seed was 3" in terminal.text
        assert COLOR.search(terminal.output)
    assert Game.from_record(exported(play, "phase10", tmp_path / "out.json")).over


def test_eureka_is_played_to_the_end_without_colour(play, tmp_path):
    game = Eureka(seed=1, words=["[red]hi[/]", "strawberry"], dice=[(3, 4), (4, 5), (4, 5), (4, 5)])
    with Terminal(*play("eureka", *imported(game, tmp_path / "in.json")), NO_COLOR="1") as terminal:
        assert "✓" in terminal.type("7")
        assert "The answer: [red]hi[/]" in terminal.type("guess wrong")
        assert "wrong -38" in terminal.type("scores")
        for line in ("", "", "open 9", "pass"):
            terminal.type(line)
        assert "would bankrupt you" in terminal.type("9" if "open 9" in terminal.text else "4")
        assert not terminal.ended
        terminal.type("no")
        terminal.type("4")
        terminal.type("yes")
        assert "Game over" in terminal.text
        assert not COLOR.search(terminal.output)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_game_goes_on_at_the_same_card(play, number):
    with Terminal(*play("phase10", "--seed", 1)) as terminal:
        terminal.type("")
        before = terminal.type("draw").split("\n")[:15]
        terminal.signal(number)
        assert b"Traceback" not in terminal.output
    with Terminal(*play("phase10")) as terminal:
        assert terminal.text.split("\n")[:15] == before


def test_people_who_share_a_keyboard_see_no_hand_until_it_is_passed(play):
    with Terminal(*play("phase10", "--against", "person", "--phase", "color_run 9")) as terminal:
        terminal.type("")
        while "Pass the keyboard" not in terminal.text:
            follow_hint(terminal)
        assert " ".join(terminal.text.split()) == "Pass the keyboard to Player 2. Press Enter to go on."
        assert "▸ Player 2" in terminal.type("")


def test_moves_come_from_a_pipe_in_either_notation(play, tmp_path):
    game = dealt("R3 G3 B3 R7 G7 B7 W S R1 R2", stock="R9")
    moves = "draw\nlay\nhit W\nhit R1\nhit W z\nhit w B\nundo\nhit W 0.0\nskip nobody\nskip ott\nquit\ndraw\n"
    result = run(*play("phase10", *imported(game, tmp_path / "in.json")), text=moves)
    assert result.returncode == 0
    assert result.stderr.splitlines() == [
        "tenfold: That card fits piles a and b. Name one: hit W a.",
        "tenfold: R1 fits no pile.",
        "tenfold: There is no pile “z”.",
        "tenfold: “nobody” doesn't name one player at this table.",
    ]
    assert "You skipped Otter." in result.stdout
    assert "\x1b" not in result.stdout
    *game_lines, _parting_command = result.stdout.splitlines()
    assert max(map(len, game_lines)) <= 80
    record = exported(play, "phase10", tmp_path / "out.json")
    assert json.loads(record)["moves"][3:] == ["hit W 0.0", "skip 1"]
    service = Service(scratch_store())
    assert service.show(HOST, service.load(HOST, record)["id"])["view"]["hand"] == ["R1", "R2", "R9"]


def test_a_terminal_that_is_not_utf8_still_plays(play):
    result = run(*play("eureka"), text="guess café\n", PYTHONIOENCODING="ascii")
    assert "The answer" in result.stdout
    assert result.stderr == ""


def test_saved_games_are_listed_and_chosen(play, tmp_path):
    words = tmp_path / "week.txt"
    words.write_text("strawberry\n")
    run(*play("eureka", "--words", words), text="guess strawberry\n")
    run(*play("eureka", "--match", 2))
    _, older = run(*play("eureka", "--saved")).stdout.splitlines()
    assert "The answer: strawberry" in run(*play("eureka", "--resume", older.split()[0])).stdout


def test_the_parting_command_opens_the_same_game(tmp_path):
    place = ("play", "eureka", "--data", tmp_path / "my games")
    run(*place, "--match", 7)
    run(*place, "--match", 8)
    newer, older = (row.split()[0] for row in run(*place, "--saved").stdout.splitlines())
    for game, title in [(newer, "Word 1 of 8"), (older, "Word 1 of 7")]:
        _, _, command = run(*place, "--resume", game).stdout.partition("Go on with: tenfold ")
        assert "--data" in command
        assert title in run(*shlex.split(command)).stdout


@pytest.mark.parametrize("option", [("--seed", 1), ("--guessing", "aloud")])
def test_the_daily_puzzle_refuses_options_that_it_would_ignore(play, option):
    result = run(*play("eureka", "--daily", *option))
    assert result.returncode != 0
    assert result.stderr == "tenfold: The daily puzzle has its own seed, and its guesses are typed.\n"


def test_closed_input_counts_as_empty(play):
    command = [sys.executable, "-m", "tenfold", *map(str, play("eureka"))]
    result = subprocess.run(["sh", "-c", '"$@" <&-', "sh", *command], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    assert "Saved." in result.stdout


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--phases", 11], "from 1 to 10"),
        (["--phase", "run 13"], "can't be made"),
        (["--resume", "zz"], "doesn't name one saved game"),
        (["--import", __file__], "not valid JSON"),
        (["--new", "--saved"], "Choose one of"),
        (["--export", "unused.json"], "no saved game"),
        (["--against", "expert"], "not one of"),
    ],
)
def test_a_mistake_is_one_line(play, options, cause):
    result = run(*play("phase10", *options))
    assert result.returncode != 0
    [line] = result.stderr.splitlines()
    assert cause in line


def test_an_export_warns_that_it_ends_the_counting_and_can_be_called_off(play, tmp_path):
    file = tmp_path / "game.json"
    with Terminal(*play("towpath")) as terminal:
        assert "Can't write" in terminal.type(f"export {tmp_path}/absent/game.json")
        assert "no longer count" in terminal.type(f"export {file}")
        terminal.type("no")
    assert not file.exists()
    first, second = (run(*play("towpath", "--export", path)) for path in (file, tmp_path / "again.json"))
    assert ("no longer count" in first.stderr, second.stderr) == (True, "")
    assert json.loads(file.read_text())["game"] == "towpath"
