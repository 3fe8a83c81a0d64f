"""Checks each fact that the coach states, without the bots' help: by the rules, and by counting the deck."""

import re
from collections import Counter

from tenfold.phase10 import bot
from tenfold.phase10.layings import find_laying
from tests.support.phase10 import FULL_DECK

CARD = r"(?:red|blue|yellow|green) \d+|Wild|Skip"
PLAYER = r"your opponent|the next player|the player before you|the player \d seats on"
PILE = r"(?:your|the) (?:set of \d+s|(?:\w+ )?run \d+–\d+|\w+ group)"
PHASE = r"your phase|phase \d+"
HELP = r"(\d+|no) unseen cards? (?:helps?|finish(?:es)? it)"
_PARTS = {"CARD": CARD, "PLAYER": PLAYER, "PILE": PILE, "PHASE": PHASE}

_CLAIMS = {}


def claim(pattern):
    def register(check):
        spelled = re.sub("|".join(_PARTS), lambda part: f"({_PARTS[part[0]]})", pattern)
        _CLAIMS[check] = re.compile(spelled.replace("HELP", HELP))
        return check

    return register


def code(name):
    return name[0].upper() + name.partition(" ")[2]


def number(card):
    return int(card[1:] or 0)


def cost(card):
    return {"W": 25, "S": 15}.get(card) or (10 if number(card) > 9 else 5)


def less(hand, card):
    return tuple((Counter(hand) - Counter([card])).elements())


def short(hand, phase):
    return next(wilds for wilds in range(12) if find_laying((*hand, *"W" * wilds), phase))


class Position:
    """A game just before ``move``, and what can be worked out about it."""

    def __init__(self, game, move):
        self.game, self.move, self.view = game, move, game.view(game.to_move)
        view, words = self.view, move.split()
        self.card = {"take": view.discard, "draw": view.discard, "skip": "S"}.get(words[0]) or words[1]
        self.kept = less(view.hand, self.card)
        self.piles = [pile for piles in view.piles for pile in piles]
        self.known = {seat: Counter() for seat in range(game.players) if seat != view.seat}
        for line in view.as_dict()["history"]:
            seat, verb, *cards = line.split()
            if int(seat) in self.known and verb == "take":
                self.known[int(seat)] += Counter(cards)
            elif int(seat) in self.known and verb in ("discard", "hit", "lay"):
                self.known[int(seat)] -= Counter(cards)
        seen = Counter([*view.hand, *view.discards, *(card for pile in self.piles for card in pile.cards)])
        self.unseen = Counter(FULL_DECK) - sum(self.known.values(), seen)

    def phase(self, name):
        return self.view.layable[0] if name == "your phase" else self.view.rules.phases[int(name[6:])]

    def seat(self, name):
        ahead = {"your opponent": 1, "the next player": 1, "the player before you": -1}.get(name)
        return (self.view.seat + (ahead or int(name.split()[2]))) % self.game.players

    def named(self, name):
        owner, text = name.split(" ", 1)
        piles = self.view.piles[self.view.seat] if owner == "your" else self.piles
        return next(pile for pile in piles if pile.describe() == text)

    def helpers(self, hand, phase):
        lacking = short(hand, phase)
        if not lacking:
            return set()
        return {card for card in set(FULL_DECK) if find_laying((*hand, card, *"W" * (lacking - 1)), phase)}

    def count(self, cards):
        return sum(self.unseen[card] for card in cards)

    def outs(self, hand, phase):
        return self.count(self.helpers(hand, self.phase(phase)))

    def fitting(self):
        return set().union(*(pile.takes for pile in self.piles))

    def fewest_cards(self):
        """The fewest cards that the turn can end with after the move, short of choosing another laying."""
        seat, seen = self.view.seat, set()

        def search(game, move):
            game = game.copy()
            game.play(move)
            view = game.view(seat)
            state = frozenset(Counter(view.hand).items()), tuple(p.takes for ps in view.piles for p in ps)
            fewest = max(0, len(view.hand) - 1)
            if state not in seen:
                seen.add(state)
                hits = [hit for hit in view.legal_moves() if hit.startswith("hit")]
                fewest = min([fewest, *(search(game, hit) for hit in hits)])
            return fewest

        return search(self.game, self.move)

    def can(self, verb):
        return any(move.startswith(verb) for move in self.game.legal_moves())


