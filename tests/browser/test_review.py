"""A hint at the table, and the review that follows a hand."""

import json
import re

import pytest
from playwright.sync_api import expect

from tenfold.phase10 import Game, bot
from tests.support import table
from tests.support.browser import (
    SIZES,
    allow_errors,
    call,
    check_accessible,
    play_out,
    press,
    start_game,
    visit,
)

ONE_SHORT = "R1 B1 Y1 G1 R1 R2 B2 Y2 G2 G9"
NAMES = ["Sam", "<b>{0}</b> $&", "Bartholomew the 3rd", "Mo"]


@pytest.fixture(scope="module")
def record():
    """Two hands among four, in which seat 0 is careless."""
    game = Game(4, hands=2, seed=2)
    while not game.over:
        view = game.view(game.to_move or 0)
        careless = view.to_move == 0 and view.stage == "play"
        game.play(game.legal_moves()[-1] if careless else bot("normal", 1).choose(view))
    return json.dumps({**json.loads(game.record()), "names": NAMES})


def open_review(page, record, rest=""):
    game = call(page, "load", record=record)["id"]
    visit(page, f"review/{game}{rest}")
    expect(page.locator(".review-summary")).to_be_visible()
    return game


def at_step(page, step):
    expect(page.locator(".review-replay")).to_have_attribute("data-step", str(step))


def test_a_hint_that_is_ignored_turns_up_in_the_review(phone):
    game = table.deal(phone, ONE_SHORT, up="R2", stock="Y11 Y10 B2")
    table.press(phone, "Hint")
    advice = "Take the red 2: with it you can go out this turn."
    expect(table.prompt(phone)).to_have_text(advice)
    table.tap(phone, "stock")
    table.tap(phone, "discard", "Y11")
    while not table.frame(phone)["view"]["result"]:
        table.take_turn(phone)

    phone.get_by_role("link", name="Review", exact=True).click()
    phone.locator(".review-choices").get_by_role("button", name=advice).click()
    at_step(phone, 1)
    expect(phone.locator(".review-caption")).to_contain_text(advice)
    expect(
        phone.locator(".review-centre > [data-kind=better]").get_by_role("img", name="red 2")
    ).to_be_visible()
    expect(phone.locator(".review-centre > [data-kind=played]")).to_have_count(1)
    expect(phone.locator('[data-seat="1"] .review-cards').get_by_role("img")).to_have_count(10)
    expect(phone.locator(".review-column[aria-current]")).to_contain_text("Turn 1")

    phone.get_by_role("link", name="Back to the game").click()
    expect(phone.locator(f'[data-game-id="{game}"]')).to_be_visible()


def test_a_games_costliest_choice_leads_to_its_step_and_the_keys_go_on_from_there(desktop, record):
    game = open_review(desktop, record)
    expect(desktop.locator(".review-column")).to_have_count(2)
    check_accessible(desktop)
    worst = call(desktop, "review", id=game)["choices"][0]
    desktop.locator(".review-choices a").first.press("Enter")
    expect(desktop.get_by_role("heading", level=1)).to_have_text(f"Hand {worst['round']} review")
    at_step(desktop, worst["step"])
    expect(desktop.locator(".review-caption")).to_contain_text(worst["better"]["text"])
    check_accessible(desktop)

    review = call(desktop, "review", id=game, round=worst["round"])
    last = len(review["steps"]) - 1
    for key, step in [("ArrowRight", worst["step"] + 1), ("End", last), ("ArrowRight", last), ("Home", 0)]:
        desktop.keyboard.press(key)
        at_step(desktop, step)
    desktop.get_by_role("slider", name="Move").press("ArrowRight")
    at_step(desktop, 1)
    press(desktop, "Previous move")
    at_step(desktop, 0)
    press(desktop, "Next costly choice")
    at_step(desktop, min(choice["step"] for choice in review["choices"]))

    theirs = next(place for place, step in enumerate(review["steps"]) if step["to_move"] == 1)
    desktop.get_by_role("slider", name="Move").fill(str(theirs))
    expect(desktop.locator(".review-says")).to_have_text(re.compile(f"^{re.escape(NAMES[1])} (drew|took)"))


@pytest.mark.parametrize("size", ["phone", "landscape"])
def test_on_a_small_screen_the_players_cards_and_the_controls_stay_in_view(open_page, record, size):
    page = open_page(size=SIZES[size])
    open_review(page, record, "/1")
    page.locator(".review-choices button").first.click()
    for part in ('[data-seat="0"]', ".review-caption", ".review-controls"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    places = page.evaluate("""() => {
        const slider = document.querySelector('.review-slider input');
        return Array.from({ length: Number(slider.max) + 1 }, (_, step) => {
            slider.value = step;
            slider.dispatchEvent(new Event('input'));
            return [slider.getBoundingClientRect().top + scrollY, document.documentElement.scrollWidth];
        });
    }""")
    tops, widths = zip(*places, strict=True)
    assert max(tops) - min(tops) < 4
    assert set(widths) == {SIZES[size]["width"]}
    check_accessible(page, ["light"])


def test_people_who_share_a_device_each_get_their_own_review(phone):
    setup = {"game": "phase10", "seats": ["human", "local"], "names": ["Ada", "Bo"], "hints": True}
    game = play_out(phone, {**setup, "options": {"hands": 1}})["id"]
    visit(phone, f"review/{game}/1?seat=0")
    expect(phone.locator(".review-who b")).to_have_text(["Bo", "You"])
    expect(phone.locator(".review-choices")).to_contain_text("None worth a mention")
    phone.get_by_label("Player").select_option(label="Bo")
    expect(phone.locator(".review-who b")).to_have_text(["Ada", "You"])
    expect(phone.get_by_role("link", name="All hands")).to_have_attribute("href", f"#/review/{game}?seat=1")


def test_a_running_hand_is_refused_with_a_way_back(phone):
    allow_errors(phone, "status of 4")
    game = start_game(phone, "phase10", ["human", "easy"], {"seed": 1})
    table.press(phone, "Deal")
    for rest, cause in [
        ("/1", "Hand 1 isn't finished"),
        ("", "until the first hand"),
        ("?seat=1", "your own play"),
    ]:
        visit(phone, f"review/{game}{rest}")
        expect(phone.get_by_text(cause)).to_be_visible()
    expect(phone.get_by_role("link", name="Back to the game")).to_have_attribute("href", f"#/game/{game}")


def test_the_wait_is_shown_and_a_failure_can_be_tried_again(phone, record):
    allow_errors(phone, "ERR_FAILED")
    game = call(phone, "load", record=record)["id"]
    held = []
    phone.route("**/api/games/*/review*", lambda route: held.append(route), times=1)
    with phone.expect_request("**/api/games/*/review*"):
        visit(phone, f"review/{game}/2")
    expect(phone.get_by_role("status")).to_contain_text("studying")
    check_accessible(phone, ["light"])
    held[0].abort()
    press(phone, "Try again")
    expect(phone.locator(".review-summary")).to_be_visible()
