"""Eureka's screens fit, and can be read, at every size and in every look."""

import pytest
from playwright.sync_api import expect

from tests.support.board import action, guess, mode, open_window, play_to_end, press, says
from tests.support.browser import (
    LANDSCAPE,
    LOOKS,
    PHONE,
    SIZES,
    change_settings,
    check_accessible,
    settled,
    start_game,
    visit,
)

MISFITS = """() => {
    const parts = '.eu-tile, .eu-house, .eu-die, .eu-says > *, .eu-choice, .eu-stake, .eu .button, .eu input';
    const boxes = [...document.querySelectorAll(parts)].filter(part => part.checkVisibility())
        .map(part => [part.className || part.textContent, part.getBoundingClientRect(), part]);
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const cramped = part => part.scrollWidth > part.clientWidth + 1;
    return boxes.flatMap(([name, box, part], place) => [
        Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < 0 && `${name} is cut`,
        part.matches('button') && cramped(part) && `${name} is too narrow`,
        part.matches('.eu-house') && cramped(part.querySelector('.eu-sign')) && 'the category is cut',
        ...boxes.slice(place + 1).map(([other, its]) => overlap(box, its) && `${name} covers ${other}`),
    ]).filter(Boolean);
}"""


def each_state(page):
    """Walk a crowded table through its states, pausing at each."""
    entries = [
        {
            "text": "wow mum wow mum wow",
            "category": "A clue that a teacher wrote, and as long as any can ever be.",
        }
    ]
    options = {"entries": entries, "dice": [[3, 4]] * 9, "guessing": "both", "match": 2, "seed": 1}
    start_game(page, "eureka", ["human", "easy"], options, names=["Wilhelmina Wombwells", None])
    yield
    page.get_by_role("button", name="Hint").click()
    # The longest that a hint gets.
    page.locator(".eu-bubble").evaluate(
        "(bubble, text) => { bubble.textContent = text }", "Open a window " * 13
    )
    yield
    open_window(page, 1)
    action(page, "Guess").click()
    yield
    action(page, "Don’t guess yet").click()
    action(page, "Guess aloud").click()
    yield
    press(page, "Show the answer")
    yield
    press(page, "No")
    yield
    press(page, "Next word")
    if mode(page) == "play":
        guess(page, "a very long wrong guess " * 6)
    play_to_end(page)
    yield


@pytest.mark.parametrize("size", SIZES)
def test_every_state_fits_without_scrolling(open_page, size):
    page = open_page(size=SIZES[size])
    for _ in each_state(page):
        # The LCD look has the widest letters.
        for look in ("lcd", "light"):
            change_settings(page, look=look)
            assert page.evaluate(MISFITS) == [], (look, mode(page))


@pytest.mark.parametrize(("size", "above_keyboard"), [(PHONE, 260), (LANDSCAPE, 140)])
def test_the_word_and_the_field_stay_above_a_touch_keyboard(open_page, size, above_keyboard):
    page = open_page(size=size)
    start_game(page, "eureka", ["human"])
    action(page, "Guess").tap()
    expect(page.get_by_label("Your guess")).to_be_focused()
    for part in (page.locator(".eu-house"), page.get_by_label("Your guess")):
        box = part.bounding_box()
        assert box["y"] + box["height"] <= above_keyboard


def test_long_names_leave_room_for_the_words_so_far(phone):
    names = ["Wilhelmina-Margaret", "Grandpa Maximilian W"]
    start_game(phone, "eureka", ["human", "local"], {"entries": [{"text": "grandmother"}]}, names=names)
    guess(phone, "grandmother")
    action(phone, "Words").click()
    for look in ("lcd", "light"):
        change_settings(phone, look=look)
        assert phone.locator(".eu-words tbody th > bdi").evaluate("word => word.getClientRects().length") == 1


def test_reduced_motion_plays_with_no_animation(open_page):
    page = open_page(settings={"speed": "fast"}, reduced_motion="reduce")
    start_game(page, "eureka", ["human"], {"words": ["cat"], "match": 1})
    guess(page, "cat")
    expect(says(page)).to_contain_text("Match complete")
    assert page.evaluate("document.getAnimations().length") == 0


def test_the_table_is_accessible_in_every_look(phone):
    for place, _ in enumerate(each_state(phone)):
        check_accessible(phone, LOOKS if place in (1, 2, 6) else ["light"])
    action(phone, "Words").click()
    expect(phone.locator(".eu-words")).to_be_visible()
    check_accessible(phone)
    phone.keyboard.press("Escape")
    phone.get_by_role("button", name="How to play").click()
    expect(phone.locator(".eu-rolls")).to_be_visible()
    check_accessible(phone)


def test_the_other_screens_are_accessible_in_every_look(open_page):
    page = open_page("new/eureka")

    def check(part):
        expect(page.locator(part).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        check_accessible(page)

    page.get_by_label("Two players").check()
    check(".eu-names")
    visit(page, "daily")
    check(".eu-teaser")
    page.get_by_role("button", name="Play").click()
    settled(page)
    play_to_end(page)
    visit(page, "daily")
    check(".eu-squares")
    visit(page, "lists")
    page.get_by_label("Paste or type your words").fill("Pets:\ncat\nCat\ndog\n" + "w" * 90)
    check(".eu-skipped")
    page.get_by_role("button", name="Save").click()
    check(".eu-shelf")
