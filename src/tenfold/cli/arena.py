"""``tenfold arena``: match Phase 10 bots against each other."""

import json
import math
import secrets
import sys
import tempfile
from contextlib import closing, redirect_stdout, suppress
from pathlib import Path

import click
from rich import box, progress
from rich.console import Console
from rich.table import Table

from tenfold.arena import pool
from tenfold.arena.deals import BotFault, Match
from tenfold.arena.entrants import new_bot
from tenfold.arena.standings import Standings
from tenfold.core import checks
from tenfold.core.chance import fingerprint, seed_text
from tenfold.core.game import Json
from tenfold.phase10.options import DEFAULTS, MAX_PLAYERS

_MAX_JOBS = 61 if sys.platform == "win32" else 1024
_INTERRUPTED = 130


@click.command("arena", context_settings={"show_default": True})
@click.argument("bots", nargs=-1)
@click.option("--games", type=click.IntRange(1, 10**9), default=200, help="Rounded up to whole deals.")
@click.option("--seed", help="The same seed gives the same result.  [default: a new one]")
@click.option("--jobs", type=click.IntRange(1, _MAX_JOBS), help="Processes to use.  [default: one a core]")
@click.option("--phases", type=click.IntRange(1, 10), default=10, help="The last phase.")
@click.option("--rules", metavar="JSON", help="""House rules, such as '{"skips": "next"}'.""")
@click.option("--max-hands", type=click.IntRange(1, 10_000), default=100, help="Stop a game this long.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(
    bots: tuple[str, ...],
    games: int,
    seed: str | None,
    jobs: int | None,
    phases: int,
    rules: str | None,
    max_hands: int,
    as_json: bool,
) -> None:
    """Match two to six Phase 10 bots, playing each deal from every seat.

    A bot is easy, normal, hard or your own pkg.module:name, as in

        tenfold arena mybot:Bot normal --games 1000
    """
    if not 2 <= len(bots) <= MAX_PLAYERS:
        raise click.UsageError(f"Name 2 to {MAX_PLAYERS} bots, as in: tenfold arena hard normal")
    try:
        seed = seed_text(secrets.token_hex(4) if seed is None else seed)
        options = {"phases": phases, **_house_rules(rules)}
        standings = Standings(Match(bots, math.ceil(games / len(bots)), seed, options, max_hands))
        # What a bot prints is no part of the report.
        with redirect_stdout(sys.stderr):
            finished = _run(standings, jobs or pool.cores())
    except BotFault as fault:
        if as_json:
            click.echo(json.dumps({"error": fault.message, "record": fault.record}, indent=2))
        raise click.ClickException(f"{fault.message} {_keep(fault.record)}") from None
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    if standings.games and as_json:
        click.echo(json.dumps(standings.as_dict(), indent=2))
    elif standings.games:
        _show(standings.as_dict())
    if not finished:
        click.echo(f"Interrupted after {standings.games:,} games.", err=True)
        raise click.exceptions.Exit(_INTERRUPTED)


def _house_rules(text: str | None) -> Json:
    try:
        rules = {} if text is None else json.loads(text)
    except (ValueError, RecursionError):
        raise ValueError("""--rules must be JSON, such as '{"skips": "next"}'.""") from None
    return dict(
        checks.fields(rules, "--rules", [key for key in DEFAULTS if key not in ("players", "phases")])
    )


def _run(standings: Standings, jobs: int) -> bool:
    """Play the match. False if Ctrl-C cut it short."""
    match = standings.match
    # Mistakes in the options or a bot's name show before any process starts.
    match.new_game(0)
    for name in match.bots:
        new_bot(name, 0)
    console = Console(stderr=True)
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn("games {task.description}", markup=False),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        auto_refresh=False,  # A drawing thread's time would count as the bots'.
        disable=not console.is_terminal,
    )
    task = bar.add_task("", total=match.deals * len(match.bots))
    with suppress(KeyboardInterrupt), bar, closing(pool.outcomes(match, jobs)) as outcomes:
        drawn = bar.get_time()
        for outcome in outcomes:
            standings.add(outcome)
            if bar.get_time() - drawn > 0.1:
                drawn, lead = bar.get_time(), f"· {match.bots[0]} wins {standings.rates[0].rate:.1%} ·"
                bar.update(task, completed=standings.games, description=lead, refresh=True)
        return True
    return False


def _keep(record: str) -> str:
    """Save a fault's record, and say where it is."""
    name = f"arena-fault-{fingerprint(record)[:8]}.json"
    for path in (Path(name), Path(tempfile.gettempdir(), name)):
        with suppress(OSError):
            path.write_text(record, encoding="utf-8")
            return f"The game up to that move is in {path}"
    return f"The game up to that move could not be saved, so here it is: {record}"


def _show(report: Json) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column("Bot", overflow="fold")
    for heading in ("Wins", "Win rate", "95% interval", "Mean ms", "p99 ms"):
        table.add_column(heading, justify="right", no_wrap=True)
    for row in report["bots"]:
        (low, high), times = row["interval"], row["decision_ms"]
        wins = f"{row['wins']:,.1f}".removesuffix(".0")
        rates = f"{row['win_rate']:.1%}", f"{low:.1%} to {high:.1%}"
        table.add_row(row["name"], wins, *rates, f"{times['mean']:.3f}", f"{times['p99']:.3f}")
    Console(markup=False, emoji=False, highlight=False).print(table)
    click.echo(
        f"\n{report['games']:,} games of {report['hands'] / report['games']:.1f} hands on average, "
        f"each deal from every seat. Seed: {report['seed']}"
    )
    if report["unfinished"]:
        click.echo(f"Stopped after {report['max_hands']:,} hands, with no winner: {report['unfinished']:,}.")
