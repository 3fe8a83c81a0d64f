"""``tenfold play ten-locks``. Opponents go by name here."""

from collections.abc import Sequence
from typing import Any, ClassVar

import click
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tenfold.cli.common import option, subcommand
from tenfold.cli.play import card_options, play
from tenfold.core.chance import seed_text
from tenfold.core.errors import quote
from tenfold.core.game import Json
from tenfold.core.messages import _, _c, _n, either
from tenfold.locale.terminal import say
from tenfold.match.shapes import Frame
from tenfold.phase10.cards import COLOR_NAMES, PACK, SKIP, WILD
from tenfold.phase10.phases import MAX_PHASES, random_phases
from tenfold.terminal.cards import CardScreen, player, readiness
from tenfold.terminal.screen import Ask, boxes, columns, heading, line, names, recent

_ENDINGS = {
    "phases": _("The last phase is made."),
    "score": _("Several made the last phase, so the lowest score among them wins."),
    "hands": _("That was the last hand, so the lowest score wins."),
}


@subcommand("phase10", _("Be the first to lay down ten phases of cards."))
@option("--phases", type=int, metavar="N", help=_("Play phases 1 to N.  [default: 10]"))
@option(
    "--phase",
    "phase_list",
    multiple=True,
    metavar="TEXT",
    # Translators: 'set 3 + run 4' is typed, so leave it in English.
    help=_("A phase of your own, such as 'set 3 + run 4'. Repeat for more."),
)
@option("--random", type=click.IntRange(1, MAX_PHASES), metavar="N", help=_("Play N phases drawn at random."))
@option(
    "--start",
    type=int,
    multiple=True,
    metavar="PHASE",
    help=_("A first phase. Give it once for each player, you first."),
)
@option(
    "--skips",
    type=click.Choice(["once", "again", "next"]),
    help=_("Skip a player once a hand, again and again, or always the next.  [default: once]"),
)
@option("--must-discard", is_flag=True, help=_("Going out needs a discard."))
@option("--even-only", is_flag=True, help=_("Play even phases only."))
@option("--hands", type=int, metavar="N", help=_("Play N hands; the lowest score wins."))
@option("--any-order", is_flag=True, help=_("Phases go in any order."))
@card_options
def command(random: int | None, **given: Any) -> None:
    if random:
        if given["phase_list"]:
            raise click.UsageError(_("Choose one of: --phase, and --random."))
        given["phase_list"] = random_phases(seed_text(given["seed"]), random)
    play("phase10", ["normal"], **given)


