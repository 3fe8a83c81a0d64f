"""Peasouper, played in the page."""

import re

from playwright.sync_api import expect

from tests.support.browser import (
    allow_errors,
    call,
    check_accessible,
    choose,
    game_id,
    press,
    settled,
    start_game,
    visit,
)
from tests.support.signboard import (
    box,
    call_word,
    deal,
    give_up,
    make,
    moved,
    note,
    play_to_end,
    stage,
    take_turn,
    tiles,
    tray,
    use,
)


def oil(page):
    return page.locator(".pea-lamp").get_attribute("aria-label")


def light(page):
    return page.locator(".pea-light").bounding_box()["width"]


def test_a_night_by_pointer_survives_a_reload_and_its_missed_word_is_played_again(phone):
    allow_errors(phone, "status of 422")
    trays = [["sound", "hail", "spot", "drift"], ["bow", "stern", "hail", "hail"]]
    deal(phone, ["kingfisher", "otter"], trays)
    full = light(phone)
    use(phone, "sound")
    use(phone, "hail", "i")
    use(phone, "spot", 4)
    assert (tiles(phone), tray(phone), oil(phone)) == ("?i??fi??*?", ["", "", "", "drift"], "Oil: 17 of 20")
    assert light(phone) < full
    use(phone, "drift")
    use(phone, "hail", "z")
    phone.reload()
    settled(phone)
    assert (tiles(phone), tray(phone)) == ("?i??fi??*?", ["bow", "stern", "", "hail"])
    expect(phone.locator(".pea-plank")).to_have_count(2)
    expect(phone.locator(".pea-miss")).to_have_text(["vowel", "No z"])

    box(phone).fill("heron")
    press(phone, "Call")
    expect(note(phone)).to_contain_text("10")
    assert (box(phone).input_value(), oil(phone)) == ("heron", "Oil: 15 of 20")
    call_word(phone, "King Fisher")
    expect(note(phone)).to_have_text("+8You called “kingfisher”. The lamp gains 4 oil.")
    expect(phone.locator(".pea-best")).to_contain_text("best")
    expect(phone.locator(".pea-tile[data-state=won]")).to_have_count(7)

    make(phone, "Next word")
    call_word(phone, "heron")
    assert (box(phone).input_value(), oil(phone)) == ("", "Oil: 18 of 20")
    expect(phone.locator(".pea-miss s")).to_have_text("heron")
    give_up(phone)
    expect(phone.get_by_role("heading", name="8 points")).to_be_visible()
    press(phone, "Retry 1 missed")
    expect(phone.locator(".words-plaque")).to_contain_text("Word 1 of 1")
    call_word(phone, "otter")
    assert stage(phone) == "over"


def test_a_night_by_keyboard_alone_is_announced(desktop):
    page = desktop

    def keys(*names):
        moved(page, lambda: [page.keyboard.press(name) for name in names])

    deal(page, ["banana", "otter"], [["bow", "spot", "hail", "stern"]])
    heard = page.locator("#announcer")
    expect(heard).to_contain_text("6 letters: fog, fog, fog, fog, fog, fog. Worth 7. Oil 20.")
    keys("1")
    keys("2", "ArrowRight", "Enter")
    assert tiles(page) == "b?n???"
    page.keyboard.press("3")
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open], .pea-letters")).to_have_count(0)
    keys("3", "a", "Enter")
    expect(heard).to_contain_text("hailed “a” and cleared 3 tiles")
    expect(heard).to_contain_text("b, a, n, a, fog, a. Worth 2.")
    keys(*"banaza", "Enter")
    keys(*"banana", "Enter")
    expect(page.get_by_role("button", name="Next word")).to_be_focused()
    keys("Enter")
    page.keyboard.press("/")
    expect(note(page)).to_have_attribute("data-tone", "advice")
    keys("0", "Tab", "Enter")
    assert stage(page) == "over"
    expect(page.get_by_role("button", name="Play again")).to_be_focused()


