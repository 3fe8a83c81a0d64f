import hashlib
import json
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    DESKTOP,
    allow_errors,
    call,
    check_accessible,
    game_id,
    play_out,
    press,
    settled,
    start_game,
    visit,
)
from tests.support.server import Server

QUICK = {"game": "phase10", "seats": ["human", "easy"], "options": {"phases": 1}}


def listed(page, title):
    return page.get_by_role("region", name=title).get_by_role("listitem")


def test_one_tap_starts_a_game_and_home_resumes_or_removes_it(phone):
    press(phone, "Play Phase 10")
    started = game_id(phone)
    phone.get_by_role("link", name="Home").click()
    listed(phone, "Carry on").get_by_role("link").click()
    assert game_id(phone) == started

    phone.go_back()
    press(phone, "Remove Phase 10")
    press(phone, "Keep it")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(listed(phone, "Carry on")).to_have_count(1)
    press(phone, "Remove Phase 10")
    press(phone, "Remove")
    expect(phone.get_by_text("Games that you start")).to_be_visible()
    assert call(phone, "games") == {"games": []}


def test_a_game_with_friends_names_them_in_full_and_warns_before_it_is_removed(phone, open_page):
    game = start_game(phone, "phase10", ["human", "human"], names=["Grandma Josephine", None])
    guest = open_page()
    code = phone.locator(".invite-code").inner_text()
    call(guest, "join", code=code, name="Guest")
    call(phone, "start", id=game)
    guest.reload()
    friends = listed(guest, "Carry on").get_by_text("with Grandma Josephine")
    assert friends.evaluate("words => words.scrollWidth <= words.clientWidth")
    press(guest, "Remove Phase 10 with Grandma Josephine")
    expect(guest.get_by_role("dialog")).to_contain_text("Your seat stays at the table")
    press(guest, "Remove")
    expect(listed(guest, "Carry on")).to_have_count(0)
    visit(guest, f"join/{code}")
    assert game_id(guest) == game
    visit(guest, "")
    expect(friends).to_be_visible()


def test_a_long_list_opens_out(phone):
    for _ in range(5):
        call(phone, "create", setup=QUICK)
    phone.reload()
    expect(listed(phone, "Carry on")).to_have_count(3)
    press(phone, "Show all 5")
    expect(listed(phone, "Carry on")).to_have_count(5)


def test_games_survive_the_server_taking_another_port(open_page, tmp_path):
    with Server(tmp_path) as first:
        page = open_page(url=first.url)
        call(page, "create", setup=QUICK)
        # Started while the first still holds its port.
        with Server(tmp_path) as second:
            page.goto(second.url)
            expect(listed(page, "Carry on")).to_have_count(1)
            page.close()


def test_finished_games_feed_the_list_the_streak_and_the_statistics(phone):
    won = 0 in play_out(phone, QUICK)["view"]["winners"]
    phone.clock.set_fixed_time("2027-03-02T12:00:00")
    for day in (date(2027, 3, 1), date(2027, 3, 2)):
        play_out(phone, {"game": "eureka", "seats": ["human"], "options": {"daily": day.isoformat()}})
    phone.reload()
    expect(listed(phone, "Finished")).to_have_count(3)
    expect(listed(phone, "Finished").get_by_text("You won")).to_have_count(int(won))
    expect(phone.get_by_role("link", name="Daily Eureka").first).to_contain_text("Done for today2-day streak")
    check_accessible(phone)

    phone.get_by_role("link", name="Statistics").click()
    expect(phone.get_by_role("table", name="Wins by opponent")).to_contain_text(f"Easy{int(won)} of 1")
    expect(phone.get_by_role("table", name="Turns to make each phase")).to_contain_text("Phase 1")
    expect(phone.get_by_role("figure", name="Final Bank")).to_contain_text("Mar 2")
    check_accessible(phone)


def import_file(page, content):
    page.locator("input[type=file]").set_input_files({"name": "game.json", "mimeType": "", "buffer": content})


def test_an_exported_game_carries_on_from_the_same_card_on_another_device(phone, open_page):
    first = start_game(phone, **QUICK)
    before = call(phone, "move", id=first, move="deal", version=0)
    press(phone, "Pause")
    with phone.expect_download() as download:
        press(phone, "Export")

    other = open_page(size=DESKTOP)
    press(other, "Import a game")
    import_file(other, download.value.path().read_bytes())
    assert call(other, "show", id=game_id(other))["view"] == before["view"]


