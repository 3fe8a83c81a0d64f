"""``tenfold play peasouper``."""

import time
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Any

import click
from rich.console import Group, RenderableType
from rich.text import Text

from tenfold.cli.common import option, subcommand, tell
from tenfold.cli.play import play_words, word_options
from tenfold.cli.words import (
    read_file,
    take_choices,
    tell_guesses,
)
from tenfold.core.game import Json
from tenfold.core.messages import _, _n, joined
from tenfold.locale.terminal import say
from tenfold.match.shapes import Frame
from tenfold.peasouper.sign import DIE_NAMES, FACES
from tenfold.terminal.screen import (
    WIDTH,
    Ask,
    Screen,
    boxes,
    columns,
    line,
    mark,
    names,
    recent,
    word_heading,
)

_SHORT = {"g": "guess", "p": "pass", "y": "yes", "n": "no", "sounding": "sound", "driftwood": "drift"}
_FORMS = {"spot": "lamp N", "hail": "hail LETTER", "guess": "guess WORD", "next": "next (Enter)"}
_TELLS = {
    "bow": _("first tile"),
    "stern": _("last tile"),
    "spot": _("any tile"),
    "hail": _("a letter"),
    "sound": _("the vowels"),
    "drift": _("two letters"),
}
_DIE_WIDTH, _TILE_WIDTH = 13, 4
_ROW = WIDTH // _TILE_WIDTH


@subcommand("peasouper", _("Find the word in the fog. Alone, you play until the lamp's oil runs out."))
@option("--daily", is_flag=True, help=_("Play today's five words."))
@option("--gentle", is_flag=True, help=_("Play alone with no oil to run out."))
@option(
    "--match", type=int, metavar="N", help=_("Words in a match or a gentle game (5), or in a sitting (10).")
)
@option("--study", is_flag=True, help=_("Study the list, or without one the words that are due."))
@option("--backwards", is_flag=True, help=_("In study, see the word and give its clue."))
@option("--accents/--no-accents", default=None, help=_("In study, whether accents must be typed."))
@word_options
def command(gentle: bool, study: bool, backwards: bool, accents: bool | None, **given: Any) -> None:
    choices = take_choices(given)
    if (backwards or accents is not None) and not (study and given["words"]):
        raise click.UsageError(_("--backwards and --accents go with --study and --words."))
    if study:
        others = ("daily", "against", "bot", "seed", "resume", "source", "export", "saved")
        if gentle or any(given[name] for name in others):
            raise click.UsageError(_("--study starts a sitting for you alone. It takes a list, and --match."))
        if given["language"] and not given["words"]:
            raise click.UsageError(_("--{option} is about a list: add --words FILE.", option="language"))
        _study(choices, given, backwards, language=given["language"], accents=accents)
        return
    if given["match"] is not None and not (gentle or given["against"] or given["bot"]):
        raise click.UsageError(_("A night has no set number of words. Add --gentle or --against to --match."))
    if given["daily"] and given["seed"] is not None:
        raise click.UsageError(_("The daily has its own seed."))
    play_words("peasouper", choices, **given, mode="gentle" if gentle else None)


def _study(choices: Json, given: Json, backwards: bool, **spelling: Any) -> None:
    """The file is kept as a list of its name, so that its words can fall due without it."""
    from tenfold.service.lists import MAX_LIST_NAME_LENGTH
    from tenfold.terminal.saves import open_saves

    with open_saves("peasouper", given["data"]) as saves:
        service, key, wishes = saves.service, saves.key, {"words": given["match"]}
        if file := given["words"]:
            reading = read_file(file, choices)
            tell_guesses(reading, len(reading.skipped))
            name, entries = Path(file.name).stem[:MAX_LIST_NAME_LENGTH].strip(), reading.as_dict()["entries"]
            same = [it for it in service.lists(key)["lists"] if it["name"].casefold() == name.casefold()]
            kept = service.show_list(key, same[0]["id"]) if same else {"name": name}
            kept |= {part: its for part, its in spelling.items() if its is not None} | {"entries": entries}
            # A terminal has no voice, so a word with no clue is asked by its jumbled letters.
            wishes |= {
                "deck": service.save_list(key, **kept)["id"],
                "ask": "clue" if backwards else "word",
                "tiles": not all(entry.get("clue") for entry in entries),
            }
        table_id = service.start_study(key, **wishes, **_calendar())["id"]
        greeting = _("Type each word. Type help for the dice.")
        saves.session(table_id, SCREEN(), 0).run(greeting, saves.command(table_id, given["data"]))
        if due := service.study(key, **_calendar())["due"]:
            tell(_n("{n} more word is due.", "{n} more words are due.", due))


