"""``tenfold play towpath``. Wharves and orders count from 1 here."""

from collections.abc import Sequence
from typing import Any, ClassVar, cast

import click
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tenfold.cli.play import card_options, play
from tenfold.core.game import Json
from tenfold.match.shapes import Frame
from tenfold.terminal.cards import CardScreen, player, readiness
from tenfold.terminal.screen import Ask, boxes, columns, heading, line, names, recent
from tenfold.towpath.cards import CARDS, DUCK, GOODS_NAMES, PACK
from tenfold.towpath.moves import Deliver, Discard, Take, parse_move
from tenfold.towpath.orders import STANDARD, WEIGHTS
from tenfold.towpath.shapes import OrderData, PileData, ViewData

_GOODS = {name.lower(): letter for letter, name in GOODS_NAMES.items()}
_CANAL = 20


@click.command("towpath")
@click.option("--goal", type=int, metavar="MILES", help="10 is a short trip.  [default: 20]")
@click.option("--wharves", type=int, metavar="2-5", help="[default: 3]")
@click.option("--ducks", type=int, metavar="0-12", help="[default: 6]")
@click.option("--dusk", type=int, metavar="TURNS", help="A hand's turns for each player.  [default: 12]")
@click.option(
    "--hands", type=int, metavar="N", help="Stop after N hands at most.  [default: as many as the miles]"
)
@click.option(
    "--light", multiple=True, metavar="ORDER", help="A light order of your own, such as 'set 3 + run 3'."
)
@click.option("--middling", multiple=True, metavar="ORDER", help="A middling order of your own.")
@click.option(
    "--heavy", multiple=True, metavar="ORDER", help="A heavy one. Repeat any of the three for more."
)
@click.option(
    "--prized", type=click.Choice(list(_GOODS), case_sensitive=False), help="Goods that earn an extra mile."
)
@click.option("--first-claim", is_flag=True, help="Only the first to deliver an order gets it.")
@click.option("--wrap", is_flag=True, help="Runs and chains may go on from 10 to 1.")
@click.option(
    "--head-start", type=int, multiple=True, metavar="MILES", help="Give it once for each player, you first."
)
@click.option("--open-hands", is_flag=True, help="Everybody's cards lie face up.")
@card_options
def command(prized: str | None, **given: Any) -> None:
    """Deliver orders of cards, and race your boat up the canal."""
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
    faces: ClassVar = {DUCK: "Duck"}
    short: ClassVar = {"d": "draw", "t": "take", "v": "deliver", "a": "add", "x": "discard"}
    add, no_fit = "add", "{card} fits no pile."
    wild_warning = "A Duck stands for any card, and the next player could take it."
    commands = (
        ("draw, take 2", "from the stock, or from wharf 2 (d, t)"),
        ("deliver, deliver 3", "the heaviest order that you hold, or order 3 (v)"),
        ("deliver 1: A3 F3 / H7 D P9", "the same, with cards of your choice"),
        ("add A9 b, add D b low", "onto pile b, which you can omit if one fits (a)"),
        ("add", "add the next card that fits"),
        ("discard A5 2", "onto wharf 2, which ends your turn (x)"),
        ("undo", "take back a delivery or an add"),
        ("sort, orders, wharves", "re-sort; explain the orders; see covered cards"),
        ("review, review 2, retry 1", "look back at all hands, or one; practise a turn"),
    )
    rules = (
        "Draw or take a card, deliver an order if you can, and discard onto a wharf. Delivering moves your "
        "boat, and lets you add cards to anybody's piles. The first with no cards moves 2 more miles, and "
        "the others get one more turn. A set is one number, a load one kind of goods, a run numbers in a "
        "row, and a chain a run in one kind. A Duck is any card, but you may deliver only one in a group. "
        "The goods are Apples, Fish, Honey, Pots and Tea."
    )

    def table(self, frame: Frame) -> list[RenderableType]:
        view = _view(frame)
        top = heading("TOWPATH", _time_of_day(view), frame)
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
            "discard": f"discard CARD {wharves}",
        }

    def read_own(self, verb: str, rest: list[str], frame: Frame, ask: Ask) -> str | Text:
        view = _view(frame)
        match verb:
            case "orders":
                return Text("\n\n").join(map(self._explained, view["board"], range(1, 4)))
            case "wharves":
                stacks = [
                    f"Wharf {at}: {' '.join(reversed(cards))}" for at, cards in enumerate(view["covered"], 1)
                ]
                return Text("\n".join(["Each wharf's cards, from the top down.", *stacks]))
            case "take":
                return f"take {_counted(rest, 'wharf', len(view['wharves']), 'take 2')}"
            case "discard":
                place = _counted(
                    rest[1:], "wharf", len(view["wharves"]), f"discard {min(view['hand'], default='A5')} 2"
                )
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
        table = columns("Hand", *names(frame), "")
        for row in rows:
            cells = (
                line(f"{gained:+3} {miles:>3}{' ★' * (seat == row['out'])}")
                for seat, (gained, miles) in enumerate(zip(row["gained"], row["miles"], strict=True))
            )
            table.add_row(str(row["number"]), *cells, line("dusk" * (row["reason"] == "dusk"), "dim"))
        return Group(table, line("Each cell: the hand's miles, the total, and ★ for the last call.", "dim"))

    def _boats(self, frame: Frame) -> Table:
        view, letters = _view(frame), self.letters(frame["view"])
        table = Table.grid(padding=(0, 1))
        for width in (12, _CANAL + 2, 5, 7, 29):
            table.add_column(width=width, no_wrap=True)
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
            held = view["hand_sizes"][seat]
            figures = (
                line(f"{view['miles'][seat]:>2} mi"),
                line("1 card" if held == 1 else f"{held} cards", "dim"),
            )
            table.add_row(player(frame, seat), canal, *figures, cargo)
        return table

    def _pile(self, pile: PileData) -> Text:
        goods = pile["goods"] or ""
        if pile["low"]:
            return Text(f"{goods}{pile['low']}–{pile['high']}", self.styles.get(goods, ""))
        return Text(GOODS_NAMES[goods], self.styles[goods]) if goods else Text(f"{pile['number']}s")

    def _board(self, frame: Frame) -> Table:
        view = _view(frame)
        table = Table.grid(padding=(0, 1))
        for width in (18, 4, 17, 26, 10):
            table.add_column(width=width, no_wrap=True)
        for place, (order, near) in enumerate(zip(view["board"], frame["aids"]["orders"], strict=False)):
            if view["delivered"][view["seat"]] == place:
                state = line("delivered", "green")
            elif order["claimed_by"] is not None:
                state = line("claimed", "dim")
            elif not near["open"] or view["to_move"] is None:
                state = line("")
            else:
                state = readiness(near)
            picture = self.picture(near) if near["open"] and view["to_move"] is not None else Text()
            table.add_row(
                line(f"{place + 1} {order['name']}"), f"{order['miles']} mi", order["text"], picture, state
            )
        return table

    def _wharves(self, frame: Frame) -> Table:
        view, rules = _view(frame), _view(frame)["rules"]
        row = Table.grid(padding=(0, 1))
        cells = [
            boxes([(str(view["stock_size"]), "blue")], 5),
            *(boxes([self.face(top)], 5) for top in view["wharves"]),
        ]
        for cell, label in zip(cells, ["stock", *map(str, range(1, len(cells)))], strict=True):
            cell.plain = f"╭{label.center(5, '─')}╮{cell.plain[7:]}"
        twists = [f"{GOODS_NAMES[rules['prized']]} prized"] if rules["prized"] else []
        twists += ["first to deliver claims it"] * rules["first_claim"] + ["runs wrap from 10 to 1"] * rules[
            "wrap"
        ]
        row.add_row(*cells, line("\n".join(twists), "dim"))
        return row

    def _explained(self, order: OrderData, number: int) -> Text:
        weight = WEIGHTS[number - 1]
        title = f"{number}. {order['name']}, for {order['customer']}: {weight}, {order['miles']} miles"
        groups = (
            Text.assemble(f"   {group['text']}, such as ", self.cards(cards))
            for group, cards in zip(order["groups"], order["example"], strict=True)
        )
        return Text("\n").join([Text(title, "bold"), *groups])


