"""``tenfold play portholes``."""

from collections.abc import Sequence
from typing import Any

import click
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tenfold.cli.common import option, subcommand
from tenfold.cli.play import play_words, word_options
from tenfold.cli.words import take_choices
from tenfold.core.game import Json
from tenfold.core.messages import _, _c, joined
from tenfold.eureka.windows import WINDOWS
from tenfold.locale.terminal import say
from tenfold.match.shapes import Frame
from tenfold.terminal.screen import (
    Ask,
    Screen,
    boxes,
    columns,
    line,
    mark,
    names,
    on_enter,
    recent,
    word_heading,
)

_SHORT = {"o": "open", "p": "pass", "g": "guess", "r": "reveal", "y": "yes", "n": "no"}
_FORMS = {
    # Translators: the terminal's commands are typed in English, so translate only the word in capitals.
    "guess": _("guess WORD"),
    # Translators: "reveal" is typed, so leave it in English.
    "reveal": _("reveal (after guessing aloud)"),
    "next": on_enter("next"),
}
_RESULTS = {"right": _c("a guess", "right"), "wrong": _c("a guess", "wrong"), "bankrupt": _("bankrupt")}
_WINDOW_WIDTH = 5


@subcommand(
    "eureka", _("Buy letters with two dice, and guess the word. Alone, you play until your Bank runs out.")
)
@option("--match", type=int, metavar="N", help=_("Play N words.  [default: until bankruptcy]"))
@option("--daily", is_flag=True, help=_("Play today's puzzle."))
@option("--guessing", type=click.Choice(["typed", "aloud", "both"]), help=_("How guesses are made."))
@option("--no-categories", is_flag=True, help=_("Don't show categories."))
@word_options
def command(no_categories: bool, **given: Any) -> None:
    if given["daily"] and (given["seed"] is not None or given["guessing"] not in (None, "typed")):
        raise click.UsageError(_("The daily puzzle has its own seed, and its guesses are typed."))
    play_words("eureka", take_choices(given), **given, fixed={"categories": False} if no_categories else {})


class EurekaScreen(Screen):
    commands = (
        # Translators: "open" is typed, so leave it in English.
        (_("open 7, or just 7"), _("open a window that the dice allow")),
        ("pass", _("roll again, once both dice are used (p)")),
        (_FORMS["guess"], _("guess the answer (g)")),
        # Translators: "reveal", "yes" and "no" are typed, so leave them in English.
        (_("reveal, then yes or no"), _("guess aloud, see the answer, and say if you were right")),
        ("next", _("deal a new word")),
    )
    rules = _(
        "A word hides behind ten windows. The dice open one by their sum or difference, or one for each die. "
        "A window costs its number, and a double opens one for free. A right guess wins the numbers on the "
        "windows still closed, and a wrong one loses them. A Bank below zero ends the game."
    )

    def draw(self, frame: Frame) -> RenderableType:
        view, top = frame["view"], word_heading(_("Portholes"), frame)
        category = line(
            _("Category: {category}", category=view["category"]) if view["category"] else "", "bold"
        )
        return Group(top, _players(frame), Text(), category, *_windows(view), _dice(view), recent(frame, 4))

    def choices(self, frame: Frame) -> str:
        if frame["view"]["stage"] == "confirm":
            return joined([_("Were you right?"), "yes · no"])
        windows = [move.split()[1] for move in frame["legal"] if move.startswith("open")]
        others = [_FORMS.get(move, move) for move in frame["legal"] if not move.startswith("open")]
        return joined([f"open {'|'.join(windows)}"] * bool(windows) + others, " · ")

    def read(self, words: list[str], frame: Frame, ask: Ask) -> str | None:
        if words[0].isdecimal():
            words = ["open", *words]
        return " ".join([_SHORT.get(words[0].lower(), words[0]), *words[1:]])

    def warning(self, move: str, frame: Frame) -> str | None:
        for opening in frame["view"]["openings"]:
            if opening["bankrupts"] and move.lower() == f"open {opening['window']}":
                return _(
                    "Window {window} costs {cost}, which would bankrupt you.",
                    window=opening["window"],
                    cost=opening["cost"],
                )
        return None

    def sheet(self, rows: Sequence[Json], frame: Frame) -> RenderableType:
        def cells(row: Json) -> list[object]:
            result = say(_RESULTS[row["result"]]) + (f" {row['change']:+}" if row["way"] else "")
            banks = " ".join(map(str, row["banks"]))
            return [row["word"], row["answer"], names(frame)[row["seat"]], result, banks]

        return columns(_("Word"), _("Answer"), _("Ended by"), _("Result"), _("Banks"), rows=map(cells, rows))


def _players(frame: Frame) -> Table:
    view = frame["view"]
    table = columns("", _("Bank"), _("Solved"))
    for seat, name in enumerate(names(frame)):
        figures, style = (
            (str(view[key][seat]) for key in ("banks", "wins")),
            "bold" * (seat == view["to_move"]),
        )
        table.add_row(line(f"{mark(view, seat):1} {name}"), *figures, style=style)
    return table


def _windows(view: Json) -> list[Text]:
    offers = {opening["window"]: opening for opening in view["openings"]}
    free = say(_c("costing nothing, in 7 letters", "free"))
    faces, numbers, costs = [], line(""), line("")
    for window, pane in zip(WINDOWS, view["windows"], strict=True):
        offer = offers.get(window)
        style = "dim" if not offer else "bold red" if offer["bankrupts"] else "bold cyan"
        faces.append(("▒" * _WINDOW_WIDTH, style) if pane is None else (pane.upper(), "bold"))
        cost = "" if not offer else f"−{offer['cost']}{'!' * offer['bankrupts']}" if offer["cost"] else free
        numbers.append(str(window).center(_WINDOW_WIDTH + 2), style)
        costs.append(cost[: _WINDOW_WIDTH + 2].center(_WINDOW_WIDTH + 2), style)
    return [numbers, boxes(faces, _WINDOW_WIDTH), costs]


def _dice(view: Json) -> Table:
    # A tick marks a used die where there is no colour.
    faces = [
        (f"{die} ✓", "yellow") if used else (str(die), "bold")
        for die, used in zip(view["dice"], view["used"], strict=True)
    ]
    if view["stage"] == "play":
        notes = [
            _("This roll can open nothing.") if view["lapsed"] else "",
            _("A guess now wins or loses {stake}.", stake=view["stake"]),
            _("A wrong one would bankrupt you.") if view["guess_bankrupts"] else "",
        ]
    else:
        notes = ["", _("The answer: {answer}", answer=view["answer"])]
    row = Table.grid(padding=(0, 2))
    row.add_column(width=14)
    row.add_row(boxes(faces, 5), line(joined(notes, "\n")))
    return row


SCREEN = EurekaScreen
