"""Promises about the client's source, which need no browser."""

import re
from graphlib import TopologicalSorter

from tenfold.server.files import WEB

SCRIPTS = {path: path.read_text("utf-8") for path in WEB.rglob("*.js")}
SHELL = ("main.js", "router.js", "game", "net", "offline", "screens", "state", "ui")


def found(pattern, files):
    return [
        f"{path.relative_to(WEB)}: {match[0]}"
        for path, text in files.items()
        for match in re.finditer(pattern, text, re.MULTILINE)
    ]


def test_no_modules_import_each_other_in_a_circle():
    statement = re.compile(r'^(?:import|export)\s(?:[^;"]*\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)
    imports = {
        path.resolve(): {(path.parent / name).resolve() for name in statement.findall(text)}
        for path, text in SCRIPTS.items()
    }
    assert sum(map(len, imports.values())) > len(imports)
    assert set(TopologicalSorter(imports).static_order()) == set(imports)


def test_only_the_router_imports_the_list_of_games():
    assert [each.partition(":")[0] for each in found(r'^import .*games/index\.js"', SCRIPTS)] == ["router.js"]


def test_the_shell_names_no_game():
    shell = {path: text for path, text in SCRIPTS.items() if path.relative_to(WEB).parts[0] in SHELL}
    assert not found(r"(?i)towpath|peasouper|phase ?10|eureka", shell)


def test_no_module_awaits_at_its_top_level():
    # The formatter leaves only top-level statements unindented.
    assert not found(r"^(?![\s/*])(?:(?!=>|async ).)*\bawait\b.*", SCRIPTS)
