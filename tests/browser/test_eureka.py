"""Portholes, played in a browser."""

import json
import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.browser import (
    DESKTOP,
    LANDSCAPE,
    PHONE,
    SIZES,
    call,
    change_settings,
    check_accessible,
    check_text_size,
    choose,
    game_id,
    press,
    settled,
    start_game,
    visit,
)
from tests.support.portholes import (
    banks,
    deal,
    dice,
    guess,
    letters,
    lose_by_guessing,
    note,
    open_window,
    prices,
    stage,
    window,
)
from tests.support.signboard import HIDDEN, lay_out, make, moved, raise_keyboard

#: Notes the class of each element that is given an animation.
SPY = """() => {
    const { animate } = Element.prototype;
    window.animated = [];
    Element.prototype.animate = function (...args) {
        animated.push(this.getAttribute('class'));
        return animate.apply(this, args);
    };
}"""


def named(page, name):
    return page.get_by_role("button", name=name, exact=True)


def summary(page):
    return page.locator(".words-summary")


def test_the_windows_are_the_controls_and_the_dice_and_coins_follow(open_page):
    page = open_page(settings={"speed": "fast"})
    page.evaluate(SPY)
    deal(page, ["tea kettle"], [(3, 4), (2, 2), (5, 6), (5, 6)])
    yellow = "die => getComputedStyle(die).getPropertyValue('--side') === '#f7c443'"
    first, second = page.locator(".eu-dice .eu-die").all()

    assert prices(page) == {1: "−1", 3: "−3", 4: "−4", 7: "−7"}
    expect(note(page)).to_have_text("Open 1 (the difference), 7 (the sum) or both 3 and 4.")
    expect(window(page, 7)).to_have_accessible_name("Open window 7 for 7")
    expect(page.locator(".eu-stake")).to_have_text("A guess now wins or loses 45")
    assert page.evaluate("animated").count("eu-die") == 2

    window(page, 5).click(force=True)
    open_window(page, 3)
    assert (letters(page), prices(page), banks(page)) == ("??a???????", {4: "−4"}, [52])
    assert dice(page) == ["Die: 3, used", "Die: 4"]
    assert (first.evaluate(yellow), second.evaluate(yellow)) == (True, False)
    assert page.evaluate("animated").count("eu-coin") == 3
    expect(named(page, "Pass")).to_be_disabled()

    open_window(page, 4)
    assert (letters(page), second.evaluate(yellow)) == ("??a_??????", True)
    expect(named(page, "Pass")).to_have_class(re.compile("primary"))
    expect(page.locator(".eu-stake")).to_have_text("A guess now wins or loses 38")
    expect(page.locator("#announcer")).to_contain_text("closed, closed, A, space, closed")

    make(page, "Pass")
    assert prices(page) == {2: "free", 0: "free"}
    assert page.evaluate("animated").count("eu-die") == 4
    for move in (window(page, 0), named(page, "Pass"), window(page, 1), named(page, "Pass")):
        moved(page, move.click)
    press(page, "Hint")
    expect(note(page)).to_contain_text("Open windows 5 and 6")
    expect(page.locator(".eu-window[data-marked=true]")).to_have_accessible_name("Open window 5 for 5")

    guess(page, "Teakettle")
    assert (letters(page), banks(page)) == ("tea_kettle", [47 + 37])
    expect(page.locator(".eu-won")).to_have_text("1")
    expect(note(page)).to_have_text("It was “tea kettle”. You win 37!")


