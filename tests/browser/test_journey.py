"""The Long Cut and the daily deal, as a player meets them."""

import re

from playwright.sync_api import expect

from tenfold.offline.folder import write_site
from tests.support import table
from tests.support.browser import (
    DESKTOP,
    LANDSCAPE,
    call,
    check_accessible,
    game_id,
    new_context,
    press,
    unexpected_errors,
    visit,
)
from tests.support.pinned import PinnedServer, pinned_site
from tests.support.site import Host, new_tab, offline_state, reload, started

#: Plays the open game off screen, by throwing away whatever is drawn, which earns no mile.
IDLE = """async id => {
    const { call } = await import('./net/api.js');
    let frame = await call('show', { id });
    while (frame.status !== 'over') {
        const { move } = frame.choices.find(({ kind }) => ['deal', 'draw', 'discard'].includes(kind));
        frame = await call('move', { id, move, version: frame.version });
    }
}"""


def lose(page):
    """Idle through the game on screen, and show its result."""
    game = game_id(page)
    table.dealt(page, game)
    visit(page, "fairness")
    page.evaluate(IDLE, game)
    visit(page, f"game/{game}")
    expect(page.locator("[data-panel=over]")).to_be_visible()


def once_more(page):
    """Retry from the result, and wait for the new deal."""
    before = page.url
    expect(page.get_by_role("button", name="Try again")).to_be_focused()
    press(page, "Try again")
    expect(page).not_to_have_url(before)


def win(page):
    table.dealt(page, game_id(page))
    table.play_to_end(page)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()


def cast_off(page, number):
    """From the result of the lock before it."""
    press(page, "Next lock")
    expect(page.get_by_role("dialog")).to_contain_text(f"Lock {number} ·")
    press(page, "Cast off")


def lock(page, number):
    return page.get_by_role("main").get_by_role("button", name=re.compile(f"^{number} "))


def travel(page):
    """A newcomer wins three locks, losing the third once on the way. Returns the stars of each."""
    press(page, "Play The Long Cut")
    win(page)
    assert table.frame(page)["level"]["guide"]
    cast_off(page, 2)
    win(page)
    cast_off(page, 3)
    lose(page)
    once_more(page)
    win(page)
    stars = [level["stars"] for level in call(page, "journey")["levels"][:3]]
    assert all(stars)
    visit(page, "")
    return stars


def expect_stars(page, stars):
    expect(page.get_by_role("region", name="The Long Cut")).to_contain_text("Lock 4 of 40")
    visit(page, "journey")
    expect(page.get_by_role("img", name=f"{sum(stars)} of 120 stars")).to_be_visible()
    for number, won in enumerate(stars, 1):
        expect(lock(page, number)).to_have_accessible_name(re.compile(f"{won} of 3 stars$"))
    expect(lock(page, 4)).to_have_attribute("aria-current", "step")
    expect(lock(page, 5)).to_have_accessible_name(re.compile("not reached yet$"))


def test_a_newcomer_wins_three_locks_and_keeps_the_stars_when_the_server_restarts(open_page, tmp_path):
    with PinnedServer(tmp_path) as server:
        page = open_page(url=server.url)
        stars = travel(page)
        page.goto("about:blank")
        server.kill()
        server.start()
        page.goto(server.url)
        expect_stars(page, stars)
        page.close()


def test_a_newcomer_wins_three_locks_offline_and_keeps_the_stars(browser, tmp_path):
    with Host(tmp_path) as host, new_context(browser) as device:
        write_site(tmp_path / "games", pinned_site())
        page = started(new_tab(device, f"http://127.0.0.1:{host.port}/games/"))
        offline_state(page, "ready")
        host.stop()
        stars = travel(page)
        expect_stars(reload(page), stars)
        assert not unexpected_errors(device)


def test_three_losses_open_the_next_lock_without_a_star(phone):
    press(phone, "Play The Long Cut")
    for _ in range(2):
        lose(phone)
        expect(phone.get_by_role("button", name="Go on")).to_have_count(0)
        once_more(phone)
    lose(phone)
    check_accessible(phone, ["day"])
    press(phone, "Go on")
    expect(phone.get_by_role("dialog")).to_contain_text("Lock 2 ·")
    expect(phone.get_by_role("button", name="Cast off")).to_be_focused()
    expect(phone.get_by_role("img", name="0 of 120 stars")).to_be_attached()


