"""The guided hand, and what the table shows of a lock."""

from playwright.sync_api import expect

from tests.support.browser import call, game_id, settled
from tests.support.table import cards, dealt, follow_guide, frame, marked, press, prompt, set_out, tap


def learn(open_page):
    page = open_page("learn/towpath")
    dealt(page, game_id(page))
    return page


def test_the_guide_teaches_every_move_in_a_few_taps_and_wins_the_first_lock(open_page):
    page = learn(open_page)
    expect(page.locator(".ct-caption")).to_contain_text(frame(page)["level"]["goal"])
    expect(page.get_by_text("turns to dusk")).to_be_visible()
    said = follow_guide(page)
    for lesson in (
        "helps: tap it",
        "tap the stock",
        "A Duck stands for",
        "Tap Deliver",
        "add to piles",
        "discard",
        "dusk ends the hand",
    ):
        assert lesson in " ".join(said)
    # At five seconds to read and make each tap, that is under two minutes.
    assert len(said) < 24
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    assert call(page, "review", id=frame(page)["id"])["lessons"] == []
    expect(page.get_by_role("button", name="Next lock")).to_be_focused()


def test_the_advice_fits_the_position_after_stray_taps_and_survives_a_reload(open_page):
    page = learn(open_page)
    # Throw away a card that counts, and on top of the one that the guide wanted.
    [wanted] = marked(page, "pointed")
    tap(page, "stock")
    tap(page, wanted, frame(page)["aids"]["orders"][0]["cards"][0])
    advice = prompt(page).inner_text(), marked(page, "pointed")
    page.reload()
    settled(page)
    assert (prompt(page).inner_text(), marked(page, "pointed")) == advice

    nearest = min(frame(page)["aids"]["orders"], key=lambda order: order["lacks"])
    assert f"You need {nearest['lacks']} more" in advice[0]
    assert advice[1] <= ({f"wharf {wharf}" for wharf in nearest["takes"]} or {"stock"})
    # A refused move would fail the test, as an error in the console.
    follow_guide(page)


def test_the_guide_can_be_sent_away_and_called_back(open_page):
    page = learn(open_page)
    hand = cards(page)
    press(page, "No guide")
    page.reload()
    settled(page)
    assert (cards(page), marked(page, "pointed")) == (hand, set())
    expect(page.get_by_role("button", name="Log")).to_be_visible()
    press(page, "Guide")
    assert marked(page, "pointed")


def test_ten_locks_guide_teaches_every_move_and_leads_to_a_real_game(open_page):
    page = open_page("learn/phase10")
    settled(page)
    said = follow_guide(page)
    for lesson in (
        "two sets",
        "helps: tap it",
        "tap the stock",
        "A Wild stands",
        "Lay down",
        "hit",
        "a Skip",
    ):
        assert lesson in " ".join(said)
    assert len(said) < 24
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    # One discard completes the phase, and a later one fits a pile.
    assert sum("helps: tap it" in words for words in said) == 2
    assert call(page, "review", id=frame(page)["id"])["lessons"] == []
    page.get_by_role("button", name="Play a real game").click()
    game_id(page)
    expect(page.locator(".tl-gate")).to_have_count(10)


def test_no_greeting_covers_the_piles_of_a_position_that_is_set_out(phone):
    set_out(phone, "A3 F3 H5 H6 H10 P9 T8 D", "F1 T6", piles={1: (1, "A7 F7 T7 D / P2 T3 A4")})
    assert "".join(phone.locator(".ct-remark").all_text_contents()) == ""
