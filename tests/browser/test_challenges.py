"""Challenges, each person on a device of their own."""

import csv
import io
import re

from playwright.sync_api import expect

from tests.support import table
from tests.support.browser import (
    DESKTOP,
    allow_errors,
    call,
    check_accessible,
    check_text_size,
    choose,
    game_id,
    play_out,
    press,
    settled,
    start_game,
    unexpected_errors,
    visit,
)
from tests.support.signboard import call_word, give_up, make, stage, tiles, tray

#: Of different lengths, so that a pupil who knows the list can tell which is on the sign.
WORDS = {3: "owl", 5: "heron"}


def enter(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Start")


def play(page, knows):
    """Call the words that this pupil knows and give up the rest. Returns what was dealt."""
    dealt = []
    while stage(page) != "over":
        if stage(page) == "next":
            make(page, "Next word")
        word = WORDS[len(tiles(page))]
        dealt.append((word, tray(page)))
        call_word(page, word) if word in knows else give_up(page)
    return dealt


def entries(page):
    return page.get_by_role("list", name="Entries").get_by_role("listitem")


def test_a_teacher_and_three_pupils(open_page):
    teacher = open_page(size=DESKTOP)
    call(teacher, "save_list", name="Week <1>", entries=[{"text": word} for word in WORDS.values()])
    teacher.get_by_role("link", name="Make Challenges").click()
    teacher.get_by_label("Your name").fill("Ms Reed")
    teacher.get_by_text("Class list (optional)").click()
    teacher.get_by_label("Names, one to a line").fill("Ada\n=Ben\n\nCleo\nDev")
    teacher.get_by_label("Show the standings").check()
    check_accessible(teacher, ["day"])
    press(teacher, "Make the challenge")
    expect(teacher.get_by_role("heading", name="Week <1>")).to_be_visible()
    route = teacher.get_by_label("Link", exact=True).input_value().partition("#/")[2]
    press(teacher, "Show on a big screen")
    code = teacher.locator(".join-code").inner_text()

    ada, ben, cleo = open_page(route), open_page(), open_page(route)
    ben.get_by_role("link", name="Enter code").click()
    ben.get_by_role("textbox").fill(code.lower())
    ben.keyboard.press("Enter")
    expect(ben.locator(".poster")).to_contain_text("From Ms Reed")
    check_accessible(ben, ["night"])
    allow_errors(cleo, "status of 422")
    enter(cleo, "Nobody")
    expect(cleo.get_by_role("alert")).to_contain_text("list")
    for page, name in ((ada, "Ada"), (ben, "=Ben"), (cleo, "Cleo")):
        enter(page, name)
    expect(teacher.locator(".chal-arrivals li")).to_have_count(3)
    check_accessible(teacher, ["ink"])
    teacher.keyboard.press("Escape")

    assert play(ada, ["owl", "heron"]) == play(ben, ["owl"])
    expect(entries(teacher)).to_contain_text(["1Ada10 points", "2=Ben4 points", "Cleo"])
    expect(teacher.get_by_text("2 finished · 1 playing · 1 not started").first).to_be_visible()
    expect(teacher.get_by_text("Not started: Dev")).to_be_visible()
    hardest = teacher.get_by_role("list", name="Hardest words").get_by_role("listitem").first
    expect(hardest).to_have_text(re.compile("^heron.*1 of 2 missed"))
    check_accessible(teacher)
    check_text_size(teacher)

    # There is one go: the link now leads to the standings.
    press(ben, "Results")
    expect(ben.get_by_role("list", name="Standings").get_by_role("listitem")).to_contain_text(["Ada", "=Ben"])
    expect(ben.get_by_role("button", name="Start")).to_have_count(0)

    with teacher.expect_download() as saved:
        press(teacher, "Download CSV")
    rows = list(csv.reader(io.StringIO(saved.value.path().read_text(encoding="utf-8-sig"))))
    cells = {cell for row in rows for cell in row}
    assert {"Ada", "'=Ben"} <= cells

    entries(teacher).get_by_role("button", name="Cleo").click()
    press(teacher, "Remove this entry")
    press(teacher, "Remove")
    expect(entries(teacher)).to_have_count(2)
    visit(cleo, route)
    expect(cleo.get_by_text("Your entry was removed")).to_be_visible()

    press(teacher, "Close it")
    press(teacher, "Close it")
    expect(teacher.get_by_role("heading", name="Hand it out")).to_be_hidden()
    expect(open_page(route).get_by_text("has closed")).to_be_visible()

    visit(teacher, "")
    teacher.get_by_role("link", name="Yours").click()
    expect(teacher.locator(".chal-list li")).to_contain_text([re.compile("Week <1>.*2 players.*Closed")])
    teacher.get_by_role("link", name="Week <1>").click()
    press(teacher, "Delete")
    # These two pages keep asking for new results.
    for page in teacher, ben:
        assert not unexpected_errors(page.context)
        allow_errors(page, "status of 404")
    press(teacher, "Delete")
    expect(teacher.get_by_text("You have made none yet")).to_be_visible()
    expect(ben.get_by_text("Its maker may have deleted it")).to_be_visible()


def hand_on(maker, open_page):
    """Make a finished game into a challenge, and have a friend enter it."""
    press(maker, "Challenge a friend")
    friend = open_page(maker.get_by_label("Link", exact=True).input_value().partition("#/")[2])
    expect(friend.locator(".poster")).to_contain_text("To beat")
    enter(friend, "Ben")
    game_id(friend)
    settled(friend)
    return friend


def test_a_finished_night_becomes_a_challenge(phone, open_page):
    start_game(phone, "peasouper", ["human"])
    dice = tray(phone)
    give_up(phone)
    word = tiles(phone)
    friend = hand_on(phone, open_page)
    assert tray(friend) == dice
    call_word(friend, word)
    expect(entries(phone).filter(has_text="Ben")).to_contain_text(f"{len(word) + 1} points")
    check_text_size(phone)


def test_a_finished_race_becomes_a_challenge(phone, open_page):
    start_game(phone, "towpath", ["human", "easy"], {"hands": 1, "dusk": 1, "head_start": [0, 12]})
    table.play_to_end(phone)
    friend = hand_on(phone, open_page)
    table.play_to_end(friend)
    press(friend, "Results")
    expect(friend.get_by_role("list", name="Standings")).to_have_text(re.compile(r"^1Ben\d+ miles behind$"))


def test_the_classics_are_challenges_too(phone, open_page):
    over = play_out(phone, {"game": "phase10", "seats": ["human", "easy"], "options": {"hands": 1}})
    visit(phone, f"game/{over['id']}")
    friend = hand_on(phone, open_page)
    assert call(friend, "show", id=game_id(friend))["game"] == "phase10"
    expect(
        phone.get_by_text(re.compile(r"Ten Locks · .*To beat: your \d+ points (ahead|behind)"))
    ).to_be_visible()

    call(phone, "save_list", name="Birds", entries=[{"text": word} for word in WORDS.values()])
    visit(phone, "challenges/new")
    choose(phone, "Game", "Portholes")
    press(phone, "Make the challenge")
    visit(friend, "join")
    friend.get_by_role("textbox").fill(phone.locator(".invite-code").inner_text())
    press(friend, "Go")
    expect(friend.locator(".poster")).to_contain_text("Portholes")
    enter(friend, "Ben")
    expect(entries(phone)).to_have_text([re.compile(r"Ben.*\d+ coins")])
