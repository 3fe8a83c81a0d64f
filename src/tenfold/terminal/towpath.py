"""Towpath in the terminal. Wharves and orders count from 1 here, and piles go by letter."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import cast

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tenfold.core.errors import quote
from tenfold.core.game import Json
from tenfold.match.shapes import Frame
from tenfold.terminal.screen import Ask, Screen, boxes, columns, heading, line, names, recent
from tenfold.terminal.towpath_review import review_page
from tenfold.towpath.cards import CARDS, DUCK, GOODS, GOODS_NAMES, NUMBER, TOP, read_card
from tenfold.towpath.coach.reviews import Review
from tenfold.towpath.moves import Add, Deliver, Discard, Take, parse_move
from tenfold.towpath.orders import WEIGHTS
from tenfold.towpath.shapes import OrderData, PileData, ViewData

_STYLES = {"A": "bright_red", "F": "bright_blue", "H": "yellow", "P": "magenta", "T": "green", "D": "cyan"}
_SHORT = {"d": "draw", "t": "take", "v": "deliver", "a": "add", "x": "discard"}
_CANAL = 20


class TowpathScreen(Screen):
    private = True
    after = "See what was luck and what was skill with: tenfold review"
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

    def __init__(self) -> None:
        self._by_goods = True

    def draw(self, frame: Frame) -> RenderableType:
        view = _view(frame)
        top = heading("TOWPATH", _time_of_day(view), frame)
        log = recent(frame, min(5, 8 - len(view["miles"])))
        return Group(top, _boats(frame), _board(frame), _wharves(frame), log, self._hand(view))

    def _hand(self, view: ViewData) -> Text:
        cards = list(view["hand"])
        fresh = [cards.pop(cards.index(view["drawn"]))] if view["drawn"] in cards else []
        cards.sort(key=CARDS.index if self._by_goods else lambda card: (NUMBER[card] or TOP + 1, GOODS[card]))
        return boxes([*map(_face, cards), *((f"{_face(card)[0]}*", _face(card)[1]) for card in fresh)], 5)

    def choices(self, frame: Frame) -> str:
        def offered(kind: str) -> list[Json]:
            return [dict(choice) for choice in frame["choices"] if choice["kind"] == kind]

        wharves = f"1-{len(_view(frame)['wharves'])}"
        forms = {
            "deal": "deal (Enter)",
            "take": f"take {wharves}",
            "deliver": f"deliver {'|'.join(str(one['target']['order'] + 1) for one in offered('deliver'))}",
            "add": f"add {'|'.join(dict.fromkeys(one['cards'][0] for one in offered('add')))}",
            "discard": f"discard CARD {wharves}",
        }
        kinds = dict.fromkeys(choice["kind"] for choice in frame["choices"])
        return " · ".join([forms.get(kind, kind) for kind in kinds] + ["undo"] * frame["can_undo"])

    def read(self, words: list[str], frame: Frame, ask: Ask) -> str | Text | None:
        verb, rest, view = _SHORT.get(words[0].lower(), words[0].lower()), words[1:], _view(frame)
        match verb:
            case "sort":
                self._by_goods = not self._by_goods
                return None
            case "orders":
                return Text("\n\n").join(map(_explained, view["board"], range(1, 4)))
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
            case "deliver" | "add" if view["stage"] != "play":
                # The rules say what must come first.
                return "add D 0.0"
            case "deliver":
                return _delivery(rest, frame, ask)
            case "add":
                return _add(rest, frame)
        return " ".join([verb, *rest])

    def warning(self, move: str, frame: Frame) -> str | None:
        if (
            move.upper().startswith(f"DISCARD {DUCK} ")
            and len(_view(frame)["hand"]) > 1
            and DUCK in _view(frame)["hand"]
        ):
            return "A Duck stands for any card, and the next player could take it."
        return None

    def typed(self, move: str, frame: Frame) -> str:
        match parse_move(move)[0]:
            case Take(wharf):
                return f"take {wharf + 1}"
            case Discard(card, wharf):
                return f"discard {card} {wharf + 1}"
            case Deliver(order, groups):
                return str(Deliver(order + 1, groups))
            case Add(card, seat, pile, end):
                return f"add {card} {_letters(_view(frame))[seat, pile]} {end}".rstrip()
        return move

    def review(self, review: Json) -> RenderableType:
        return review_page(cast("Review", review), review["names"], _cards)

    def sheet(self, rows: Sequence[Json], frame: Frame) -> RenderableType:
        table = columns("Hand", *names(frame), "")
        for row in rows:
            cells = (
                line(f"{gained:+3} {miles:>3}{' ★' * (seat == row['out'])}")
                for seat, (gained, miles) in enumerate(zip(row["gained"], row["miles"], strict=True))
            )
            table.add_row(str(row["number"]), *cells, line("dusk" * (row["reason"] == "dusk"), "dim"))
        return Group(table, line("Each cell: the hand's miles, the total, and ★ for the last call.", "dim"))


def _view(frame: Frame) -> ViewData:
    return cast("ViewData", frame["view"])


def _face(card: str | None) -> tuple[str, str]:
    return ("", "dim") if card is None else ("Duck" if card == DUCK else card, f"bold {_STYLES[card[0]]}")


def _cards(cards: Sequence[str]) -> Text:
    return Text(" ").join(Text(card, _STYLES[card[0]]) for card in cards)


def _time_of_day(view: ViewData) -> str:
    goal = f"Goal {view['goal']}"
    if view["to_move"] is None:
        return f"{goal} · hand {view['round']} is over" if view["round"] else goal
    turn = (
        "LAST CALL" if view["last_call"] else f"turn {view['turns'][view['to_move']] + 1} of {view['dusk']}"
    )
    return f"{goal} · hand {view['round']} · {turn}"


def _letters(view: ViewData) -> dict[tuple[int, int], str]:
    """Each pile's letter, by its seat and place. Letters hold still while others deliver."""
    lately = [event["seat"] for event in view["history"] if event["action"] == "deliver"]
    seats = [seat for seat in range(len(view["piles"])) if seat not in lately] + lately
    places = ((seat, pile) for seat in seats for pile in range(len(view["piles"][seat])))
    return dict(zip(places, ascii_lowercase, strict=False))


