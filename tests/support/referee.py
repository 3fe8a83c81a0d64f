"""Ten Locks' groups judged by brute force, from the rulebook alone, to check the engine against."""

from functools import cache
from itertools import combinations


def is_group(kind, cards):
    """Whether the cards, in this order, make a group of this kind."""
    numbered = [(place, card[0], int(card[1:])) for place, card in enumerate(cards) if card[1:]]
    if "S" in cards or not numbered:
        return False
    one_color = len({color for _, color, _ in numbered}) == 1
    run = any(
        all(number == low + place for place, _, number in numbered) for low in range(1, 14 - len(cards))
    )
    return {
        "set": len({number for _, _, number in numbered}) == 1,
        "run": run,
        "color": one_color,
        "color_run": run and one_color,
        "parity": len({number % 2 for _, _, number in numbered}) == 1,
    }[kind]


@cache
def could_be_group(kind, cards):
    """Whether the cards make a group of this kind in some order."""
    if "run" not in kind or "S" in cards:
        return is_group(kind, cards)
    by_number = {int(card[1:]): card for card in cards if card != "W"}
    orders = ([by_number.get(low + step, "W") for step in range(len(cards))] for low in range(1, 13))
    return any(order.count("W") == cards.count("W") and is_group(kind, order) for order in orders)


def fewest_wilds(hand, groups):
    """The fewest Wilds with which the hand lays these (kind, size) groups, or None if it can't."""
    if not groups:
        return 0
    (kind, size), *others = groups
    costs = []
    for cards in set(combinations(sorted(hand), size)):
        if could_be_group(kind, cards):
            left = list(hand)
            for card in cards:
                left.remove(card)
            if (rest := fewest_wilds(left, others)) is not None:
                costs.append(cards.count("W") + rest)
    return min(costs, default=None)