def test_an_opening_that_would_bankrupt_you_asks_first(phone):
    deal(phone, ["strawberry", "watermelon"], [(1, 2), (3, 4), (2, 3)])
    guess(phone, "zzz")
    make(phone, "Next word")
    expect(phone.locator(".eu-stake")).to_have_text("A guess wins 45, or breaks the Bank")
    open_window(phone, 7)
    make(phone, "Pass")
    assert (banks(phone), prices(phone)) == ([3], {1: "−1", 2: "−2", 3: "−3", 5: "−5!"})

    for number, warning in (2, "must then open window 3"), (5, "costs 5, and your Bank holds 3"):
        window(phone, number).click()
        expect(phone.get_by_role("dialog")).to_contain_text(warning)
        press(phone, "Leave it shut")
    assert (banks(phone), stage(phone)) == ([3], "play")

    window(phone, 5).click()
    make(phone, "Open it")
    assert (banks(phone), letters(phone)) == ([-2], "watermelon")
    expect(summary(phone)).to_contain_text("Bankrupt")
    check_accessible(phone)


def test_a_game_alone_by_keyboard_ends_in_bankruptcy_a_record_and_a_challenge(desktop, open_page):
    page, keys = desktop, desktop.keyboard
    start_game(page, "eureka", ["human"])
    moved(page, lambda: keys.press("!"))
    moved(page, lambda: keys.press("y"))
    answer = call(page, "show", id=game_id(page))["view"]["answer"]
    moved(page, lambda: keys.press("Enter"))
    expect(page.locator(".eu-slate")).to_contain_text("Best 1")
    while named(page, "Pass").is_disabled():
        moved(page, lambda: keys.press(str(next(iter(prices(page))))))
    moved(page, lambda: keys.press("Space"))
    while stage(page) != "over":
        if stage(page) == "play":
            keys.type("zzz")
        moved(page, lambda: keys.press("Enter"))
    expect(summary(page)).to_contain_text("You won 1 word. That is your record!")
    expect(named(page, "Play again")).to_be_focused()

    press(page, "Challenge a friend")
    expect(page).to_have_url(re.compile("#/c/"))
    friend = open_page()
    entry = call(friend, "enter_challenge", id=page.url.rpartition("/")[2], name="Bo")
    visit(friend, f"game/{entry['id']}")
    guess(friend, answer)
    assert banks(friend) == [100]

    visit(page, "statistics")
    record = page.locator(".stats-figures div", has_text="Record, aloud")
    expect(record.locator("dd")).to_have_text("1")


def test_two_players_guess_aloud_and_a_second_tap_answers_nothing(open_page):
    page = open_page(size=LANDSCAPE)
    start_game(
        page, "eureka", ["human", "local"], {"entries": [{"text": "strawberry"}]}, names=["Ann", "<b>Bo</b>"]
    )

    def tap_twice(name):
        box = named(page, name).bounding_box()
        spot = box["x"] + 12, box["y"] + box["height"] / 2
        moved(page, lambda: page.touchscreen.tap(*spot))
        version = settled(page)
        page.touchscreen.tap(*spot)
        assert settled(page) == version

    def use_dice():
        while named(page, "Pass").get_attribute("disabled") is not None:
            open_window(page, next(iter(prices(page))))

    use_dice()
    page.get_by_label("Your guess").fill("straw")
    make(page, "Pass")
    expect(page.get_by_label("Your guess")).to_have_value("")
    expect(note(page)).to_contain_text("<b>Bo</b>’s turn.")
    use_dice()
    tap_twice("Pass")

    before, stake = banks(page), int(page.locator(".eu-stake strong").inner_text())
    tap_twice("Guess aloud")
    expect(note(page)).to_have_text("It was “strawberry”. Was Ann right?")
    make(page, "Yes")
    assert banks(page) == [before[0] + stake, before[1]]
    page.reload()
    for answer in ("No", "Yes", "No"):
        if stage(page) != "over":
            for name in ("Next word", "Guess aloud", answer):
                make(page, name)
    expect(summary(page)).to_have_text("Ann wins<b>Bo</b> went bankrupt.")
    press(page, "Words")
    expect(page.locator(".words-list li > strong").nth(1)).to_have_text("−45")


