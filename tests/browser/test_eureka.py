"""Eureka's table, played in Chromium."""

import hashlib

import pytest
from playwright.sync_api import expect

from tests.support.board import (
    action,
    banks,
    deal,
    guess,
    guess_aloud,
    letters,
    mode,
    moved,
    open_window,
    play_to_end,
    press,
    says,
    window,
)
from tests.support.browser import allow_errors, call, change_settings, settled, start_game, visit


def offers(page):
    return {
        int(each.get_attribute("data-window")): each.locator(".eu-tag").text_content()
        for each in page.locator(".eu-window[data-state=offered]").all()
    }


def used(page):
    return [die.get_attribute("data-used") == "true" for die in page.locator(".eu-die").all()]


def test_a_solo_game_runs_to_bankruptcy(phone):
    deal(phone, ["strawberry", "watermelon"], [(3, 4), (4, 6), (2, 2), (6, 5), (5, 3)])
    assert offers(phone) == {1: "−1", 3: "−3", 4: "−4", 7: "−7"}
    open_window(phone, 3)
    assert (letters(phone), used(phone), offers(phone)) == ("??R???????", [True, False], {4: "−4"})
    moved(phone, phone.get_by_role("button", name="Open window 4 for 4").click)
    assert (used(phone), banks(phone)) == ([True, True], [48])
    expect(phone.locator(".eu-stake")).to_have_text("A guess now wins or loses 38")
    press(phone, "Pass")
    assert offers(phone) == {2: "−2", 0: "−10"}
    guess(phone, "Straw-berry")
    assert (letters(phone), banks(phone)) == ("STRAWBERRY", [86])
    expect(says(phone)).to_contain_text("Eureka! +38")

    press(phone, "Next word")
    assert offers(phone) == {2: "free", 4: "free", 0: "free"}
    guess(phone, "pineapple")
    press(phone, "Next word")
    expect(phone.locator(".eu-stake")).to_have_text("A guess now wins 45 or bankrupts")
    guess(phone, "raspberry")
    assert (mode(phone), banks(phone)) == ("over", [-4])
    expect(says(phone)).to_contain_text("Bankrupt")
    expect(says(phone)).to_contain_text("1 word solved")
    expect(action(phone, "New game")).to_be_focused()

    action(phone, "Words").click()
    expect(phone.locator(".eu-words tbody td:last-child")).to_have_text(["−4", "41", "86"])
    phone.keyboard.press("Escape")
    phone.locator(".proof").click()
    expect(phone.locator(".hash")).to_have_count(2)
    fingerprint, seed = phone.locator(".hash").all_text_contents()
    assert hashlib.sha256(seed.encode()).hexdigest() == fingerprint
    phone.keyboard.press("Escape")
    action(phone, "Rematch").click()
    expect(phone.locator(".eu-bank")).to_have_text("55")


def test_an_opening_that_would_bankrupt_asks_first(phone):
    deal(phone, ["strawberry"], [(1, 2), (6, 3), (5, 2)])
    guess(phone, "no")
    press(phone, "Next word")
    open_window(phone, 3)
    press(phone, "Pass")
    assert (banks(phone), offers(phone)[7]) == ([7], "−7")
    open_window(phone, 7)
    assert (banks(phone), mode(phone)) == ([0], "play")

    deal(phone, ["strawberry"], [(1, 2), (6, 5)])
    guess(phone, "no")
    press(phone, "Next word")
    window(phone, 5).click()
    expect(phone.get_by_role("dialog")).to_contain_text("Only a guess could save you")
    phone.get_by_role("button", name="Go back").click()
    assert banks(phone) == [10]
    window(phone, 5).click()
    moved(phone, phone.get_by_role("button", name="Open it anyway").click)
    assert offers(phone) == {6: "−6!"}
    window(phone, 6).click()
    expect(phone.get_by_role("dialog")).to_contain_text("Window 6 would bankrupt you")
    moved(phone, phone.get_by_role("button", name="Open it anyway").click)
    expect(says(phone)).to_contain_text("Window 6 broke the Bank. It was “strawberry”.")


