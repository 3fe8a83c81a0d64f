"""A card game's review as a page of text."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from tenfold.core.messages import _, _c, _n, joined
from tenfold.locale.terminal import say, say_all
from tenfold.rummy.groups import CHAIN, LOAD, RUN, SET
from tenfold.rummy.review.shapes import Moment, Review
from tenfold.terminal.screen import columns, line

_LEVELS = " ▁▂▃▄▅▆▇█"
_CHART_WIDTH, _CHART_HEIGHT = 72, 4
_PARTS: tuple[Literal["luck", "rivals", "choices"], ...] = ("luck", "rivals", "choices")

Cards = Callable[[Sequence[str]], Text]


def review_page(review: Review, cards: Cards) -> RenderableType:
    review = say_all(review)
    names, good, turns = review["names"], review["good"], review["turns"]
    tally = _n(
        "You played {good} of {n} turn well.", "You played {good} of {n} turns well.", turns, good=good
    )
    lessons = [_lesson(number, moment, names, cards) for number, moment in enumerate(review["lessons"], 1)]
    return Group(
        Text.assemble((f"{say(tally)} " if turns else "", "bold"), review["verdict"], "\n"),
        *lessons,
        line(_("Your chance of winning"), "bold"),
        _chart([review["start"], *(point["chance"] for hand in review["hands"] for point in hand["curve"])]),
        _ledger(review),
    )


def _lesson(number: int, moment: Moment, names: Sequence[str], cards: Cards) -> RenderableType:
    view, lesson = moment["view"], moment["lesson"]
    hand = sorted(view["hand"], key=lambda card: (not card[1:], card[0], int(card[1:] or 0)))
    lines = Group(
        *(_wharves_table if "wharves" in view else _phases_table)(view, names, cards),
        _labelled(_c("the cards that you hold", "Hand"), cards(hand)),
        Text(lesson["played"]["text"]),
        Text.assemble(
            (say(_("Better: {advice}", advice=lesson["better"]["text"])), "green"), " ", lesson["why"]
        ),
    )
    before, after = moment["before"], moment["after"]
    title = Text(f"{number}. ", "bold")
    title.append(say(_("Hand {number}, turn {turn}", number=moment["hand"], turn=moment["turn"])))
    if after < before:
        # Translators: it follows "Hand 1, turn 3: ".
        fall = _("your chance of winning fell from {before}% to {after}%", before=before, after=after)
        title.append(f": {say(fall)}", "not bold")
    return Group(title, Padding(lines, (0, 0, 1, 3), expand=False))


def order_text(order: Mapping[str, Any]) -> str:
    """A Towpath order's groups, more briefly than a sentence names them."""

    def brief(kind: str, size: int) -> str:
        return {
            # Translators: this and the next three are short for "set of 4" and the like. Two, with " + "
            # between them, have 17 letters.
            SET: _("set {size}", size=size),
            RUN: _("run {size}", size=size),
            LOAD: _("load {size}", size=size),
            CHAIN: _("chain {size}", size=size),
        }[kind]

    return joined((brief(group["kind"], group["size"]) for group in order["groups"]), " + ")


def _labelled(label: str, shown: Text) -> Text:
    return Text.assemble(f"{say(label):8} ", shown)


def _top(card: str | None, cards: Cards) -> Text:
    return cards([card]) if card else Text(say(_c("a pile of cards", "empty")))


def _note(parts: Iterable[str]) -> Text:
    return Text(say(joined(parts, "; ")), "dim")


def _seats(standings: Sequence[str], piles: Sequence[Sequence[Mapping[str, Any]]]) -> Text:
    return _note(joined([it, *(pile["text"] for pile in piles[at])], ", ") for at, it in enumerate(standings))


def _wharves_table(view: Mapping[str, Any], names: Sequence[str], cards: Cards) -> list[Text]:
    tops = (Text.assemble(f"{at}: ", _top(top, cards)) for at, top in enumerate(view["wharves"], 1))
    boats = [
        _n("{name}: {n} mile", "{name}: {n} miles", view["miles"][at], name=it) for at, it in enumerate(names)
    ]
    orders = (
        _n("{n} mile: {groups}", "{n} miles: {groups}", order["miles"], groups=order_text(order))
        for order in view["board"]
    )
    return [_note(orders), _seats(boats, view["piles"]), _labelled(_("Wharves"), Text("  ").join(tops))]


def _phases_table(view: Mapping[str, Any], names: Sequence[str], cards: Cards) -> list[Text]:
    goals = [
        _("Phase {number}: {text}", number=phase["number"], text=phase["text"]) for phase in view["layable"]
    ]
    seats = [_("{name}: phase {number}", name=it, number=view["phases"][at]) for at, it in enumerate(names)]
    discard = _labelled(_c("the pile", "Discard"), _top(view["discard"], cards))
    return [*[_note(goals)] * bool(goals), _seats(seats, view["pile_labels"]), discard]


def _chart(chances: Sequence[int]) -> Text:
    steps, rows = len(_LEVELS) - 1, []
    shown = [chances[round(at * (len(chances) - 1) / (_CHART_WIDTH - 1))] for at in range(_CHART_WIDTH)]
    heights = [round(chance * steps * _CHART_HEIGHT / 100) for chance in shown]
    for row in reversed(range(_CHART_HEIGHT)):
        label = "100%" if row == _CHART_HEIGHT - 1 else "" if row else "0%"
        water = "".join(_LEVELS[min(max(height - row * steps, 0), steps)] for height in heights)
        rows.append(Text.assemble((f"{label:>4} │", "dim"), (water, "cyan")))
    return Text("\n", no_wrap=True).join(rows)


def _ledger(review: Review) -> RenderableType:
    table = columns(
        _c("one deal of cards", "Hand"),
        # Translators: this and the next four head columns of percentages, in 13 letters each.
        _("Began at"),
        _("Your luck"),
        _("Rivals’ turns"),
        _("Your slips"),
        _("Ended at"),
    )
    for column in table.columns:
        column.justify = "right"
    for hand in review["hands"]:
        parts = (f"{part:+}%" if part else "0%" for part in (hand["parts"][key] for key in _PARTS))
        table.add_row(str(hand["number"]), f"{hand['start']}%", *parts, f"{hand['end']}%")
    return Padding(table, (1, 0, 0, 0), expand=False)
