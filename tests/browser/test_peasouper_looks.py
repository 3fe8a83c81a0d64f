"""Peasouper's table at its most crowded: in every look, at every size, and under a phone's keyboard."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    LANDSCAPE,
    PHONE,
    SIZES,
    check_accessible,
    check_text_size,
    press,
    start_game,
)
from tests.support.signboard import (
    HIDDEN,
    box,
    call_word,
    deal,
    give_up,
    lay_out,
    make,
    raise_keyboard,
    take_turn,
    use,
)

LONGEST = {
    "text": "Antidisestablishmentaria",
    "category": "The very longest words of week twelve",
    "clue": "Things to do with being against parting the church from the state",
}
ESSENTIALS = ".pea-tile, .pea-slot, .words-entry input, .pea-plank, .words-note"


@pytest.fixture
def crowded(phone):
    """Six players, the longest entry, its clue and some driftwood."""
    options = {"entries": [LONGEST], "dice": [["drift", "sound", "hail", "spot"]]}
    start_game(phone, "peasouper", ["human", *["easy"] * 5], options, names=["Grandmother Joan", *[None] * 5])
    use(phone, "drift")
    phone.get_by_role("button", name="Clue").click()
    expect(phone.locator(".pea-clue")).to_be_visible()
    return phone


def test_everything_fits_at_every_size(crowded):
    for name, size in SIZES.items():
        for text in ("normal", "largest"):
            lay_out(crowded, size, text)
            everything = f"{ESSENTIALS}, .pea-seats li, .pea-tools .button:not([hidden])"
            assert crowded.evaluate(HIDDEN, [everything, 0, size["height"]]) == [], (name, text)
            assert crowded.locator(".pea-tile").first.bounding_box()["width"] >= 16, (name, text)
            check_text_size(crowded)


def test_a_keyboard_hides_neither_the_word_nor_the_tray(crowded):
    # Safari also scrolls the page, to bring the box into sight.
    for size, left, scrolled in ((PHONE, 340, 0), (PHONE, 340, 300), (LANDSCAPE, 170, 0)):
        for text in ("normal", "largest"):
            lay_out(crowded, size, text)
            raise_keyboard(crowded, left, scrolled)
            needed = f"{ESSENTIALS}, .pea-clue"
            assert crowded.evaluate(HIDDEN, [needed, scrolled, scrolled + left]) == [], (size, text)


def test_the_results_fit_at_every_size(phone):
    start_game(phone, "peasouper", ["human"], {"entries": [{"text": "kingfisher"}]})
    take_turn(phone)
    give_up(phone)
    for name, size in SIZES.items():
        for text in ("normal", "largest"):
            lay_out(phone, size, text)
            everything = ".pea-tile, .words-summary, .pea-resting .button"
            assert phone.evaluate(HIDDEN, [everything, 0, size["height"]]) == [], (name, text)


def test_a_die_can_be_used_with_the_keyboard_up(phone):
    deal(phone, ["otter"])
    raise_keyboard(phone, 340)
    box(phone).fill("ott")
    use(phone, "bow")
    phone.locator("[data-face=hail]").click()
    expect(box(phone)).to_be_focused()
    box(phone).fill("e")
    make(phone, "Hail")
    expect(box(phone)).to_be_focused()
    expect(box(phone)).to_have_value("ott")


def test_every_look_is_accessible(crowded):
    page = crowded
    check_accessible(page)
    call_word(page, LONGEST["text"])
    check_accessible(page)
    check_text_size(page)
    for opener in ("Words", "How to play"):
        press(page, opener)
        expect(page.get_by_role("dialog")).to_be_visible()
        check_accessible(page, ["night"])
        check_text_size(page)
        page.keyboard.press("Escape")
    deal(page, ["otter"])
    page.locator("[data-face=hail]").click()
    check_accessible(page)
