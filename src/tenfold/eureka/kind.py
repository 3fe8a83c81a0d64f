"""Eureka as the match layer sees it: who may guess how, the daily puzzle, and statistics."""

from collections.abc import Mapping, Sequence
from typing import Any

from tenfold.core.game import LEVELS, Bot, Hint, Json
from tenfold.core.kind import Company, Played, TallyingKind
from tenfold.core.tallies import count_daily, daily_streaks, recent_dailies
from tenfold.core.tally import Tally
from tenfold.eureka import Game, bots
from tenfold.eureka.entries import make_entry
from tenfold.eureka.options import DAILY_WORDS, calendar_date
from tenfold.eureka.story import words


class EurekaKind(TallyingKind[Game]):
    name = "eureka"
    title = "Eureka"
    retired = True
    rigging = frozenset({"seed", "words", "dice"})

    def settle(self, options: Mapping[str, Any], company: Company) -> Json:
        if options.get("daily") is not None and (company.people > 1 or company.computers):
            raise ValueError("The daily puzzle is for one player.")
        # A spoken guess needs someone in the room to hear it.
        in_one_room = company.devices <= 1 and not company.computers
        guessing = options.get("guessing")
        return {**options, "guessing": ("both" if in_one_room else "typed") if guessing is None else guessing}

    def start(self, options: Mapping[str, Any], seed: str) -> Game:
        return Game.from_options(options, seed)

    def from_record(self, text: str) -> Game:
        return Game.from_record(text)

    def bot(self, level: str, seed: int, rival: str | None = None) -> Bot:
        return bots.bot(level, seed)

    def hint(self, game: Game, seat: int, names: Sequence[str] = ()) -> Hint:
        return bots.hint(game.view(seat))

    def check_entry(self, entry: Mapping[str, Any]) -> object:
        return make_entry(entry["text"])

    def occasion(self, options: Mapping[str, Any]) -> str | None:
        day = options.get("daily")
        return None if day is None else f"daily {calendar_date(day)}"

    def headline(self, game: Game) -> str:
        view = game.view(0)
        day = calendar_date(view.daily) if view.daily else None
        parts = [f"Daily puzzle, {day.day} {day:%B}"] if day else []
        if game.over:
            parts.append(f"{words(sum(view.wins))} solved")
        else:
            parts.append(f"Word {view.word}" + (f" of {view.match}" if view.match else ""))
        banks = [str(bank).replace("-", "−") for bank in view.banks]
        parts.append(f"Banks {' and '.join(banks)}" if banks[1:] else _solo_bank(view.banks[0]))
        return " · ".join(parts)

    def outcome(self, game: Game) -> Json:
        view = game.view(0)
        return {
            "wins": list(view.wins),
            "banks": list(view.banks),
            "wins_before_aloud": view.wins_before_aloud,
            "own_list": view.own_list,
            "daily": view.daily,
        }

    def count(self, tally: Tally, game: Played) -> None:
        run = game.outcome
        wins, typed = run["wins"][0], run["wins_before_aloud"]
        count_daily(tally, game, solved=wins, words=DAILY_WORDS, bank=run["banks"][0])
        tally.sums["finished"] += game.over
        tally.sums["solved"] += run["wins"][game.seat]
        for level in set(game.seats).intersection(LEVELS) if game.over else ():
            tally.sums[f"{level} games"] += 1
            tally.sums[f"{level} wins"] += list(game.winners) == [game.seat]
        # A player's own list sets no record, since it might hold a single word.
        if not (len(game.seats) > 1 or run["own_list"] or run["daily"]):
            tally.best("typed", wins if typed is None else typed)
            tally.best("aloud", 0 if typed is None else wins)

    def figures(self, tally: Tally, today: str) -> Json:
        return {
            "games": tally.sums["finished"],
            "solved": tally.sums["solved"],
            "best": {key: tally.bests[key] for key in ("typed", "aloud")},
            "levels": {
                level: {key: tally.sums[f"{level} {key}"] for key in ("games", "wins")} for level in LEVELS
            },
            "daily": {**daily_streaks(tally, today), "recent": recent_dailies(tally)},
        }


def _solo_bank(bank: int) -> str:
    return f"Bank {bank}" if bank >= 0 else "Bankrupt"