def test_of_two_like_dice_the_one_that_was_tapped_goes(phone):
    deal(phone, ["kingfisher"], [["bow", "bow", "stern", "bow"]])
    moved(phone, phone.locator(".pea-slot").nth(3).click)
    moved(phone, phone.locator(".pea-slot").nth(1).click)
    assert (tiles(phone), tray(phone)) == ("ki????????", ["bow", "", "stern", ""])


def test_a_tap_made_while_a_move_is_on_its_way_counts_once(phone):
    deal(phone, ["kingfisher"], [["bow", "stern", "bow", "spot"]])
    hurry = "(dice, places) => places.forEach(place => dice[place].click())"
    phone.locator(".pea-slot").evaluate_all(hurry, [0, 0])
    expect(phone.locator(".game")).to_have_attribute("data-version", "1")
    assert (settled(phone), tiles(phone)) == (1, "k?????????")
    phone.locator(".pea-slot").evaluate_all(hurry, [1, 2])
    expect(phone.locator(".game")).to_have_attribute("data-version", "3")
    assert tiles(phone) == "ki???????r"


def test_giving_up_says_that_it_ends_a_night_with_oil_left(phone):
    deal(phone, ["otter"])
    press(phone, "Give up")
    expect(phone.get_by_role("dialog", name="End the night?")).to_contain_text("You still have 20 oil")


def test_the_lamp_goes_out(phone):
    deal(phone, ["otter"], oil=1)
    use(phone, "bow")
    expect(note(phone)).to_contain_text("The lamp is out")
    expect(phone.locator(".pea-slot[aria-disabled=false]")).to_have_count(0)
    assert light(phone) == 0
    call_word(phone, "olive")
    assert (stage(phone), tiles(phone)) == ("over", "otter")


def test_a_clue_says_its_cost_and_users_text_stays_text(phone):
    entry = {"text": "otter", "category": "<i>Beasts</i>", "clue": "<b>It swims</b>"}
    deal(phone, None, entries=[entry], mode="gentle")
    expect(phone.locator(".pea-worth")).to_have_text("Worth 6")
    clue = phone.get_by_role("button", name=re.compile("^Clue"))
    cost = int(re.search(r"\d+", clue.inner_text())[0])
    moved(phone, clue.click)
    expect(phone.locator(".pea-clue")).to_have_text(entry["clue"])
    expect(phone.locator(".pea-crest")).to_have_text(entry["category"])
    expect(phone.locator(".pea-worth")).to_have_text(f"Worth {6 - cost}")
    assert cost > 0


def test_an_input_method_keeps_enter_and_escape_while_it_composes(desktop):
    deal(desktop, ["ネコ"])
    version = settled(desktop)
    box(desktop).focus()
    method = desktop.context.new_cdp_session(desktop)
    method.send("Input.imeSetComposition", {"text": "ねこ", "selectionStart": 2, "selectionEnd": 2})
    for key in ("Escape", "Enter"):
        method.send(
            "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": 229}
        )
    expect(box(desktop)).to_be_focused()
    method.send("Input.insertText", {"text": "ねこ"})
    assert (settled(desktop), box(desktop).input_value()) == (version, "ねこ")
    moved(desktop, lambda: desktop.keyboard.press("Enter"))
    expect(note(desktop)).to_contain_text("You called “ネコ”")


def test_a_right_to_left_word_starts_on_the_right(desktop):
    deal(desktop, ["שלום"])
    use(desktop, "bow")
    places = [tile.bounding_box()["x"] for tile in desktop.locator(".pea-tile").all()]
    assert (tiles(desktop), places) == ("ש???", sorted(places, reverse=True))
    moved(desktop, lambda: [desktop.keyboard.press(key) for key in ("3", "ArrowLeft", "Enter")])
    assert tiles(desktop) == "ש?ו?"
    call_word(desktop, "שלומ")
    assert stage(desktop) == "next"


