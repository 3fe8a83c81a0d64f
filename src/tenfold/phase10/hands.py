"""How a hand starts and ends: the deal, the refill and the scoring."""

from tenfold.core.chance import Chance
from tenfold.phase10.cards import DECK, HAND_SIZE, POINTS, SKIP
from tenfold.phase10.history import Result, plain_event
from tenfold.phase10.state import State
from tenfold.rummy.state import DEAL, DRAW, OVER

DISCARDS_PER_PLAYER = 100


def deal(state: State) -> None:
    players, stacked = state.rules.players, state.options.decks
    if state.round < len(stacked):
        deck = list(stacked[state.round])
    else:
        deck = Chance(state.seed, "deal", state.round).shuffled(DECK)
    dealt = HAND_SIZE * players
    state.hands = [tuple(deck[start : start + HAND_SIZE]) for start in range(0, dealt, HAND_SIZE)]
    state.hand_sizes = [HAND_SIZE] * players
    state.discards = (deck[dealt],)
    state.stock = deck[:dealt:-1]
    state.piles = ((),) * players
    state.discards_left = DISCARDS_PER_PLAYER * players
    state.shuffles = 0
    state.waiting = state.immune = frozenset()
    state.turn = state.round % players
    state.history = (plain_event(state.turn, "deal", deck[dealt]),)
    state.round += 1
    state.stage = DRAW
    if deck[dealt] == SKIP:
        state.history += (plain_event(state.turn, "miss"),)
        state.turn = (state.turn + 1) % players


def refill(state: State) -> None:
    """Hands and piles hold ten cards a player between turns, so there are always discards to shuffle."""
    state.stock = Chance(state.seed, "refill", state.round - 1, state.shuffles).shuffled(state.discards[:-1])
    state.stock.reverse()
    state.discards = state.discards[-1:]
    state.shuffles += 1
    state.history += (plain_event(state.turn, "refill"),)


def finish(state: State, winner: int | None) -> None:
    seats = range(state.rules.players)
    left = tuple(tuple(sorted(POINTS[card] for card in hand)) for hand in state.hands)
    made = tuple(bool(piles) for piles in state.piles)
    state.scores = tuple(state.scores[seat] + sum(left[seat]) for seat in seats)
    state.wins = tuple(state.wins[seat] + (seat == winner) for seat in seats)
    turns = tuple(_turns_taken(state, seat) for seat in seats)
    first = state.history[0].seat
    state.results += (Result(state.round, first, winner, state.phases, made, turns, left, state.scores),)
    state.drawn = None
    state.waiting = frozenset()

    fixed_hands = state.rules.hands
    state.todo = tuple(_still_to_do(state, seat) for seat in seats)
    state.phases = tuple(todo[0] if todo else max(state.rules.phases) + 1 for todo in state.todo)
    if fixed_hands:
        finishers = list(seats) if state.round == fixed_hands else []
    else:
        finishers = [seat for seat in seats if not state.todo[seat]]
    lowest = min((state.scores[seat] for seat in finishers), default=0)
    state.winners = tuple(seat for seat in finishers if state.scores[seat] == lowest)
    state.stage = OVER if finishers else DEAL


def _still_to_do(state: State, seat: int) -> tuple[int, ...]:
    fixed_hands = state.rules.hands
    if not state.piles[seat] and not fixed_hands:
        return state.todo[seat]
    todo = tuple(number for number in state.todo[seat] if number != state.phases[seat])
    if not todo and fixed_hands and state.round < fixed_hands:
        return tuple(state.rules.phases)
    return todo


def _turns_taken(state: State, seat: int) -> int:
    actions = [event.action for event in state.history if event.seat == seat]
    if "lay" in actions:
        del actions[actions.index("lay") :]
    return actions.count("draw") + actions.count("take")
