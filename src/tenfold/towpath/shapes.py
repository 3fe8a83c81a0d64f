"""A view as plain JSON data."""

from typing import NotRequired, TypedDict


class GroupData(TypedDict):
    kind: str
    size: int
    text: str


class OrderData(TypedDict):
    text: str
    name: str
    customer: str
    miles: int
    groups: list[GroupData]
    example: list[list[str]]
    #: The seat that closed it to the others, where only the first may claim an order.
    claimed_by: int | None


class PileData(TypedDict):
    kind: str
    cards: list[str]
    text: str
    #: A run's or chain's ends. Where it wraps, ``high`` is the smaller.
    low: int | None
    high: int | None
    number: int | None
    goods: str | None


class EventData(TypedDict):
    seat: int
    action: str
    card: NotRequired[str]
    wharf: NotRequired[int]
    order: NotRequired[int]
    owner: NotRequired[int]
    pile: NotRequired[int]
    miles: NotRequired[int]


class ResultData(TypedDict):
    number: int
    starter: int
    reason: str
    out: int | None
    orders: list[str]
    delivered: list[int | None]
    turns: list[int]
    gained: list[int]
    miles: list[int]


class RulesData(TypedDict):
    players: int
    goal: int
    wharves: int
    ducks: int
    dusk: int
    hands: int
    prized: str | None
    first_claim: bool
    wrap: bool
    head_start: list[int]
    open_hands: bool


class MomentData(TypedDict):
    seat: int
    stage: str
    to_move: int | None
    round: int
    hand: list[str]
    drawn: str | None
    hand_sizes: list[int]
    open_hands: list[list[str]] | None
    wharves: list[str | None]
    #: Each wharf's whole stack, top last.
    covered: list[list[str]]
    stock_size: int
    orders: list[str]
    delivered: list[int | None]
    piles: list[list[PileData]]
    miles: list[int]
    goal: int
    turns: list[int]
    dusk: int
    last_call: bool
    #: The seat that sounded the last call.
    caller: int | None
    winners: list[int]
    #: Why the game is over: "goal" or "hands".
    ending: str | None
    #: Those of the last move.
    events: list[EventData]
    result: ResultData | None


class LastingData(TypedDict):
    board: list[OrderData]
    history: list[EventData]
    rules: RulesData


class ViewData(MomentData, LastingData):
    pass