def test_set_up_starts_a_typed_match_against_a_computer_on_your_own_list(phone):
    kept = call(phone, "save_list", name="Birds", entries=[{"text": "kingfisher", "category": "Blue"}])
    visit(phone, f"new/eureka?list={kept['id']}")
    choose(phone, "Game", "A match")
    for _ in range(3):
        press(phone, "Fewer")
    phone.get_by_text("Otter", exact=True).click()
    expect(phone.get_by_label("Typed", exact=True)).to_be_checked()
    check_accessible(phone, ["day"])
    press(phone, "Start")

    expect(phone.locator(".eu-name")).to_have_text("Blue")
    expect(phone.locator(".words-plaque")).to_have_text("Word 1 of 2")
    expect(named(phone, "Guess aloud")).to_be_hidden()
    guess(phone, "kingfisher")
    make(phone, "Next word")
    assert letters(phone) != "??????????"
    guess(phone, "kingfisher")
    expect(summary(phone)).to_contain_text("You win!The match ends")


def test_a_challenge_on_a_list_is_typed_and_ranked_by_the_bank(open_page):
    teacher, pupil = open_page(), open_page()
    made = call(teacher, "make_challenge", entries=[{"text": "otter"}], kind="eureka", words=1)
    visit(pupil, f"game/{call(pupil, 'enter_challenge', id=made['id'], name='Bo')['id']}")
    settled(pupil)
    expect(named(pupil, "Guess aloud")).to_be_hidden()
    guess(pupil, "otter")
    expect(named(pupil, "Results")).to_be_visible()
    [entry] = call(teacher, "challenge_results", id=made["id"])["entries"]
    assert (entry["name"], entry["score"], entry["rank"]) == ("Bo", 100, 1)


def test_a_crews_watcher_is_sent_no_secret(open_page):
    heard = []

    def listen(page):
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))

    ann, bo, cat = open_page(), open_page(size=DESKTOP), open_page(before=listen)
    crew = call(ann, "make_crew", name="Herons", flag={"emblem": "duck"}, member="Ann")["id"]
    token = call(ann, "crew_link", id=crew)["token"]
    for page, name in (bo, "Bo"), (cat, "Cat"):
        call(page, "join_crew", id=crew, token=token, name=name)
    visit(ann, f"crew/{crew}")
    ann.get_by_role("checkbox", name="Cat").uncheck()
    press(ann, "Portholes")
    table = game_id(ann)
    for page in bo, cat:
        visit(page, f"game/{table}")
        expect(page.locator(".words-plaque")).to_have_text("Word 1 of 5")

    def in_step(leader):
        for page in ann, bo, cat:
            expect(page.locator(".game")).to_have_attribute("data-version", str(settled(leader)))

    first, second = (ann, bo) if call(ann, "show", id=table)["legal"] else (bo, ann)
    in_step(first)
    open_window(first, next(iter(prices(first))))
    in_step(first)
    assert letters(cat) == letters(first) != "??????????"
    expect(cat.locator(".eu-window[aria-disabled=false], .eu-jetty button:visible")).to_have_count(0)
    frame = call(cat, "show", id=table, since=0)
    assert [pane is None for pane in frame["view"]["windows"]].count(True) == 9
    sent = json.dumps([heard, frame]).lower()
    assert "windows" in "".join(heard)

    guess(first, "zzz")
    in_step(first)
    assert not re.search(rf"\b{re.escape(call(cat, 'show', id=table)['view']['answer'].lower())}\b", sent)
    for page in second, first:
        make(page, "Next word")
        guess(page, "zzz")
        in_step(page)
    expect(summary(second)).to_contain_text("You win!")
    expect(summary(cat)).to_contain_text("went bankrupt.")
    assert call(ann, "show", id=table)["seed"] not in json.dumps([heard, call(cat, "show", id=table)])