def check(game, move, reason):
    """Fail if the reason states something false. Returns the names of the claims that it makes."""
    position, made = Position(game, move), set()
    for holds, pattern in _CLAIMS.items():
        if found := pattern.search(reason):
            assert holds(position, *found.groups()), f"{holds.__name__}: {reason} in {position.view.hand}"
            made.add(holds.__name__)
    return made


def _count(word):
    return 0 if word == "no" else int(word)


@claim(r"^Draw .*a Skip can’t be taken")
def skip_on_top(at):
    return at.view.discard == "S"


@claim(r"the CARD brings PHASE no nearer")
def no_nearer(at, card, phase):
    return code(card) == at.card and at.card not in at.helpers(at.view.hand, at.phase(phase))


@claim(r"^Draw .*the CARD would help")
def would_help(at, card):
    return any(code(card) in at.helpers(at.view.hand, p) for p in at.view.layable) or at.card in at.fitting()


@claim(r"fits no pile")
def fits_nothing(at):
    return at.card not in at.fitting()


@claim(r"(\d+) of the (\d+) unseen cards")
def stock_odds(at, outs, unseen):
    counts = [at.count(at.helpers(at.view.hand, phase)) for phase in at.view.layable]
    return int(unseen) == at.unseen.total() and int(outs) in (counts or [at.count(at.fitting())])


@claim(r"among them (\d+) Wild")
def unseen_wilds(at, wilds):
    return int(wilds) == at.unseen["W"]


@claim(r"you hold all of PHASE (already|without it)")
def holds_phase(at, phase, when):
    return not short(at.view.hand if when == "already" else at.kept, at.phase(phase))


@claim(r"it completes PHASE")
def completes(at, phase):
    return (short(at.view.hand, at.phase(phase)), short((*at.view.hand, at.card), at.phase(phase))) == (1, 0)


@claim(r"it leaves you (\d+) cards? short of PHASE, not (\d+)")
def nearer(at, after, phase, before):
    was = min(short(at.view.hand, each) for each in at.view.layable)
    return (short((*at.view.hand, at.card), at.phase(phase)), was) == (int(after), int(before))


@claim(r"^Take the CARD: it (?:fits|hits on) PILE")
def takes_to_hit(at, card, pile):
    return code(card) == at.card and at.card in at.named(pile).takes


@claim(r"in place of the CARD, for PHASE: then HELP, up from (\d+)")
def better_swap(at, thrown, phase, after, before):
    hand = less((*at.view.hand, at.card), code(thrown))
    return (at.outs(hand, phase), at.outs(at.view.hand, phase)) == (_count(after), int(before))


@claim(r"in place of the CARD: that is (\d+) points fewer")
def cheaper_swap(at, thrown, points):
    return cost(code(thrown)) - cost(at.card) == int(points)


@claim(r"that gives you (\d+) cards numbered (\d+)")
def more_alike(at, count, value):
    return [number(card) for card in (*at.view.hand, at.card)].count(int(value)) == int(count)


@claim(r"^(?:Hit|Lay|Discard).*(?:you can go out this turn|so you go out)")
def goes_out(at):
    return len(at.view.hand) == 1 or at.fewest_cards() == 0


@claim(r"^Take .*(go out|play it) this turn")
def takes_to_play(at, promise):
    """The bot only finds the way. It is the rules that accept it."""
    game, seat = at.game.copy(), at.view.seat
    game.play("take")
    while game.to_move == seat and game.view(seat).stage == "play":
        game.play(bot("hard", 1).choose(game.view(seat)))
    view = game.view(seat)
    played = view.piles[seat] and view.hand.count(at.card) <= at.view.hand.count(at.card)
    return not view.hand if promise == "go out" else played


@claim(r"end the turn with (\d+)")
def ends_with(at, cards):
    return at.fewest_cards() <= int(cards) < len(at.view.hand) - 1


@claim(r"that sheds (\d+) points, and leaves you (\d+) card")
def sheds(at, points, cards):
    return (cost(at.card), len(at.kept)) == (int(points), int(cards))


@claim(r"on (?:the (?:low|high) end of )?PILE: that makes room for your CARD")
def makes_room(at, pile, card):
    longer = at.named(pile).plus(at.card, (at.move.split()[3:] or [None])[0])
    return code(card) in at.kept and code(card) in longer.takes - at.named(pile).takes


@claim(r"the (low|high) end of PILE: that leaves (\d+) unseen cards? .*, not (\d+)")
def better_end(at, end, pile, here, there):
    ends = (end, "low" if end == "high" else "high")
    return [at.count(at.named(pile).plus("W", each).takes) for each in ends] == [int(here), int(there)]


