"""``tenfold play portholes``."""

from collections.abc import Sequence
from datetime import date
from typing import Any, BinaryIO

import click
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tenfold.cli.play import play, read_words, shared_options
from tenfold.cli.words import reading_options, take_choices
from tenfold.core.game import Json
from tenfold.eureka.windows import WINDOWS
from tenfold.match.shapes import Frame
from tenfold.terminal.screen import Ask, Screen, boxes, columns, heading, line, names, recent

_SHORT = {"o": "open", "p": "pass", "g": "guess", "r": "reveal", "y": "yes", "n": "no"}
_FORMS = {"guess": "guess WORD", "reveal": "reveal (after guessing aloud)", "next": "next (Enter)"}
_WINDOW_WIDTH = 5


@click.command("eureka")
@click.option("--match", type=int, metavar="N", help="Play N words.  [default: until bankruptcy]")
@click.option("--daily", is_flag=True, help="Play today's puzzle.")
@click.option("--words", type=click.File("rb"), metavar="FILE", help="Play your own word list.")
@click.option("--guessing", type=click.Choice(["typed", "aloud", "both"]), help="How guesses are made.")
@click.option("--no-categories", is_flag=True, help="Don't show categories.")
@reading_options
@shared_options
def command(daily: bool, words: BinaryIO | None, no_categories: bool, **given: Any) -> None:
    """Buy letters with two dice, and guess the word. Alone, you play until your Bank runs out."""
    if daily:
        if given["seed"] is not None or given["guessing"] not in (None, "typed"):
            raise click.UsageError("The daily puzzle has its own seed, and its guesses are typed.")
        given["daily"] = date.today().isoformat()
    choices = take_choices(given)
    if words:
        given["entries"] = read_words(words, "eureka", **choices)
    elif choices:
        raise click.UsageError(
            f"--{next(iter(choices)).replace('_', '-')} is about a list: add --words FILE."
        )
    play("eureka", [], **given, fixed={"categories": False} if no_categories else {})


class EurekaScreen(Screen):
    commands = (
        ("open 7, or just 7", "open a window that the dice allow"),
        ("pass", "roll again, once both dice are used (p)"),
        ("guess WORD", "guess the answer (g)"),
        ("reveal, then yes or no", "guess aloud, see the answer, and say if you were right"),
        ("next", "deal a new word"),
    )
    rules = (
        "A word hides behind ten windows. The dice open one by their sum or difference, or one for each die. "
        "A window costs its number, and a double opens one for free. A right guess wins the numbers on the "
        "windows still closed, and a wrong one loses them. A Bank below zero ends the game."
    )

    def draw(self, frame: Frame) -> RenderableType:
        view = frame["view"]
        word = f"Word {view['word']}" + (f" of {view['match']}" if view["match"] else "")
        top = heading("PORTHOLES", f"Daily {view['daily']} · {word}" if view["daily"] else word, frame)
        category = line(f"Category: {view['category']}" if view["category"] else "", "bold")
        return Group(top, _players(frame), Text(), category, *_windows(view), _dice(view), recent(frame, 4))

    def choices(self, frame: Frame) -> str:
        if frame["view"]["stage"] == "confirm":
            return "Were you right? yes · no"
        windows = [move.split()[1] for move in frame["legal"] if move.startswith("open")]
        others = [_FORMS.get(move, move) for move in frame["legal"] if not move.startswith("open")]
        return " · ".join([f"open {'|'.join(windows)}"] * bool(windows) + others)

    def read(self, words: list[str], frame: Frame, ask: Ask) -> str | None:
        if words[0].isdecimal():
            words = ["open", *words]
        return " ".join([_SHORT.get(words[0].lower(), words[0]), *words[1:]])

    def warning(self, move: str, frame: Frame) -> str | None:
        for opening in frame["view"]["openings"]:
            if opening["bankrupts"] and move.lower() == f"open {opening['window']}":
                return f"Window {opening['window']} costs {opening['cost']}, which would bankrupt you."
        return None

    def sheet(self, rows: Sequence[Json], frame: Frame) -> RenderableType:
        table = columns("Word", "Answer", "Ended by", "Result", "Banks")
        for row in rows:
            result = row["result"] + (f" {row['change']:+}" if row["way"] else "")
            cells = (
                row["word"],
                row["answer"],
                names(frame)[row["seat"]],
                result,
                " ".join(map(str, row["banks"])),
            )
            table.add_row(*(line(str(cell)) for cell in cells))
        return table


def _players(frame: Frame) -> Table:
    view = frame["view"]
    table = columns("", "Bank", "Solved")
    for seat, name in enumerate(names(frame)):
        mark = "▸" if seat == view["to_move"] else "★" if seat in view["winners"] else " "
        style = "bold" if seat == view["to_move"] else ""
        table.add_row(line(f"{mark} {name}"), str(view["banks"][seat]), str(view["wins"][seat]), style=style)
    return table


def _windows(view: Json) -> list[Text]:
    offers = {opening["window"]: opening for opening in view["openings"]}
    faces, numbers, costs = [], line(""), line("")
    for window, pane in zip(WINDOWS, view["windows"], strict=True):
        offer = offers.get(window)
        style = "dim" if not offer else "bold red" if offer["bankrupts"] else "bold cyan"
        faces.append(("▒" * _WINDOW_WIDTH, style) if pane is None else (pane.upper(), "bold"))
        cost = "" if not offer else f"−{offer['cost']}{'!' * offer['bankrupts']}" if offer["cost"] else "free"
        numbers.append(str(window).center(_WINDOW_WIDTH + 2), style)
        costs.append(cost.center(_WINDOW_WIDTH + 2), style)
    return [numbers, boxes(faces, _WINDOW_WIDTH), costs]


def _dice(view: Json) -> Table:
    # A tick marks a used die where there is no colour.
    faces = [
        (f"{die} ✓", "yellow") if used else (str(die), "bold")
        for die, used in zip(view["dice"], view["used"], strict=True)
    ]
    if view["stage"] == "play":
        risk = " A wrong one would bankrupt you." * view["guess_bankrupts"]
        notes = [
            "This roll can open nothing." * view["lapsed"],
            f"A guess now wins or loses {view['stake']}.{risk}",
        ]
    else:
        notes = ["", f"The answer: {view['answer']}"]
    row = Table.grid(padding=(0, 2))
    row.add_column(width=14)
    row.add_row(boxes(faces, 5), line("\n".join(notes)))
    return row


SCREEN = EurekaScreen
