"""A turn at the Phase 10 table: by taps, by dragging and by keys."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, allow_errors
from tests.support.phase10 import dealt
from tests.support.server import wait_for
from tests.support.table import (
    card,
    deal,
    drag,
    frame,
    hand,
    lit,
    open_position,
    press,
    prompt,
    select,
    tap,
    target,
)

HAND = "R5 B5 G5 Y9 B9 W R2 G12 S B7"
#: Nothing that a computer could lay in the few turns of a test.
SCRAPS = "R1 G2 B3 Y4 R6 G7 B8 Y10 R11 B12"
#: On phase 2, with a set of 1s and a run of 5 to 8 down, and these to play.
LAID = "draw, lay R1 B1 G1 / R5 B6 G7 Y8"


def down(page, rest, drawn, **options):
    game = dealt(f"R1 B1 G1 R5 B6 G7 Y8 {rest}", stock=drawn, moves=LAID, start=[2, 2], **options)
    return open_position(page, game)


def my_piles(page):
    return [" ".join(pile["cards"]) for pile in frame(page)["view"]["piles"][0]]


def test_u4_a_drawn_card_takes_the_eleventh_slot_and_the_order_is_kept(phone):
    deal(phone, HAND, SCRAPS, up="Y3", stock="G1")
    assert lit(phone) == {"stock", "discard"}
    tap(phone, "stock")
    assert hand(phone) == [*HAND.split(), "G1"]
    select(phone, "G1")
    for direction in ("left", "left", "left", "right"):
        press(phone, f"Move card {direction}")
    arranged = "R5 B5 G5 Y9 B9 W R2 G12 G1 S B7"
    assert " ".join(hand(phone)) == arranged
    phone.reload()
    expect(card(phone, "G1")).to_have_accessible_name("green 1, just drawn")
    assert " ".join(hand(phone)) == arranged
    press(phone, "Sort by number")
    assert " ".join(hand(phone)) == "G1 R2 R5 B5 G5 B7 B9 Y9 G12 W S"
    press(phone, "Sort by colour")
    assert " ".join(hand(phone)) == "R2 R5 B5 B7 B9 Y9 G1 G5 G12 W S"


def test_u5_the_twin_that_was_tapped_is_the_one_discarded(phone):
    deal(phone, "R5 B2 R5 Y9 B9 G3 R2 G12 Y1 B7", SCRAPS, up="Y3", stock="G1")
    tap(phone, "stock")
    assert lit(phone) == set()
    select(phone, "B2 R5")
    assert lit(phone) == {"discard"}
    tap(phone, "discard")
    assert hand(phone)[:3] == ["B2", "R5", "Y9"]
    expect(phone.locator("#announcer")).to_contain_text("You discarded the red 5.")


def test_u5_after_a_skip_only_those_who_can_be_skipped_pulse(phone):
    game = dealt("S S", "", "", "", stock="G1 G2 G3 G4", moves="draw, skip 2, pass, pass, draw")
    open_position(phone, game)
    tap(phone, "discard", "S")
    assert lit(phone) == {"seat 1", "seat 3"}
    tap(phone, "seat 3")
    assert "0 skip 3" in frame(phone)["view"]["history"]


def test_a_skip_that_must_fall_on_the_next_player_needs_no_aiming(phone):
    open_position(phone, dealt("S", "", "", moves="draw", skips="next"))
    tap(phone, "discard", "S")
    assert "0 skip 1" in frame(phone)["view"]["history"]


def test_a_card_does_not_wait_for_a_slow_answer(phone):
    open_position(phone, dealt(HAND, SCRAPS, stock="G1", moves="draw"))
    requests = []
    phone.route("**/moves", lambda request: requests.append(request))
    select(phone, "G12")
    target(phone, "discard").click()
    expect(phone.locator(".p10-flyer")).to_be_visible()
    expect(card(phone, "G12").locator("svg")).to_be_hidden()
    wait_for(lambda: phone.evaluate("true") and requests)[0].continue_()
    expect(card(phone, "G12")).to_have_count(0)
    expect(phone.locator(".p10-flyer")).to_have_count(0)


@pytest.mark.parametrize(("pile", "code"), [("stock", "G1"), ("discard", "Y11")])
def test_a_card_leaves_its_pile_before_a_slow_answer(phone, pile, code):
    open_position(phone, dealt(HAND, SCRAPS, up="Y11", stock="G1"))
    requests = []
    phone.route("**/moves", lambda request: requests.append(request))
    target(phone, pile).click()
    expect(phone.locator(".p10-flyer")).to_be_visible()
    wait_for(lambda: phone.evaluate("true") and requests)[0].continue_()
    expect(card(phone, code).locator("svg")).to_be_visible()
    expect(phone.locator(".p10-flyer, .p10-awaited")).to_have_count(0)


def test_a_hint_takes_the_keyboard_to_its_card(desktop):
    allow_errors(desktop, "status of 422")
    open_position(desktop, dealt(SCRAPS, HAND, stock="W", moves="draw"))
    desktop.keyboard.press("u")
    expect(prompt(desktop)).to_have_text("There is nothing to undo.")
    card(desktop, "W").focus()
    desktop.keyboard.press("i")
    expect(desktop.locator(".p10-held[data-pointed]")).to_be_focused()


def test_a_refusal_is_shown_in_the_games_own_words(phone):
    allow_errors(phone, "status of 422")
    open_position(phone, dealt(HAND, SCRAPS))
    phone.keyboard.press("ArrowDown")
    phone.keyboard.press("x")
    expect(prompt(phone)).to_have_text("Draw a card, or take the top discard, first.")
    assert hand(phone) == HAND.split()


def test_u6_boxes_are_filled_in_turn_and_a_wrong_one_sends_every_card_back(phone):
    allow_errors(phone, "status of 422")
    open_position(phone, dealt("R1 B1 G1 R5 B6 G7 W Y9 Y11 Y12", stock="G3", moves="draw", start=[2, 2]))
    press(phone, "Phase")
    assert lit(phone) == {"box 0"}
    tap(phone, "box 0", "R1 B1 G1")
    expect(target(phone, "box 1")).to_have_attribute("data-lit", "")
    assert len(hand(phone)) == 8
    tap(phone, "box 1", "R5 B6 G7 Y9")
    expect(prompt(phone)).to_have_text("A run can't skip the 8.")
    assert len(hand(phone)) == 11
    press(phone, "Phase")
    assert lit(phone) == set()

    press(phone, "Phase")
    tap(phone, "box 0", "R1 B1 G1")
    tap(phone, "box 1", "W R5 B6 G7")
    press(phone, "Lay down")
    assert my_piles(phone) == ["R1 B1 G1", "W R5 B6 G7"]
    expect(target(phone, "pile 0.1")).to_contain_text("4–7")


def test_a_proposed_laying_can_be_changed_and_then_undone(phone):
    deal(phone, HAND, SCRAPS, up="Y3", stock="G9")
    tap(phone, "stock")
    press(phone, "Lay phase")
    nines = phone.get_by_role("button", name=re.compile("box .*blue 9"))
    nines.click()
    while (picked := phone.locator(".p10-held[aria-pressed=true]")).count():
        picked.first.click()
    select(phone, "Y9 B9 W")
    phone.locator(".p10-box[data-lit]").click()
    press(phone, "Lay down")
    assert "Y9 B9 W" in my_piles(phone)
    press(phone, "Undo")
    assert my_piles(phone) == []
    assert hand(phone) == [*HAND.split(), "G9"]


def test_u7_several_cards_are_hit_in_an_order_that_fits(phone):
    down(phone, "R3 W G12", "B2")
    expect(target(phone, "pile 0.0")).to_contain_text("1s×3")
    expect(target(phone, "pile 0.1")).to_contain_text("5–8×4")
    assert lit(phone) == {"pile 0.0", "pile 0.1"}
    select(phone, "G12")
    assert lit(phone) == {"discard"}
    card(phone, "G12").click()
    tap(phone, "pile 0.1 high", "B2 R3 W")
    expect(target(phone, "pile 0.1")).to_contain_text("2–8×7")
    assert hand(phone) == ["G12"]


def test_a_tap_on_a_pile_selects_what_fits_and_a_second_hits_it(phone):
    down(phone, "Y1 W R1", "G12")
    tap(phone, "pile 0.0")
    tap(phone, "pile 0.0")
    assert hand(phone) == ["W", "G12"]


def test_u7_a_wild_goes_to_the_end_that_is_tapped(phone):
    down(phone, "W G12 G11", "W")
    select(phone, "W")
    assert lit(phone) == {"pile 0.0", "pile 0.1 low", "pile 0.1 high", "discard"}
    tap(phone, "pile 0.1 high")
    expect(target(phone, "pile 0.1")).to_contain_text("5–9")
    tap(phone, "pile 0.1 low", "W")
    expect(target(phone, "pile 0.1")).to_contain_text("4–9")


def test_a_whole_turn_by_drag_and_drop(desktop):
    page = desktop
    open_position(page, dealt("R1 B1 G1 R5 B6 G7 Y8 W G12 S", SCRAPS, stock="Y11", start=[2, 2]))
    drag(page, target(page, "stock"), card(page, "W"))
    assert hand(page)[-1] == "Y11"
    drag(page, card(page, "Y11"), card(page, "B1"))
    assert hand(page)[:3] == ["R1", "Y11", "B1"]
    for box, codes in enumerate(["R1 B1 G1", "G7 R5 Y8 B6"]):
        for code in codes.split():
            drag(page, card(page, code), target(page, f"box {box}"))
    press(page, "Lay down")
    assert my_piles(page) == ["R1 B1 G1", "R5 B6 G7 Y8"]
    drag(page, card(page, "W"), target(page, "pile 0.1 low"))
    expect(target(page, "pile 0.1")).to_contain_text("4–8")
    drag(page, card(page, "G12"), page.locator(".p10-side"))
    assert hand(page) == ["Y11", "G12", "S"]
    drag(page, card(page, "S"), target(page, "seat 1"))
    tap(page, "stock")
    drag(page, card(page, "G12"), target(page, "discard"))
    assert {"0 skip 1", "0 discard G12"} <= set(frame(page)["view"]["history"])


def test_a_finger_drags_without_scrolling_or_tapping(phone):
    open_position(phone, dealt(HAND, SCRAPS, stock="G1", moves="draw"))
    touch = phone.context.new_cdp_session(phone)

    def swipe(*stops):
        boxes = [stop.bounding_box() for stop in stops]
        for place, box in enumerate(boxes):
            point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            kind = "touchMove" if place else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    # On its way up, the card passes over the first row, which must keep its order.
    swipe(card(phone, "G12"), card(phone, "B5"), prompt(phone), target(phone, "discard"))
    expect(card(phone, "G12")).to_have_count(0)
    assert " ".join(hand(phone)) == "R5 B5 G5 Y9 B9 W R2 S B7 G1"
    expect(phone.locator(".p10-held[aria-pressed=true], .p10-ghost")).to_have_count(0)


def test_keys_arrange_fill_boxes_and_back_out(desktop):
    page, keys = desktop, desktop.keyboard
    open_position(page, dealt(HAND, SCRAPS, stock="G1"))
    keys.press("d")
    expect(card(page, "G1")).to_be_focused()
    keys.press("Shift+ArrowLeft")
    expect(card(page, "G1")).to_be_focused()
    assert hand(page)[-2:] == ["G1", "B7"]
    for key in ("p", "Home", *["Space", "ArrowRight"] * 3, "1"):
        keys.press(key)
    expect(target(page, "box 1")).to_have_attribute("data-lit", "")
    for key in (*["Space", "ArrowRight"] * 3, "2"):
        keys.press(key)
    expect(target(page, "action")).to_be_focused()
    assert hand(page) == ["R2", "G12", "S", "G1", "B7"]
    keys.press("Escape")
    assert len(hand(page)) == 11
    expect(page.get_by_role("button", name="Lay phase")).to_be_focused()
    keys.press("Escape")
    expect(page.get_by_role("dialog", name="Paused")).to_be_visible()


def test_a_hint_gives_a_reason_and_points_at_its_move(phone):
    down(phone, "Y1 G12 G11", "Y10")
    with phone.expect_response("**/hint") as answer:
        press(phone, "Hint")
    hint = answer.value.json()
    verb, code, *place = hint["move"].split()
    expect(prompt(phone)).to_have_text(hint["reason"])
    expect(card(phone, code)).to_have_attribute("data-pointed", "")
    expect(target(phone, f"pile {place[0]}" if verb == "hit" else "discard")).to_have_attribute(
        "data-pointed", ""
    )


def test_where_phases_go_in_any_order_the_player_chooses_one(open_page):
    page = open_page(size=DESKTOP)
    cards = "R5 B5 G5 Y6 B6 G6 R7 R8 R9 R10"
    open_position(page, dealt(cards, SCRAPS, stock="G1", moves="draw", any_order=True, phases=3))
    press(page, "Lay phase")
    choices = page.get_by_role("dialog", name="Which phase?").get_by_role("button", name="Ready")
    expect(choices).to_have_count(2)
    choices.last.click()
    press(page, "Lay down")
    expect(page.locator(".p10-near")).to_contain_text("Phase 2")
    assert [pile["kind"] for pile in frame(page)["view"]["piles"][0]] == ["set", "run"]


def test_the_last_card_is_kept_where_going_out_needs_a_discard(phone):
    allow_errors(phone, "status of 422")
    down(phone, "Y1 R1 B1", "G1", must_discard=True)
    tap(phone, "pile 0.0", "Y1 R1 B1 G1")
    expect(prompt(phone)).to_contain_text("Keep a card back")
    assert hand(phone) == ["G1"]