def _pile(pile: PileData) -> Text:
    goods = pile["goods"] or ""
    if pile["low"]:
        return Text(f"{goods}{pile['low']}–{pile['high']}", _STYLES.get(goods, ""))
    return Text(GOODS_NAMES[goods], _STYLES[goods]) if goods else Text(f"{pile['number']}s")


def _boats(frame: Frame) -> Table:
    view, letters = _view(frame), _letters(_view(frame))
    table = Table.grid(padding=(0, 1))
    for width in (12, _CANAL + 2, 5, 7, 29):
        table.add_column(width=width, no_wrap=True)
    for seat, name in enumerate(names(frame)):
        mark = "▸" if seat == view["to_move"] else "★" if seat in view["winners"] else " "
        along = min(_CANAL, view["miles"][seat] * _CANAL // view["goal"])
        canal = Text.assemble(("~" * along, "cyan"), ("▶", "bold"), ("·" * (_CANAL - along) + "┃", "blue"))
        cargo = line("")
        for place, pile in enumerate(view["piles"][seat]):
            cargo += Text.assemble((letters[seat, place], "reverse"), " ", _pile(pile), " ")
        if view["open_hands"] and seat != view["seat"]:
            cargo += _cards(sorted(view["open_hands"][seat], key=CARDS.index))
        held = view["hand_sizes"][seat]
        figures = line(f"{view['miles'][seat]:>2} mi"), line(f"{held} card{'s' * (held != 1)}", "dim")
        table.add_row(line(f"{mark} {name}", "bold" if mark != " " else ""), canal, *figures, cargo)
    return table


def _board(frame: Frame) -> Table:
    view = _view(frame)
    table = Table.grid(padding=(0, 1))
    for width in (18, 4, 17, 26, 10):
        table.add_column(width=width, no_wrap=True)
    for place, (order, near) in enumerate(zip(view["board"], frame["aids"]["orders"], strict=False)):
        groups = [
            Text(" ").join(_cards([slot["card"]]) if slot["held"] else Text("··", "dim") for slot in slots)
            for slots in near["slots"]
        ]
        if view["delivered"][view["seat"]] == place:
            state = line("delivered", "green")
        elif order["claimed_by"] is not None:
            state = line("claimed", "dim")
        elif not near["open"] or view["to_move"] is None:
            state = line("")
        else:
            state = line(f"lacks {near['lacks']}") if near["lacks"] else line("ready", "bold green")
        picture = Text(" / ").join(groups) if near["open"] and view["to_move"] is not None else Text()
        table.add_row(
            line(f"{place + 1} {order['name']}"), f"{order['miles']} mi", order["text"], picture, state
        )
    return table


def _wharves(frame: Frame) -> Table:
    view, rules = _view(frame), _view(frame)["rules"]
    row = Table.grid(padding=(0, 1))
    cells = [
        boxes([(str(view["stock_size"]), "blue")], 5),
        *(boxes([_face(top)], 5) for top in view["wharves"]),
    ]
    for cell, label in zip(cells, ["stock", *map(str, range(1, len(cells)))], strict=True):
        cell.plain = f"╭{label.center(5, '─')}╮{cell.plain[7:]}"
    twists = [f"{GOODS_NAMES[rules['prized']]} prized"] if rules["prized"] else []
    twists += ["first to deliver claims it"] * rules["first_claim"] + ["runs wrap from 10 to 1"] * rules[
        "wrap"
    ]
    row.add_row(*cells, line("\n".join(twists), "dim"))
    return row


def _explained(order: OrderData, number: int) -> Text:
    title = (
        f"{number}. {order['name']}, for {order['customer']}: {WEIGHTS[number - 1]}, {order['miles']} miles"
    )
    groups = (
        Text.assemble(f"   {group['text']}, such as ", _cards(cards))
        for group, cards in zip(order["groups"], order["example"], strict=True)
    )
    return Text("\n").join([Text(title, "bold"), *groups])


def _counted(words: Sequence[str], what: str, count: int, example: str) -> int:
    """A number that was typed counting from 1, counted from 0."""
    if len(words) != 1 or words[0] not in map(str, range(1, count + 1)):
        raise ValueError(f"Say which {what}, from 1 to {count}. For example: {example}")
    return int(words[0]) - 1


def _delivery(words: Sequence[str], frame: Frame, ask: Ask) -> str:
    named, *cards = " ".join(words).replace(":", " ").replace("/", " / ").split() or [""]
    near = frame["aids"]["orders"]
    if _view(frame)["delivered"][frame["seat"]] is not None:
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


def _add(words: Sequence[str], frame: Frame) -> str:
    view = _view(frame)
    if view["delivered"][frame["seat"]] is None:
        return "add D 0.0"
    if not words:
        if not frame["aids"]["add_all"]:
            raise ValueError("None of your cards fits a pile.")
        return str(frame["aids"]["add_all"][0])
    card, rest, letters = read_card(words[0]), [word.lower() for word in words[1:]], _letters(view)
    if rest and rest[0] not in ("low", "high"):
        letter = rest.pop(0)
        fits = [place for place in letters if letters[place] == letter]
        if not fits:
            raise ValueError(f"There is no pile {quote(letter)}.")
    else:
        adds = [one["target"] for one in frame["choices"] if one["kind"] == "add" and one["cards"] == [card]]
        fits = sorted({(target["seat"], target["pile"]) for target in adds}, key=letters.__getitem__)
        if not fits and card in view["hand"]:
            raise ValueError(f"{card} fits no pile.")
        if len(fits) > 1:
            named = " and ".join(map(letters.__getitem__, fits))
            raise ValueError(f"That card fits piles {named}. Name one: add {card} {letters[fits[0]]}")
    return " ".join([str(Add(card, *(fits[0] if fits else (0, 0)))), *rest])


SCREEN = TowpathScreen
