"""A crew's seasons. Each game is added to its season's totals once, so no page reads old games.

A season is ``{"totals": {member: [played, won, points, stood in]}, "ahead": {member: {other: times}}}``.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from itertools import permutations
from typing import TypedDict

from tenfold.core.game import Json
from tenfold.core.messages import _
from tenfold.match.catalog import kind_named
from tenfold.match.shapes import Summary
from tenfold.match.stand_ins import is_own_game
from tenfold.service.crews.crew import Crew, Member
from tenfold.service.storage import Listed


class Standing(TypedDict):
    member: str
    name: str
    rank: int
    played: int
    won: int
    points: int
    #: Games of which a stand-in played too much for them to count.
    stood_in: int


class Season(TypedDict):
    id: str
    title: str
    standings: list[Standing]


def season_of(when: float) -> str:
    """A quarter of the year by UTC, which is the same in every member's home."""
    day = datetime.fromtimestamp(when, UTC)
    return f"{day.year}-{(day.month + 2) // 3}"


def count(crew: Crew, game: Listed) -> None:
    """A point for each crewmate whom one finishes ahead of. Whoever left it to a stand-in comes last."""
    summary = game.summary
    if summary.get("absent"):
        # Otherwise anyone could win points from a crewmate who never knew of the game.
        return
    season = crew.seasons.setdefault(season_of(game.updated), {"totals": {}, "ahead": {}})
    members, places = summary["members"], _places(summary)
    for seat, member in enumerate(members):
        beaten = [other for other, place in zip(members, places, strict=True) if places[seat] > place]
        absent = not is_own_game(summary, seat)
        gained = 1, summary["winners"] == [seat] and not absent, len(beaten), absent
        season["totals"][member] = _added(season["totals"].get(member), gained)
        ahead = season["ahead"].setdefault(member, {})
        ahead.update({other: ahead.get(other, 0) + 1 for other in beaten})


def seasons(crew: Crew, now: float) -> list[Season]:
    """This season, in which every member has a row, and then the earlier ones, the latest first."""
    people, this = crew.people(), season_of(now)
    earlier = sorted((name for name in crew.seasons if name < this), reverse=True)
    return [
        _season(name, crew.seasons.get(name, {}).get("totals", {}), people, crew.members() * (name == this))
        for name in (this, *earlier)
    ]


def head_to_head(crew: Crew) -> dict[str, dict[str, int]]:
    """Over all seasons, how often each member has finished ahead of each other one."""
    people, times = crew.people(), Counter[tuple[str, str]]()
    for season in crew.seasons.values():
        for member, beaten in season["ahead"].items():
            for other in beaten.keys() & people.keys() if member in people else ():
                times[people[member].id, people[other].id] += beaten[other]
    found: dict[str, dict[str, int]] = {member.id: {} for member in crew.members()}
    for pair in permutations(found, 2):
        if times[pair]:
            found[pair[0]][pair[1]] = times[pair]
    return found


def _places(summary: Summary) -> list[tuple[int, ...]]:
    scores = kind_named(summary["game"]).scores(summary["outcome"]) or [0] * len(summary["seats"])
    return [
        (seat in summary["winners"], score) if is_own_game(summary, seat) else ()
        for seat, score in enumerate(scores)
    ]


def _added(totals: Sequence[int] | None, more: Sequence[int]) -> list[int]:
    return [total + extra for total, extra in zip(totals or [0] * len(more), more, strict=True)]


def _season(name: str, stored: Json, people: Mapping[str, Member], listed: Sequence[Member]) -> Season:
    totals = {member.id: [0, 0, 0, 0] for member in listed}
    for known, person in people.items():
        if known in stored:
            totals[person.id] = _added(totals.get(person.id), stored[known])
    merits = {member: (points, won) for member, (_played, won, points, _stood_in) in totals.items()}
    rows: list[Standing] = [
        {
            "member": member,
            "name": people[member].name,
            "rank": 1 + sum(merit > merits[member] for merit in merits.values()),
            "played": played,
            "won": won,
            "points": points,
            "stood_in": stood_in,
        }
        for member, (played, won, points, stood_in) in totals.items()
    ]
    year, quarter = name.split("-")
    title = (
        _("January to March {year}", year=year),
        _("April to June {year}", year=year),
        _("July to September {year}", year=year),
        _("October to December {year}", year=year),
    )[int(quarter) - 1]
    return {"id": name, "title": title, "standings": sorted(rows, key=lambda row: row["rank"])}
