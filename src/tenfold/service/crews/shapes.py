"""What the operations on crews answer."""

from typing import NotRequired, TypedDict

from tenfold.service.challenges import MadeChallenge
from tenfold.service.crews.standings import Season


class CrewCard(TypedDict):
    id: str
    name: str
    flag: dict[str, str]
    names: list[str]


class Crews(TypedDict):
    crews: list[CrewCard]


class CrewInvitation(CrewCard):
    aboard: bool
    #: The caller's name in the crew, if they are aboard.
    member: str | None
    #: The name of the member whom the link lets back in, if it is such a link.
    returning: str | None


class FormerMember(TypedDict):
    id: str
    name: str


class CrewMember(FormerMember):
    keeper: bool


class CrewGame(TypedDict):
    id: str
    game: str
    status: str
    names: list[str]
    members: list[str | None]
    to_move: int | None
    winners: list[int]
    #: The seats whose game a stand-in finished, or played much of.
    stood_in: list[int]
    #: The seats whose players never opened it. If there are any, it gives no points.
    absent: list[int]
    headline: str
    updated: float


class DailyResult(TypedDict):
    member: str
    score: int | None


class CrewDaily(TypedDict):
    game: str
    #: Of a word game's words, unless they are English.
    language: NotRequired[str]
    unit: str
    done: bool
    results: list[DailyResult]


class CrewNews(TypedDict):
    what: str
    who: str | None
    whom: str | None
    when: float


class CrewPage(TypedDict):
    id: str
    name: str
    flag: dict[str, str]
    me: str
    members: list[CrewMember]
    #: Empty but for keepers.
    former: list[FormerMember]
    #: If the caller has asked to be a keeper, when they become one unless a keeper is seen.
    keeper_due: float | None
    games: list[CrewGame]
    challenges: list[MadeChallenge]
    dailies: list[CrewDaily]
    #: This one first.
    seasons: list[Season]
    #: ``ahead[A][B]`` counts A's finishes ahead of B.
    ahead: dict[str, dict[str, int]]
    news: list[CrewNews]
