"""Plays the Phase 10 table in the browser, by pointer or by keyboard.

A target is a place on the table: ``stock``, ``discard``, ``action`` (the main button), ``seat 2``, ``box 0``,
``pile 2.1`` or ``pile 2.1 low``.
"""

import json
from collections import Counter

from playwright.sync_api import expect

from tests.support import browser
from tests.support.browser import call, settled, start_game, visit
from tests.support.phase10 import stack


def deal(page, *hands, up="", stock="", seats=("human", "easy"), setup=None, **options):
    """Open a game on a stacked deck, and deal. Seat 0 goes first. Returns the game's id."""
    deck = stack(*hands, up=up, stock=stock, players=len(seats))
    game = start_game(page, "phase10", list(seats), {"seed": 1, **options, "decks": [deck]}, **(setup or {}))
    press(page, "Deal")
    return game


def open_position(page, game, **table):
    """Import a game from `dealt`, so that no computer has a say in the position. ``table`` may give names."""
    record = json.dumps({**json.loads(game.record()), **table})
    made = call(page, "load", record=record)["id"]
    visit(page, f"game/{made}")
    page.locator(f'[data-game-id="{made}"]').wait_for()
    settled(page)
    return made


def frame(page):
    """The game as the server tells it to this device."""
    return call(page, "show", id=page.evaluate("document.querySelector('.p10').dataset.gameId"))


def target(page, name):
    return page.locator(f'[data-target="{name}"]')


def card(page, code, selected=None):
    state = "" if selected is None else f'[aria-pressed="{str(selected).lower()}"]'
    return page.locator(f'.p10-hand [data-card="{code}"]{state}').first


def hand(page):
    """The cards in the hand, in their order on screen."""
    return page.locator(".p10-hand [data-card]").evaluate_all("all => all.map(each => each.dataset.card)")


def lit(page):
    return set(page.locator("[data-lit]").evaluate_all("all => all.map(each => each.dataset.target)"))


def prompt(page):
    return page.locator(".p10-prompt")


def press(page, name):
    browser.press(page, name)
    settled(page)


def select(page, codes):
    for code in codes.split():
        card(page, code, selected=False).click()


def tap(page, name, codes=""):
    """Select cards, then tap a target."""
    select(page, codes)
    target(page, name).click()
    settled(page)


def drag(page, source, destination):
    """Drag one locator to another, which need not be on the page until the drag has begun."""
    source.hover()
    page.mouse.down()
    box = source.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 - 15)
    box = destination.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=4)
    page.mouse.up()
    settled(page)


def place_of(move):
    """The target of a hit or a skip."""
    verb, *words = move.split()
    return f"seat {words[0]}" if verb == "skip" else " ".join(["pile", *words[1:]])


def by_pointer(page, move):
    verb, *words = move.split()
    if verb == "deal":
        press(page, "Deal")
    elif verb in ("draw", "take"):
        tap(page, "stock" if verb == "draw" else "discard")
    elif verb == "lay":
        press(page, "Lay phase")
        press(page, "Lay down")
    elif verb == "hit":
        tap(page, place_of(move), words[0])
    else:
        tap(page, "discard", words[0] if verb == "discard" else "S")
        if page.locator("[data-mode=aiming]").count():
            tap(page, place_of(move))


def arrow_to(page, attribute, value):
    """Press the right arrow until the focus is on this card or target."""
    for _ in range(30):
        if page.evaluate("name => document.activeElement.dataset[name]", attribute) == value:
            return
        page.keyboard.press("ArrowRight")
    raise AssertionError(f"The arrow keys never reached {value}.")


def by_keyboard(page, move):
    verb, *words = move.split()
    keys = page.keyboard
    if verb == "deal":
        expect(page.get_by_role("button", name="Deal", exact=True)).to_be_focused()
        keys.press("Enter")
    elif verb in ("draw", "take"):
        keys.press(verb[0])
    elif verb == "lay":
        keys.press("l")
        expect(page.get_by_role("button", name="Lay down")).to_be_focused()
        keys.press("Enter")
    else:
        keys.press("ArrowDown")
        arrow_to(page, "card", "S" if verb == "skip" else words[0])
        if verb == "hit":
            keys.press("Enter")
            keys.press("ArrowUp")
        else:
            keys.press("x")
        if verb == "hit" or page.locator("[data-mode=aiming]").count():
            arrow_to(page, "target", place_of(move))
            keys.press("Enter")
    settled(page)


def choose(legal, view):
    """A plain player, who collects sets and lays and hits when it can."""
    counts = Counter(code[1:] for code in view["hand"])
    for verb in ("deal", "lay", "hit", "skip"):
        if moves := [move for move in legal if move.startswith(verb)]:
            return moves[0]
    if "draw" in legal:
        wanted = view["discard"] == "W" or (
            counts[view["discard"][1:]] == 2 and not view["piles"][view["seat"]]
        )
        return "take" if wanted and "take" in legal else "draw"
    return min(legal, key=lambda move: 99 if move == "discard W" else counts[move.split()[1][1:]])


def step(page, by=by_pointer):
    """Make one move, lifting the cover first if need be. Returns it, or None if this device has none."""
    now = frame(page)
    if not now["legal"]:
        return None
    page.wait_for_function(
        "version => document.querySelector('.game[data-busy=false]')?.dataset.version >= version",
        arg=now["version"],
    )
    if page.locator("[data-panel=cover]").count():
        page.get_by_role("button", name="show my cards").click()
    move = choose(now["legal"], now["view"])
    by(page, move)
    return move


def take_turn(page, by=by_pointer):
    """Deal, or play up to a discard. Returns whether this device had anything to do."""
    move = first = step(page, by)
    while move and not move.startswith(("deal", "discard", "skip")):
        move = step(page, by)
    return first is not None


def play_to_end(*pages, by=by_pointer):
    """One page for each device at the table."""
    while any([take_turn(page, by) for page in pages]):  # noqa: C419 - every device gets its turn
        pass
    for page in pages:
        expect(page.get_by_role("button", name="Rematch")).to_be_visible()