def _calendar() -> Json:
    return {"today": date.today().isoformat(), "zone": time.localtime().tm_gmtoff // 60}


class PeasouperScreen(Screen):
    commands = (
        ("bow, stern", _("clear the first or the last fogged tile")),
        ("lamp 3, or just 3", _("clear the tile that you choose")),
        ("hail e", _("clear every tile of that letter")),
        ("sound", _("mark the fogged vowels")),
        ("drift", _("two fogged letters float up, without their places")),
        ("guess WORD", _("call the word (g); one that doesn't fit costs nothing")),
        ("clue", _("show the word's clue, for half of the fog's points")),
        ("reveal, then yes or no", _("guess aloud, see the word, and say if you had it")),
        ("pass", _("end your turn or, alone, give up (p)")),
    )
    rules = _(
        "A word hides in the fog, and each die is a different clue. A right guess scores 1, and 1 more for "
        "each tile still in fog. In a night, a die or a wrong guess burns 1 oil, and a wrong guess with no "
        "oil ends it. In a match, use one die, then guess or pass."
    )

    def draw(self, frame: Frame) -> RenderableType:
        view, study = frame["view"], frame["view"]["study"]
        progress = _("{done} of {words} done", done=study["done"], words=study["words"]) if study else ""
        top = word_heading(_("Peasouper"), frame, progress)
        about = " · ".join(filter(None, [view["category"], view["clue"]]))
        below = Text(say(frame["aids"].get("best") or ""), "italic") if view["last"] else _tray(view)
        sign = Text(about, "bold"), *_sign(view), _notes(view)
        return Group(top, _scores(frame), Text(), *sign, below, recent(frame, 3))

    def choices(self, frame: Frame) -> str:
        if frame["view"]["stage"] == "confirm":
            return say(_("Did you have it? {moves}", moves="yes · no"))
        kinds = dict.fromkeys(choice["kind"] for choice in frame["choices"])
        return " · ".join(_FORMS.get(kind, kind) for kind in kinds)

    def read(self, words: list[str], frame: Frame, ask: Ask) -> str:
        # In Study the answer is typed by itself, and it may be a number.
        is_tile = words[0].isdecimal() and not frame["view"]["study"]
        verb, rest = ("lamp", words) if is_tile else (words[0].lower(), words[1:])
        if frame["view"]["study"] and _SHORT.get(verb, verb) not in (*FACES, "lamp", "guess", "pass", "next"):
            return " ".join(["guess", *words])
        if verb not in ("lamp", "spot"):
            return " ".join([_SHORT.get(verb, verb), *rest])
        # Tiles count from 1 on screen.
        numbers = [str(place + 1) for place in range(len(frame["view"]["tiles"]))]
        if " ".join(rest) not in numbers:
            raise ValueError(_("Name the Lamp's tile, from 1 to {n}, as in “lamp 2”.", n=len(numbers)))
        return f"spot {numbers.index(rest[0])}"

    def typed(self, move: str, frame: Frame) -> str:
        verb, _, tile = move.partition(" ")
        return f"lamp {int(tile) + 1}" if verb == "spot" else _FORMS["guess"] if move == "guess" else move

    def warning(self, move: str, frame: Frame) -> str | None:
        ends = move == "pass" and frame["view"]["oil"] and "pass" in frame["legal"]
        return _("Giving up ends the night, and you still have oil.") if ends else None

    def sheet(self, rows: Sequence[Json], frame: Frame) -> RenderableType:
        def cells(row: Json) -> list[object]:
            caller = _("nobody") if row["seat"] is None else names(frame)[row["seat"]]
            return [row["word"], row["answer"], caller, len(row["dice"]), row["points"]]

        return columns(_("Word"), _("Answer"), _("Called by"), _("Dice"), _("Points"), rows=map(cells, rows))


def _scores(frame: Frame) -> Text:
    view = frame["view"]
    if len(view["scores"]) == 1:
        points = _n("{n} point", "{n} points", view["scores"][0])
        told = line(joined([points, _n("{n} word", "{n} words", view["solved"][0])], " · "))
        if view["oil"] is not None:
            bar = "█" * (view["oil"] * 20 // view["oil_max"])
            oil = say(_("Oil {n}", n=format(view["oil"], ">2")))
            told.append(f"   {oil} {bar:░<20}", "yellow")
        return told
    return Text("   ").join(
        Text(f"{mark(view, seat)}{name}\u00a0{view['scores'][seat]}", "bold" if mark(view, seat) else "")
        for seat, name in enumerate(names(frame))
    )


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
    study = view["study"] or {}
    if view["answer"]:
        told = [_("The word: {word}", word=view["last"]["answer"] if study else view["answer"])]
        return line(joined(told + [_("It will come back.")] * study.get("returns", 0), " · "))
    wrong = [wrong["text"] for wrong in view["wrong"]]
    notes = [
        (True, _("Worth {points}", points=view["worth"])),
        (study.get("bank"), _("Letters: {letters}", letters=joined(study.get("bank", ())))),
        (study.get("slip") == "accents", _("Nearly! Check the accents.")),
        (study.get("slip") == "article", _("Nearly! Check the article.")),
        (view["vowels"], _("○ is a vowel")),
        (view["adrift"], _("Adrift: {letters}", letters=joined(view["adrift"], ", "))),
        (view["missed"], _("Missed: {letters}", letters=joined(view["missed"], ", "))),
        (wrong, _("Wrong: {guesses}", guesses=joined(wrong, ", "))),
    ]
    return line(joined([note for shows, note in notes if shows], " · "))


def _tray(view: Json) -> Group:
    faces = [(DIE_NAMES[face], "bold") if face else ("", "dim") for face in view["slots"]]
    tells = "".join(say(_TELLS.get(face, "")).center(_DIE_WIDTH + 2) for face in view["slots"])
    return Group(boxes(faces, _DIE_WIDTH), line(tells, "dim"))


SCREEN = PeasouperScreen