class TenLocksScreen(CardScreen):
    deck, by_suit = PACK, False
    styles: ClassVar = {
        "R": "bright_red",
        "B": "bright_blue",
        "Y": "yellow",
        "G": "green",
        "W": "magenta",
        "S": "cyan",
    }
    faces: ClassVar = {
        WILD: _c("a card’s face, in 5 letters", "Wild"),
        SKIP: _c("a card’s face, in 5 letters", "Skip"),
    }
    short: ClassVar = {"d": "draw", "t": "take", "l": "lay", "h": "hit", "x": "discard", "s": "skip"}
    add = "hit"
    wild_warning = _("A Wild stands for any card, and the next player could take it.")
    commands = (
        ("draw, take", _("from the stock, or the top discard (d, t)")),
        ("lay", _("lay your phase the way that saves Wilds (l)")),
        ("lay R3 G3 W / B7 B8 W Y10", _("lay it your own way; a run goes from low to high")),
        ("hit R9 b, hit W b low", _("on pile b, which you can omit if one fits (h)")),
        ("hit", _("hit the next card that fits")),
        ("discard R5", _("end your turn (x)")),
        ("skip Otter", _("discard a Skip against an opponent (s)")),
        ("undo", _("take back a laying or a hit")),
        ("sort, phases", _("sort by colour or by number; list the phases")),
        ("review, review 2, retry 1", _("look back at all hands, or one; practise a turn")),
    )
    rules = _(
        "Draw a card, lay your phase if you can, and discard. A set shares a number, a run is in sequence, "
        "and a Wild is anything. Once your phase is down, hit your other cards on any pile. Those who laid "
        "their phase move on, and cards left in hand score against you. The first to finish wins."
    )

    def table(self, frame: Frame) -> list[RenderableType]:
        view = frame["view"]
        hand = _("Hand {number}", number=view["round"])
        if hands := view["rules"]["hands"]:
            hand = _("Hand {number} of {count}", number=view["round"], count=hands)
        middle = Table.grid(padding=(0, 2))
        middle.add_column(width=14)
        middle.add_column(width=63, no_wrap=True)
        piles = boxes([(str(view["stock_size"]), "blue"), self.face(view["discard"])], 5)
        log = recent(frame, 6 if len(frame["seats"]) < 6 else 5)
        labels = _c("a pile, in 7 letters", "stock"), _c("a pile, in 7 letters", "discard")
        middle.add_row(Group(piles, line("".join(f"{say(label):^7.7}" for label in labels), "dim")), log)
        top = heading(_("Ten Locks"), hand if view["round"] else _("New game"), frame)
        return [top, self._players(frame), Text(), middle, *self._goal(frame)]

    def seats_down(self, view: Json) -> list[int]:
        return [int(seat) for seat, action, *_rest in map(str.split, view["history"]) if action == "lay"]

    def forms(self, frame: Frame) -> dict[str, str]:
        return {
            "deliver": "lay",
            # Translators: translate only the word in capitals.
            "discard": _("discard CARD"),
            # Translators: translate only the word in capitals.
            "skip": _("skip NAME"),
        }

    def read_own(self, verb: str, rest: list[str], frame: Frame, ask: Ask) -> str | Text:
        view = frame["view"]
        if verb == "phases":
            return Text("\n".join(f"{phase['number']:>2}  {phase['text']}" for phase in view["phase_list"]))
        if verb == "lay" and len(rest) < 2 and all(map(str.isdecimal, rest)):
            return _laying(rest, frame, ask)
        if verb == "skip" and view["stage"] == "play":
            return _skip(" ".join(rest), frame)
        return " ".join([verb, *rest])

    def typed(self, move: str, frame: Frame) -> str:
        verb, *rest = move.split()
        return f"skip {names(frame)[int(rest[0])]}" if verb == "skip" else super().typed(move, frame)

    def sheet(self, rows: Sequence[Json], frame: Frame) -> RenderableType:
        table = columns(_c("one deal of cards", "Hand"), *names(frame))
        for row in rows:
            seats = enumerate(zip(row["phases"], row["made"], row["points"], row["scores"], strict=True))
            cells = (
                line(
                    f"{phase}{'✓' if made else ' '} {points:>3} {score:>4}", "bold" * (seat == row["winner"])
                )
                for seat, (phase, made, points, score) in seats
            )
            table.add_row(str(row["number"]), *cells)
        key = _("Each cell: the phase, ✓ if it was made, the hand's points, and the total.")
        return Group(table, Text(say(key), "dim"))

    def _players(self, frame: Frame) -> Table:
        view, letters = frame["view"], self.letters(frame["view"])
        phases = {phase["number"]: phase["text"] for phase in view["phase_list"]}
        titles = _("Phase"), _("Cards"), _c("hands won: a narrow column", "Won"), _("Score")
        table = columns("", *titles, "")
        table.expand, table.columns[0].width, table.columns[-1].ratio = True, 12, 1
        for seat, phase in enumerate(view["phases"]):
            piles, labels = line(""), view["pile_labels"][seat] if view["to_move"] is not None else []
            for place, label in enumerate(labels):
                piles.append(letters[f"{seat}.{place}"], "reverse")
                piles.append(f" {say(_pile(label, len(labels) > 2))} ", self.styles.get(label["color"], ""))
            table.add_row(
                player(frame, seat, "⊘" if seat in view["waiting"] else " "),
                str(phase) if phase in phases else say(_c("all phases made, in 5 letters", "done")),
                *(str(view[key][seat]) for key in ("hand_sizes", "wins", "scores")),
                piles or line(phases.get(phase, ""), "dim"),
                style="bold" if seat == view["to_move"] else "",
            )
        return table

    def _goal(self, frame: Frame) -> list[Text]:
        """The phase to lay, and how near the hand is. Where there is a choice, that is the nearest phase."""
        view = frame["view"]
        choices = list(zip(view["layable"], frame["aids"]["orders"], strict=False))
        if view["ending"]:
            return [line(_ENDINGS[view["ending"]], "bold"), Text()]
        if not choices:
            down = "" if view["to_move"] is None else _("Your phase is down. Hit the rest to go out.")
            return [line(down, "bold"), Text()]
        phase, near = min(reversed(choices), key=lambda choice: choice[1]["lacks"] or 0)
        goal = _("Your phase is {number}: {groups}", number=phase["number"], groups=phase["text"])
        if len(choices) > 1:
            goal = _n(
                "Of your {n} phase, the nearest is {number}: {groups}",
                "Of your {n} phases, the nearest is {number}: {groups}",
                len(choices),
                number=phase["number"],
                groups=phase["text"],
            )
        picture = Text() if view["to_move"] is None else self.picture(near) + "   " + readiness(near)
        return [line(goal, "bold"), picture]


def _pile(label: Json, short: bool) -> str:
    if not short:
        return f"{label['text']} "
    if label["low"]:
        return f"{label['color'] or ''}{label['low']}–{label['high']}"
    if label["parity"]:
        return _c("numbers", "odd") if label["parity"] == "odd" else _c("numbers", "even")
    # Translators: short for "set of 7s".
    return _("{number}s", number=label["number"]) if label["number"] else COLOR_NAMES[label["color"]]


def _laying(number: list[str], frame: Frame, ask: Ask) -> str:
    """The proposed laying of the phase with this number, or of the last that the hand makes."""
    view = frame["view"]
    if view["stage"] != "play" or not view["layable"]:
        # The rules refuse this, and say why.
        return f"lay {WILD}"
    orders = [at for at, phase in enumerate(view["layable"]) if number in ([], [str(phase["number"])])]
    if not orders:
        raise ValueError(_("That phase isn't one that you can lay now."))
    for order in reversed(orders):
        if groups := frame["aids"]["orders"][order]["groups"]:
            return str(ask({"question": "delivery", "order": order, "groups": groups})["move"])
    raise ValueError(_("Your hand doesn't make the phase yet."))


def _skip(who: str, frame: Frame) -> str:
    targets = [move for move in frame["legal"] if move.startswith("skip")]
    if not who:
        if len(targets) > 1:
            choices = either(names(frame)[int(move.split()[1])] for move in targets)
            raise ValueError(_("Whom? You can skip {names}.", names=choices))
        return targets[0] if targets else f"discard {SKIP}"
    folded = [name.casefold() for name in names(frame)]
    seats = [seat for seat, name in enumerate(folded) if name.startswith(who.casefold())]
    if who.casefold() in folded:
        return f"skip {folded.index(who.casefold())}"
    if len(seats) != 1 and not who.isdecimal():
        raise ValueError(_("{text} doesn't name one player at this table.", text=quote(who)))
    return f"skip {who if who.isdecimal() else seats[0]}"


SCREEN = TenLocksScreen
