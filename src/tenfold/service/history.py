"""Requests about all of a player's games: the list, and statistics."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal, NotRequired, TypedDict

from tenfold.core.errors import quote
from tenfold.core.game import Json
from tenfold.core.messages import _
from tenfold.core.tallies import Streaks
from tenfold.match.catalog import KINDS
from tenfold.match.setup import HUMAN, LOCAL, faces
from tenfold.match.shapes import Listing
from tenfold.match.stand_ins import is_own_game
from tenfold.service.challenges import title_of
from tenfold.service.keys import read_id
from tenfold.service.ledger import Ledgers
from tenfold.service.operations import operation
from tenfold.service.storage import Listed, Moment, Store
from tenfold.service.tables import Tables

FINISHED_LISTED = 20
#: Each game's ``Kind.figures``, by its id. The text names the client's type for it.
Statistics = Annotated[Json, "Statistics"]


class ListedGame(Listing):
    #: Of the challenge that it is an entry of.
    title: NotRequired[str]


class GamesPage(TypedDict):
    games: list[ListedGame]
    #: The ``before`` of the next page, if there is one.
    more: NotRequired[str]


@dataclass
class History:
    store: Store
    tables: Tables
    ledgers: Ledgers

    @operation("GET", "/games")
    def games(self, owner: str, before: str | None = None) -> GamesPage:
        """Every unfinished game and the latest finished ones, or with ``before`` the next finished ones."""
        limit = None if before is None else _read_moment(before)
        found = self.store.recent(owner, FINISHED_LISTED + 1, limit)
        # The page ends where the stored rows do, so that a game that proves damaged hides no older one.
        last = [listed.moment for listed in found if listed.finished][FINISHED_LISTED - 1 :]
        shown = [listed for listed in found if not (last and listed.finished and listed.moment < last[0])]
        page: GamesPage = {"games": [listing(listed) for listed in self.tables.to_show(shown)]}
        entries = {game["id"]: game for game in page["games"] if "challenge" in game}
        if self.store.challenges:
            for table_id, challenge in self.store.challenges.of_games(list(entries)).items():
                entries[table_id]["title"] = title_of(challenge)
        if last[1:]:
            page["more"] = f"{last[0][0]!r}_{last[0][1]}"
        return page

    @operation("GET", "/statistics")
    def statistics(self, owner: str, today: date | None = None) -> Statistics:
        day = today or date.today()
        tallies = self.ledgers.of(owner).tallies
        return {name: kind.figures(tallies[name], day.isoformat()) for name, kind in KINDS.items()}

    @operation("GET", "/dailies")
    def dailies(self, owner: str, today: date | None = None) -> dict[str, Streaks]:
        """The ``daily`` of each game's statistics, which is all that Home needs."""
        return {game: its["daily"] for game, its in self.statistics(owner, today).items() if "daily" in its}


def _read_moment(text: str) -> Moment:
    when, _between, table_id = text.partition("_")
    try:
        return float(when), read_id(table_id, "game")
    except ValueError:
        raise ValueError(
            _("“before” must be the “more” of an earlier page, not {given}.", given=quote(text))
        ) from None


def listing(listed: Listed) -> ListedGame:
    summary = listed.summary
    to_move, seats = summary["to_move"], summary["seats"]
    shares = to_move is not None and seats[to_move] == LOCAL and listed.seat == seats.index(HUMAN)
    playing, away = summary["status"] == "playing", listed.seat in summary.get("away", ())
    listing: ListedGame = {
        "id": listed.id,
        "game": summary["game"],
        "status": summary["status"],
        "names": summary["names"],
        "seats": seats,
        "rivals": summary.get("rivals") or faces(seats, summary["names"], ()),
        "seat": listed.seat,
        "winners": summary["winners"],
        "result": _result(listed),
        "counted": summary["counted"],
        "imported": summary.get("imported", False),
        "headline": summary["headline"],
        "your_turn": playing and not away and (to_move in (None, listed.seat) or shares),
        "due": summary.get("due"),
        "stand_in": away if playing else not is_own_game(summary, listed.seat),
        "updated": listed.updated,
    }
    if "marks" in summary:
        listing["challenge"] = True
    return listing


def _result(listed: Listed) -> Literal["won", "tied", "lost"] | None:
    """None where "you" would be wrong: an imported game, a shared device, or a stand-in's result."""
    summary = listed.summary
    shared = LOCAL in summary["seats"] and listed.seat == summary["seats"].index(HUMAN)
    if not summary["winners"] or summary.get("imported") or shared or not is_own_game(summary, listed.seat):
        return None
    return "lost" if listed.seat not in summary["winners"] else "tied" if summary["winners"][1:] else "won"
