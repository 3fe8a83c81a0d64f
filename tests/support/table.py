"""Plays at the card table in the browser, by pointer or by keyboard.

A place is named as in the page: ``stock``, ``wharf 0``, ``pile 2.1``, ``order 1``, ``box 0``, ``option 1``,
or ``action`` for the main button.
"""

from playwright.sync_api import expect

from tests.support import browser, phase10
from tests.support.browser import call, settled, start_game

ORDERS = ["load 5", "set 4 + run 3", "chain 5"]
#: No order is near, so a computer that holds these lets the player get on.
JUNK = "A1 F3 H5 P7 T9 A8 F10 H2"

#: What to do next: a plain player who goes for the nearest order, and delivers and adds when it can.
CHOOSE = """({choices, aids, view}) => {
    const of = (kind) => choices.filter((choice) => choice.kind === kind);
    const [forced] = ["deal", "deliver", "add", "skip"].flatMap(of);
    if (forced) return forced;
    const open = aids.orders.filter((order) => order.lacks !== null);
    const [near] = open.sort((a, b) => a.lacks - b.lacks);
    const helpful = of("take").find(({target}) => near?.takes?.includes(target.wharf));
    const spare = of("discard").findLast(({cards}) => !near?.cards.includes(cards[0]));
    return helpful ?? of("draw")[0] ?? spare ?? choices[0] ?? null;
}"""


def set_out(
    page, hand, *others, wharves="P1, T2, F6", stock="", piles=None, seats=None, setup=None, **options
):
    """Open a game of Towpath at a position, with seat 0 to draw. ``piles`` maps a seat to (order, groups)."""
    hands = [hand, *(others or [JUNK])]
    made = {
        seat: {"order": order, "piles": [group.split() for group in groups.split("/")]}
        for seat, (order, groups) in (piles or {}).items()
    }
    position = {
        "hands": [cards.split() for cards in hands],
        "wharves": [cards.split() for cards in wharves.split(",")],
        "stock": stock.split(),
        "delivered": [made.get(seat) for seat in range(len(hands))],
    }
    options = {"seed": 1, "orders": [ORDERS], "wharves": len(position["wharves"]), **options}
    seats = seats or ["human", *["easy"] * (len(hands) - 1)]
    game = start_game(page, "towpath", seats, {**options, "position": position}, **(setup or {}))
    if seats.count("human") == 1 and "local" not in seats:
        dealt(page, game)
    return game


def stacked(page, *hands, up="", stock="", seats=None, setup=None, **options):
    """Open a game of Ten Locks whose first hand is stacked, and deal it. Seat 0 goes first."""
    seats = seats or ["human", *["easy"] * (max(len(hands), 2) - 1)]
    deck = phase10.stack(*hands, up=up, stock=stock, players=len(seats))
    options = {"seed": 1, **options, "decks": [deck, *options.get("decks", [])]}
    game = start_game(page, "phase10", seats, options, **(setup or {}))
    moved(page, place(page, "action").click)
    return game


def dealt(page, game):
    """Wait for the first deal, which a player who is alone need not ask for."""
    page.locator(f'[data-game-id="{game}"] .ct-hand [data-card]').first.wait_for()
    settled(page)


def frame(page):
    """The game as the server tells it to this device."""
    return call(page, "show", id=page.locator(".ct").get_attribute("data-game-id"))


def place(page, name):
    return page.locator(f'[data-place="{name}"]')


def card(page, code, within=".ct-hand"):
    return page.locator(f'{within} [data-card="{code}"]').first


def cards(page, within=".ct-hand", marked=""):
    """The cards in the hand or a box, in their order on screen."""
    found = page.locator(f"{within} [data-card]{marked}")
    return found.evaluate_all("all => all.map(each => each.dataset.card)")


def marked(page, mark):
    """The places that are ``lit`` or ``pointed`` at."""
    found = page.locator(f"[data-place][data-{mark}]")
    return set(found.evaluate_all("all => all.map(each => each.dataset.place)"))


def prompt(page):
    return page.locator(".ct-prompt")


def press(page, name):
    browser.press(page, name)
    settled(page)


def moved(page, act):
    """Do something that makes a move, and wait until it and any replies have been shown."""
    before = settled(page)
    act()
    expect(page.locator(".game")).not_to_have_attribute("data-version", str(before))
    settled(page)


def tap(page, name, code=None):
    """Select a card, then tap a place."""
    if code:
        card(page, code).click()
    place(page, name).click()
    settled(page)


