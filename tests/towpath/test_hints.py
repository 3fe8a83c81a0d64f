"""Every sentence of a hint is checked against the game, played on as the coach advises."""

import re
from collections import Counter

import pytest

from tenfold.towpath import Game, bot
from tenfold.towpath.bots.reading import known_cards
from tenfold.towpath.cards import BIT, CARDS, card_name, full_deck
from tenfold.towpath.coach import hint
from tests.support.towpath import JUNK, play, positions, random_rules, table

CHAIN = "H3 H4 H5 H6 H7"
NAMED = {card_name(card): card for card in CARDS}
PARTS = {
    "CARD": r"(the \d+ of \w+|a Duck)",
    "ORDER": r"the (\d)-mile order",
    "N": r"(\d+)",
    "cards": "cards?",
}


class Turn:
    """The view at a hint, and those just before and after the last move of the turn that hints lead to."""

    def __init__(self, game):
        self.now, game = game.view(game.to_move), game.copy()
        self.seat, self.moves = self.now.seat, []
        while game.to_move == self.seat:
            self.late = game.view(self.seat)
            self.moves.append(hint(self.late).move)
            game.play(self.moves[-1])
        self.end, self.game = game.view(self.seat), game
        self.gain = self.end.miles[self.seat] - self.now.miles[self.seat]
        self.taken = self.now.wharves[int(self.moves[0][5:])] if self.moves[0].startswith("take") else None
        self.target = int(self.moves[-1][-1]) if self.moves[-1].startswith("discard") else None

    def lacks(self, order, hand):
        return self.now.reach(order, hand).lacks

    def helps(self, order, card, hand):
        return self.lacks(order, (*hand, card)) < self.lacks(order, hand)

    def unseen(self, test):
        view, left = self.now, Counter(full_deck(self.now.rules.ducks))
        others = [known_cards(view, seat) for seat in range(view.rules.players) if seat != self.seat]
        for cards in (view.hand, *view.covered, *others, *(p.cards for piles in view.piles for p in piles)):
            left.subtract(cards)
        return sum(copies for card, copies in left.items() if test(card))

    def fits(self, card, view):
        return any(pile.takes & BIT[card] for piles in view.piles for pile in piles)

    def of_use(self, card, seat):
        view = self.game.view(seat)
        if view.piles[seat]:
            return self.fits(card, view)
        return card == "D" or any(view.reach(order).wants & BIT[card] for order in view.open_orders())

    def wanted(self, card, how):
        return self.game.to_move is not None and (how == "may want" or self.of_use(card, self.game.to_move))

    def covers(self, card, how):
        return self.late.wharves[self.target] == card != self.end.wharves[self.target] and self.wanted(
            card, how
        )

    def moved(self, wharf=None):
        return self.moves[1:] == [f"discard {self.taken} {self.target if wharf is None else wharf - 1}"]

    def last(self):
        return self.now.caller is not None or self.now.turns[self.seat] + 1 == self.now.rules.dusk

    def waits(self):
        return bool(self.now.deliveries()) and not self.end.piles[self.seat] and not self.last()