@claim(r"wait to lay: (nobody is down)?(.*free a Wild)?")
def waits(at, nobody, wild):
    return at.can("lay") and not (nobody and at.piles) and (not wild or "W" in at.kept)


@claim(r"hold the CARD back")
def holds_back(at, card):
    return at.can(f"hit {code(card)} ") and code(card) in at.kept


@claim(r"^Skip PLAYER")
def skips(at, player):
    return at.move == f"skip {at.seat(player)}"


@claim(r"^Skip PLAYER: their phase is down, and they have only (\d+) card")
def skips_a_threat(at, player, cards):
    return at.view.piles[at.seat(player)] and at.view.hand_sizes[at.seat(player)] == int(cards)


@claim(r"^Discard the CARD")
def discards(at, card):
    return at.move == f"discard {code(card)}"


@claim(r"keep the CARD")
def keeps(at, card):
    return code(card) in at.kept


@claim(r"keep the CARD: without it you are (\d+) cards? short of PHASE, not (\d+)")
def needed(at, card, without, phase, with_it):
    nearest = min(short(at.kept, each) for each in at.view.layable)
    return (short(less(at.view.hand, code(card)), at.phase(phase)), nearest) == (int(without), int(with_it))


@claim(r"keep the CARD for PHASE: HELP, against (\d+) without")
def more_outs(at, card, phase, with_it, without):
    counts = at.outs(at.kept, phase), at.outs(less(at.view.hand, code(card)), phase)
    return counts == (_count(with_it), int(without))


@claim(r"(, which you can spare)?: PHASE is (\d+) cards? short, and HELP(?: \((.*)\))?")
def outlook(at, spare, phase, lacking, outs, kinds):
    helpers = {card for card in at.helpers(at.kept, at.phase(phase)) if at.unseen[card]}
    listed = {
        word[:-1] if word[0].isdigit() else word[0].upper() for word in re.split(", | and ", kinds or "?")
    }
    named = {card for card in +at.unseen if card[0] in listed or card[1:] in listed}
    return (
        (short(at.kept, at.phase(phase)), at.count(helpers)) == (int(lacking), _count(outs))
        and (not spare or short(at.view.hand, at.phase(phase)) == int(lacking))
        and (not kinds or named == helpers)
    )


@claim(r"keep the CARD: PLAYER could hit it on PILE")
def defends(at, card, player, pile):
    safe = at.card not in at.fitting()
    return safe and at.view.piles[at.seat(player)] and code(card) in at.named(pile).takes


@claim(r"keep the CARD: it fits PILE")
def saves_a_hit(at, card, pile):
    return code(card) in at.named(pile).takes


@claim(r"PLAYER picked up the CARD")
def picked_up(at, player, card):
    return at.known[at.seat(player)][code(card)]


@claim(r"keep the CARD: it is only (\d) cards? away from PILE")
def near_a_run(at, card, gap, pile):
    return number(code(card)) in (at.named(pile).low - 1 - int(gap), at.named(pile).high + 1 + int(gap))


@claim(r"^Discard .*would cost you (\d+) points(?:, and PLAYER has only (\d+) card)?")
def dear(at, points, player, cards):
    return cost(at.card) == int(points) and (not player or at.view.hand_sizes[at.seat(player)] == int(cards))


@claim(r"PLAYER has let an? (\d+) go already")
def refused(at, player, value):
    top, seen = None, set()
    for event in at.view.history:
        top = event.card if event.action in ("deal", "discard", "skip") else top
        if event.seat == at.seat(player) and event.action in ("draw", "discard"):
            seen.add(number(top))
    return number(at.card) == int(value) and int(value) in seen


@claim(r"keep your (\d+)s together: you hold (\d+)")
def company(at, value, count):
    return [number(card) for card in at.view.hand].count(int(value)) == int(count)


@claim(r"(\d+)s are scarcer than (\d+)s \((\d+) unseen against (\d+)\)")
def scarcer(at, thrown, kept, few, many):
    return [at.count(color + value for color in "RBYG") for value in (thrown, kept)] == [int(few), int(many)]


@claim(r"PLAYER needs a run of (\d+), and an? (\d+) fits fewer of those than an? (\d+)")
def outlying(at, player, size, thrown, kept):
    phase = at.view.rules.phases[at.view.phases[at.seat(player)]]
    return ("run", int(size)) in phase.groups and abs(int(thrown) - 6.5) > abs(int(kept) - 6.5)