def test_a_lock_that_is_left_is_continued_or_started_over(phone):
    press(phone, "Play The Long Cut")
    first = game_id(phone)
    visit(phone, "")
    press(phone, "Continue The Long Cut")
    assert game_id(phone) == first
    visit(phone, "journey/1-1")
    expect(phone.get_by_role("button", name="Continue")).to_be_focused()
    press(phone, "Start over")
    expect(phone.get_by_role("button", name="Keep it")).to_be_focused()
    press(phone, "Start over")
    assert game_id(phone) != first


def test_the_map_is_travelled_by_keyboard_and_shows_a_twist_before_it_is_played(open_page):
    page = open_page("journey", size=DESKTOP)
    lock(page, 1).focus()
    check_accessible(page, ["day", "ink"])
    levels = call(page, "journey")["levels"]
    place, level = next((n, level) for n, level in enumerate(levels) if n > 8 and level["twists"])
    for key in ["PageDown", *["ArrowRight"] * (place - 8), "Enter"]:
        page.keyboard.press(key)
    card = page.get_by_role("dialog", name=level["title"])
    for text in (level["before"], level["twists"][0]["text"], level["goal"], *level["aims"]):
        expect(card).to_contain_text(text)
    expect(card.get_by_role("button", name="Cast off")).to_have_count(0)
    check_accessible(page, ["night"])
    page.keyboard.press("Escape")
    expect(lock(page, place + 1)).to_be_focused()


def test_a_paint_is_kept_and_the_best_need_stars(open_page):
    page = open_page("journey")
    press(page, "Paint your boat")
    expect(page.get_by_role("radio", name="Gold leaf")).to_be_disabled()
    with page.expect_response("**/api/profile"):
        page.get_by_role("radio", name="Damson").check()
    check_accessible(page, ["day"])
    # As on another device with the same profile.
    page.evaluate("localStorage.removeItem('tenfold.paint')")
    page.reload()
    press(page, "Paint your boat")
    expect(page.get_by_role("radio", name="Damson")).to_be_checked()


def test_the_daily_deal_has_one_try_and_then_compares_and_shares(open_page):
    page = open_page(size=DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("link", name="Play today’s Towpath").click()
    press(page, "Play")
    lose(page)
    press(page, "Kingfisher’s result")
    expect(page.get_by_role("main")).to_contain_text(re.compile("You lost.*Kingfisher (won|lost|tied)"))
    expect(page.get_by_role("button", name="Play", exact=True)).to_have_count(0)
    check_accessible(page)
    press(page, "Share")
    expect(page.get_by_text("Your result is copied").first).to_be_visible()
    assert "Towpath" in page.evaluate("navigator.clipboard.readText()")
    visit(page, "")
    expect(page.get_by_role("region", name="Today’s dailies")).to_contain_text("1-day streak")
    visit(page, "statistics")
    expect(page.get_by_role("region", name="Towpath")).to_contain_text("Best streak")


def test_a_locks_card_needs_no_scrolling_on_a_phone_that_lies_on_its_side(open_page):
    page = open_page("journey", size=LANDSCAPE)
    lock(page, 1).wait_for()
    script = """async () => {
        const { openLock } = await import('./journey/card.js');
        const journey = await (await import('./journey/progress.js')).loadJourney();
        await document.fonts.ready;
        return journey.levels.filter((lock) => {
            openLock(journey, { ...lock, open: true, losses: 1 }, 'Peasouper');
            const body = [...document.querySelectorAll('.sheet-body')].at(-1);
            const scrolls = body.scrollHeight > body.clientHeight + 1;
            body.closest('dialog').close();
            return scrolls;
        }).map(({ id }) => id);
    }"""
    assert page.evaluate(script) == []


def test_a_screen_that_is_slow_to_come_says_so(open_page):
    held = []
    page = open_page(
        "daily-deal", before=lambda page: page.route("**/api/**", lambda route: held.append(route))
    )
    sign = "getComputedStyle(document.querySelector('#app > div'), '::before').content"
    page.locator("#app > div").wait_for(state="attached")
    assert page.evaluate(sign) == '"One moment…"'
    page.unroute("**/api/**")
    expect(page.get_by_role("heading", name="Towpath daily")).to_be_visible()
    assert page.evaluate(sign) == "none"
