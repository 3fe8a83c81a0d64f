"""``tenfold arena``: match bots against each other."""

import json
import math
import secrets
import sys
import tempfile
from collections.abc import Sequence
from contextlib import closing, redirect_stdout, suppress
from itertools import combinations
from pathlib import Path

import click
from rich import box, progress
from rich.console import Console, NewLine
from rich.table import Table

from tenfold.arena import ladder, pool
from tenfold.arena.deals import BotFault, Match
from tenfold.arena.entrants import new_bot
from tenfold.arena.standings import Standings
from tenfold.cli.common import option, subcommand, tell
from tenfold.core.chance import fingerprint, seed_text
from tenfold.core.game import Json
from tenfold.core.messages import _, _n, joined
from tenfold.locale.terminal import say
from tenfold.match.catalog import KINDS, kind_called
from tenfold.match.setup import MAX_SEATS
from tenfold.processes import cores
from tenfold.rummy.kind import CardKind

_MAX_JOBS = 61 if sys.platform == "win32" else 1024
_INTERRUPTED = 130


@subcommand(
    "arena",
    _(
        "Match two to six bots, playing each deal from every seat.\n\nA bot is easy, normal, hard, "
        "a level and rival such as hard/fox, or your own pkg.module:name:\n\n    tenfold arena "
        "--game towpath mybot:Bot normal --games 1000"
    ),
    context_settings={"show_default": True},
)
@click.argument("bots", nargs=-1)
@option("--game", metavar="NAME", default="ten-locks", help=_("ten-locks, portholes, towpath or peasouper."))
@option("--ladder", "as_ladder", is_flag=True, help=_("Let every two bots meet, and rate them all."))
@option(
    "--games", type=click.IntRange(1, 10**9), default=200, help=_("In all, or for each pair of a ladder.")
)
@option("--seed", help=_("The same seed gives the same result.  [default: a new one]"))
@option("--jobs", type=click.IntRange(1, _MAX_JOBS), help=_("Processes to use.  [default: one a core]"))
@option("--phases", type=click.IntRange(1, 10), help=_("In Ten Locks, the last phase."))
@option("--rules", metavar="JSON", help=_("The game's options, such as '{\"goal\": 10}'."))
@option("--max-hands", type=click.IntRange(1, 10_000), default=100, help=_("Stop a game this long."))
@option("--json", "as_json", is_flag=True, help=_("Print the result as JSON."))
def command(
    bots: tuple[str, ...],
    game: str,
    as_ladder: bool,
    games: int,
    seed: str | None,
    jobs: int | None,
    phases: int | None,
    rules: str | None,
    max_hands: int,
    as_json: bool,
) -> None:
    most = ladder.MAX_BOTS if as_ladder else MAX_SEATS
    if not 2 <= len(bots) <= most:
        raise click.UsageError(
            _("Name 2 to {most} bots, as in: tenfold arena --game towpath hard normal", most=most)
        )
    if as_ladder and len(set(bots)) < len(bots):
        raise click.UsageError(_("Name each bot of a ladder once."))
    kind = kind_called(game)
    seed = seed_text(secrets.token_hex(4) if seed is None else seed)
    chosen = _house_rules(rules) | ({} if phases is None else {"phases": phases})

    def meeting(names: tuple[str, ...], seed: str) -> Standings:
        return Standings(Match(kind.name, names, math.ceil(games / len(names)), seed, chosen, max_hands))

    # Each pair has deals of its own, so that their results are independent.
    pairs = combinations(range(len(bots)), 2) if as_ladder else ()
    met = {(a, b): meeting((bots[a], bots[b]), f"{seed} {a} {b}") for a, b in pairs}
    meetings = list(met.values()) or [meeting(bots, seed)]
    try:
        # What a bot prints is no part of the report.
        with redirect_stdout(sys.stderr):
            finished = _run(meetings, jobs or cores())
    except BotFault as fault:
        if as_json:
            click.echo(json.dumps({"error": fault.message, "record": fault.record}, indent=2))
        raise ValueError(joined([fault.message, _keep(fault.record)])) from None
    played = sum(standings.games for standings in meetings)
    if all(standings.games for standings in meetings):
        report = ladder.report(bots, seed, met) if as_ladder else meetings[0].as_dict()
        if as_json:
            click.echo(json.dumps(report, indent=2))
        else:
            (_show_ladder if as_ladder else _show)(report)
    if not finished:
        tell(_n("Interrupted after {n} game.", "Interrupted after {n} games.", played), err=True)
        raise click.exceptions.Exit(_INTERRUPTED)


