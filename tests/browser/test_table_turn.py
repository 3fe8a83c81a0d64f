"""One turn at the card table: by tap, drag and key."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import allow_errors, settled
from tests.support.server import wait_for
from tests.support.table import (
    card,
    cards,
    drag,
    frame,
    marked,
    moved,
    place,
    press,
    prompt,
    set_out,
    tap,
)

#: One card short of both the load of five and the set with a run.
HAND = "A2 A5 A7 F7 H7 P4 T10 D"
WHARVES = {"wharf 0", "wharf 1", "wharf 2"}


def delivered(page, hand, **more):
    """Seat 0 has drawn, and has a load of Apples down. The computer has 8s and a run of 3 to 5."""
    piles = {0: (0, "A1 A3 A4 A6 A8"), 1: (1, "F8 H8 P8 T8/F3 H4 T5")}
    set_out(page, hand, "F1 H10 P10", piles=piles, stock="T1", **more)
    tap(page, "stock")


def box(page, number):
    return cards(page, f'[data-place="box {number}"]')


def test_a_plain_turn_is_three_taps_and_only_what_can_be_used_is_lit(phone):
    set_out(phone, HAND, stock="T1")
    assert marked(phone, "lit") == {"stock", *WHARVES}
    tap(phone, "stock")
    assert (cards(phone)[-1], marked(phone, "lit")) == ("T1", set())
    card(phone, "T10").click()
    assert marked(phone, "lit") == WHARVES
    moved(phone, place(phone, "wharf 2").click)
    assert "You discarded the 10 of Tea" in " ".join(frame(phone)["log"])
    assert "T10" not in cards(phone)


def test_a_whole_turn_by_dragging_and_the_hands_order_survives_a_reload(desktop):
    set_out(desktop, HAND)
    drag(desktop, place(desktop, "wharf 1"), card(desktop, "P4"))
    drag(desktop, card(desktop, "T2"), card(desktop, "A2"))
    moved(desktop, lambda: drag(desktop, card(desktop, "T10"), place(desktop, "wharf 0")))
    desktop.reload()
    settled(desktop)
    assert " ".join(cards(desktop)) == "T2 A2 A5 A7 F7 H7 P4 D"


def test_a_finger_drags_without_scrolling_or_tapping(phone):
    set_out(phone, HAND, stock="T1")
    tap(phone, "stock")
    touch = phone.context.new_cdp_session(phone)
    # On its way up the card passes along the hand, which must keep its order.
    stops = (card(phone, "T10"), card(phone, "A5"), prompt(phone), place(phone, "wharf 1"))
    for at, rect in enumerate([stop.bounding_box() for stop in stops]):
        point = {"x": rect["x"] + rect["width"] / 2, "y": rect["y"] + rect["height"] / 2}
        kind = "touchMove" if at else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(card(phone, "T10")).to_have_count(0)
    assert " ".join(cards(phone)) == "A2 A5 A7 F7 H7 P4 D T1"
    expect(phone.locator(".ct-held[aria-pressed=true], .ct-ghost")).to_have_count(0)


def test_an_order_shows_how_near_it_is_and_a_tap_lifts_the_cards_that_count(phone):
    set_out(phone, HAND)
    light = place(phone, "order 0")
    expect(light).to_contain_text("1 to go")
    expect(light.locator(".ct-small[data-held]")).to_have_count(4)
    light.click()
    assert cards(phone, marked="[data-counts]") == ["A2", "A5", "A7", "D"]
    expect(prompt(phone)).to_contain_text("You need 1 more card")
    light.click()
    assert cards(phone, marked="[data-counts]") == []


def test_one_wrong_group_leaves_the_right_one_and_a_changed_delivery_can_be_undone(phone):
    allow_errors(phone, "status of 422")
    set_out(phone, "A7 F7 H7 P7 A2 F3 T4 T10", stock="H4")
    tap(phone, "stock")
    tap(phone, "order 1")
    sevens, (*low, four) = box(phone, 0), box(phone, 1)
    other = ({"T4", "H4"} - {four}).pop()

    card(phone, four, ".ct-box").click()
    card(phone, "T10").click()
    expect(place(phone, "box 1")).to_have_attribute("data-wrong", "")
    expect(prompt(phone)).to_contain_text("run")
    expect(place(phone, "action")).to_be_hidden()
    assert (box(phone, 0), box(phone, 1)) == (sevens, [*low, "T10"])

    card(phone, other).click()
    card(phone, "T10", ".ct-box").click()
    moved(phone, lambda: press(phone, "Deliver"))
    view = frame(phone)["view"]
    assert (view["piles"][0][1]["cards"], view["miles"][0]) == ([*low, other], 3)
    moved(phone, lambda: press(phone, "Undo"))
    assert (len(cards(phone)), frame(phone)["view"]["miles"][0]) == (9, 0)


def test_piles_that_take_a_card_light_up_and_add_all_is_one_tap(phone):
    delivered(phone, "A10 H6 P7 F10")
    assert marked(phone, "lit") == {"pile 0.0", "pile 1.1"}
    assert cards(phone, marked="[data-fits]") == ["A10", "H6"]
    tap(phone, "pile 1.0", "F10")
    expect(prompt(phone)).to_have_text("You can’t add the 10 of Fish to that pile (set of 8s).")
    press(phone, "Add all")
    expect(phone.locator(".ct-hand [data-card]")).to_have_count(2)
    assert cards(phone) == ["F10", "T1"]


def test_a_duck_goes_to_the_end_that_is_chosen(phone):
    delivered(phone, "D F10")
    tap(phone, "pile 1.1", "D")
    moved(phone, phone.get_by_role("button", name="Low end").click)
    expect(place(phone, "pile 1.1")).to_have_accessible_name("Otter: run 2–5")


def test_a_hint_names_players_and_stays_until_its_whole_move_is_made(phone):
    piles = {1: (1, "F8 H8 P8 T8/F3 H4 T5")}
    set_out(
        phone, HAND, "F1 H10", wharves="P1, A8, F10", stock="T1", piles=piles, setup={"names": [None, "Ida"]}
    )
    tap(phone, "stock")
    press(phone, "Hint")
    expect(prompt(phone)).to_contain_text("Ida")
    words, [wharf], [code] = (
        prompt(phone).inner_text(),
        marked(phone, "pointed"),
        cards(phone, marked="[data-pointed]"),
    )
    for act in (card(phone, "D").click, lambda: press(phone, "Sort"), card(phone, code).click):
        act()
        assert (prompt(phone).inner_text(), marked(phone, "pointed")) == (words, {wharf})
    moved(phone, place(phone, wharf).click)
    expect(phone.locator("[data-pointed]")).to_have_count(0)


def test_a_hint_never_stands_beside_a_button_that_does_something_else(phone):
    piles = {1: (1, "A7 P7 T7 D / P2 T3 F4")}
    set_out(phone, "A2 A3 A4 A5 A6 A9 F7 H7", "F1 H10", stock="T1", piles=piles, dusk=1)
    tap(phone, "stock")
    press(phone, "Hint")
    expect(prompt(phone)).to_contain_text("5-mile")
    hint = prompt(phone).inner_text()
    press(phone, "Put the cards back")
    tap(phone, "order 0")
    expect(prompt(phone)).to_have_text("Deliver these for 2 miles, or tap a card to change it.")
    press(phone, "Put the cards back")
    expect(prompt(phone)).to_have_text(hint)
    press(phone, "Load up")
    moved(phone, lambda: press(phone, "Deliver"))
    assert frame(phone)["view"]["miles"][0] == 5
    expect(place(phone, "action")).to_have_text("Add all")
    press(phone, "Hint")
    expect(prompt(phone)).to_have_attribute("data-tone", "advice")
    expect(place(phone, "action")).to_be_hidden()


def test_a_final_turn_warns_of_lost_miles_and_the_miles_promised_are_those_paid(phone):
    set_out(phone, "A7 F7 H7 P7 A2 A3 T4 T10", stock="A4", dusk=1, prized="A")
    expect(prompt(phone)).to_contain_text("Your final turn: dusk ends the hand.")
    tap(phone, "stock")
    expect(prompt(phone)).to_have_text("Your final turn: deliver now, or the miles are lost.")
    card(phone, "T10").click()
    expect(prompt(phone)).to_contain_text("deliver first, or the miles are lost")
    expect(place(phone, "order 1").locator(".ct-title")).to_contain_text("+4")
    tap(phone, "order 1")
    expect(prompt(phone)).to_contain_text("for 4 miles")
    moved(phone, lambda: press(phone, "Deliver"))
    assert frame(phone)["view"]["miles"][0] == 4


def test_a_changed_delivery_is_priced_again(phone):
    set_out(phone, "T7 F7 H7 P7 A2 A3 T4 T10", stock="A4", prized="A")
    tap(phone, "stock")
    tap(phone, "order 1")
    expect(prompt(phone)).to_contain_text("for 4 miles")
    card(phone, "T4").click()
    card(phone, "A4", ".ct-box").click()
    expect(prompt(phone)).to_contain_text("for 3 miles")


def test_the_player_may_look_under_a_wharf_and_at_an_open_hand(phone):
    set_out(phone, HAND, "F1 H10", wharves="P1 H9 T3, T2", open_hands=True)
    press(phone, "Look at the 2 cards under wharf 1")
    expect(phone.get_by_role("img", name="3 of Tea, 9 of Honey, 1 of Pots")).to_be_visible()
    press(phone, "Close")
    phone.locator('[data-command="seat 1"]').click()
    expect(phone.get_by_role("img", name="1 of Fish, 10 of Honey")).to_be_visible()


def test_a_claimed_order_is_closed_to_the_others(phone):
    set_out(phone, HAND, "F1", piles={1: (0, "H1 H3 H4 H6 H8")}, stock="A9", first_claim=True)
    tap(phone, "stock")
    tap(phone, "order 0")
    expect(prompt(phone)).to_contain_text("Claimed by")
    expect(phone.locator(".ct-box")).to_have_count(0)


def test_keys_sort_arrange_and_back_out(desktop):
    set_out(desktop, HAND, stock="A9")
    for key in ("d", "s", "Home", "Shift+ArrowRight"):
        desktop.keyboard.press(key)
        settled(desktop)
    assert " ".join(cards(desktop)) == "P4 A2 A5 A7 F7 H7 A9 T10 D"
    desktop.keyboard.press("l")
    expect(desktop.locator(".ct-box")).to_have_count(1)
    desktop.keyboard.press("Escape")
    expect(desktop.locator(".ct-box")).to_have_count(0)
    expect(desktop.get_by_role("dialog")).to_have_count(0)
    for key in ("Home", "x"):
        desktop.keyboard.press(key)
    moved(desktop, lambda: desktop.keyboard.press("3"))
    assert "You discarded the 4 of Pots on wharf 3" in " ".join(frame(desktop)["log"]).replace("onto", "on")


@pytest.mark.parametrize("code", [None, "T10"])
def test_a_card_does_not_wait_for_a_slow_answer(phone, code):
    set_out(phone, HAND, stock="T1")
    if code:
        tap(phone, "stock")
        card(phone, code).click()
    requests = []
    phone.route("**/moves", lambda request: requests.append(request))
    place(phone, "wharf 0").click()
    expect(phone.locator(".ct-flyer")).to_be_visible()
    wait_for(lambda: phone.evaluate("true") and requests)[0].continue_()
    expect(phone.locator(".ct-flyer, .ct-awaited")).to_have_count(0)
