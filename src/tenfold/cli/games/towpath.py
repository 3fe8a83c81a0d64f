"""``tenfold play towpath``. Wharves and orders count from 1 here."""

from collections.abc import Sequence
from typing import Any, ClassVar, cast

import click
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tenfold.cli.common import option, subcommand
from tenfold.cli.play import card_options, play
from tenfold.core.game import Json
from tenfold.core.messages import _, _c, _n, joined
from tenfold.locale.terminal import say
from tenfold.match.shapes import Frame
from tenfold.terminal.cards import CardScreen, player, readiness
from tenfold.terminal.review import order_text
from tenfold.terminal.screen import Ask, boxes, columns, heading, line, names, recent
from tenfold.towpath.cards import CARDS, DUCK, GOODS_NAMES, PACK
from tenfold.towpath.moves import Deliver, Discard, Take, parse_move
from tenfold.towpath.orders import STANDARD
from tenfold.towpath.shapes import OrderData, PileData, ViewData

_GOODS = {name.lower(): letter for letter, name in GOODS_NAMES.items()}
_WEIGHTS = _c("an order", "light"), _c("an order", "middling"), _c("an order", "heavy")
_CANAL = 20


@subcommand("towpath", _("Deliver orders of cards, and race your boat up the canal."))
@option("--goal", type=int, metavar="MILES", help=_("10 is a short trip.  [default: 20]"))
@option("--wharves", type=int, metavar="2-5", help=_("How many wharves.  [default: 3]"))
@option("--ducks", type=int, metavar="0-12", help=_("How many Ducks.  [default: 6]"))
@option("--dusk", type=int, metavar="TURNS", help=_("A hand's turns for each player.  [default: 12]"))
@option(
    "--hands", type=int, metavar="N", help=_("Stop after N hands at most.  [default: as many as the miles]")
)
@option(
    "--light",
    multiple=True,
    metavar="ORDER",
    # Translators: 'set 3 + run 3' is typed, so leave it in English.
    help=_("A light order of your own, such as 'set 3 + run 3'."),
)
@option("--middling", multiple=True, metavar="ORDER", help=_("A middling order of your own."))
@option("--heavy", multiple=True, metavar="ORDER", help=_("A heavy one. Repeat any of the three for more."))
@option(
    "--prized",
    type=click.Choice(list(_GOODS), case_sensitive=False),
    help=_("Goods that earn an extra mile."),
)
@option("--first-claim", is_flag=True, help=_("Only the first to deliver an order gets it."))
@option("--wrap", is_flag=True, help=_("Runs and chains may go on from 10 to 1."))
@option(
    "--head-start",
    type=int,
    multiple=True,
    metavar="MILES",
    help=_("Give it once for each player, you first."),
)
@option("--open-hands", is_flag=True, help=_("Everybody's cards lie face up."))
@card_options
def command(prized: str | None, **given: Any) -> None:
    own = [given.pop(weight) for weight in ("light", "middling", "heavy")]
    if any(own):
        standard = [[order.text for order in column] for column in STANDARD]
        given["order_list"] = [list(texts) or usual for texts, usual in zip(own, standard, strict=True)]
    play("towpath", ["normal"], prized=_GOODS.get(prized or ""), **given)