def test_a_match_round_one_device_takes_spoken_guesses(phone):
    options = {"entries": [{"text": "kingfisher"}, {"text": "dragonflies"}], "match": 2}
    start_game(phone, "peasouper", ["human", "local"], options, names=["Ada", "Ben"])
    settled(phone)
    box(phone).fill("otter")
    press(phone, "Call")
    expect(note(phone)).to_contain_text("Use a die first")
    take_turn(phone)
    make(phone, "Pass")
    # What Ada typed is not left for Ben to send.
    expect(box(phone)).to_have_value("")
    expect(note(phone)).to_contain_text("Ben’s turn")
    take_turn(phone)
    worth = phone.locator(".pea-worth strong").inner_text()
    # Yes and No can appear under an impatient second tap, so at first they take none.
    phone.clock.install()
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 60"))
    make(phone, "Said aloud")
    phone.get_by_role("button", name="No", exact=True).click(force=True)
    assert stage(phone) == "confirm"
    phone.clock.resume()
    expect(note(phone)).to_have_text(
        f"It was “{phone.locator('.pea-answer').inner_text()}”. Did Ben have it?"
    )
    make(phone, "Yes")
    make(phone, "Next word")
    take_turn(phone)
    make(phone, "Said aloud")
    moved(phone, lambda: phone.keyboard.press("n"))
    expect(phone.get_by_role("heading", name="Ben wins")).to_be_visible()
    expect(phone.locator(".pea-score")).to_have_text(["0", worth])


def test_a_match_by_link_with_a_computer(phone, open_page):
    seats = {"seats": ["human", "human", "easy"], "rivals": [None, None, "fox"], "names": ["Ada", None, None]}
    made = call(
        phone, "create", setup={"game": "peasouper", "options": {"entries": [{"text": "ox"}]}, **seats}
    )
    visit(phone, f"game/{made['id']}")
    guest = open_page(f"join/{made['code']}")
    guest.get_by_label("Your name").fill("Ben")
    press(guest, "Sit down")
    game_id(guest)
    if call(phone, "show", id=made["id"])["status"] == "lobby":
        phone.get_by_role("button", name=re.compile("^Start")).click()
    expect(note(guest)).to_contain_text("Ada’s turn")
    expect(guest.locator(".pea-seats li")).to_contain_text(["Ada", "Ben", "Fox"])
    play_to_end(phone, guest)
    assert tiles(phone) == tiles(guest)
    assert phone.locator(".pea-score").all_inner_texts() == guest.locator(".pea-score").all_inner_texts()


def test_a_newcomer_is_guided_through_a_word_and_into_a_night(phone):
    press(phone, "Play Peasouper")
    for face, target in (("bow", None), ("sound", None), ("hail", "i"), ("spot", 4)):
        expect(phone.locator(".pea-slot[data-marked=true]")).to_have_attribute("data-face", face)
        use(phone, face, target)
    expect(note(phone)).to_contain_text("Know the bird?")
    call_word(phone, "kingfisher")
    press(phone, "Play a night")
    night = game_id(phone)
    visit(phone, "")
    assert [game["id"] for game in call(phone, "games")["games"]] == [night]
    press(phone, "Play Peasouper")
    assert game_id(phone) != night


def test_set_up_keeps_its_edits_and_home_follows_the_list(open_page):
    page = open_page("new/peasouper")
    choose(page, "Game", "Gentle")
    press(page, "Fewer")
    page.reload()
    expect(page.get_by_label("Gentle")).to_be_checked()
    press(page, "Share this device")
    page.get_by_label("Player 2’s name").fill("Ben")
    page.get_by_role("link", name="Add a list").click()
    kept = call(page, "save_list", name="Birds", entries=[{"text": word} for word in ("wren", "robin")])
    visit(page, f"new/peasouper?list={kept['id']}")
    expect(page.get_by_label("Player 2’s name")).to_have_value("Ben")
    expect(page.get_by_role("group", name="Words to play")).to_contain_text("4")
    check_accessible(page)
    press(page, "Start")
    frame = call(page, "show", id=game_id(page))
    assert (frame["seats"][1]["name"], frame["view"]["own_list"], frame["view"]["spoken"]) == (
        "Ben",
        True,
        True,
    )

    visit(page, "")
    expect(page.get_by_text("· “Birds”")).to_be_visible()
    visit(page, "daily")
    call(page, "remove_list", id=kept["id"])
    visit(page, "")
    press(page, "Play Peasouper")
    assert not call(page, "show", id=game_id(page))["view"]["own_list"]
