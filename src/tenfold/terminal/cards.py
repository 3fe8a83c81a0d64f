"""The table of a card game. Piles go by letter here, since moves count seats and piles from 0."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from string import ascii_lowercase
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.text import Text

from tenfold.core.errors import quote
from tenfold.core.game import Json
from tenfold.core.messages import _, _c, joined
from tenfold.locale.terminal import say
from tenfold.match.shapes import Frame
from tenfold.rummy.aids import Progress
from tenfold.rummy.deck import Deck
from tenfold.rummy.review.shapes import Review
from tenfold.terminal.review import review_page
from tenfold.terminal.screen import Ask, Screen, boxes, line, mark, names, on_enter


class CardScreen(Screen):
    """A game draws what lies above the hand, and reads the commands that are its own."""

    private = True
    after = _("See what was luck and what was skill with: tenfold review")
    deck: ClassVar[Deck]
    #: A style for each card's first letter, and the name of each card that has no number.
    styles: ClassVar[Mapping[str, str]]
    faces: ClassVar[Mapping[str, str]]
    #: The verb that each single letter stands for.
    short: ClassVar[Mapping[str, str]]
    #: The verb that puts a card on a pile.
    add: ClassVar[str]
    #: Why a player should confirm discarding a wild card.
    wild_warning: ClassVar[str]
    by_suit: bool

    @abstractmethod
    def table(self, frame: Frame) -> list[RenderableType]: ...

    @abstractmethod
    def forms(self, frame: Frame) -> dict[str, str]:
        """How the game's own kinds of choice are typed."""

    @abstractmethod
    def read_own(self, verb: str, rest: list[str], frame: Frame, ask: Ask) -> str | Text: ...

    @abstractmethod
    def seats_down(self, view: Json) -> list[int]:
        """The seats that have laid in this hand, in the order that they did."""

    def draw(self, frame: Frame) -> RenderableType:
        view, deck = frame["view"], self.deck
        cards = sorted(view["hand"], key=deck.bit.__getitem__)
        if not self.by_suit:
            cards.sort(key=lambda card: deck.number[card] or deck.top + 1)
        fresh = [self.face(cards.pop(cards.index(view["drawn"])))] if view["drawn"] in cards else []
        hand = boxes([*map(self.face, cards), *((f"{say(face)}*", style) for face, style in fresh)], 5)
        return Group(*self.table(frame), hand)

    def choices(self, frame: Frame) -> str:
        fitting = dict.fromkeys(one["cards"][0] for one in frame["choices"] if one["kind"] == "add")
        forms = {"deal": on_enter("deal"), "add": f"{self.add} {'|'.join(fitting)}", **self.forms(frame)}
        kinds = dict.fromkeys(choice["kind"] for choice in frame["choices"])
        return joined([forms.get(kind, kind) for kind in kinds] + ["undo"] * frame["can_undo"], " · ")

    def read(self, words: list[str], frame: Frame, ask: Ask) -> str | Text | None:
        verb, rest = self.short.get(words[0].lower(), words[0].lower()), words[1:]
        if verb == "sort":
            self.by_suit = not self.by_suit
            return None
        return self._adding(rest, frame) if verb == self.add else self.read_own(verb, rest, frame, ask)

    def _adding(self, words: list[str], frame: Frame) -> str:
        view, letters = frame["view"], self.letters(frame["view"])
        if view["stage"] != "play" or not view["piles"][view["seat"]]:
            # The rules refuse this, and say what must come first.
            return f"{self.add} {self.deck.wild} 0.0"
        if not words:
            if not frame["aids"]["add_all"]:
                raise ValueError(_("None of your cards fits a pile."))
            return str(frame["aids"]["add_all"][0])
        card, rest = words[0].upper(), [word.lower() for word in words[1:]]
        if rest and rest[0] not in ("low", "high"):
            named = rest.pop(0)
            fits = [place for place, letter in letters.items() if named in (letter, place)]
            if not fits:
                raise ValueError(_("There is no pile {text}.", text=quote(named)))
        else:
            adds = [
                one["target"] for one in frame["choices"] if one["kind"] == "add" and one["cards"] == [card]
            ]
            fits = [place for place in letters if any(place == f"{to['seat']}.{to['pile']}" for to in adds)]
            if not fits and card in view["hand"] and len(view["hand"]) > 1:
                raise ValueError(_("{card} fits no pile.", card=card))
            if len(fits) > 1:
                piles, example = [letters[place] for place in fits], f"{self.add} {card} {letters[fits[0]]}"
                raise ValueError(
                    _("That card fits piles {piles}. Name one: {example}.", piles=piles, example=example)
                )
        return " ".join([self.add, card, fits[0] if fits else next(iter(letters)), *rest])

    def warning(self, move: str, frame: Frame) -> str | None:
        hand, wild = frame["view"]["hand"], self.deck.wild
        wasted = move.upper().split()[:2] == ["DISCARD", wild] and wild in hand and len(hand) > 1
        return self.wild_warning if wasted else None

    def typed(self, move: str, frame: Frame) -> str:
        verb, *rest = move.split()
        if verb == self.add:
            rest[1] = self.letters(frame["view"])[rest[1]]
        return " ".join([verb, *rest])

    def review(self, review: Review) -> RenderableType:
        return review_page(review, self.cards)

    def letters(self, view: Json) -> dict[str, str]:
        """Each pile's letter, by its place as a move names it. Letters hold still while others lay."""
        lately = self.seats_down(view)
        seats = [seat for seat in range(len(view["piles"])) if seat not in lately] + lately
        places = (f"{seat}.{pile}" for seat in seats for pile in range(len(view["piles"][seat])))
        return dict(zip(places, ascii_lowercase, strict=False))

    def face(self, card: str | None) -> tuple[str, str]:
        return (self.faces.get(card, card), f"bold {self.styles[card[0]]}") if card else ("", "dim")

    def cards(self, cards: Sequence[str]) -> Text:
        return Text(" ").join(Text(card, self.styles[card[0]]) for card in cards)

    def picture(self, near: Progress) -> Text:
        """The hand's nearest way to fill each group, with its gaps."""
        return Text(" / ").join(
            Text(" ").join(
                self.cards([slot["card"]]) if slot["held"] else Text("··", "dim") for slot in slots
            )
            for slots in near["slots"]
        )


def readiness(near: Progress) -> Text:
    if near["lacks"]:
        # Translators: how many more cards are needed, in 10 letters at most.
        return line(_("lacks {count}", count=near["lacks"]))
    return line(_c("cards to lay, in 10 letters", "ready"), "bold green")


def player(frame: Frame, seat: int, otherwise: str = " ") -> Text:
    marked = mark(frame["view"], seat)
    return line(f"{marked or otherwise} {names(frame)[seat]}", "bold" if marked else "")
