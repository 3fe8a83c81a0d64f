"""Peasouper's daily follows the player's own calendar."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browser import call, check_accessible, check_text_size, press, settled, visit
from tests.support.signboard import play_to_end, take_turn, tiles, tray


def open_daily(open_page, moment, zone, **options):
    def set_clock(page):
        page.clock.install(time=moment)

    return open_page("daily", before=set_clock, timezone_id=zone, **options)


def begin(page, label="Play"):
    page.get_by_role("button", name=label).click()
    settled(page)
    return call(page, "show", id=page.url.rpartition("/")[2])


def streak(page):
    return page.locator(".stats-figures dd").first


def test_the_daily_resumes_and_its_result_gives_no_letter_away(open_page):
    noon = datetime(2027, 1, 31, 12, tzinfo=UTC)
    page = open_daily(open_page, noon, "UTC", permissions=["clipboard-read", "clipboard-write"])
    game = begin(page)["id"]
    take_turn(page)
    before = tiles(page), tray(page)
    visit(page, "")
    assert (begin(page, "Continue today’s Peasouper")["id"], tiles(page), tray(page)) == (game, *before)

    play_to_end(page)
    page.evaluate("delete Navigator.prototype.share")
    press(page, "Share")
    expect(page.locator(".toast")).to_contain_text("copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert "2027-01-31" in shared
    assert not re.search(r"[a-zA-Z]", "".join(shared.splitlines()[-5:]))

    page.get_by_role("link", name="Streak").click()
    expect(streak(page)).to_have_text("1")
    expect(page.locator(".words-list li")).to_have_count(5)
    check_accessible(page)
    check_text_size(page)
    page.evaluate("delete Navigator.prototype.clipboard; document.execCommand = () => false; 0")
    press(page, "Share result")
    expect(page.get_by_label("Text to copy")).to_have_value(shared)

    visit(page, "")
    expect(page.get_by_text("1-day streak")).to_be_visible()
    visit(page, "statistics")
    press(page, "Retry 5 missed words")
    expect(page.locator(".words-plaque")).to_contain_text("Word 1 of 5")


@pytest.mark.parametrize(
    ("zone", "eve", "hours", "dates"),
    [
        # Clocks go forward: a day of 23 hours. Then back: one of 25.
        ("America/New_York", "2027-03-14T04:30", 23, ["2027-03-13", "2027-03-14", "2027-03-15"]),
        ("Pacific/Auckland", "2027-04-03T10:30", 25, ["2027-04-03", "2027-04-04", "2027-04-05"]),
    ],
)
def test_a_clock_change_neither_repeats_nor_skips_a_day(open_page, zone, eve, hours, dates):
    """``eve`` is half an hour before midnight there, in UTC."""
    start = datetime.fromisoformat(eve).replace(tzinfo=UTC)
    page = open_daily(open_page, start, zone)

    def turn_clock(hours):
        page.clock.set_system_time(start + timedelta(hours=hours))
        page.clock.fast_forward(11_000)

    def finish(date, days):
        frame = begin(page)
        assert frame["view"]["daily"] == date
        visit(page, "fairness")
        while frame["status"] != "over":
            move = "next" if "next" in frame["legal"] else "pass"
            frame = call(page, "move", id=frame["id"], move=move, version=frame["version"])
        visit(page, "daily")
        expect(streak(page)).to_have_text(str(days))

    finish(dates[0], 1)
    turn_clock(1)
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    turn_clock(hours)
    finish(dates[1], 2)
    expect(page.get_by_text(re.compile(r"comes in (2\d|30) minutes"))).to_be_visible()
    turn_clock(hours + 1)
    assert begin(page)["view"]["daily"] == dates[2]
