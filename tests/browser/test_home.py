import hashlib
import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    DESKTOP,
    allow_errors,
    call,
    change_settings,
    check_accessible,
    check_text_size,
    game_id,
    play_a_turn,
    play_out,
    press,
    settled,
    short_trip,
    start_game,
    visit,
)
from tests.support.server import Server

QUICK = short_trip()
TITLES = ["Ten Locks", "Portholes", "Towpath", "Peasouper"]


def listed(page, title):
    return page.get_by_role("region", name=title).get_by_role("listitem")


def finish(page, id):
    """Play a game to its end by hints, off screen."""
    frame = call(page, "show", id=id)
    while frame["status"] != "over":
        move = frame["legal"][0] if frame["view"]["to_move"] is None else call(page, "hint", id=id)["move"]
        frame = call(page, "move", id=id, move=move, version=frame["version"])


def test_one_tap_starts_a_game_and_home_resumes_or_removes_it(phone):
    press(phone, "Play Towpath")
    started = game_id(phone)
    assert [seat["rival"] for seat in call(phone, "show", id=started)["seats"]] == [None, "otter"]
    phone.get_by_role("link", name="Home").click()
    listed(phone, "Carry on").get_by_role("link").click()
    assert game_id(phone) == started

    phone.go_back()
    press(phone, "Remove Towpath with Otter")
    press(phone, "Keep it")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(listed(phone, "Carry on")).to_have_count(1)
    press(phone, "Remove Towpath with Otter")
    press(phone, "Remove")
    expect(listed(phone, "Carry on")).to_have_count(0)
    assert call(phone, "games") == {"games": []}


def test_only_someone_with_no_stored_game_of_a_kind_is_sent_to_its_lesson(phone):
    portholes = phone.get_by_role("region", name="Portholes", exact=True)
    expect(portholes).to_contain_text("A guided first word")
    press(phone, "Play Peasouper")
    expect(phone).to_have_url(re.compile("#/learn/peasouper$"))

    # As if from another device: this browser starts neither, and the second is not on the first page.
    visit(phone, "")
    call(phone, "create", setup={"game": "eureka", "seats": ["human"]})
    words = {"entries": [{"text": "canal"}], "match": 1}
    old = call(phone, "create", setup={"game": "peasouper", "seats": ["human"], "options": words})["id"]
    frame = call(phone, "show", id=old)
    while frame["status"] != "over":
        move = "pass" if "pass" in frame["legal"] else frame["legal"][0]
        frame = call(phone, "move", id=old, move=move, version=frame["version"])
    first_page = {"games": [each for each in call(phone, "games")["games"] if each["id"] != old], "more": "x"}
    phone.route(
        "**/api/games",
        lambda route: route.fulfill(json=first_page) if route.request.method == "GET" else route.continue_(),
    )
    phone.evaluate("localStorage.removeItem('tenfold.peasouper.guided')")
    phone.reload()
    expect(portholes).to_contain_text("On your own")
    for title in "Portholes", "Peasouper":
        press(phone, f"Play {title}")
        expect(phone).to_have_url(re.compile("#/game/"))
        visit(phone, "")


def test_a_game_with_friends_names_them_and_warns_before_it_is_removed(phone, open_page):
    game = start_game(phone, "towpath", ["human", "human"], names=["Grandma Josephine", None])
    guest = open_page()
    code = phone.locator(".invite-code").inner_text()
    call(guest, "join", code=code, name="Guest")
    call(phone, "start", id=game)
    guest.reload()
    friends = listed(guest, "Carry on").get_by_text("with Grandma")
    press(guest, "Remove Towpath with Grandma")
    expect(guest.get_by_role("dialog")).to_contain_text("Your seat stays at the table")
    press(guest, "Remove")
    expect(listed(guest, "Carry on")).to_have_count(0)
    visit(guest, f"join/{code}")
    assert game_id(guest) == game
    visit(guest, "")
    expect(friends).to_be_visible()