def _house_rules(text: str | None) -> Json:
    try:
        rules = {} if text is None else json.loads(text)
    except (ValueError, RecursionError):
        rules = None
    if not isinstance(rules, dict):
        raise ValueError(_("--rules must be JSON, such as '{\"goal\": 10}'."))
    if "players" in rules:
        raise ValueError(_("--rules cannot hold “players”: there is one for each bot."))
    return rules


def _run(meetings: Sequence[Standings], jobs: int) -> bool:
    """Play the matches. False if Ctrl-C cut them short."""
    # Mistakes in the options or a bot's name show before any process starts.
    meetings[0].match.new_game(0)
    for name in dict.fromkeys(name for standings in meetings for name in standings.match.bots):
        new_bot(meetings[0].match.game, name, 0)
    console = Console(stderr=True)
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn("{task.description}", markup=False),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        auto_refresh=False,  # A drawing thread's time would count as the bots'.
        disable=not console.is_terminal,
    )
    task = bar.add_task("", total=sum(each.match.deals * len(each.match.bots) for each in meetings))
    with suppress(KeyboardInterrupt), bar:
        drawn = bar.get_time()
        for standings in meetings:
            with closing(pool.outcomes(standings.match, jobs)) as outcomes:
                for outcome in outcomes:
                    standings.add(outcome)
                    if bar.get_time() - drawn > 0.1:
                        drawn, played = bar.get_time(), sum(each.games for each in meetings)
                        name, share = standings.match.bots[0], f"{standings.rates[0].rate:.1%}"
                        lead = say(_("games · {name} wins {share} ·", name=name, share=share))
                        bar.update(task, completed=played, description=lead, refresh=True)
        return True
    return False


def _keep(record: str) -> str:
    """Save a fault's record, and say where it is."""
    name = f"arena-fault-{fingerprint(record)[:8]}.json"
    for path in (Path(name), Path(tempfile.gettempdir(), name)):
        with suppress(OSError):
            path.write_text(record, encoding="utf-8")
            return _("The game up to that move is in {path}", path=str(path))
    return _("The game up to that move could not be saved, so here it is: {record}", record=record)


def _table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(say(_("Bot")), overflow="fold")
    for heading in headings:
        table.add_column(say(heading), justify="right", no_wrap=True)
    return table


def _between(low: str, high: str) -> str:
    return say(_("{low} to {high}", low=low, high=high))


def _show_ladder(report: Json) -> None:
    names = [row["name"] for row in report["bots"]]
    table = _table(_("Rating"), _("95% interval"), *(f"v {place + 1}" for place in range(len(names))))
    for place, row in enumerate(report["bots"], 1):
        rates = (f"{row['against'][name]:.0%}" if name in row["against"] else "" for name in names)
        table.add_row(
            f"{place} {row['name']}", str(row["rating"]), _between(*map(str, row["interval"])), *rates
        )
    # Wide enough for every column, so that a long ladder loses none.
    console = Console(markup=False, emoji=False, highlight=False)
    console.width = max(console.width, 45 + 7 * len(names))
    console.print(table, NewLine())
    tell(
        _(
            "{games} games, each deal from both seats. Seed: {seed}",
            games=report["games"],
            seed=report["seed"],
        )
    )


def _show(report: Json) -> None:
    table = _table(_("Wins"), _("Win rate"), _("95% interval"), _("Mean ms"), "p99 ms")
    for row in report["bots"]:
        (low, high), times = row["interval"], row["decision_ms"]
        wins = f"{row['wins']:,.1f}".removesuffix(".0")
        rates = f"{row['win_rate']:.1%}", _between(f"{low:.1%}", f"{high:.1%}")
        table.add_row(row["name"], wins, *rates, f"{times['mean']:.3f}", f"{times['p99']:.3f}")
    Console(markup=False, emoji=False, highlight=False).print(table, NewLine())
    values = {key: report[key] for key in ("games", "seed", "max_hands", "unfinished")}
    values["mean"] = round(report["hands"] / report["games"], 1)
    if isinstance(KINDS[report["game"]], CardKind):
        told = _(
            "{games} games of {mean} hands on average, each deal from every seat. Seed: {seed}", **values
        )
        stopped = _("Stopped after {max_hands} hands, with no winner: {unfinished}.", **values)
    else:
        told = _(
            "{games} games of {mean} words on average, each deal from every seat. Seed: {seed}", **values
        )
        stopped = _("Stopped after {max_hands} words, with no winner: {unfinished}.", **values)
    tell(told)
    if report["unfinished"]:
        tell(stopped)
