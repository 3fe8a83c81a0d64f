"""``tenfold play peasouper``."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, BinaryIO

import click
from rich.console import Group, RenderableType
from rich.text import Text

from tenfold.cli.play import play, read_words, shared_options
from tenfold.cli.words import reading_options, take_choices
from tenfold.core.game import Json
from tenfold.match.shapes import Frame
from tenfold.peasouper.sign import DIE_NAMES
from tenfold.peasouper.wording import counted
from tenfold.terminal.screen import WIDTH, Ask, Screen, boxes, columns, heading, line, names, recent

_SHORT = {"g": "guess", "p": "pass", "y": "yes", "n": "no", "sounding": "sound", "driftwood": "drift"}
_FORMS = {"spot": "lamp N", "hail": "hail LETTER", "guess": "guess WORD", "next": "next (Enter)"}
_TELLS = {
    "bow": "first tile",
    "stern": "last tile",
    "spot": "any tile",
    "hail": "a letter",
    "sound": "the vowels",
    "drift": "two letters",
}
_DIE_WIDTH, _TILE_WIDTH = 13, 4
_ROW = WIDTH // _TILE_WIDTH


@click.command("peasouper")
@click.option("--daily", is_flag=True, help="Play today's five words.")
@click.option("--gentle", is_flag=True, help="Play alone with no oil to run out.")
@click.option("--match", type=int, metavar="N", help="Words in a match or a gentle game.  [default: 5]")
@click.option("--words", type=click.File("rb"), metavar="FILE", help="Play your own word list.")
@reading_options
@shared_options
def command(daily: bool, gentle: bool, words: BinaryIO | None, **given: Any) -> None:
    """Find the word in the fog. Alone, you play until the lamp's oil runs out."""
    if given["match"] is not None and not (gentle or given["against"] or given["bot"]):
        raise click.UsageError("A night has no set number of words. Add --gentle or --against to --match.")
    if daily:
        if given["seed"] is not None:
            raise click.UsageError("The daily has its own seed.")
        given["daily"] = date.today().isoformat()
    choices = take_choices(given)
    if words:
        given["entries"] = read_words(words, "peasouper", **choices)
    elif choices:
        raise click.UsageError(
            f"--{next(iter(choices)).replace('_', '-')} is about a list: add --words FILE."
        )
    play("peasouper", [], **given, mode="gentle" if gentle else None)


class PeasouperScreen(Screen):
    commands = (
        ("bow, stern", "clear the first or the last fogged tile"),
        ("lamp 3, or just 3", "clear the tile that you choose"),
        ("hail e", "clear every tile of that letter"),
        ("sound", "mark the fogged vowels"),
        ("drift", "two fogged letters float up, without their places"),
        ("guess WORD", "call the word (g); one that doesn't fit costs nothing"),
        ("clue", "show the word's clue, for half of the fog's points"),
        ("reveal, then yes or no", "guess aloud, see the word, and say if you had it"),
        ("pass", "end your turn or, alone, give up (p)"),
    )
    rules = (
        "A word hides in the fog, and each die is a different clue. A right guess scores 1, and 1 more for "
        "each tile still in fog. In a night, a die or a wrong guess burns 1 oil, and a wrong guess with no "
        "oil ends it. In a match, use one die, then guess or pass."
    )

    def draw(self, frame: Frame) -> RenderableType:
        view = frame["view"]
        word = f"Word {view['word']}" + (f" of {view['match']}" if view["match"] else "")
        top = heading("PEASOUPER", f"Daily {view['daily']} · {word}" if view["daily"] else word, frame)
        about = " · ".join(filter(None, [view["category"], view["clue"]]))
        below = Text(frame["aids"].get("best") or "", "italic") if view["last"] else _tray(view)
        return Group(
            top,
            _scores(frame),
            Text(),
            Text(about, "bold"),
            *_sign(view),
            _notes(view),
            below,
            recent(frame, 3),
        )

    def choices(self, frame: Frame) -> str:
        if frame["view"]["stage"] == "confirm":
            return "Did you have it? yes · no"
        kinds = dict.fromkeys(choice["kind"] for choice in frame["choices"])
        return " · ".join(_FORMS.get(kind, kind) for kind in kinds)

    def read(self, words: list[str], frame: Frame, ask: Ask) -> str:
        verb, rest = ("lamp", words) if words[0].isdecimal() else (words[0].lower(), words[1:])
        if verb not in ("lamp", "spot"):
            return " ".join([_SHORT.get(verb, verb), *rest])
        # Tiles count from 1 on screen.
        numbers = [str(place + 1) for place in range(len(frame["view"]["tiles"]))]
        if " ".join(rest) not in numbers:
            raise ValueError(f"Name the Lamp's tile, from 1 to {len(numbers)}, as in “lamp 2”.")
        return f"spot {numbers.index(rest[0])}"

    def typed(self, move: str, frame: Frame) -> str:
        verb, _, tile = move.partition(" ")
        return f"lamp {int(tile) + 1}" if verb == "spot" else _FORMS["guess"] if move == "guess" else move

    def warning(self, move: str, frame: Frame) -> str | None:
        ends = move == "pass" and frame["view"]["oil"] and "pass" in frame["legal"]
        return "Giving up ends the night, and you still have oil." if ends else None

    def sheet(self, rows: Sequence[Json], frame: Frame) -> RenderableType:
        table = columns("Word", "Answer", "Called by", "Dice", "Points")
        for row in rows:
            caller = "nobody" if row["seat"] is None else names(frame)[row["seat"]]
            cells = (row["word"], row["answer"], caller, len(row["dice"]), row["points"])
            table.add_row(*(line(str(cell)) for cell in cells))
        return table


