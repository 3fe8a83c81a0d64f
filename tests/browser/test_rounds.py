"""A live round, on a big screen and three phones."""

from playwright.sync_api import expect

from tenfold.service.keys import new_token
from tests.support.browser import DESKTOP, allow_errors, call, check_accessible, choose, press, visit

WORDS = {"a grey wading bird": "heron", "it swims, and eats fish": "otter"}


def say(page, guess):
    page.get_by_label("Your guess").fill(guess)
    press(page, "Call")


def note(page):
    return page.locator(".round-note")


def fog(page):
    return page.locator(".pea-tile[data-state=fog]")


def open_round(screen, pace):
    entries = [{"text": text, "clue": clue} for clue, text in WORDS.items()]
    saved = call(screen, "save_list", name="Week <1>", entries=entries)
    visit(screen, f"rounds/new?list={saved['id']}")
    choose(screen, "Pace", pace)
    press(screen, "Open the round")
    return screen.locator(".join-code").inner_text()


def join(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    return page


def test_a_big_screen_and_three_phones_one_of_which_reloads(open_page):
    screen = open_page(size=DESKTOP)
    code = open_round(screen, "By hand")
    ada = open_page("join")
    ada.get_by_label("Code").fill(code.lower())
    press(ada, "Go")
    join(ada, "Ada")
    ben = join(open_page(f"r/{code}"), "<b>Rude")
    press(screen, "Remove <b>Rude")
    press(screen, "Remove")
    press(ben, "Go on under a plain name")
    expect(screen.get_by_role("list", name="Players").get_by_role("listitem")).to_have_text(
        ["Ada", "Player 2"]
    )

    press(screen, "First word")
    expect(fog(screen)).to_have_count(5)
    word = WORDS[screen.locator(".pea-clue").inner_text()]
    allow_errors(ada, "422")
    say(ada, "kingfisher")
    expect(note(ada)).to_contain_text("That cost you nothing.")
    say(ada, word)
    expect(note(ada)).to_contain_text("Right! 6 points.")
    say(ben, "stoat")
    expect(note(ben)).to_contain_text("2 tries left")
    press(screen, "Clear some fog")
    ben.reload()
    cleo = join(open_page(f"r/{code}"), "Cleo")
    for page in (screen, ada, ben, cleo):
        expect(fog(page)).to_have_count(4)
        assert word not in page.locator("body").inner_text()
    expect(note(ben)).to_contain_text("It isn’t “stoat”.")
    check_accessible(ben, ["day"])
    say(ben, word)
    expect(note(ben)).to_contain_text("Right! 2 points.")
    expect(screen.locator(".round-status")).to_have_text("2 of 3 have called it")
    press(screen, "Show the word")
    expect(note(cleo)).to_have_text(f"The word was {word}.")
    leaders = screen.locator(".round-leaders li")
    expect(leaders).to_have_text(["1Ada6", "2Player 22"])
    expect(screen.locator("main")).not_to_contain_text("Cleo", use_inner_text=True)
    check_accessible(screen, ["night"])

    press(screen, "Next word")
    (other,) = set(WORDS.values()) - {word}
    for page in (cleo, ben, ada):
        expect(fog(page)).to_have_count(5)
        say(page, other)
    press(screen, "Finish")
    expect(note(ada)).to_contain_text("You came first!")
    expect(leaders).to_have_text(["1Ada12", "2Player 28"])
    expect(screen.locator(".round-words li").first).to_contain_text("2 of 3 knew it")


def test_the_big_screen_keeps_the_time_and_can_pause(open_page, server):
    screen = open_page(size=DESKTOP, before=lambda page: page.clock.install())
    code = open_round(screen, "Slow")
    with server.client(new_token()) as ada:
        found = ada.get(f"/api/round-codes/{code}").json()
        ada.post(f"/api/rounds/{found['id']}/players", json={"name": "Ada"})
    press(screen, "First word")
    expect(fog(screen)).to_have_count(5)
    screen.clock.fast_forward(8000)
    expect(fog(screen)).to_have_count(4)
    press(screen, "Pause")
    expect(screen.get_by_role("button", name="Go on")).to_be_visible()
    screen.clock.fast_forward(8000)
    press(screen, "Go on")
    expect(screen.get_by_role("button", name="Pause")).to_be_visible()
    expect(fog(screen)).to_have_count(4)
    screen.clock.fast_forward(8000)
    expect(fog(screen)).to_have_count(3)