def test_refusals_and_lapsed_rolls_say_why_and_cost_nothing(phone):
    allow_errors(phone, "status of 422")
    deal(phone, ["strawberry"], [(6, 5), (6, 5), (6, 5)])
    window(phone, 9).click(force=True)
    expect(says(phone)).to_contain_text("can't open window 9")
    settled(phone)
    action(phone, "Pass").click(force=True)
    expect(says(phone)).to_contain_text("Both dice must be used")
    settled(phone)
    action(phone, "Guess").click()
    phone.get_by_label("Your guess").fill("...")
    action(phone, "Guess").click()
    expect(says(phone)).to_contain_text("The guess is empty")
    expect(phone.get_by_label("Your guess")).to_have_value("...")
    action(phone, "Don’t guess yet").click()
    assert banks(phone) == [55]

    for turn in [(1,), (5, 6)]:
        for number in turn:
            open_window(phone, number)
        press(phone, "Pass")
    expect(says(phone)).to_contain_text("lapses at no cost")
    press(phone, "Pass")
    assert banks(phone) == [43]


def test_two_players_on_one_device_guess_aloud(open_page):
    page = open_page("new/eureka")
    page.get_by_label("Two players").check()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Their name").fill("<b>Bo</b>")
    page.get_by_label("A match").check()
    for _ in range(3):
        page.get_by_role("button", name="Fewer").click()
    page.get_by_label("Aloud").check()
    page.get_by_label("Show the category").uncheck()
    page.get_by_role("button", name="Start").click()

    expect(says(page)).to_contain_text("Ann’s turn")
    expect(page.locator(".eu-sign")).to_be_hidden()
    assert action(page, "Guess").count() == page.get_by_role("button", name="Hint").count() == 0
    action(page, "Guess aloud").click()
    assert letters(page) == "?" * 10
    press(page, "Show the answer")
    expect(says(page)).to_contain_text("Was Ann right?")
    assert "?" not in letters(page)
    press(page, "No")
    press(page, "Next word")
    expect(says(page)).to_contain_text("<b>Bo</b>’s turn")
    guess_aloud(page, right=True)
    assert banks(page) == [10, 100]
    expect(says(page)).to_contain_text("<b>Bo</b> wins")

    action(page, "New game").click()
    for label in ("Two players", "A match", "Aloud"):
        expect(page.get_by_label(label)).to_be_checked()
    expect(page.get_by_label("Their name")).to_have_value("<b>Bo</b>")


def test_a_computer_is_chosen_and_played_to_the_end(open_page):
    page = open_page("new/eureka")
    page.get_by_label("Computer").check()
    page.get_by_label("Hard").check()
    expect(page.get_by_label("Typed")).to_be_checked()
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".eu-player").last).to_contain_text("Hard")
    play_to_end(page)
    assert min(banks(page)) < 0
    expect(page.locator(".eu-player.eu-lit .eu-bank")).to_have_text(str(max(banks(page))))


def test_the_computers_moves_are_shown_one_by_one(phone):
    deal(phone, ["strawberry"], [(1, 1), (6, 2), (5, 5)], seats=["human", "easy"], seed=1)
    open_window(phone, 0)
    change_settings(phone, speed="fast")
    phone.evaluate("""() => {
        const says = document.querySelector('.eu-says');
        window.seen = [];
        new MutationObserver(() => seen.push(says.textContent)).observe(says, {childList: true});
    }""")
    press(phone, "Pass")
    seen = phone.evaluate("seen")
    order = ["’s turnRolling", "’s turnThinking", "opened window", "Your turnRolling", "Your turnA double"]
    places = [next(place for place, text in enumerate(seen) if part in text) for part in order]
    assert places == sorted(places)
    expect(phone.locator("#announcer")).to_contain_text("rolled 6 and 2")


def test_a_whole_game_by_keyboard(desktop):
    deal(desktop, ["strawberry", "ice cream"], [(3, 4), (2, 2)])
    keys = desktop.keyboard

    def play(key):
        moved(desktop, lambda: keys.press(key))

    keys.press("/")
    expect(desktop.locator(".eu-window.eu-marked")).to_have_count(1)
    keys.press("Tab")
    expect(desktop.locator(".eu-choice").first).to_be_focused()
    play("7")
    expect(desktop.locator("#announcer")).to_contain_text("opened window 7 for 7 and found “e”")
    play("Space")
    play("0")
    keys.type("oops")
    keys.press("Escape")
    assert mode(desktop) == "play"
    assert desktop.get_by_role("dialog").count() == 0
    keys.type("strawberry")
    expect(desktop.get_by_label("Your guess")).to_have_attribute("autocorrect", "off")
    play("Enter")
    assert banks(desktop) == [86]
    for _ in range(2):
        play("Enter")
        keys.press("!")
        play("Enter")
        play("n")
    assert (mode(desktop), banks(desktop)) == ("over", [-4])
    keys.press("Enter")
    expect(desktop.get_by_role("heading", name="New Eureka game")).to_be_visible()


