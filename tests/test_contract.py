"""What every game of the catalogue promises, at every number of players that it takes."""

import ast
import json
import random
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from rich.console import Console

import tenfold
from tenfold import IllegalMove
from tenfold.cli import tenfold as command
from tenfold.cli.games import screen_for
from tenfold.core.game import LEVELS
from tenfold.core.kind import Choice, Played, Target
from tenfold.match import records
from tenfold.match.catalog import KINDS, command_name, kind_called
from tenfold.match.frames import frame, summary
from tenfold.match.match import Match
from tenfold.match.setup import MAX_SEATS, read_setup
from tenfold.match.shapes import Frame, Summary
from tenfold.terminal.screen import WIDTH
from tests.support.tallies import statistics

SEED = "a seed that no view may show"
MOVES = 120
#: Listed bare, since the player supplies the rest.
PLACEHOLDERS = {"guess", "hail"}
NONSENSE = ["", "fly", "draw draw 99", "take 99", "discard", "\0", "x" * 500, None, 7]


def takes(kind, players):
    try:
        kind.start({"players": players}, SEED)
    except ValueError:
        return False
    return True


TABLES = [
    pytest.param(kind, players, id=f"{kind.name}-{players}")
    for kind in KINDS.values()
    for players in range(1, MAX_SEATS + 1)
    if takes(kind, players)
]
every_table = pytest.mark.parametrize(("kind", "players"), TABLES)


def positions(kind, players, moves=MOVES):
    """A game before each move. Most are a computer's, so that it gets somewhere, and the rest random."""
    game, chance = kind.start({"players": players}, SEED), random.Random(players)
    bots = [kind.bot(level, 1) for level in LEVELS[:2]]
    while not game.over and len(game.moves) < moves:
        yield game
        listed = [move for move in game.legal_moves() if move not in PLACEHOLDERS]
        if game.to_move is None or (listed and chance.random() < 0.1):
            game.play(chance.choice(listed))
        else:
            game.play(chance.choice(bots).choose(game.view(game.to_move)))


def views(game):
    return [game.view(seat).as_dict() for seat in range(game.players)]


def plain(data):
    return json.loads(json.dumps(data)) == data


@every_table
def test_listed_moves_are_taken_and_refused_ones_change_nothing(kind, players):
    chance, heard = random.Random(1), []
    for game in positions(kind, players):
        legal, before = game.legal_moves(), (game.record(), views(game))
        assert len(set(legal)) == len(legal) > 0
        move = chance.choice(legal)
        if move not in PLACEHOLDERS:
            twin = game.copy()
            twin.play(f"  {move.upper().replace(' ', '  ')} ")
            assert twin.moves[-1] == move
        heard.append(move)
        for wrong in (chance.choice(NONSENSE), chance.choice(heard)):
            twin = game.copy()
            try:
                twin.play(wrong)
            except IllegalMove as refusal:
                cause = str(refusal)
            else:
                assert wrong not in NONSENSE
                continue
            assert cause.endswith((".", "?", "”"))
            assert (twin.record(), views(twin)) == before
        assert (game.record(), views(game)) == before


@every_table
def test_views_and_moves_are_plain_data_that_stay_as_they_were(kind, players):
    kept = []
    for game in positions(kind, players):
        seat = len(game.moves) % players
        view = game.view(seat)
        shown = [view.as_dict(), kind.aids(game, seat), kind.outcome(game), kind.headline(game)]
        assert plain(shown)
        assert SEED not in json.dumps([shown, game.sheet(), game.narrate("ABCDEF"[:players])])
        assert shown[0]["to_move"] == game.to_move
        kept.append((view, json.dumps(shown[0])))
        for move in game.legal_moves():
            choice = kind.move_data(game.view(game.to_move or 0), move)
            assert choice["move"] == move
            assert Choice.__required_keys__ <= choice.keys() <= Choice.__annotations__.keys()
            assert choice.get("target", {}).keys() <= Target.__annotations__.keys()
    assert all(json.dumps(view.as_dict()) == then for view, then in kept)


@every_table
def test_a_game_ends_and_its_record_is_the_same_game(kind, players):
    *_, game = positions(kind, players, moves=20_000)
    assert (game.over, game.to_move, game.legal_moves()) == (True, None, [])
    assert set(game.winners) <= set(range(players))
    assert game.winners or players == 1
    again = kind.from_record(game.record())
    assert (again.record(), views(again), again.sheet()) == (game.record(), views(game), game.sheet())
    with pytest.raises(ValueError, match="illegal"):
        kind.from_record(json.dumps({**json.loads(game.record()), "moves": [*game.moves, game.moves[0]]}))
    seats = ["human", *["easy"] * (players - 1)]
    assert plain(statistics(kind, [Played(0, seats, True, game.winners, kind.outcome(game))], "2027-01-31"))