def drag(page, source, destination):
    source.hover()
    page.mouse.down()
    box = source.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 - 15)
    box = destination.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=4)
    page.mouse.up()
    settled(page)


def place_of(choice):
    target = choice.get("target", {})
    named = {"draw": "stock", "deliver": "order {order}", "add": "pile {seat}.{pile}", "skip": "wharf 0"}
    return named.get(choice["kind"], "wharf {wharf}").format(**target)


def by_pointer(page, choice):
    kind = choice["kind"]
    if kind == "deal":
        page.locator(".ct .primary:visible").click()
    elif kind == "deliver":
        place(page, place_of(choice)).click()
        moved(page, place(page, "action").click)
    else:
        tap(page, place_of(choice), None if kind in ("draw", "take") else choice["cards"][0])
        if kind in ("add", "skip") and place(page, "option 0").count():
            place(page, "option 0").click()
    settled(page)


def follow_guide(page, before_each=lambda: None):
    """Tap only what the guide points at, to the end of the hand. Returns what it said before each tap."""
    said = []
    while not page.locator(".ct-panel").count():
        words, version = prompt(page).inner_text(), settled(page)
        said.append(words)
        before_each()
        unselected = page.locator(".ct-held[data-pointed][aria-pressed=false]")
        (unselected if unselected.count() else page.locator("[data-place][data-pointed]")).click()
        page.wait_for_function(
            """([words, version]) => document.querySelector(".game[data-busy=false]") && (
                document.querySelector(".ct-panel")
                || document.querySelector(".game").dataset.status === "playing" && (
                    document.querySelector(".ct-prompt").textContent !== words
                    || document.querySelector(".game").dataset.version > version))""",
            arg=[words, version],
        )
        assert len(said) < 80
    return said


def arrow_to(page, attribute, value):
    """Press the right arrow until the focus is on this card or place."""
    for _ in range(30):
        if page.evaluate("name => document.activeElement.dataset[name]", attribute) == value:
            return
        page.keyboard.press("ArrowRight")
    raise AssertionError(f"The arrow keys never reached {value}.")


def by_keyboard(page, choice):
    kind, keys = choice["kind"], page.keyboard
    if kind == "deal":
        expect(page.locator(".ct .primary:visible")).to_be_focused()
        keys.press("Enter")
    elif kind in ("draw", "take"):
        keys.press("d" if kind == "draw" else str(choice["target"]["wharf"] + 1))
    elif kind == "deliver":
        keys.press("l")
        expect(page.locator(".ct-board:has(.ct-box) .ct-action")).to_be_focused()
        moved(page, lambda: keys.press("Enter"))
    else:
        keys.press("ArrowDown")
        arrow_to(page, "card", choice["cards"][0])
        keys.press("Enter")
        keys.press("ArrowUp")
        arrow_to(page, "place", place_of(choice))
        keys.press("Enter")
        if kind in ("add", "skip") and place(page, "option 0").count():
            keys.press("Enter")
    settled(page)


def next_move(page):
    """The plain player's choice, once the page shows the game as it stands. None if this device has none."""
    script = f"""async () => {{
        const {{ call }} = await import('./net/api.js');
        const frame = await call('show', {{ id: document.querySelector('.ct').dataset.gameId }});
        return [frame.version, ({CHOOSE})(frame)];
    }}"""
    page.locator(".ct").wait_for()
    version, choice = page.evaluate(script)
    page.wait_for_function(
        "version => document.querySelector('.game[data-busy=false]')?.dataset.version >= version", arg=version
    )
    return choice


def step(page, by=by_pointer):
    """Make one move, lifting the cover first if need be. Returns its kind, or None if there is none."""
    if not (choice := next_move(page)):
        return None
    if page.locator("[data-panel=cover]").count():
        page.get_by_role("button", name="Show my cards").click()
    by(page, choice)
    return choice["kind"]


def take_turn(page, by=by_pointer):
    """Deal, or play up to a discard. Returns whether this device had anything to do."""
    kind = first = step(page, by)
    while kind not in (None, "deal", "discard", "skip"):
        kind = step(page, by)
    return first is not None


def play_to_end(*pages, by=by_pointer):
    """One page for each device at the table."""
    while any([take_turn(page, by) for page in pages]):  # noqa: C419 - every device gets its turn
        pass
    for page in pages:
        expect(page.locator("[data-panel=over]")).to_be_visible()