def test_home_follows_a_friends_move_and_counts_it_on_the_icon(phone, open_page):
    game = start_game(phone, "towpath", ["human", "human"])

    def prepare(page):
        page.clock.install()
        page.add_init_script("navigator.setAppBadge = async count => { window.badge = count }")

    guest = open_page(before=prepare)
    call(guest, "join", code=phone.locator(".invite-code").inner_text(), name="Guest")
    call(phone, "start", id=game)
    call(phone, "move", id=game, move="deal", version=call(phone, "show", id=game)["version"])
    guest.reload()
    expect(listed(guest, "Carry on")).to_contain_text("Hand 1")
    assert guest.evaluate("badge") == 0
    play_a_turn(phone, game)
    guest.clock.fast_forward(60_000)
    expect(listed(guest, "Carry on")).to_contain_text("Your turn")
    assert guest.evaluate("badge") == 1


def test_every_finished_game_can_be_reached(phone):
    oldest, *_ = [play_out(phone, QUICK)["id"] for _ in range(22)]
    phone.reload()
    for count in (2, 20):
        expect(listed(phone, "Finished")).to_have_count(count)
        press(phone, "Show more")
    expect(listed(phone, "Finished")).to_have_count(22)
    expect(phone.get_by_role("button", name="Show more")).to_have_count(0)
    expect(listed(phone, "Finished").last.get_by_role("link").first).to_have_attribute(
        "href", f"#/game/{oldest}"
    )


def test_all_four_games_and_those_that_await_you_show_without_scrolling(open_page):
    page, host = open_page(size={"width": 390, "height": 844}), open_page()
    expect(page.get_by_role("region", name="Ten Locks", exact=True)).to_contain_text("New here?")
    for game in ("phase10", "towpath", "phase10"):
        made = call(host, "create", setup={"game": game, "seats": ["human", "human"]})["id"]
        call(page, "join", code=call(host, "show", id=made)["code"], name="Guest")
        call(host, "start", id=made)
        play_a_turn(host, made)
    call(page, "create", setup=QUICK)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    awaiting = listed(page, "Carry on").filter(has_text="Your turn")
    expect(awaiting).to_have_count(3)
    expect(page.get_by_text("New here?")).to_have_count(0)
    expect(page.get_by_role("region", name="Ten Locks", exact=True)).to_contain_text("2 games await you")
    expect(page.locator(".home-offer h2")).to_contain_text(TITLES)
    for shown in [*awaiting.all(), *(page.get_by_role("region", name=name, exact=True) for name in TITLES)]:
        expect(shown).to_be_in_viewport(ratio=1)
    expect(listed(page, "Today’s dailies")).to_contain_text(TITLES)


def test_home_is_usable_before_any_answer_comes_and_nothing_then_moves(phone):
    call(phone, "create", setup=QUICK)
    phone.reload()
    expect(listed(phone, "Carry on")).to_have_count(1)
    held = []
    phone.route("**/api/**", lambda route: held.append(route))
    phone.reload()
    dailies = phone.get_by_role("region", name="Today’s dailies")
    phone.wait_for_function(
        "() => document.querySelector('.home-daily') && document.fonts.status === 'loaded'"
    )
    before = dailies.bounding_box()
    press(phone, "Settings")
    press(phone, "Close")
    expect(phone.get_by_role("link", name="Set up: Ten Locks")).to_be_visible()
    expect(listed(phone, "Carry on")).to_have_count(0)
    phone.unroute("**/api/**")
    expect(listed(phone, "Carry on")).to_have_count(1)
    assert dailies.bounding_box() == before


def test_home_is_current_after_an_import_and_after_midnight(open_page):
    old = open_page()
    level = call(old, "start_level", level="1-1")["id"]
    finish(old, level)
    today = old.evaluate("async () => (await import('./ui/text.js')).today()")
    play_out(old, {"game": "eureka", "seats": ["human"], "options": {"daily": today}})
    everything = call(old, "export_all")["part"]

    page = open_page(before=lambda page: page.clock.install())
    journey = page.get_by_role("region", name="The Long Cut")
    daily = listed(page, "Today’s dailies").filter(has_text="Portholes")
    expect(journey).to_contain_text("The first teaches you")
    press(page, "Import games")
    import_file(page, everything.encode(), "all.jsonl")
    expect(page.get_by_text("Added 2 games")).to_be_visible()
    press(page, "Close")
    expect(journey).to_contain_text("Lock 2 of 40")
    expect(daily).to_contain_text("Done")
    page.clock.fast_forward(24 * 3600 * 1000)
    expect(daily).to_contain_text("Play")