WHO = r"Player \d (may want|could use)"
CLAIMS = {
    "No wharf card helps ORDER, and N unseen cards would": lambda t, o, n: (
        not any(t.helps(o, top, t.now.hand) for top in t.now.wharves)
        and n == t.unseen(lambda card: t.helps(o, card, t.now.hand))
    ),
    "N unseen cards would help ORDER, so the wharves can wait": lambda t, n, o: (
        n == t.unseen(lambda card: t.helps(o, card, t.now.hand))
    ),
    "Then N unseen cards help ORDER, not N": lambda t, n, o, was: (
        [n, was] == [t.unseen(lambda card, v=v: t.helps(o, card, v.hand)) for v in (t.end, t.now)]
    ),
    "N unseen cards would fit a pile": lambda t, n: n == t.unseen(lambda card: t.fits(card, t.now)),
    "No wharf card fits a pile": lambda t: not any(t.fits(top, t.now) for top in t.now.wharves),
    "You can’t gain more miles this hand": lambda t: not t.gain and t.last(),
    "No order is left for you(?:, so no card can help)?": lambda t: not t.now.open_orders(),
    "You hold ORDER already": lambda t, o: not t.lacks(o, t.now.hand),
    "It’s your last turn, and no card completes an order": lambda t: t.last() and not t.gain,
    "It’s your last turn(?: of the hand|, so you won’t miss it)": Turn.last,
    "It’s your last turn, and CARD can go in its place": lambda t, c: t.last() and c in t.moves[-1].split(),
    "It completes ORDER": lambda t, o: t.lacks(o, t.now.hand) and not t.lacks(o, (*t.now.hand, t.taken)),
    "You will be N cards from ORDER": lambda t, n, o: t.lacks(o, t.end.hand) == n < t.lacks(o, t.now.hand),
    "You’re N cards from ORDER": lambda t, n, o: t.lacks(o, t.end.hand) == n,
    "You’re still N cards from ORDER": lambda t, n, o: t.lacks(o, t.end.hand) == n == t.lacks(o, t.now.hand),
    "Then deliver ORDER, which you hold already": lambda t, o: t.end.delivered[t.seat] == o,
    "You can add it (?:to a pile|once you have delivered)": lambda t: f"add {t.taken} " in " ".join(t.moves),
    "You go out this turn": lambda t: not t.end.hand,
    "You go out this turn, for 2 more miles": lambda t: t.end.caller == t.seat,
    "You will end the turn with N cards": lambda t, n: len(t.end.hand) == n,
    "It takes you to the goal": lambda t: t.end.miles[t.seat] >= t.now.rules.goal,
    "Don’t wait for ORDER: it still lacks N cards": lambda t, o, n: t.lacks(o, t.now.hand) == n > 0,
    "Hold out for ORDER: it lacks only N cards": lambda t, o, n: (
        t.waits() and t.lacks(o, t.end.hand) == n > 0
    ),
    "Deliver later: your piles (?:could help a rival go out|would be open to rivals)": Turn.waits,
    f"(?:That covers|Then cover) CARD, which {WHO}": Turn.covers,
    f"It’s a card that {WHO}": lambda t, how: t.wanted(t.taken, how),
    "It fits no pile": lambda t: not t.fits(t.moves[-1].split()[1], t.now),
    "No fresh card turns up": lambda t: t.end.stock_size == t.now.stock_size and None in t.now.wharves,
    "You may get CARD next": lambda t, c: c in t.end.wharves and t.of_use(c, t.seat),
    "It can stand for any card": lambda t: t.taken == "D",
    "It may (?:fit a pile sooner|serve you better) than CARD": lambda t, c: c in t.moves[-1].split(),
    "Put it straight back: your hand and the wharves stay as they are": lambda t: (
        t.end.covered == t.now.covered
    ),
    "Move it to wharf N, so that a fresh card turns up": lambda t, n: t.moved(n) and None in t.late.wharves,
    "Move it to wharf N, to uncover CARD": lambda t, n, c: t.moved(n) and c in t.end.wharves,
    "Move it to wharf N, to uncover CARD for your next turn": lambda t, n, c: (
        t.moved(n) and t.of_use(c, t.seat)
    ),
}


def check(turn, sentence):
    for claim, holds in CLAIMS.items():
        pattern = re.sub(r"\b(CARD|ORDER|N|cards)\b", lambda part: PARTS[part[1]], claim)
        if found := re.fullmatch(pattern, sentence):
            kinds = re.findall(r"\b(CARD|ORDER|N|Player)\b", claim)
            read = {"CARD": NAMED.get, "ORDER": "235".index, "N": int, "Player": str}
            return holds(turn, *(read[kind](text) for kind, text in zip(kinds, found.groups(), strict=True)))
    pytest.fail(f"No test knows the sentence “{sentence}”.")


@pytest.mark.parametrize("seed", range(24))
def test_a_hint_is_short_and_true(seed):
    game = Game(seed=seed, **(random_rules(seed) if seed % 2 else {"goal": 8}))
    for view, _ in positions(game, [bot(("easy", "hard")[seed % 4 // 2], seed)] + [bot("normal")] * 5):
        if view.to_move != 0:
            continue
        move, reason = hint(view)
        _, *sentences = reason.removesuffix(".").split(". ")
        assert sentences, reason
        assert len(reason) <= 105, reason
        turn = Turn(game)
        assert all(check(turn, sentence) for sentence in sentences), reason
        assert not (turn.last() and view.deliveries()) or turn.gain, reason
        assert turn.end.result or move == bot("hard").choose(view)


def test_a_hint_names_the_player_that_it_means():
    game = play(table(JUNK, "T9 T8", wharves="A2 H8 P1", stock="T3", delivered={1: (2, CHAIN)}), "draw")
    assert "covers the 8 of Honey, which Fox could use" in hint(game.view(0), ["You", "Fox"]).reason


def test_a_hint_says_what_prized_goods_pay():
    game = play(table(f"{CHAIN} A1 F9 T2", JUNK, stock="P9", prized="H", dusk=1), "draw")
    assert hint(game.view(0)).reason.startswith("Deliver the 5-mile order for 6 miles.")
