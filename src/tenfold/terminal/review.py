"""A card game's review as a page of text."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from tenfold.rummy.review.shapes import Moment, Review
from tenfold.terminal.screen import columns, line

_LEVELS = " ▁▂▃▄▅▆▇█"
_CHART_WIDTH, _CHART_HEIGHT = 72, 4
_PARTS: tuple[Literal["luck", "rivals", "choices"], ...] = ("luck", "rivals", "choices")

Cards = Callable[[Sequence[str]], Text]


def review_page(review: Review, cards: Cards) -> RenderableType:
    names, good, turns = review["names"], review["good"], review["turns"]
    tally = (
        f"You played {good} of 1 turn well. " if turns == 1 else f"You played {good} of {turns} turns well. "
    )
    lessons = [_lesson(number, moment, names, cards) for number, moment in enumerate(review["lessons"], 1)]
    return Group(
        Text.assemble((tally if turns else "", "bold"), review["verdict"], "\n"),
        *lessons,
        line("Your chance of winning", "bold"),
        _chart([review["start"], *(point["chance"] for hand in review["hands"] for point in hand["curve"])]),
        _ledger(review),
    )


def _lesson(number: int, moment: Moment, names: Sequence[str], cards: Cards) -> RenderableType:
    view, lesson = moment["view"], moment["lesson"]
    hand = sorted(view["hand"], key=lambda card: (not card[1:], card[0], int(card[1:] or 0)))
    lines = Group(
        *(_wharves_table if "wharves" in view else _phases_table)(view, names, cards),
        Text.assemble("Hand     ", cards(hand)),
        Text(lesson["played"]["text"]),
        Text.assemble((f"Better: {lesson['better']['text']} ", "green"), lesson["why"]),
    )
    before, after = moment["before"], moment["after"]
    fall = f": your chance of winning fell from {before}% to {after}%" if after < before else ""
    title = Text.assemble((f"{number}. Hand {moment['hand']}, turn {moment['turn']}", "bold"), fall)
    return Group(title, Padding(lines, (0, 0, 1, 3), expand=False))


def _wharves_table(view: Mapping[str, Any], names: Sequence[str], cards: Cards) -> list[Text]:
    tops = (
        Text.assemble(f"{at}: ", cards([top]) if top else "empty")
        for at, top in enumerate(view["wharves"], 1)
    )
    boats = (
        ", ".join(
            [f"{name}: 1 mile" if miles == 1 else f"{name}: {miles} miles", *(pile["text"] for pile in piles)]
        )
        for name, miles, piles in zip(names, view["miles"], view["piles"], strict=True)
    )
    return [
        Text("; ".join(f"{order['miles']} miles: {order['text']}" for order in view["board"]), "dim"),
        Text("; ".join(boats), "dim"),
        Text.assemble("Wharves  ", Text("  ").join(tops)),
    ]


def _phases_table(view: Mapping[str, Any], names: Sequence[str], cards: Cards) -> list[Text]:
    goals = "; ".join(f"Phase {phase['number']}: {phase['text']}" for phase in view["layable"])
    seats = (
        ", ".join([f"{name}: phase {phase}", *(pile["text"] for pile in piles)])
        for name, phase, piles in zip(names, view["phases"], view["pile_labels"], strict=True)
    )
    return [
        *[Text(goals, "dim")] * bool(goals),
        Text("; ".join(seats), "dim"),
        Text.assemble("Discard  ", cards([view["discard"]]) if view["discard"] else "empty"),
    ]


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
    table = columns("Hand", "Began at", "Your luck", "Rivals’ turns", "Your slips", "Ended at")
    for column in table.columns:
        column.justify = "right"
    for hand in review["hands"]:
        parts = (f"{part:+}%" if part else "0%" for part in (hand["parts"][key] for key in _PARTS))
        table.add_row(str(hand["number"]), f"{hand['start']}%", *parts, f"{hand['end']}%")
    return Padding(table, (1, 0, 0, 0), expand=False)