@every_table
def test_every_level_and_the_hint_choose_a_legal_move_from_a_view(kind, players):
    for game in positions(kind, players, moves=60):
        if game.to_move is not None and len(game.moves) % 7 == 1:
            view, hint = game.view(game.to_move), kind.hint(game, game.to_move, "ABCDEF"[:players])
            assert hint.reason
            for level in LEVELS:
                game.copy().play(move := kind.bot(level, 1).choose(view))
                assert kind.bot(level, 1).choose(view) == move
            if hint.move not in PLACEHOLDERS:
                game.copy().play(hint.move)


@every_table
def test_a_match_is_framed_drawn_replayed_and_exported(kind, players):
    seats = ["human", *["easy"] * (players - 1)]
    match = Match(read_setup({"game": kind.name, "seats": seats, "options": {"seed": SEED}}))
    match.play_computers()
    screen, console, player = screen_for(kind.name), Console(width=WIDTH), kind.bot("normal", 1)
    while not match.game.over and match.version < MOVES:
        game, since = match.game, match.version
        match.move(0, game.legal_moves()[0] if game.to_move is None else player.choose(game.view(0)), since)
        told = frame(match, 0, since)
        assert Frame.__required_keys__ <= told.keys() <= Frame.__annotations__.keys()
        assert [choice["move"] for choice in told["choices"]] == told["legal"]
        assert all(step["did"]["move"] == step["move"] for step in told["steps"])
        if since % 3 == 0:
            assert len(console.render_lines(screen.draw(told))) <= 19
    assert Summary.__required_keys__ <= summary(match).keys() <= Summary.__annotations__.keys()
    again = Match(match.setup)
    again.replay(match.unsaved)
    assert frame(again, 0) == frame(match, 0)
    assert frame(records.load(records.export(match, 0)), 0)["view"] == frame(match, 0)["view"]


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_the_command_line_offers_a_game_by_its_title_and_finds_it_by_its_id_too(kind):
    def helped(*words):
        done = CliRunner().invoke(command, [*words, "--help"])
        assert done.exit_code == 0
        assert not re.search("Phase 10|Eureka|retired", done.output)
        return done.output

    with pytest.raises(ValueError, match=command_name(kind)):
        kind_called("chess")
    assert command_name(kind) in helped("play")
    assert command_name(kind) in helped("arena")
    for name in (kind.name, kind.title, command_name(kind)):
        assert kind_called(name) is kind
        assert "--against" in helped("play", name)


def test_nothing_but_the_catalogue_and_a_games_own_modules_names_it():
    # The journey is made of games, and the tools for writing bots need each game's own features.
    # Study and live rounds are ways of playing Peasouper.
    exempt, root = {"catalog", "journey", "arena", "env", "study", "rounds"}, Path(tenfold.__file__).parent
    naming = []
    for path in root.rglob("*.py"):
        parts = {*path.relative_to(root).parent.parts, *path.stem.split("_")}
        for node in [] if parts & exempt else ast.walk(ast.parse(path.read_bytes())):
            text = getattr(node, "module", None) or getattr(node, "value", None) or getattr(node, "name", "")
            if isinstance(node, ast.ImportFrom | ast.Constant | ast.alias) and isinstance(text, str):
                naming += [(str(path), name) for name in KINDS.keys() & set(text.split(".")) - parts]
    assert naming == []


@every_table
def test_a_step_and_the_lasting_part_make_the_whole_view(kind, players):
    for game in positions(kind, players, 12):
        view = game.view(0)
        assert kind.step_data(view, view) == kind.step_data(game.view(0), view)
        assert kind.step_data(view, view) | kind.lasting_data(view) == view.as_dict()


def scribble_on(data):
    for part in data.values() if isinstance(data, dict) else data:
        if isinstance(part, dict | list):
            scribble_on(part)
    data.clear()


@every_table
def test_changing_the_data_of_a_view_changes_no_other(kind, players):
    for game in positions(kind, players, 40):
        before = json.dumps(game.view(0).as_dict())
        scribble_on(game.view(0).as_dict())
        assert json.dumps(game.view(0).as_dict()) == before
