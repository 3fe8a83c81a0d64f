"""Whole games at the card table, their endings, and the ways to sit at it."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, call, settled, start_game, visit
from tests.support.table import (
    by_keyboard,
    by_pointer,
    card,
    cards,
    dealt,
    frame,
    place,
    play_to_end,
    press,
    prompt,
    set_out,
    step,
    take_turn,
    tap,
)

#: Stops the waits between steps, so that only a tap can end them.
STOP_TIME = "() => { window.setTimeout = () => 0; }"


def test_the_tables_logic_needs_no_page():
    if not (node := shutil.which("node")):
        pytest.skip("Node.js is not installed")
    script = Path(__file__).with_name("table_logic.test.js")
    run = subprocess.run([node, "--test", script], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout


@pytest.mark.parametrize(
    ("size", "by"), [(PHONE, by_pointer), (DESKTOP, by_keyboard)], ids=["pointer", "keys"]
)
def test_a_whole_game_is_played_with_a_reload_in_mid_turn(open_page, size, by):
    page = open_page(size=size)
    dealt(page, start_game(page, "towpath", ["human", "easy"], {"seed": 3, "goal": 6}))
    step(page, by)
    before = cards(page)
    page.reload()
    settled(page)
    assert (cards(page), len(before)) == (before, 9)
    play_to_end(page, by=by)

    view = frame(page)["view"]
    assert view["round"] > 1
    for seat, miles in enumerate(view["miles"]):
        expect(page.locator(f'.ct-panel [data-seat="{seat}"]')).to_contain_text(f"{miles} mile")
    press(page, "Scores")
    expect(page.get_by_role("dialog").locator("tbody tr")).to_have_count(view["round"])


@pytest.mark.parametrize(
    ("start", "title", "why", "gates"),
    [
        (0, "You win!", "furthest along", 1),
        (2, "A tie: you and Ida", "level", 1),
        (3, "Ida wins", "furthest along", 0),
    ],
)
def test_the_ending_says_who_won_and_why_and_only_a_win_opens_the_gates(phone, start, title, why, gates):
    rules = {"hands": 1, "dusk": 1, "head_start": [0, start], "setup": {"names": [None, "Ida"]}}
    set_out(phone, "A2 A5 A7 A9 D F7 H7 P4", stock="T1 T6", **rules)
    play_to_end(phone)
    expect(phone.locator(".ct-panel h2")).to_have_text(title)
    expect(phone.locator(".ct-heading p")).to_have_text(re.compile(f"^The only hand has been played.*{why}"))
    expect(phone.locator(".ct-last")).to_have_text("Hand 1: Dusk ends the hand")
    expect(phone.locator('.ct-panel [data-seat="0"] .ct-gain')).to_have_text("+2")
    expect(phone.locator(".ct-finish .art-gates.open")).to_have_count(gates)
    finished = phone.url
    press(phone, "Play again")
    expect(phone).not_to_have_url(finished)


def test_the_sky_the_boats_and_the_bell_follow_the_hand(phone):
    set_out(phone, "A2 A5 A7 A9 D F7 H7 P4", "F1", piles={1: (0, "H1 H3 H4 H6 H8")}, stock="T1 H2", dusk=4)
    sky, boat = phone.locator(".ct-sky rect").first, phone.locator(".ct-course .ct-boat").first
    morning, start = sky.get_attribute("style"), boat.bounding_box()["x"]
    expect(phone.locator(".ct-caption")).to_contain_text("4 turns to dusk")
    take_turn(phone)
    assert sky.get_attribute("style") != morning
    assert boat.bounding_box()["x"] > start
    expect(phone.locator(".ct-caption")).to_contain_text("Last call!")
    expect(prompt(phone)).to_contain_text("your final turn")


@pytest.mark.parametrize("key", [None, "2"])
def test_a_tap_or_key_skips_the_rivals_moves_and_takes_no_card(open_page, key):
    page = open_page(settings={"speed": "normal"})
    set_out(page, "A2 A5 A7 F7 H7 P4 T10 D", stock="T1")
    tap(page, "stock")
    page.evaluate(STOP_TIME)
    card(page, "T10").click()
    place(page, "wharf 0").click()
    expect(page.locator(".ct-board")).to_have_attribute("data-stage", "wait")
    if key:
        page.keyboard.press(key)
    else:
        tap(page, "wharf 1")
    expect(page.locator(".ct-board")).to_have_attribute("data-stage", "draw")
    settled(page)
    assert frame(page)["view"]["stage"] == "draw"


def test_a_shared_device_shows_a_hand_only_when_its_owner_asks(phone):
    start_game(phone, "towpath", ["human", "local"], names=["Ann", "Bo"])
    press(phone, "Deal")
    for name in ("Ann", "Bo"):
        expect(phone.get_by_role("heading", name=f"Pass to {name}")).to_be_visible()
        expect(phone.locator("[data-card]")).to_have_count(0)
        expect(phone.locator(".ct-orders")).not_to_contain_text(re.compile("to go|Ready"))
        press(phone, "Show my cards")
        assert sorted(cards(phone)) == sorted(frame(phone)["view"]["hand"])
        take_turn(phone)


def test_a_remote_table_says_whom_it_waits_for_and_who_is_away(open_page):
    host, guest = open_page(), open_page()
    made = call(
        host, "create", setup={"game": "towpath", "seats": ["human", "human"], "names": ["Ann", None]}
    )
    call(guest, "join", code=made["code"], name="Bo")
    call(host, "start", id=made["id"])
    for page in (host, guest):
        visit(page, f"game/{made['id']}")
    press(host, "Deal")
    expect(prompt(guest)).to_have_text("Waiting for Ann…")
    tap(guest, "stock")
    expect(prompt(guest)).to_have_text("It’s Ann’s turn.")
    expect(host.get_by_role("button", name=re.compile("Hint|Undo"))).to_have_count(0)
    guest.close()
    expect(host.get_by_role("region", name="Bo")).to_contain_text("Away")
