"""Portholes as the match layer sees it: who may guess how, the daily, challenges and statistics."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, NotRequired, TypedDict, cast

from tenfold.core import tallies
from tenfold.core.days import calendar_date
from tenfold.core.game import Bot, Hint, Json, View
from tenfold.core.kind import Choice, Company, Kind, Mark, Marks, Played
from tenfold.core.messages import _, _n, joined
from tenfold.core.tally import Shelf, Tally
from tenfold.eureka import Game, bot
from tenfold.eureka.entries import make_entry
from tenfold.eureka.hints import hint
from tenfold.eureka.options import DAILY_WORDS, MAX_MATCH
from tenfold.eureka.story import standing
from tenfold.eureka.windows import WINDOWS
from tenfold.words import builtin

#: The words solved in each of the latest games that could have set a record.
_RUNS = Shelf("runs", 30)


class Outcome(TypedDict):
    """What is stored with each game, for statistics and standings."""

    wins: list[int]
    banks: list[int]
    #: The words won before the first spoken guess, if there was one.
    wins_before_aloud: int | None
    own_list: bool
    daily: str | None
    #: Absent for English.
    language: NotRequired[str]


class EurekaKind(Kind[Game]):
    name = "eureka"
    title = _("Portholes")
    game_class = Game
    rigging = frozenset({"seed", "words", "dice"})
    unit = "coins"
    list_challenge: ClassVar[Mapping[str, Any]] = {"players": 1, "guessing": "typed"}

    def settle(self, options: Mapping[str, Any], company: Company) -> Json:
        if options.get("daily") is not None and (company.people > 1 or company.computers):
            raise ValueError(_("The daily puzzle is for one player."))
        # A spoken guess needs someone in the room to hear it.
        in_one_room = company.devices <= 1 and not company.computers
        guessing = options.get("guessing")
        return {**options, "guessing": ("both" if in_one_room else "typed") if guessing is None else guessing}

    def bot(self, level: str, seed: int, rival: str | None = None) -> Bot:
        return bot(level, seed)

    def hint(self, game: Game, seat: int, names: Sequence[str] = ()) -> Hint:
        return hint(game.view(seat))

    def check_entry(self, entry: Mapping[str, Any]) -> object:
        return make_entry(entry["text"])

    def occasion(self, options: Mapping[str, Any]) -> str | None:
        day, language = options.get("daily"), builtin.checked_language(options.get("language"))
        return None if day is None else builtin.daily_name(calendar_date(day), language)

    def move_data(self, view: View, text: str) -> Choice:
        verb, _space, window = text.partition(" ")
        if verb != "open":
            return {"move": text, "kind": verb}
        return {"move": text, "kind": verb, "target": {"tile": WINDOWS.index(int(window))}}

    def public_view(self, game: Game) -> View:
        """No seat knows more than another, or anything of the word but what the open windows show."""
        return game.view(0)

    def challenge(self, game: Game) -> Json:
        """A game with no set length becomes a match of the words that it reached."""
        options = game.options()
        return {**options, "guessing": "typed", "match": options.get("match", min(game.round, MAX_MATCH))}

    def terms(self, game: Game) -> str:
        return _n("{n} word", "{n} words", game.view(0).match or 0)

    def marks(self, game: Game, seat: int) -> Marks:
        rounds: list[Mark] = [
            {
                "label": row["answer"],
                "word": True,
                "points": (row["change"] if row["seat"] == seat else 0) - row["spent"][seat],
                "missed": (row["seat"], row["result"]) != (seat, "right"),
                "wrong": int((row["seat"], row["result"]) == (seat, "wrong")),
            }
            for row in game.sheet()
        ]
        return {"score": self.scores(self.outcome(game))[seat], "rounds": rounds}

    def headline(self, game: Game) -> str:
        view = game.view(0)
        told = _headline(view.daily, sum(view.wins) if game.over else None, view.word, view.match, view.banks)
        return builtin.titled(told, view.language)

    def outcome(self, game: Game) -> Json:
        view = game.view(0)
        outcome: Outcome = {
            "wins": list(view.wins),
            "banks": list(view.banks),
            "wins_before_aloud": view.wins_before_aloud,
            "own_list": view.own_list,
            "daily": view.daily,
        }
        if view.language:
            outcome["language"] = view.language
        return dict(outcome)

    def outcome_without(self, game: Game, seat: int, rounds: Collection[int]) -> Json:
        outcome = self.outcome(game)
        covered = (row for row in game.sheet() if row["word"] in rounds and row["seat"] == seat)
        outcome["wins"][seat] -= sum(row["result"] == "right" for row in covered)
        return outcome

    def scores(self, outcome: Json) -> Sequence[int]:
        return list(outcome["banks"])

    def count(self, tally: Tally, game: Played) -> None:
        run = cast(Outcome, game.outcome)
        wins, typed = run["wins"][0], run["wins_before_aloud"]
        tallies.count_win(tally, game)
        tallies.count_daily(tally, game, solved=wins, words=DAILY_WORDS, bank=run["banks"][0])
        tally.sums["finished"] += game.over
        tally.sums["solved"] += run["wins"][game.seat]
        # A player's own list sets no record, since it might hold a single word.
        if not (len(game.seats) > 1 or run["own_list"] or run["daily"]):
            tally.best("typed", wins if typed is None else typed)
            tally.best("aloud", 0 if typed is None else wins)
            if game.over:
                tally.note(_RUNS, game.when, wins)

    def figures(self, tally: Tally, today: str) -> Json:
        return {
            "games": tally.sums["finished"],
            "solved": tally.sums["solved"],
            "best": {key: tally.bests[key] for key in ("typed", "aloud")},
            "runs": tally.latest(_RUNS),
            "levels": tallies.wins(tally)["levels"],
            "daily": {**tallies.daily_streaks(tally, today), "recent": tallies.recent_dailies(tally)},
        }


@lru_cache(4096)
def _headline(
    daily: str | None, solved: int | None, word: int, match: int | None, banks: tuple[int, ...]
) -> str:
    parts: list[str] = [_("Daily puzzle, {date}", date=calendar_date(daily))] if daily else []
    if solved is not None:
        parts.append(_n("{n} word solved", "{n} words solved", solved))
    elif match:
        parts.append(_("Word {number} of {total}", number=word, total=match))
    else:
        parts.append(_("Word {number}", number=word))
    sums = [str(bank).replace("-", "−") for bank in banks]
    parts.append(_("Banks {coins}", coins=sums) if banks[1:] else standing(banks[0]))
    return joined(parts, " · ")