def test_friends_are_invited_to_any_game_and_each_has_its_statistics(phone):
    # A full table of two gives its last seat to the guest.
    full = {"seats": ["human", "easy"], "rivals": [None, "otter"], "options": {}}
    phone.evaluate("async it => (await import('./state/storage.js')).remember('draft.eureka', it)", full)
    for title in TITLES:
        press(phone, "Invite friends to play")
        phone.get_by_role("dialog").get_by_role("link", name=title).click()
        press(phone, "Start")
        expect(phone.get_by_role("heading", name=f"{title} table")).to_be_visible()
        assert [seat["kind"] for seat in call(phone, "show", id=game_id(phone))["seats"]] == ["human"] * 2
        visit(phone, "")
    visit(phone, "statistics")
    expect(phone.locator(".columns > section > h2")).to_have_text(TITLES)


def test_games_survive_the_server_taking_another_port(open_page, tmp_path):
    with Server(tmp_path) as first:
        page = open_page(url=first.url)
        call(page, "create", setup=QUICK)
        # Started while the first still holds its port.
        with Server(tmp_path) as second:
            page.goto(second.url)
            expect(listed(page, "Carry on")).to_have_count(1)
            page.close()


def test_only_a_win_of_ones_own_says_you_won_and_counts(phone):
    won = play_out(phone, short_trip(head_start=[9, 0]))
    play_out(phone, short_trip(head_start=[0, 9]))
    assert play_out(phone, short_trip(seed=1))["view"]["winners"] == [0, 1]
    call(phone, "load", record=call(phone, "export", id=won["id"])["record"])
    phone.reload()
    press(phone, "Show more")
    expect(listed(phone, "Finished")).to_contain_text(["Imported", "A tie", "won", "You won"])
    expect(phone.get_by_text("You won")).to_have_count(1)
    check_accessible(phone)

    phone.get_by_role("link", name="Statistics").click()
    expect(phone.get_by_role("table", name="Wins by opponent")).to_contain_text("Easy1 of 2")
    check_accessible(phone)
    check_text_size(phone)


def import_file(page, content, name="game.json"):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": content})


def test_an_export_warns_before_it_ends_counting_and_carries_on_elsewhere(phone, open_page):
    first = start_game(phone, "towpath", ["human", "easy"])
    press(phone, "Pause")
    before = play_a_turn(phone, first)
    press(phone, "Export")
    expect(phone.get_by_text("will no longer count")).to_be_visible()
    press(phone, "Not now")
    expect(phone.get_by_role("dialog")).to_have_count(1)
    assert call(phone, "show", id=first)["counted"]
    press(phone, "Export")
    with phone.expect_download() as download:
        press(phone, "Export")
    assert not call(phone, "show", id=first)["counted"]

    other = open_page(size=DESKTOP)
    press(other, "Import games")
    import_file(other, download.value.path().read_bytes())
    assert call(other, "show", id=game_id(other))["view"] == before["view"]


def test_a_bad_record_is_refused_with_the_cause(phone):
    allow_errors(phone, "status of 422")
    press(phone, "Import games")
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
    press(phone, "Pause")
    press(phone, "Check the deals")
    expect(phone.get_by_role("dialog").last.locator("code")).to_have_text(
        [call(phone, "show", id=running)["fingerprint"]]
    )

    over = play_out(phone, QUICK)
    visit(phone, f"game/{over['id']}")
    expect(phone.locator(".game[data-status=over]")).to_be_visible()
    settled(phone)
    press(phone, "Pause")
    press(phone, "Check the deals")
    promise = hashlib.sha256(over["seed"].encode()).hexdigest()
    expect(phone.get_by_role("dialog").last.locator("code")).to_have_text([promise, over["seed"]])
    check_accessible(phone)
    phone.get_by_role("link", name="Check it").click()
    expect(phone.locator(".game")).to_have_count(0)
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


