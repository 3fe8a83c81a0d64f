"""A turn a day: choosing the pace, stand-ins by wish, and turn alerts from the switch to the notification."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import call, check_accessible, choose, game_id, play_a_turn, press, settled, visit
from tests.support.push import PushService
from tests.support.server import Server, wait_for

#: A real subscription would reach the browser's own push service, so the mock's is handed out in its place.
SUBSCRIBING = """subscription => {
    let made = null;
    PushManager.prototype.getSubscription = async () => made;
    PushManager.prototype.subscribe = async (options) => {
        self.asked = options;
        made = { ...subscription, toJSON: () => subscription, unsubscribe: async () => (made = null) };
        return made;
    };
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, tag }) => [title, tag])"""
#: In Chromium, `getNotifications` drops a notification that is stored but not yet on display, so polling
#: it can lose the one awaited. The worker counts those that it has shown instead.
COUNTING = """() => {
    const show = registration.showNotification.bind(registration);
    self.shown = 0;
    registration.showNotification = (...args) => show(...args).then(() => { self.shown += 1; });
}"""
HIDE = """hidden => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
}"""


def slow_table(host, guest):
    """Made from the set-up screen, and played until it is the host's turn."""
    visit(host, "new/towpath?friends")
    choose(host, "Time for a turn", "A day")
    press(host, "Start")
    visit(guest, f"join/{host.locator('.invite-code').inner_text()}")
    for page in host, guest:
        expect(page.get_by_text("A day a turn.")).to_be_visible()
    guest.get_by_label("Your name").fill("Bo")
    press(guest, "Sit down")
    press(host, "Start")
    press(host, "Deal")
    table = game_id(guest)
    wait_for(lambda: call(host, "show", id=table)["view"]["to_move"] is not None)
    if call(guest, "show", id=table)["legal"]:
        play_a_turn(guest, table)
    return table


def test_a_slow_table_shows_the_time_left_and_takes_a_stand_in_by_wish(open_page):
    host, guest = open_page(), open_page()
    slow_table(host, guest)
    expect(host.locator(".game-news")).to_contain_text(re.compile(r"Your turn\. 2[34]\shours"))
    expect(guest.locator(".game-news")).to_contain_text(re.compile(r"Their\sturn\. 2[34]\shours"))
    for name in "Pause", "Play for me":
        press(host, name)
    expect(host.get_by_role("dialog")).to_have_count(2)
    press(host, "Play for me")
    expect(host.get_by_text("A stand-in plays for you.")).to_be_visible()
    expect(host.get_by_role("button", name="Dismiss")).to_have_count(0)
    settled(guest)
    for name in "Pause", "Players":
        press(guest, name)
    expect(guest.get_by_text("A stand-in played 1 turn for")).to_be_visible()
    check_accessible(guest, looks=["day"])
    press(host, "I’m back")
    expect(guest.get_by_role("dialog").last.get_by_role("listitem").first).to_contain_text("Connected")


def test_a_live_tables_clock_runs_while_the_players_tab_is_in_the_background(open_page):
    pages = open_page(), open_page()
    made = call(pages[0], "create", setup={"game": "towpath", "seats": ["human"] * 2, "pace": "live"})
    table = call(pages[1], "join", code=made["code"], name="Bo")["id"]
    version = call(pages[0], "start", id=table)["version"]
    mover = call(pages[0], "move", id=table, move="deal", version=version)["view"]["to_move"]
    for page in pages:
        visit(page, f"game/{table}")
        settled(page)
    strip = pages[1 - mover].locator(".game-news")
    pages[mover].evaluate(HIDE, True)
    expect(strip).to_contain_text(re.compile(r"is\saway\. 2\smin\sleft"))
    pages[mover].evaluate(HIDE, False)
    expect(strip).to_be_empty()
    assert call(pages[0], "show", id=table)["due"] is None


def test_an_alert_goes_from_the_offer_to_a_notification_and_is_cleared(open_page, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with PushService() as post_office, Server(tmp_path, "--push-service", post_office.origin) as server:
        host, guest = open_page(url=server.url), open_page(url=server.url, permissions=["notifications"])
        if guest.evaluate("Notification.permission") != "granted":
            pytest.skip("This build of Chromium shows no notifications.")
        table, key = slow_table(host, guest), call(guest, "push")["key"]
        box = post_office.mailbox(key)
        guest.evaluate(SUBSCRIBING, box.subscription)
        press(guest, "Alert me")
        press(guest, "Tell me")
        expect(guest.get_by_role("button", name="Alert me")).to_have_count(0)
        assert guest.evaluate("asked") == {"userVisibleOnly": True, "applicationServerKey": key}

        guest.evaluate(HIDE, True)
        for name in "Pause", "Players":
            press(host, name)
        expect(host.get_by_role("dialog").last).to_contain_text("Away")
        play_a_turn(host, table)
        (message,) = wait_for(lambda: box.messages)
        tools, workers = guest.context.new_cdp_session(guest), []
        tools.on(
            "ServiceWorker.workerRegistrationUpdated", lambda news: workers.extend(news["registrations"])
        )
        tools.send("ServiceWorker.enable")
        wait_for(lambda: guest.evaluate("true") and workers)
        delivery = {"origin": server.url, "registrationId": workers[0]["registrationId"]}
        worker = guest.context.service_workers[0]
        worker.evaluate(COUNTING)
        tools.send("ServiceWorker.deliverPushMessage", {**delivery, "data": json.dumps(message)})
        wait_for(lambda: worker.evaluate("shown"))
        assert guest.evaluate(SHOWN) == [["Your turn at Towpath", f"{table}?for={message['device']}"]]

        # The browser replaces the subscription, with no page open.
        renewed = post_office.mailbox(key).subscription
        worker.evaluate(SUBSCRIBING, renewed)
        worker.evaluate("renew()")
        assert call(guest, "push")["endpoint"] == renewed["endpoint"]
        guest.evaluate(SUBSCRIBING, renewed)
        guest.evaluate("PushManager.prototype.subscribe()")

        visit(guest, "")
        worker.evaluate(
            "url => openGame(url).catch(() => 'only a real tap may focus a tab')",
            f"{server.url}/#/game/{table}",
        )
        assert game_id(guest) == table
        guest.evaluate(HIDE, False)
        wait_for(lambda: not guest.evaluate(SHOWN))

        for name in "Pause", "Settings":
            press(guest, name)
        guest.get_by_role("switch", name="Turn alerts").uncheck()
        wait_for(lambda: call(guest, "push")["endpoint"] is None)
        for page in host, guest:
            page.close()


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "https:// address"),
        ("delete window.PushManager; navigator.standalone = false", "Add to Home Screen"),
    ],
)
def test_settings_says_why_alerts_cannot_work(open_page, script, why):
    page = open_page(before=lambda page: page.add_init_script(script))
    press(page, "Settings")
    expect(page.get_by_text(why)).to_be_visible()
    expect(page.get_by_role("switch", name="Turn alerts")).to_be_disabled()