def _view(frame: Frame) -> ViewData:
    return cast("ViewData", frame["view"])


def _time_of_day(view: ViewData) -> str:
    goal = f"Goal {view['goal']}"
    if view["to_move"] is None:
        return f"{goal} · hand {view['round']} is over" if view["round"] else goal
    turn = (
        "LAST CALL" if view["last_call"] else f"turn {view['turns'][view['to_move']] + 1} of {view['dusk']}"
    )
    return f"{goal} · hand {view['round']} · {turn}"


def _counted(words: Sequence[str], what: str, count: int, example: str) -> int:
    """A number that was typed counting from 1, counted from 0."""
    if len(words) != 1 or words[0] not in map(str, range(1, count + 1)):
        raise ValueError(f"Say which {what}, from 1 to {count}. For example: {example}")
    return int(words[0]) - 1


def _delivery(words: Sequence[str], frame: Frame, ask: Ask) -> str:
    named, *cards = " ".join(words).replace(":", " ").replace("/", " / ").split() or [""]
    near = frame["aids"]["orders"]
    if _view(frame)["stage"] != "play" or _view(frame)["delivered"][frame["seat"]] is not None:
        # The rules refuse this, and say why.
        return "deliver 0: D"
    if not named and not any(one["groups"] for one in near):
        raise ValueError("Your hand doesn't make an order yet.")
    heaviest = max((order for order, one in enumerate(near) if one["groups"]), default=0)
    order = _counted([named], "order", 3, "deliver 1") if named else heaviest
    if not cards and near[order]["lacks"]:
        raise ValueError(f"You are {near[order]['lacks']} short of that order.")
    groups = [part.split() for part in " ".join(cards).split("/")] if cards else near[order]["groups"]
    if groups is None or len(groups) != len(near[order]["slots"]):
        # The rules say what is wrong.
        return f"deliver {order}: {' '.join(cards) or DUCK}"
    return str(ask({"question": "delivery", "order": order, "groups": groups})["move"])


SCREEN = TowpathScreen