def test_the_check_does_not_vouch_for_a_stacked_deal(phone):
    over = play_out(phone, short_trip(orders=[["load 5", "load 6", "set 5"]]))
    visit(phone, "game/" + call(phone, "load", record=call(phone, "export", id=over["id"])["record"])["id"])
    press(phone, "Pause")
    press(phone, "Check the deals")
    expect(phone.get_by_text("This deal was stacked")).to_be_visible()
    phone.get_by_role("link", name="Check it").click()
    expect(phone.get_by_role("status").filter(has_text="Not a fair deal")).to_be_visible()
    expect(phone.get_by_text("They match")).to_have_count(0)


@pytest.mark.parametrize(("route", "words"), [("no/such/page", "Nothing here"), ("game/abc", "no such game")])
def test_a_wrong_address_explains_itself_and_leads_home(open_page, route, words):
    page = open_page(route)
    allow_errors(page, "status of 404")
    expect(page.get_by_text(words)).to_be_visible()
    check_accessible(page)
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("button", name="Play Towpath")).to_be_visible()


def test_home_says_when_the_server_is_out_of_reach_and_recovers(open_page):
    page = open_page(before=lambda page: page.route("**/api/**", lambda route: route.abort()))
    allow_errors(page, "ERR_FAILED")
    expect(page.get_by_text("can’t be reached")).to_be_visible()
    page.unroute("**/api/**")
    press(page, "Try again")
    expect(page.get_by_text("can’t be reached")).to_be_hidden()


def test_the_first_visit_is_light_and_accessible_and_asks_no_other_host(open_page, server):
    page = open_page(size=DESKTOP)
    expect(page.get_by_role("button", name="Play Towpath")).to_be_visible()
    page.wait_for_load_state("networkidle")
    files = page.evaluate(
        "performance.getEntries().filter(each => 'transferSize' in each).map(each => each.toJSON())"
    )
    assert 0 < sum(file["transferSize"] for file in files) < 200_000
    assert [file["name"] for file in files if not file["name"].startswith(server.url)] == []
    check_accessible(page)
    press(page, "Settings")
    check_accessible(page)
    visit(page, "statistics")
    expect(page.get_by_text("Finish a game").first).to_be_visible()


@pytest.mark.parametrize("text", ["normal", "largest"])
def test_every_page_fits_a_small_phone_with_no_small_text(phone, text):
    change_settings(phone, text=text)
    call(phone, "create", setup=QUICK)
    lobby = call(phone, "create", setup=short_trip(["human"] * 6))["id"]
    for route in ("new/towpath", "new/phase10", "", "join", "fairness", "profile", f"game/{lobby}"):
        visit(phone, route)
        expect(phone.locator("h1")).to_be_visible()
        phone.evaluate("document.querySelectorAll('details').forEach(each => { each.open = true })")
        check_text_size(phone)


def test_the_served_app_is_installable(phone):
    expect(phone.locator("h1")).to_be_visible()
    devtools = phone.context.new_cdp_session(phone)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    found = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in found} <= {"in-incognito"}


def test_shortened_names_stay_apart(phone):
    script = "async names => (await import('./ui/names.js')).shortNames(names)"
    for names, short in (
        (["Grandma Joan", "Grandma Josephine", "Otter"], ["G Joan", "G Josep…", "Otter"]),
        (["Alex", "Alex Smith-Jones"], ["Alex", "Alex S"]),
        (["Christopher", "Christophe"], ["Chri…her", "Chri…phe"]),
        (["aaaaaaa1aaaaaaa", "aaaaaaa2aaaaaaa"], ["aaaaa… 1", "aaaaa… 2"]),
        (["🇫🇷" * 9], ["🇫🇷" * 7 + "…"]),
    ):
        assert phone.evaluate(script, names) == short