class TowpathScreen(CardScreen):
    deck, by_suit = PACK, True
    styles: ClassVar = {
        "A": "bright_red",
        "F": "bright_blue",
        "H": "yellow",
        "P": "magenta",
        "T": "green",
        "D": "cyan",
    }
    faces: ClassVar = {DUCK: _c("a card’s face, in 5 letters", "Duck")}
    short: ClassVar = {"d": "draw", "t": "take", "v": "deliver", "a": "add", "x": "discard"}
    add = "add"
    wild_warning = _("A Duck stands for any card, and the next player could take it.")
    commands = (
        ("draw, take 2", _("from the stock, or from wharf 2 (d, t)")),
        ("deliver, deliver 3", _("the heaviest order that you hold, or order 3 (v)")),
        ("deliver 1: A3 F3 / H7 D P9", _("the same, with cards of your choice")),
        ("add A9 b, add D b low", _("onto pile b, which you can omit if one fits (a)")),
        ("add", _("add the next card that fits")),
        ("discard A5 2", _("onto wharf 2, which ends your turn (x)")),
        ("undo", _("take back a delivery or an add")),
        ("sort, orders, wharves", _("re-sort; explain the orders; see covered cards")),
        ("review, review 2, retry 1", _("look back at all hands, or one; practise a turn")),
    )
    rules = _(
        "Draw or take a card, deliver an order if you can, and discard onto a wharf. Delivering moves your "
        "boat, and lets you add cards to anybody's piles. The first with no cards moves 2 more miles, and "
        "the others get one more turn. A set is one number, a load one kind of goods, a run numbers in a "
        "row, and a chain a run in one kind. A Duck is any card, but you may deliver only one in a group. "
        "The goods are Apples, Fish, Honey, Pots and Tea."
    )

    def table(self, frame: Frame) -> list[RenderableType]:
        view = _view(frame)
        top = heading(_("Towpath"), _time_of_day(view), frame)
        log = recent(frame, min(5, 8 - len(view["miles"])))
        return [top, self._boats(frame), self._board(frame), self._wharves(frame), log]

    def seats_down(self, view: Json) -> list[int]:
        return [event["seat"] for event in view["history"] if event["action"] == "deliver"]

    def forms(self, frame: Frame) -> dict[str, str]:
        wharves = f"1-{len(_view(frame)['wharves'])}"
        orders = [str(one["target"]["order"] + 1) for one in frame["choices"] if one["kind"] == "deliver"]
        return {
            "take": f"take {wharves}",
            "deliver": f"deliver {'|'.join(orders)}",
            "discard": joined([_("discard CARD"), wharves]),
        }

    def read_own(self, verb: str, rest: list[str], frame: Frame, ask: Ask) -> str | Text:
        view = _view(frame)
        match verb:
            case "orders":
                return Text("\n\n").join(map(self._explained, view["board"], range(1, 4)))
            case "wharves":
                stacks = [
                    _("Wharf {wharf}: {cards}", wharf=at, cards=" ".join(reversed(cards)))
                    for at, cards in enumerate(view["covered"], 1)
                ]
                return Text(say(joined([_("Each wharf's cards, from the top down."), *stacks], "\n")))
            case "take":
                return f"take {_wharf(rest, view, 'take 2')}"
            case "discard":
                place = _wharf(rest[1:], view, f"discard {min(view['hand'], default='A5')} 2")
                return f"discard {rest[0]} {place}"
            case "deliver":
                return _delivery(rest, frame, ask)
        return " ".join([verb, *rest])

    def typed(self, move: str, frame: Frame) -> str:
        match parse_move(move)[0]:
            case Take(wharf):
                return f"take {wharf + 1}"
            case Discard(card, wharf):
                return f"discard {card} {wharf + 1}"
            case Deliver(order, groups):
                return str(Deliver(order + 1, groups))
        return super().typed(move, frame)

    def sheet(self, rows: Sequence[Json], frame: Frame) -> RenderableType:
        table = columns(_c("one deal of cards", "Hand"), *names(frame), "")
        for row in rows:
            cells = (
                line(f"{gained:+3} {miles:>3}{' ★' * (seat == row['out'])}")
                for seat, (gained, miles) in enumerate(zip(row["gained"], row["miles"], strict=True))
            )
            table.add_row(
                str(row["number"]), *cells, line(_("dusk") if row["reason"] == "dusk" else "", "dim")
            )
        return Group(
            table, Text(say(_("Each cell: the hand's miles, the total, and ★ for the last call.")), "dim")
        )

    def _boats(self, frame: Frame) -> Table:
        view, letters = _view(frame), self.letters(frame["view"])
        table = Table.grid(padding=(0, 1), expand=True)
        table.add_column(width=12, no_wrap=True)
        table.add_column(width=_CANAL + 2, no_wrap=True)
        table.add_column(no_wrap=True)
        table.add_column(min_width=7, no_wrap=True)
        table.add_column(ratio=1, no_wrap=True)
        for seat in range(len(view["miles"])):
            along = min(_CANAL, view["miles"][seat] * _CANAL // view["goal"])
            canal = Text.assemble(
                ("~" * along, "cyan"), ("▶", "bold"), ("·" * (_CANAL - along) + "┃", "blue")
            )
            cargo = line("")
            for place, pile in enumerate(view["piles"][seat]):
                cargo += Text.assemble((letters[f"{seat}.{place}"], "reverse"), " ", self._pile(pile), " ")
            if view["open_hands"] and seat != view["seat"]:
                cargo += self.cards(sorted(view["open_hands"][seat], key=CARDS.index))
            held = _n("{n} card", "{n} cards", view["hand_sizes"][seat])
            figures = line(f"{_miles(view['miles'][seat]):>5}"), line(held, "dim")
            table.add_row(player(frame, seat), canal, *figures, cargo)
        return table

    def _pile(self, pile: PileData) -> Text:
        goods = pile["goods"] or ""
        name = GOODS_NAMES[goods] if goods else _("{number}s", number=pile["number"] or 0)
        text = f"{goods}{pile['low']}–{pile['high']}" if pile["low"] else say(name)
        return Text(text, self.styles.get(goods, ""))

    def _board(self, frame: Frame) -> Table:
        view = _view(frame)
        # An order's name gives way to what it asks for.
        table = Table.grid(padding=(0, 1), expand=True)
        table.add_column(ratio=1, no_wrap=True)
        for width in (4, 17, 26, 10):
            table.add_column(min_width=width, no_wrap=True)
        for place, (order, near) in enumerate(zip(view["board"], frame["aids"]["orders"], strict=False)):
            is_open = near["open"] and view["to_move"] is not None
            if view["delivered"][view["seat"]] == place:
                state = line(_c("an order, in 10 letters", "delivered"), "green")
            elif order["claimed_by"] is not None:
                state = line(_c("an order, in 10 letters", "claimed"), "dim")
            else:
                state = readiness(near) if is_open else line("")
            terms = line(f"{place + 1} {order['name']}"), _miles(order["miles"]), line(order_text(order))
            table.add_row(*terms, self.picture(near) if is_open else Text(), state)
        return table

    def _wharves(self, frame: Frame) -> Table:
        view, rules = _view(frame), _view(frame)["rules"]
        row = Table.grid(padding=(0, 1))
        cells = [
            boxes([(str(view["stock_size"]), "blue")], 5),
            *(boxes([self.face(top)], 5) for top in view["wharves"]),
        ]
        stock = say(_c("a pile, in 7 letters", "stock"))
        for cell, label in zip(cells, [stock, *map(str, range(1, len(cells)))], strict=True):
            top = f"╭{label.center(5, '─')}╮" if len(label) <= 5 else f"{label:─^7.7}"
            cell.plain = top + cell.plain[7:]
        twists = []
        if rules["prized"]:
            # Translators: these goods earn an extra mile.
            twists.append(_("prized: {goods}", goods=GOODS_NAMES[rules["prized"]]))
        if rules["first_claim"]:
            twists.append(_("first to deliver claims it"))
        if rules["wrap"]:
            twists.append(_("runs wrap from 10 to 1"))
        row.add_row(*cells, line(joined(twists, "\n"), "dim"))
        return row

    def _explained(self, order: OrderData, number: int) -> Text:
        title = _n(
            "{order}, for {customer}: {weight}, {n} mile",
            "{order}, for {customer}: {weight}, {n} miles",
            order["miles"],
            order=order["name"],
            customer=order["customer"],
            weight=_WEIGHTS[number - 1],
        )
        lines = [Text(f"{number}. {say(title)}", "bold")]
        for group, cards in zip(order["groups"], order["example"], strict=True):
            example = Text(say(_("{group}, such as {cards}", group=group["text"], cards=" ".join(cards))))
            for card in cards:
                example.highlight_regex(rf"\b{card}\b", self.styles[card[0]])
            lines.append(Text.assemble("   ", example))
        return Text("\n").join(lines)


def _view(frame: Frame) -> ViewData:
    return cast("ViewData", frame["view"])


def _miles(miles: int) -> str:
    # Translators: short for miles, in 2 letters.
    return say(_("{miles} mi", miles=miles))


def _time_of_day(view: ViewData) -> str:
    parts, number = [_("Goal {miles}", miles=view["goal"])], view["round"]
    if view["to_move"] is not None:
        turn = _("turn {number} of {count}", number=view["turns"][view["to_move"]] + 1, count=view["dusk"])
        parts += _("hand {number}", number=number), _("LAST CALL") if view["last_call"] else turn
    elif number:
        parts.append(_("hand {number} is over", number=number))
    return joined(parts, " · ")


def _wharf(words: Sequence[str], view: ViewData, example: str) -> int:
    count = len(view["wharves"])
    which = _("Say which wharf, from 1 to {count}. For example: {example}", count=count, example=example)
    return _counted(words, count, which)


def _counted(words: Sequence[str], count: int, refusal: str) -> int:
    """A number that was typed counting from 1, counted from 0."""
    if len(words) != 1 or words[0] not in map(str, range(1, count + 1)):
        raise ValueError(refusal)
    return int(words[0]) - 1


def _delivery(words: Sequence[str], frame: Frame, ask: Ask) -> str:
    named, *cards = " ".join(words).replace(":", " ").replace("/", " / ").split() or [""]
    near = frame["aids"]["orders"]
    if _view(frame)["stage"] != "play" or _view(frame)["delivered"][frame["seat"]] is not None:
        # The rules refuse this, and say why.
        return "deliver 0: D"
    if not named and not any(one["groups"] for one in near):
        raise ValueError(_("Your hand doesn't make an order yet."))
    heaviest = max((order for order, one in enumerate(near) if one["groups"]), default=0)
    which = _("Say which order, from 1 to 3. For example: {example}", example="deliver 1")
    order = _counted([named], 3, which) if named else heaviest
    if not cards and near[order]["lacks"]:
        raise ValueError(_("You are {count} short of that order.", count=near[order]["lacks"]))
    groups = [part.split() for part in " ".join(cards).split("/")] if cards else near[order]["groups"]
    if groups is None or len(groups) != len(near[order]["slots"]):
        # The rules say what is wrong.
        return f"deliver {order}: {' '.join(cards) or DUCK}"
    return str(ask({"question": "delivery", "order": order, "groups": groups})["move"])


SCREEN = TowpathScreen
