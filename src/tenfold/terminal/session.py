"""One sitting at a game: draw the table, read a line, send the move."""

import sys
import time
from contextlib import suppress
from pathlib import Path

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.segment import Segments
from rich.table import Table
from rich.text import Text

from tenfold.core.messages import _, joined
from tenfold.locale.terminal import say, say_all
from tenfold.match.catalog import KINDS, command_name
from tenfold.match.errors import Stale
from tenfold.match.shapes import Frame
from tenfold.rummy.review.practice import RESHUFFLED
from tenfold.rummy.review.shapes import Review
from tenfold.service import Service, StoreFailure
from tenfold.terminal.files import EXPORT_WARNING, check_writable, write_record
from tenfold.terminal.screen import WIDTH, Screen, line, names

_GO_ON = _("Press Enter to go on.")
_COMMANDS = (
    # Translators: the terminal's help. Commands such as hint, log, export and quit are typed in English.
    ("hint", _("the coach's move, and why")),
    ("scores, log", _("the score sheet; all of this hand or word")),
    # Translators: translate only the word in capitals.
    (_("export FILE"), _("write the game's record")),
    ("quit", _("every move is saved already, so Ctrl-C is safe too")),
)


class Session:
    """With a person at the keyboard it redraws one screen. From a pipe it prints the game as it goes."""

    def __init__(self, service: Service, key: str, table_id: str, screen: Screen, pace: float) -> None:
        self._service, self._key, self._id, self._pace = service, key, table_id, pace
        self._frame: Frame = say_all(service.play.show(key, table_id))
        self._screen = screen
        self._console = Console(highlight=False)
        self._keyboard = sys.stdin is not None and sys.stdin.isatty()
        self._live = self._keyboard and self._console.is_terminal and not self._console.is_dumb_terminal
        self._notice = Text()
        self._uncovered: int | None = None
        #: The review that was shown last.
        self._review: Review | None = None

    def run(self, greeting: str, again: str) -> None:
        """Play until the game ends, the player quits or the input runs out. ``again`` resumes it."""
        self._say(greeting)
        if self._live:
            with suppress(ImportError):
                import readline  # noqa: F401 (importing it gives input() editing and history)
        try:
            self._console.set_alt_screen(self._live)
            with suppress(EOFError):
                while self._frame["status"] != "over" and self._turn():
                    pass
        finally:
            self._console.set_alt_screen(False)
            self._farewell(again)

    def retry(self, review: Review, number: int) -> None:
        """Play on from a review's lesson, in a game that counts for nothing."""
        lessons = review["lessons"]
        if not 1 <= number <= len(lessons):
            raise ValueError(_("The review marks no turn {number}.", number=number))
        if (at := lessons[number - 1]["at"]) is None:
            raise ValueError(RESHUFFLED)
        opened = self._service.coaching.practise(self._key, self._id, at, review["seat"])
        practice = Session(self._service, self._key, opened["id"], self._screen, self._pace)
        better = lessons[number - 1]["lesson"]["better"]["text"]
        # Translators: "quit" is typed, so leave it in English.
        terms = _("Practice counts for nothing, and unseen cards are dealt afresh. Type quit to leave.")
        practice.run(joined([_("You came to try this: {advice}", advice=better), terms]), "")

    def _turn(self) -> bool:
        if self._covered():
            seat = self._frame["seat"]
            notice = _("Pass the keyboard to {name}.", name=names(self._frame)[seat])
            self._page(Padding(line(notice, "bold"), 2))
            self._uncovered = seat
        self._show(self._frame)
        self._print(line(joined([self._screen.choices(self._frame), "hint", "help"], " · "), "cyan"))
        words = self._input("> ").split()
        self._notice = Text()
        if words and words[0].lower() in ("quit", "q", "exit"):
            return False
        try:
            self._obey(words)
        except Stale:
            self._frame = say_all(self._service.play.show(self._key, self._id))
            self._refuse(_("This game moved on in another window. Here is how it stands."))
        except (ValueError, StoreFailure) as error:
            self._refuse(str(error))
        return True

    def _obey(self, words: list[str]) -> None:
        frame, service, place = self._frame, self._service, (self._key, self._id)
        match [words[0].lower(), *words[1:]] if words else []:
            case []:
                if self._live and frame["view"]["to_move"] is None:
                    self._move(frame["legal"][0])
            case ["help" | "?"]:
                self._page(self._help())
            case ["hint"]:
                hint = service.play.hint(*place)
                advice = _("Try “{command}”.", command=self._screen.typed(hint["move"], frame))
                self._say(joined([advice, hint["reason"]]))
            case ["undo" | "u"]:
                self._play_back(service.play.undo(*place, frame["version"]))
            case ["scores"]:
                self._page(self._screen.sheet(say_all(service.play.sheet(*place)["rows"]), frame))
            case ["review", *hand] if len(hand) < 2:
                self._review = service.coaching.review(*place, _number(hand, "review 2") if hand else None)
                self._page(self._screen.review(self._review))
            case ["retry", *lesson]:
                self.retry(self._review or service.coaching.review(*place), _number(lesson, "retry 1"))
                self._console.set_alt_screen(self._live)
                self._say(_("The practice is over, and this is your own game again."))
            case ["log"]:
                self._page(Text("\n".join(frame["log"])))
            case ["export", *name]:
                usual = f"{command_name(KINDS[frame['game']])}-{frame['fingerprint'][:8]}.json"
                self._export(Path(" ".join(name) or usual))
            case _:
                meant = self._screen.read(words, frame, lambda question: service.play.ask(*place, question))
                if isinstance(meant, str):
                    self._move(meant)
                elif meant is not None:
                    self._page(meant)

    def _move(self, move: str) -> None:
        warning = self._screen.warning(move, self._frame)
        if not (self._live and warning) or self._confirm(warning):
            self._play_back(self._service.play.move(self._key, self._id, move, self._frame["version"]))

    def _export(self, path: Path) -> None:
        check_writable(path)
        if self._frame["export_ends_counting"] and not self._confirm(EXPORT_WARNING):
            return
        write_record(path, self._service.play.export(self._key, self._id)["record"])
        self._frame = say_all(self._service.play.show(self._key, self._id))
        self._say(_("The record is in {path}.", path=str(path)))

    def _confirm(self, warning: str) -> bool:
        """A pipe is told but not asked, since its next line is a move."""
        self._say(warning)
        if not self._live:
            return True
        self._show(self._frame)
        # Translators: "yes" and "no" are typed, so leave them in English.
        question = _("Go ahead? (yes or no)")
        sure = self._input(f"{say(question)} ").strip().lower() in ("y", "yes")
        self._notice = Text()
        return sure

    def _play_back(self, answer: Frame) -> None:
        """Show the computers' moves one by one. They are stored already, so an interruption loses none."""
        frame: Frame = say_all(answer)
        log, self._frame = self._frame["log"], frame
        if not self._live:
            self._print(Text("\n".join(said for step in frame["steps"] for said in step["says"])))
        elif self._pace and not self._covered():
            for step in frame["steps"][:-1]:
                log = log + step["says"]
                self._show({**frame, "view": frame["view"] | step["view"], "log": log})
                time.sleep(self._pace)

    def _covered(self) -> bool:
        shared = sum(seat["mine"] for seat in self._frame["seats"]) > 1
        return self._live and self._screen.private and shared and self._uncovered != self._frame["seat"]

    def _help(self) -> RenderableType:
        table = Table.grid(padding=(0, 2))
        for typed, meaning in (*self._screen.commands, *_COMMANDS):
            table.add_row(line(typed, "cyan"), Text(say(meaning)))
        return Group(Text(say(self._screen.rules)), Text(), table)

    def _farewell(self, again: str) -> None:
        frame = self._frame
        if frame["practice"] and frame["status"] != "over":
            return
        if frame["status"] != "over":
            # Unwrapped, so that it can be copied.
            self._console.print(Text(say(_("Saved. Go on with: {command}", command=again))), soft_wrap=True)
            return
        self._print(self._screen.draw(frame))
        self._print(Text("\n".join([say(_("Game over.")), frame["view"].get("share") or ""]).strip(), "bold"))
        self._print(Text(say(_("The seed was {seed}", seed=str(frame["seed"]))), "dim"))
        if self._screen.after and not frame["practice"]:
            self._print(Text(say(self._screen.after)))

    def _show(self, frame: Frame) -> None:
        with self._console:
            if self._live:
                self._console.clear()
            self._print(self._screen.draw(frame))
            if self._live:
                self._print(self._notice)

    def _page(self, content: RenderableType) -> None:
        """Show something long a screenful at a time."""
        if not self._live:
            self._print(content)
            return
        lines = self._console.render_lines(
            content, self._console.options.update_width(self._width), pad=False, new_lines=True
        )
        height = max(1, self._console.height - 2)
        for top in range(0, len(lines), height):
            self._console.clear()
            self._print(Segments(segment for row in lines[top : top + height] for segment in row))
            self._input(f"\n{say(_GO_ON)} ")

    def _say(self, text: str) -> None:
        self._notice = Text(say(text), "green")
        if not self._live:
            self._print(self._notice)

    def _refuse(self, text: str) -> None:
        self._notice = Text("".join(char if char.isprintable() else "?" for char in say(text)), "bold red")
        if not self._live:
            print(f"tenfold: {self._notice.plain}", file=sys.stderr)

    def _input(self, prompt: str) -> str:
        if sys.stdin is None:
            raise EOFError
        return input(prompt if self._keyboard else "").removeprefix("\ufeff")

    def _print(self, content: RenderableType) -> None:
        self._console.print(content, width=self._width)

    @property
    def _width(self) -> int:
        return min(WIDTH, self._console.width)


def _number(words: list[str], example: str) -> int:
    if len(words) != 1 or not (words[0].isdecimal() and len(words[0]) < 5):
        raise ValueError(_("Say which by its number. For example: {example}", example=example))
    return int(words[0])