def test_a_bad_record_is_refused_with_the_cause(phone):
    allow_errors(phone, "status of 422")
    press(phone, "Import a game")
    for content, cause in (
        (b'{"version": 1, "ga', "damaged"),
        (json.dumps({"version": 99}).encode(), "newer Tenfold"),
        (b" " * 10_000_001, "the limit is 10 MB"),
    ):
        import_file(phone, content)
        expect(phone.get_by_role("alert")).to_contain_text(cause)
    check_accessible(phone)


def test_the_seed_is_shown_at_the_end_and_fits_the_fingerprint(phone):
    running = start_game(phone, **QUICK)
    press(phone, "Fairness")
    expect(phone.get_by_role("dialog").locator("code")).to_have_text(
        [call(phone, "show", id=running)["fingerprint"]]
    )

    over = play_out(phone, {"game": "eureka", "seats": ["human"]})
    visit(phone, f"game/{over['id']}")
    expect(phone.locator(".game[data-status=over]")).to_be_visible()
    settled(phone)
    press(phone, "Fairness")
    promise = hashlib.sha256(over["seed"].encode()).hexdigest()
    expect(phone.get_by_role("dialog").locator("code")).to_have_text([promise, over["seed"]])
    check_accessible(phone)
    phone.get_by_role("link", name="Check it").click()
    expect(phone.get_by_role("status")).to_contain_text("They match")
    phone.get_by_label("Seed").fill("another")
    expect(phone.get_by_role("status")).to_contain_text("They don’t match")
    check_accessible(phone)


def test_a_seed_is_checked_on_plain_http_too(open_page):
    page = open_page("fairness", before=lambda page: page.add_init_script("delete Crypto.prototype.subtle"))
    page.get_by_label("Seed").fill("plum")
    page.get_by_label("Fingerprint").fill(hashlib.sha256(b"plum").hexdigest().upper())
    expect(page.get_by_role("status")).to_contain_text("They match")

    texts = ["x" * length for length in range(200)] + ["żółw 🐢" * 40]
    hashes = page.evaluate("async all => all.map((await import('./screens/sha256.js')).sha256)", texts)
    assert hashes == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def test_a_lost_game_is_listed_with_its_winner(phone):
    over = play_out(phone, {"game": "eureka", "seats": ["human", "easy"], "names": [None, "Otter"]})
    (winner,) = over["view"]["winners"]
    phone.reload()
    expect(phone.get_by_role("region", name="Finished")).to_contain_text(["You won", "Otter won"][winner])


@pytest.mark.parametrize("route", ["new/phase10", "new/eureka"])
def test_start_is_in_view_on_a_phone_on_its_side(landscape, route):
    visit(landscape, route)
    expect(landscape.get_by_role("button", name="Start")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("route", "words"), [("no/such/page", "Nothing here"), ("game/abc", "no such game")])
def test_a_wrong_address_explains_itself_and_leads_home(open_page, route, words):
    page = open_page(route)
    allow_errors(page, "status of 404")
    expect(page.get_by_text(words)).to_be_visible()
    check_accessible(page)
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("button", name="Play Phase 10")).to_be_visible()


def test_home_says_when_the_server_is_out_of_reach_and_recovers(open_page):
    page = open_page(before=lambda page: page.route("**/api/**", lambda route: route.abort()))
    allow_errors(page, "ERR_FAILED")
    expect(page.get_by_text("can’t be reached")).to_be_visible()
    page.unroute("**/api/**")
    press(page, "Try again")
    expect(page.get_by_text("Games that you start")).to_be_visible()


def test_the_first_visit_is_accessible_and_asks_no_other_host(open_page, server):
    asked = []
    page = open_page(
        size=DESKTOP, before=lambda page: page.on("request", lambda sent: asked.append(sent.url))
    )
    expect(page.get_by_text("Games that you start")).to_be_visible()
    check_accessible(page)
    press(page, "Settings")
    check_accessible(page)
    visit(page, "statistics")
    expect(page.get_by_text("Finish a hand")).to_be_visible()
    check_accessible(page)
    assert [url for url in asked if not url.startswith(server.url)] == []