def test_a_reload_resumes_in_mid_turn(phone):
    deal(phone, ["strawberry"], [(3, 4)])
    open_window(phone, 4)
    phone.reload()
    assert mode(phone) == "play"
    assert (letters(phone), used(phone), offers(phone)) == ("???A??????", [False, True], {3: "−3"})


@pytest.mark.parametrize(
    ("word", "shown", "direction"),
    [("straße", "STRAßE", "ltr"), ("שלום עולם", "שלום_עולם", "rtl"), ("हिन्दी", "हिन्दी", "ltr")],
)
def test_any_script_reads_the_right_way(phone, word, shown, direction):
    deal(phone, [word])
    guess(phone, word)
    assert letters(phone).strip(".") == shown
    first, last = (window(phone, number).bounding_box()["x"] for number in (1, 0))
    assert (first < last) == (direction == "ltr")


def test_a_best_run_is_chased_and_beaten(phone):
    start_game(phone, "eureka", ["human"], {"guessing": "aloud"})
    expect(phone.locator(".eu-best")).to_have_text("–")
    guess_aloud(phone, right=True)

    visit(phone, "new/eureka")
    expect(phone.locator(".eu-record")).to_have_text("Your best: 1 word aloud")
    start_game(phone, "eureka", ["human"], {"guessing": "aloud"})
    guess_aloud(phone, right=True)
    expect(phone.locator(".eu-tile").last).to_have_text("Best aloud1")
    press(phone, "Next word")
    guess_aloud(phone, right=True)
    phone.reload()
    expect(says(phone)).to_contain_text("A new best! The old one was 1")
    expect(phone.locator(".eu-tile").last).to_have_text("New best2")

    start_game(phone, "eureka", ["human"], {"seed": "chosen"})
    assert phone.locator(".eu-best").count() == 0


def test_the_guide_teaches_a_word_and_offers_a_real_game(open_page):
    page = open_page("learn/eureka")
    while "Guess" not in says(page).text_content():
        marked = page.locator(".eu-window.eu-marked")
        moved(page, (marked if marked.count() else action(page, "Pass")).click)
    assert letters(page) == "W?T?RM????"
    guess(page, "watermelon")
    expect(says(page)).to_contain_text("the closed windows paid you 30")
    assert call(page, "games")["games"] == []
    assert call(page, "statistics")["eureka"]["solved"] == 0
    action(page, "Play a real game").click()
    expect(page.locator(".eu-best")).to_be_visible()


def test_the_guide_follows_a_learner_who_strays(open_page):
    page = open_page("learn/eureka")
    open_window(page, 3)
    expect(says(page)).to_contain_text("Open window 4")
    open_window(page, 4)
    press(page, "Pass")
    expect(says(page)).to_contain_text("Open another window")
    guess(page, "kiwi")
    expect(says(page)).to_contain_text("Not this time")
    page.reload()
    page.get_by_role("button", name="Skip").click()
    expect(page.get_by_role("heading", name="New Eureka game")).to_be_visible()


def test_a_friend_on_another_device_sees_whose_turn_it_is_and_each_guess(open_page):
    host, guest = open_page("new/eureka?friends"), open_page(settings={"speed": "fast"})
    host.get_by_label("Your name").fill("Ann")
    host.get_by_role("button", name="Start").click()
    game = call(guest, "join", code=host.locator(".invite-code").text_content(), name="Bo")["id"]
    expect(host.get_by_text("Everyone is here")).to_be_visible()
    host.get_by_role("button", name="Start").click()
    expect(host.locator(".eu-player").last).to_contain_text("Away")
    visit(guest, f"game/{game}")
    expect(says(guest)).to_contain_text("Ann’s turn")
    expect(action(guest, "Guess")).to_be_disabled()
    expect(host.locator(".eu-player").last).not_to_contain_text("Away")
    guess(host, "zzzz")
    expect(says(guest)).to_contain_text("Ann guessed “zzzz”")
    press(host, "Next word")
    expect(says(guest)).to_contain_text("Your turn")
    assert banks(guest) == banks(host) == [10, 55]
