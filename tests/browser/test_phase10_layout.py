"""The Phase 10 table fits each screen when it is at its fullest, and axe finds nothing serious on it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    LOOKS,
    SIZES,
    change_settings,
    check_accessible,
    settled,
    start_game,
)
from tests.support.phase10 import dealt
from tests.support.table import open_position, press, prompt, select, tap, target

NAMES = ["Wilhelmina Wolfeschl", "WWWWWWWWWWWWWWWWWWWW", "Bo", "Maximilian Montgomer", "Zoë", "李小龙"]
MINE = "Y5 Y5 G5 Y9 G9 W Y2 G12 S Y7"
LONG_HINT = (
    "Discard the yellow 7 and keep the green 12: the next player could hit it on the set of 12s, "
    "and nine unseen cards finish your run."
)

#: What is wrong with the layout, in words.
FAULTS = """() => {
    const faults = [];
    const shown = (each) => each.checkVisibility({ visibilityProperty: true });
    const all = (query) => [...document.querySelectorAll(query)].filter(shown);
    const name = (each) => each.ariaLabel || each.textContent || each.className;
    const parts = all(".p10-seat, .p10-deck, .p10-action, .p10-held, .p10-tool, .p10-prompt, .p10-leave");
    const inner = all(".p10-plate, .p10-pile .p10-label");
    const aiming = all(".p10-backs, .p10-name, .p10-aim .badge");
    for (const group of [parts, inner, aiming]) {
        for (const [place, one] of group.entries()) {
            const a = one.getBoundingClientRect();
            if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight) {
                faults.push(`${name(one)} is off the screen`);
            }
            for (const other of group.slice(place + 1)) {
                const b = other.getBoundingClientRect();
                const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
                const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
                if (across > 1 && down > 1) faults.push(`${name(one)} overlaps ${name(other)}`);
            }
        }
    }
    for (const each of all(".p10-held, .p10-deck")) {
        if (each.offsetWidth < 44) faults.push(`${name(each)} is ${each.offsetWidth} px wide`);
    }
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page scrolls");
    return faults;
}"""


def four_players():
    """Every rival is down, one with a run of 12, and seat 0 holds eleven cards."""
    hands = (
        "R1 R2 R3 R4 R5 R6 R7 R8 R9 S",
        "B1 B1 G1 B2 B3 B4 B5 R10 R11 R12",
        "G2 G3 G4 G6 G7 G8 G10 R11 R12 Y3",
    )
    turns = (
        "pass",
        "draw, lay R1 R2 R3 R4 R5 R6 R7 R8 R9, discard Y1",
        "draw, lay B1 B1 G1 / B2 B3 B4 B5, hit R10 1.0, discard R12, draw, lay G2 G3 G4 G6 G7 G8 G10",
        "hit R11 1.0, hit R12 1.0, discard Y3, draw",
    )
    return dealt(MINE, *hands, stock="Y12 Y1 Y4 Y6 Y8", moves=", ".join(turns), start=[1, 6, 2, 8])


def six_players():
    """Each of five rivals has four piles."""
    rivals = [f"R{n} B{n} R{n + 1} B{n + 2} R{n} R{n + 1} B{n + 1} B{n + 3}" for n in (1, 3, 5, 7, 9)]
    layings = [" / ".join(" ".join(cards.split()[at : at + 2]) for at in range(0, 8, 2)) for cards in rivals]
    drawn = ["Y1", "Y3", "Y4", "Y6", "Y8"]
    turns = [f"draw, lay {laying}, discard {card}" for laying, card in zip(layings, drawn, strict=True)]
    options = {
        "phase_list": ["set 2 + run 2 + color_run 2 + parity 2"],
        "stock": f"Y12 {' '.join(drawn)} Y10",
    }
    return dealt(MINE, *rivals, moves=", ".join(["pass", *turns, "draw"]), **options)


def every_screen(page):
    """Show the page in each look and size in turn."""
    for look in LOOKS:
        change_settings(page, look=look)
        for size in SIZES.values():
            page.set_viewport_size(size)
            yield look, size


def check_layout(page):
    for screen in every_screen(page):
        assert page.evaluate(FAULTS) == [], screen


@pytest.mark.parametrize("position", [four_players, six_players])
def test_the_fullest_table_fits_every_screen_in_every_look(phone, position):
    game = position()
    open_position(phone, game, names=NAMES[: game.players])
    expect(phone.locator(".p10-held")).to_have_count(11)
    check_layout(phone)

    phone.route("**/hint", lambda route: route.fulfill(json={"move": "discard Y7", "reason": LONG_HINT}))
    press(phone, "Hint")
    expect(prompt(phone)).to_have_text(LONG_HINT)
    check_layout(phone)

    tap(phone, "discard", "S")
    expect(target(phone, "seat 1")).to_be_visible()
    check_layout(phone)

    phone.keyboard.press("Escape")
    press(phone, "Lay phase")
    expect(target(phone, "action")).to_have_text("Lay down")
    check_layout(phone)


def test_the_guide_fits_every_screen_in_every_look(open_page):
    page = open_page("learn/phase10")
    settled(page)
    press(page, "Deal")
    check_layout(page)


def test_the_count_after_a_hand_has_room_for_names_and_a_full_hand(phone):
    hands = "R1 B1 G1 Y1 R1 R2 B2 G2 Y2 R2", "W W W S S R10 R11 R12 B10 B11"
    game = dealt(*hands, stock="G9", moves="draw, lay R1 B1 G1 Y1 R1 / R2 B2 G2 Y2 R2", start=[1, 10])
    open_position(phone, game, names=["Player 1", "Player 2"])
    tap(phone, "discard", "G9")
    expect(phone.locator(".p10-total").first).to_contain_text("155")
    cut_short = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.textContent)"
    for screen in every_screen(phone):
        assert phone.locator(".p10-lines li > *").evaluate_all(cut_short) == [], screen


def test_the_table_and_its_sheets_are_accessible(desktop):
    open_position(desktop, four_players())
    press(desktop, "Lay phase")
    expect(target(desktop, "action")).to_have_text("Lay down")
    check_accessible(desktop, ["light"])
    press(desktop, "Lay down")
    select(desktop, "Y7")
    check_accessible(desktop)
    for name in ("Pause", "Score sheet", "How to play"):
        press(desktop, name)
        expect(desktop.get_by_role("dialog")).to_be_visible()
        check_accessible(desktop, ["dark"])
        desktop.keyboard.press("Escape")


def test_the_panels_are_accessible(phone):
    hand, moves = "R1 B1 G1 Y1 R1 R2 B2 G2 Y2 R2", "draw, lay R1 B1 G1 Y1 R1 / R2 B2 G2 Y2 R2"
    for phases, heading in [(2, "You went out"), (1, "You win!")]:
        open_position(phone, dealt(hand, stock="G9", moves=moves, phases=phases))
        tap(phone, "discard", "G9")
        expect(phone.get_by_role("heading", name=heading)).to_be_visible()
        check_accessible(phone)
    start_game(phone, "phase10", ["human", "local"])
    press(phone, "Deal")
    check_accessible(phone, ["lcd"])
