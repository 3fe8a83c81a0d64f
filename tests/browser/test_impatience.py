"""Double taps."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import press, start_game
from tests.support.table import frame, place, set_out, tap


def double_tap(page, control, by, gap=0.1, between=lambda: None):
    box = control.bounding_box()
    x, y = box["x"] + box["width"] * 0.8, box["y"] + box["height"] / 2
    if by == "mouse":
        page.mouse.dblclick(x, y)
        return
    # The taps carry their own times, so that a busy machine cannot pull them apart.
    device = page.context.new_cdp_session(page)
    start = page.evaluate("Date.now() / 1000")
    for time in (start, start + gap):
        for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": time})
        between()


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_a_double_tap_does_not_press_what_its_first_half_put_there(phone, by):
    start_game(phone, "towpath", ["human", "easy"])
    phone.evaluate("window.clicks = 0; addEventListener('click', () => clicks++, true)")
    # The first half opens the sheet, whose backdrop would close it.
    double_tap(phone, phone.get_by_role("button", name="Pause"), by)
    phone.wait_for_function("() => clicks === 2")
    expect(phone.get_by_role("dialog", name="Paused")).to_be_visible()
    press(phone, "Resume")
    expect(phone.get_by_role("dialog")).to_have_count(0)


def test_a_slower_second_tap_does_not_press_a_button_that_now_says_something_else(phone):
    set_out(phone, "A2 A5 A7 A9 D F7 H7 P4", stock="T1")
    tap(phone, "stock")
    button = place(phone, "action")
    double_tap(phone, button, "finger", 0.4, lambda: expect(button).to_have_text("Deliver"))
    expect(phone.locator(".game")).to_have_attribute("data-busy", "false")
    assert frame(phone)["view"]["miles"] == [0, 0]


@pytest.mark.parametrize("game", ["towpath", "phase10"])
def test_no_second_press_shows_another_persons_cards(phone, game):
    start_game(phone, game, ["human", "local"], names=["Ann", "Bo"])
    phone.clock.install()
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 60"))
    place(phone, "action").dispatch_event("click")
    show = phone.get_by_role("button", name="Show my cards")
    expect(show).to_be_focused()
    phone.clock.run_for(400)
    show.tap(force=True)
    show.click(force=True)
    phone.keyboard.press("Enter")
    assert phone.locator("[data-card]").count() == 0
    phone.clock.run_for(1000)
    phone.keyboard.press("Enter")
    expect(phone.locator("[data-card]").first).to_be_visible()