def test_the_daily_is_typed_once_shared_and_kept_as_a_streak(open_page):
    page = open_page(
        "daily/eureka",
        before=lambda page: page.clock.install(time=datetime(2027, 1, 31, 12, tzinfo=UTC)),
        timezone_id="UTC",
        permissions=["clipboard-read", "clipboard-write"],
    )
    press(page, "Play")
    table = game_id(page)
    settled(page)
    open_window(page, next(iter(prices(page))))
    expect(named(page, "Guess aloud")).to_be_hidden()
    visit(page, "")
    press(page, "Continue today’s Portholes")
    assert game_id(page) == table

    lose_by_guessing(page)
    page.evaluate("delete Navigator.prototype.share")
    press(page, "Share")
    expect(page.locator(".toast")).to_contain_text("copied")
    title, score, *rows = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (title, score, len(rows)) == ("Portholes 2027-01-31", "0/5 solved · Bankrupt", 2)
    assert not re.search(r"\w", "".join(rows))

    page.get_by_role("link", name="Streak").click()
    expect(page.locator(".stats-figures dd").first).to_have_text("1")
    expect(page.locator(".words-list li")).to_have_count(2)
    check_accessible(page, ["night"])


def test_a_daily_that_was_exported_cannot_be_shared(phone):
    table = start_game(phone, "eureka", ["human"], {"daily": "2027-01-31"})
    call(phone, "export", id=table)
    lose_by_guessing(phone)
    expect(summary(phone)).to_contain_text("doesn’t count")
    expect(named(phone, "Share")).to_have_count(0)


def test_a_newcomers_one_tap_leads_through_the_guide_to_a_real_game(phone):
    press(phone, "Play Portholes")
    told = []
    marked = phone.locator("[data-marked=true]")
    expect(marked).to_have_count(1)
    while marked.count():
        told.append(note(phone).text_content())
        moved(phone, marked.click)
    for lesson in ("costs its number", "turn yellow", "sum or their difference", "A double"):
        assert lesson in " ".join(told)
    expect(note(phone)).to_contain_text("34 in all")
    assert letters(phone) == "n?r???b??t"
    guess(phone, "narrowboat")
    expect(summary(phone)).to_contain_text("Your Bank ends at 78.")
    press(phone, "Play a game")
    assert call(phone, "show", id=game_id(phone))["counted"]


def test_all_stays_in_view_at_every_size_and_above_a_keyboard(phone):
    entry = {"text": "hippopotamus wallows", "category": "The very longest words of week twelve"}
    options = {"entries": [entry]}
    start_game(phone, "eureka", ["human", "local"], options, names=["Grandmother Joan", "Wolfgang Amadeus"])
    open_window(phone, next(iter(prices(phone))))
    always = ".eu-window, .eu-bank, .words-seat .eu-won, .eu-stake, .eu-face"

    def check(selector):
        for name, size in SIZES.items():
            for text in ("normal", "largest"):
                lay_out(phone, size, text)
                hidden = phone.evaluate(HIDDEN, [f"{always}, {selector}", 0, size["height"]])
                assert hidden == [], (name, text)
                check_text_size(phone)

    check(".words-note, .eu-name h2, .eu-controls .button:not([hidden]), .words-entry input")
    check_accessible(phone)
    # Safari also scrolls the page, to bring the box into sight.
    for size, left, scrolled in ((PHONE, 340, 0), (PHONE, 340, 300), (LANDSCAPE, 170, 0)):
        for text in ("normal", "largest"):
            lay_out(phone, size, text)
            raise_keyboard(phone, left, scrolled)
            needed = f"{always}, .words-entry input"
            assert phone.evaluate(HIDDEN, [needed, scrolled, scrolled + left]) == [], (size, text)

    lay_out(phone, PHONE, "normal")
    raise_keyboard(phone, PHONE["height"])
    lose_by_guessing(phone)
    check(".words-summary, .eu-resting .words-row .button")
    change_settings(phone, text="normal")
    press(phone, "How to play")
    expect(phone.get_by_role("dialog")).to_contain_text("ten windows")
    check_accessible(phone, ["ink"])
