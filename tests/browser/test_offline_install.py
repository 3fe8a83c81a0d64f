"""The static site's first visit and its updates, in good and bad conditions."""

import json
import mimetypes
import threading

import pytest
from playwright.sync_api import expect

from tests.support import signboard, table
from tests.support.browser import (
    call,
    check_accessible,
    launch_options,
    new_context,
    settled,
    start_game,
    visit,
)
from tests.support.site import FIRST_START_MS, Host, new_tab, offline_state, reload, site_files, started

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker && !['redundant', 'activated'].includes(worker.state)) {
        const changed = await new Promise(done => {
            worker.addEventListener('statechange', () => done(true));
            setTimeout(done, 5000, false);
        });
        if (!changed && worker.state === 'installed') break;
    }
    return worker?.state;
}"""


@pytest.fixture
def host(tmp_path):
    with Host(tmp_path / "host") as running:
        yield running


@pytest.fixture
def device(browser):
    with new_context(browser) as context:
        yield context


def update(page):
    """Look for a new version, and return the state that its service worker ends in."""
    state = page.evaluate(UPDATE)
    if state == "installed":
        # It waits for the old worker to go idle, and one that a debugger is attached to may never.
        devtools = page.context.new_cdp_session(page)
        devtools.send("ServiceWorker.enable")
        devtools.send("ServiceWorker.stopAllWorkers")
    return state


def cache_names(page):
    return page.evaluate("caches.keys()")


def test_the_first_visit_shows_progress_and_a_failed_download_or_damaged_cache_is_made_good(host, device):
    url = host.publish("games")
    (library,) = host.folder.rglob("stdlib.zip")
    library.write_bytes(library.read_bytes()[:1000])
    let_through = threading.Event()
    host.before = lambda path: path.endswith("stdlib.zip") and let_through.wait(FIRST_START_MS / 1000)
    page = new_tab(device, url)
    try:
        page.wait_for_function("() => document.querySelector('[role=progressbar]').ariaValueNow > 50")
        assert int(page.get_by_role("progressbar").get_attribute("aria-valuenow")) < 70
        check_accessible(page)
        # Home is usable meanwhile.
        for name in ("Settings", "Close"):
            page.get_by_role("button", name=name, exact=True).click()
        cached = (
            "async url => { while (!(await caches.match(url))) await new Promise(requestAnimationFrame) }"
        )
        page.evaluate(cached, f"{library.parent.name}/python.bin")
    finally:
        let_through.set()
    expect(page.get_by_role("alert")).to_contain_text("couldn’t finish downloading")

    library.unlink()
    host.publish("games")
    page.get_by_role("button", name="Try again").click()
    offline_state(page, "ready")
    assert call(started(page), "games") == {"games": []}
    assert sum(path.endswith("python.bin") for path in host.requests) == 1

    damage = """async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const app = document.querySelector('link[rel=icon]').href;
        const { headers } = await cache.match(new URL('snapshot', app));
        await cache.put(new URL('snapshot', app), new Response('damaged', { headers }));
        return cache.delete(new URL('screens/statistics.js', app));
    }"""
    assert page.evaluate(damage)
    offline_state(reload(page), "ready")
    host.stop()
    visit(reload(page), "statistics")
    expect(page.get_by_role("heading", name="Statistics")).to_be_visible()


def test_an_update_is_all_or_nothing_and_keeps_the_saves_and_the_site_next_door(host, device):
    # One site lies within the other's scope, which is the hardest way to share an origin.
    url, next_door = host.publish("games", "1"), host.publish("games/more")
    old = started(new_tab(device, url))
    offline_state(old, "ready")
    id = start_game(old, "peasouper", ["human"])
    signboard.take_turn(old)
    neighbour = started(new_tab(device, next_door))
    offline_state(neighbour, "ready")
    assert call(neighbour, "games") == {"games": []}
    neighbour.close()
    old_cache, neighbours_cache = cache_names(old)

    host.publish("games", "2")
    (half_uploaded,) = host.folder.glob("games/app-*/screens/statistics.js")
    half_uploaded.write_text("")
    assert update(old) in ("redundant", None)
    assert reload(old).evaluate("window.release") == "1"
    offline_state(old, "ready")

    half_uploaded.unlink()
    host.publish("games", "2")
    host.requests.clear()
    # The reload set off a try of its own, which may be the first to end.
    if update(old) == "redundant":
        update(old)
    offline_state(old, "updated")
    assert not [path for path in host.requests if "pyodide-" in path]
    host.stop()

    new = started(new_tab(device, f"{url}#/game/{id}"))
    offline_state(new, "ready")
    assert (new.evaluate("window.release"), settled(new)) == ("2", 1)
    # The tab that was open goes on with its own version, even for a screen that it had not loaded.
    signboard.take_turn(old)
    expect(new.locator(".game")).to_have_attribute("data-version", "2")
    visit(old, "statistics")
    expect(old.get_by_role("heading", name="Statistics")).to_be_visible()

    old.close()
    new.evaluate("name => navigator.locks.request(name, () => {})", old_cache)
    offline_state(reload(new), "ready")
    assert old_cache not in cache_names(new)
    assert neighbours_cache in cache_names(new)
    assert call(started(new_tab(device, next_door)), "games") == {"games": []}


def test_on_plain_http_it_plays_and_says_that_it_will_not_work_offline(device):
    def serve(route):
        name = route.request.url.removeprefix("http://tenfold.test/") or "index.html"
        route.fulfill(body=site_files()[name], content_type=mimetypes.guess_type(name)[0])

    # Loopback counts as secure, so this host exists only inside the browser.
    device.route("http://tenfold.test/**", serve)
    page = started(new_tab(device, "http://tenfold.test/"))
    expect(page.locator("#announcer")).to_contain_text("won’t work offline")
    id = start_game(page, "peasouper", ["human"])
    signboard.take_turn(page)
    assert [game["id"] for game in call(page, "games")["games"]] == [id]
    assert not device.errors


def test_on_a_full_device_a_move_is_refused_whole_and_can_be_made_later(host, device):
    url = host.publish("games")
    devtools = device.new_cdp_session(device.new_page())

    def allow_space(**size):
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": url.removesuffix("/games/"), **size})

    allow_space(quotaSize=1_000_000)
    page = started(new_tab(device, url))
    offline_state(page, "failed")
    id = start_game(page, "towpath", ["human", "normal"], {"seed": 5})
    table.dealt(page, id)
    cards, version = table.cards(page), settled(page)

    allow_space(quotaSize=1)
    # Chromium looks at the space again only when a write is larger than what it last found.
    overflow = """() => new Promise(done => { indexedDB.open('tenfold /games/').onsuccess = ({ target }) => {
        const writing = target.result.transaction('words', 'readwrite');
        for (let n = 0; n < 40; n++) {
            writing.objectStore('words').put(crypto.getRandomValues(new Uint8Array(50_000)), n);
        }
        writing.onabort = writing.oncomplete = ({ type }) => done(type);
    }})"""
    assert page.evaluate(overflow) == "abort"
    table.tap(page, "stock")
    expect(page.locator("#announcer")).to_contain_text("storage is full")
    assert (table.cards(page), call(page, "show", id=id)["version"]) == (cards, version)

    allow_space()
    table.tap(page, "stock")
    assert (len(table.cards(page)), call(page, "show", id=id)["version"]) == (9, version + 1)


def test_a_browser_that_refuses_storage_is_told_what_to_allow(browser, host, tmp_path):
    preferences = tmp_path / "profile" / "Default" / "Preferences"
    preferences.parent.mkdir(parents=True)
    preferences.write_text(json.dumps({"profile": {"default_content_setting_values": {"cookies": 2}}}))
    whole = launch_options(whole=True)
    with browser.browser_type.launch_persistent_context(tmp_path / "profile", **whole) as device:
        page = new_tab(device, host.publish("games"))
        expect(page.get_by_role("alert")).to_contain_text("Allow cookies and site data")
