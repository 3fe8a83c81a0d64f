"""The card games' daily deals: the same cards and rival for everyone."""

from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple, NotRequired, TypedDict

from tenfold import phase10, towpath
from tenfold.core.game import Bot, Game, Json
from tenfold.core.messages import _, _n, joined
from tenfold.core.names import RIVAL_NAMES
from tenfold.journey.level import Rival
from tenfold.phase10.phases import STANDARD

DailyGame = Literal["towpath", "phase10"]
GAMES: tuple[DailyGame, ...] = ("towpath", "phase10")
#: Whose daily is meant where none is named.
USUAL: DailyGame = "towpath"

#: Towpath's daily is a race, in miles. That of Ten Locks has fixed hands, so that everyone sees each deal.
GOALS = {"towpath": 15, "phase10": 3}
#: They take a day each. Kingfisher is never the rival, since it plays the player's own cards.
_RIVALS = ("vole", "otter", "heron", "fox")
_BAR = 10
#: The points that fill a bar in a shared result of Ten Locks.
_BAR_POINTS = 200


class Score(NamedTuple):
    """In miles or in points."""

    mine: int
    rivals: int
    hands: int

    def lead(self, game: str) -> int:
        """Points count against a player."""
        return self.mine - self.rivals if game == "towpath" else self.rivals - self.mine


class DailyScore(TypedDict):
    won: bool
    tied: bool
    #: Miles in Towpath, and points in Ten Locks.
    miles: NotRequired[int]
    rival_miles: NotRequired[int]
    points: NotRequired[int]
    rival_points: NotRequired[int]
    hands: int


def seed_of(day: date, game: str = USUAL) -> str:
    return f"{game} daily {day}"


def rival_of(day: date, game: str = USUAL) -> Rival:
    return Rival("normal", _RIVALS[(day.toordinal() + 2 * (game != "towpath")) % len(_RIVALS)])


def phases_of(day: date) -> range:
    """The numbers of the day's phases. A step of three gives no two days in a row the same ones."""
    first = 1 + 3 * day.toordinal() % (len(STANDARD) - GOALS["phase10"] + 1)
    return range(first, first + GOALS["phase10"])


def phase_texts(day: date, game: str) -> list[str]:
    return [STANDARD[number - 1].describe() for number in phases_of(day) if game == "phase10"]


def options_of(day: date, game: str) -> Json:
    if game == "towpath":
        return {"players": 2, "goal": GOALS[game]}
    return phase10.Game(start=[phases_of(day)[0]] * 2, hands=GOALS[game]).options()


def told(score: Score, game: str) -> DailyScore:
    result: DailyScore = {"won": score.lead(game) > 0, "tied": not score.lead(game), "hands": score.hands}
    if game == "towpath":
        return {**result, "miles": score.mine, "rival_miles": score.rivals}
    return {**result, "points": score.mine, "rival_points": score.rivals}


def score_of(outcome: Json, game: str) -> Score:
    mine, rivals = outcome["miles" if game == "towpath" else "points"]
    return Score(mine, rivals, outcome["hands"])


@lru_cache(maxsize=8)
def kingfishers_score(day: date, game: str = USUAL) -> Score:
    """How a hard Kingfisher does in the player's seat. A table seeds each computer with its seat, as here."""
    level, rival = rival_of(day, game)
    options, seed = options_of(day, game), seed_of(day, game)
    if game == "towpath":
        race = towpath.Game.from_options(options, seed)
        _play(race, towpath.bot("hard", 0, "kingfisher"), towpath.bot(level, 1, rival))
        return Score(race.view(0).miles[0], race.view(0).miles[1], race.round)
    hands = phase10.Game.from_options(options, seed)
    _play(hands, phase10.bot("hard", 0), phase10.bot(level, 1))
    return Score(hands.view(0).scores[0], hands.view(0).scores[1], hands.round)


def _play(game: Game, *bots: Bot) -> None:
    while not game.over:
        seat = game.to_move or 0
        game.play(bots[seat].choose(game.view(seat)))


def share_text(day: date, mine: Score, kingfishers: Score, streak: int, game: str = USUAL) -> str:
    """Totals alone: one hand's score would tell what can be done with its cards."""
    title, paint, full = (
        (_("Towpath"), "🟦", GOALS[game]) if game == "towpath" else (_("Ten Locks"), "🟥", _BAR_POINTS)
    )

    def bar(name: str, score: int) -> str:
        filled = min(_BAR, score * _BAR // full)
        return joined([paint * filled + "⬜" * (_BAR - filled), name, score])

    lines = [
        _("{game} daily, {date}", game=title, date=day),
        # Translators: the player, beside their score in a result that they share.
        bar(_("Me"), mine.mine),
        bar(RIVAL_NAMES[rival_of(day, game).name], mine.rivals),
        _verdict(mine, game),
        _("Kingfisher made it {own}–{rivals}", own=kingfishers.mine, rivals=kingfishers.rivals),
    ]
    if streak > 1:
        lines.append(_n("{n} day in a row", "{n} days in a row", streak))
    return joined(lines, "\n")


def _verdict(score: Score, game: str) -> str:
    lead = score.lead(game)
    if game != "towpath":
        if lead > 0:
            return _("Won: the lowest score wins")
        return _("Lost: the lowest score wins") if lead else _("Tied: the lowest score wins")
    if lead > 0:
        return _n("Won in {n} hand", "Won in {n} hands", score.hands)
    if lead:
        return _n("Lost in {n} hand", "Lost in {n} hands", score.hands)
    return _n("Tied in {n} hand", "Tied in {n} hands", score.hands)
