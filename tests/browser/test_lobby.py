import re

from playwright.sync_api import expect

from tests.support.browser import (
    DESKTOP,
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

MARKUP = "<img src=x>&amp;"


def route_in_link(page):
    return page.get_by_label("Link", exact=True).input_value().partition("#/")[2]


def sit_down(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Sit down")


def test_guests_join_by_link_and_by_code_and_the_host_starts(phone, open_page):
    host = phone
    press(host, "Invite friends to play")
    host.get_by_role("dialog").get_by_role("link", name="Towpath").click()
    host.get_by_label("Your name").fill("Host")
    for _ in range(2):
        press(host, "Invite a friend")
    press(host, "Start")
    expect(host.get_by_text("Waiting for 3 more players")).to_be_visible()
    check_accessible(host)

    by_link = open_page(route_in_link(host))
    allow_errors(by_link, "status of 422")
    sit_down(by_link, "host")
    expect(by_link.get_by_role("alert")).to_contain_text("already")
    check_accessible(by_link)
    sit_down(by_link, MARKUP)
    expect(by_link.get_by_text("Waiting for the host")).to_be_visible()
    expect(by_link.get_by_role("button", name="Start")).to_have_count(0)
    expect(host.get_by_role("listitem").filter(has_text=MARKUP)).to_contain_text("Connected")

    by_code = open_page("join", size=DESKTOP)
    allow_errors(by_code, "status of 404")
    by_code.get_by_label("Code", exact=True).fill("nope")
    press(by_code, "Go")
    expect(by_code.get_by_role("alert")).to_contain_text("No table has that code")
    by_code.get_by_label("Code", exact=True).fill(f" {host.locator('.invite-code').inner_text().lower()} ")
    press(by_code, "Go")
    sit_down(by_code, "Second guest")

    choose(host, "Computers take any empty seats", "Hard")
    press(host, "Start with 1 computer")
    for page in (host, by_link, by_code):
        settled(page)
        expect(page.locator("img")).to_have_count(0)
    seats = call(host, "show", id=game_id(host))["seats"]
    assert [seat["kind"] for seat in seats] == ["human", "human", "human", "hard"]
    visit(host, "")
    expect(host.get_by_role("link", name="Towpath with <img and 2 others")).to_be_visible()


def test_an_invitation_takes_a_seated_guest_back_and_tells_a_late_one_why_not(phone, open_page):
    game = start_game(phone, "towpath", ["human", "human"])
    invitation = route_in_link(phone)
    guest = open_page(invitation)
    sit_down(guest, "Guest")
    assert game_id(guest) == game
    visit(guest, invitation)
    assert game_id(guest) == game

    late = open_page(invitation)
    allow_errors(late, "status of 403")
    expect(late.get_by_role("alert")).to_contain_text("full")


def lobby_of_three(host, open_page):
    start_game(host, "towpath", ["human"] * 3, names=["Host", None, None])
    guest = open_page(route_in_link(host))
    sit_down(guest, "Guest")
    expect(host.get_by_text("Waiting for 1 more player")).to_be_visible()
    return guest


def test_a_guest_gives_a_seat_back_and_is_told_when_the_host_closes_the_table(phone, open_page):
    guest = lobby_of_three(phone, open_page)
    invitation = route_in_link(phone)
    press(guest, "Give up your seat")
    press(guest, "Give it up")
    expect(phone.get_by_text("Waiting for 2 more players")).to_be_visible()
    expect(guest.get_by_role("button", name="Play Towpath")).to_be_visible()

    visit(guest, invitation)
    sit_down(guest, "Guest")
    expect(guest.get_by_text("Waiting for the host")).to_be_visible()
    press(phone, "Close the table")
    press(phone, "Close it")
    expect(guest.get_by_text("The host closed this table")).to_be_visible()
    allow_errors(guest, "status of 404")
    visit(guest, invitation)
    expect(guest.get_by_role("alert")).to_be_visible()


def test_a_guest_takes_over_from_a_host_who_has_gone(phone, open_page):
    guest = lobby_of_three(phone, open_page)
    expect(guest.get_by_text("Waiting for the host")).to_be_visible()
    expect(guest.get_by_role("button", name="Take over as host")).to_have_count(0)
    phone.close()
    press(guest, "Take over as host")
    press(guest, "Start with 1 computer")
    settled(guest)


def test_a_new_host_frees_the_old_ones_seat_and_closes_the_table(phone, open_page):
    guest = lobby_of_three(phone, open_page)
    invitation, table = route_in_link(phone), game_id(phone)
    visit(phone, "")
    press(guest, "Take over as host")
    visit(phone, f"game/{table}")
    expect(phone.get_by_role("button", name="Give up your seat")).to_be_visible()
    expect(phone.locator(".roster .field-note").filter(has_text="Host")).to_have_count(1)
    expect(phone.get_by_role("button", name="Free seat")).to_have_count(0)

    press(guest, "Free seat of Host")
    press(guest, "Free it")
    expect(phone.get_by_text("no longer open on this device")).to_be_visible()
    visit(phone, invitation)
    sit_down(phone, "Host")
    expect(phone.get_by_text("Waiting for the host")).to_be_visible()
    press(guest, "Close the table")
    press(guest, "Close it")
    expect(phone.get_by_text("The host closed this table")).to_be_visible()


def test_the_host_gives_a_fresh_link_in_sight_of_all(phone, open_page):
    guest = lobby_of_three(phone, open_page)
    press(phone, "Start with 1 computer")
    settled(guest)
    for name in ("Pause", "Players", "Fresh link for Guest", "Make the link"):
        expect(phone.get_by_role("button", name=name, exact=True)).to_be_visible()
        press(phone, name)
    new_phone = open_page(route_in_link(phone))
    assert call(new_phone, "show", id=game_id(new_phone))["seat"] == 1
    press(phone, "Close")
    expect(phone.get_by_role("listitem").filter(has_text="Given a fresh link")).to_contain_text("Guest")


def test_the_invitation_uses_the_address_that_other_devices_can_reach(open_page):
    page = open_page()
    start_game(page, "towpath", ["human", "human"])
    expect(page.get_by_text("Only this computer can open the link")).to_be_visible()

    page.route("**/api/server", lambda route: route.fulfill(json={"address": "http://tenfold.test:8010"}))
    page.reload()
    expect(page.get_by_label("Link", exact=True)).to_have_value(
        re.compile("^http://tenfold.test:8010/#/join/")
    )
    expect(page.get_by_role("img", name="QR code")).to_be_visible()


def test_a_private_link_moves_a_seat_once(phone, open_page):
    game = start_game(phone, "towpath", ["human", "easy"])
    press(phone, "Pause")
    press(phone, "Other device")
    link = route_in_link(phone)
    check_accessible(phone)

    laptop = open_page(link, size=DESKTOP)
    assert game_id(laptop) == game
    expect(phone.get_by_role("heading", name="You no longer have this seat")).to_be_visible()
    stranger = open_page(link)
    allow_errors(stranger, "status of 40[34]")
    expect(stranger.get_by_text("used already")).to_be_visible()


def test_a_link_is_copied_on_a_home_network_where_there_is_no_clipboard(open_page):
    insecure = """delete Navigator.prototype.clipboard;
        addEventListener('copy', event => { window.copied = event.target.value })"""
    page = open_page(size=DESKTOP, before=lambda page: page.add_init_script(insecure))
    start_game(page, "towpath", ["human", "human"])
    press(page, "Share link")
    expect(page.locator(".toast")).to_have_text("The link is copied.")
    assert page.evaluate("copied") == page.get_by_label("Link", exact=True).input_value()
