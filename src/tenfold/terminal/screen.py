"""What the terminal needs from a game: how to draw a frame, and how to read what is typed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tenfold.core.game import Json
from tenfold.core.messages import _, joined
from tenfold.locale.terminal import say
from tenfold.match.shapes import Frame
from tenfold.rummy.review.shapes import Review

WIDTH = 79

#: Puts a question about the rules to the service.
Ask = Callable[[Json], Json]


class Screen(ABC):
    """Everything is drawn from ``Text``, never from markup, so that names and words stay text.

    Frames and score sheets come already in the reader's language. :func:`line` words a screen's own messages.
    """

    #: What can be typed, and what it does.
    commands: ClassVar[Sequence[tuple[str, str]]]
    rules: ClassVar[str]
    #: Whether people who share the keyboard must not see each other's screen.
    private: ClassVar[bool] = False
    #: What to offer once the game is over.
    after: ClassVar[str] = ""

    @abstractmethod
    def draw(self, frame: Frame) -> RenderableType:
        """The table, in 19 lines at most."""

    @abstractmethod
    def choices(self, frame: Frame) -> str:
        """What to type now, in a line."""

    @abstractmethod
    def read(self, words: list[str], frame: Frame, ask: Ask) -> str | Text | None:
        """The move that these words stand for, or a page to show, or None if they only changed the screen."""

    @abstractmethod
    def sheet(self, rows: Sequence[Json], frame: Frame) -> RenderableType: ...

    def review(self, review: Review) -> RenderableType:
        raise ValueError(_("This game has no review in the terminal."))

    def warning(self, move: str, frame: Frame) -> str | None:
        """Why the player should confirm this move."""
        return None

    def typed(self, move: str, frame: Frame) -> str:
        """A move as a player would type it here."""
        return move


def names(frame: Frame) -> list[str]:
    return [seat["name"] for seat in frame["seats"]]


def line(text: str, style: str = "") -> Text:
    return Text(say(text), style, no_wrap=True, overflow="ellipsis")


def on_enter(command: str) -> str:
    # Translators: the Enter key does the same as typing this command.
    return _("{command} (Enter)", command=command)


def heading(title: str, detail: str, frame: Frame) -> Table:
    bar = Table.grid(expand=True)
    bar.add_column(no_wrap=True)
    bar.add_column(justify="right", no_wrap=True)
    left = Text.assemble((f" {say(title).upper()} ", "bold reverse"), f"  {say(detail)}")
    bar.add_row(left, line(_("fingerprint {code}", code=frame["fingerprint"][:16]), "dim"))
    return bar


def word_heading(title: str, frame: Frame, progress: str = "") -> Table:
    """By default, ``progress`` is the number of the word."""
    view = frame["view"]
    if not progress and view["match"]:
        progress = _("Word {n} of {words}", n=view["word"], words=view["match"])
    daily = [_("Daily {day}", day=view["daily"])] if view["daily"] else []
    return heading(title, joined([*daily, progress or _("Word {n}", n=view["word"])], " · "), frame)


def mark(view: Json, seat: int) -> str:
    """What stands before the name of whoever is to move, or has won."""
    return "▸" if seat == view["to_move"] else "★" if seat in view["winners"] else ""


def columns(*titles: str, rows: Iterable[Iterable[object]] = ()) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    for title in titles:
        table.add_column(line(title), no_wrap=True)
    for row in rows:
        table.add_row(*(line(str(cell)) for cell in row))
    return table


def boxes(faces: Sequence[tuple[str, str]], width: int) -> Text:
    """A row of small boxes, each a text and its style."""
    rows = [Text(no_wrap=True) for _row in range(3)]
    for face, style in faces:
        middle = Text(say(face))
        middle.align("center", width)
        parts = f"╭{'─' * width}╮", f"│{middle.plain}│", f"╰{'─' * width}╯"
        for row, part in zip(rows, parts, strict=True):
            row.append(part, style)
    return Text("\n", no_wrap=True).join(rows)


def recent(frame: Frame, count: int) -> Text:
    """The end of the log, always ``count`` lines high so that the table stays still."""
    told = frame["log"][-count:]
    return line("\n".join([""] * (count - len(told)) + told))
