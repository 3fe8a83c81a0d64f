"""Games played by the simulators that train ``hard``."""

import json
import shutil
import subprocess

import pytest

from training import rebuild


def told_games(game, count, folder):
    """With the shipped weights: for each game, its rules and then its deals, turns and scores."""
    if not shutil.which("gcc"):
        pytest.skip("gcc is not installed.")
    program = rebuild.build(game, folder, "-O0 -fno-strict-aliasing")
    rebuild.unship(game, program, folder / "weights")
    command = [program, "tell", folder / "weights", str(count)]
    found = []
    for told in map(json.loads, subprocess.check_output(command).splitlines()):
        if "rules" in told:
            found.append([])
        found[-1].append(told)
    return found