def _scores(frame: Frame) -> Text:
    view = frame["view"]
    if len(view["scores"]) == 1:
        told = line(f"{counted(view['scores'][0], 'point')} · {counted(view['solved'][0], 'word')}")
        if view["oil"] is not None:
            bar = "█" * (view["oil"] * 20 // view["oil_max"])
            told.append(f"   Oil {view['oil']:>2} {bar:░<20}", "yellow")
        return told
    parts = []
    for seat, name in enumerate(names(frame)):
        mark = "▸" if seat == view["to_move"] else "★" if seat in view["winners"] else ""
        parts.append(Text(f"{mark}{name}\u00a0{view['scores'][seat]}", "bold" if mark else ""))
    return Text("   ").join(parts)


def _sign(view: Json) -> Iterator[Text]:
    """Rows of tiles, with their numbers under them. They run left to right in every script."""
    for start in range(0, len(view["layout"]), _ROW):
        rows = Text(), Text(style="dim")
        for cell in view["layout"][start : start + _ROW]:
            for row, part in zip(rows, _cell(view, cell), strict=True):
                part.align("left", _TILE_WIDTH)
                row.append(part)
        yield from rows


def _cell(view: Json, cell: int | str) -> tuple[Text, Text]:
    if isinstance(cell, str) or view["tiles"][cell]:
        return Text(cell if isinstance(cell, str) else view["tiles"][cell], "bold"), Text()
    return Text("▒○", "cyan") if cell in (view["vowels"] or ()) else Text("▒▒", "dim"), Text(str(cell + 1))


def _notes(view: Json) -> Text:
    if view["answer"]:
        return line(f"The word: {view['answer']}")
    wrong = [wrong["text"] for wrong in view["wrong"]]
    lists = {"Adrift": view["adrift"], "Missed": view["missed"], "Wrong": wrong}
    parts = [f"Worth {view['worth']}", *["○ is a vowel"] * bool(view["vowels"])]
    return line(
        " · ".join(parts + [f"{title}: {', '.join(items)}" for title, items in lists.items() if items])
    )


def _tray(view: Json) -> Group:
    faces = [(DIE_NAMES[face], "bold") if face else ("", "dim") for face in view["slots"]]
    tells = "".join(_TELLS.get(face, "").center(_DIE_WIDTH + 2) for face in view["slots"])
    return Group(boxes(faces, _DIE_WIDTH), line(tells, "dim"))


SCREEN = PeasouperScreen
