"""Helpers for tests that drive the client in Chromium. The fixtures are in tests/browser/conftest.py."""

import json
import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

PHONE = {"width": 360, "height": 640}
LANDSCAPE = {"width": 640, "height": 360}
DESKTOP = {"width": 1280, "height": 800}
SIZES = {"phone": PHONE, "landscape": LANDSCAPE, "desktop": DESKTOP}
LOOKS = ("day", "night", "ink")

#: Generous, since only a failing test waits this long.
PATIENCE_MS = 30_000
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

expect.set_options(timeout=PATIENCE_MS)


def launch_options(whole=False):
    """The headless shell is twice as quick as the ``whole`` browser, but has no alerts or preferences."""
    names = ["chromium-headless-shell"] * (not whole) + ["chromium", "chromium-browser"]
    path = os.environ.get("TENFOLD_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    return {"executable_path": path, "args": ["--disable-gpu", "--disable-quic"]}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options())


def new_context(browser, size=PHONE, settings=None, **options):
    """A device with storage of its own. Unless told otherwise it is silent, and plays at instant speed."""
    context = browser.new_context(viewport=size, **{"has_touch": size != DESKTOP, **options})
    context.set_default_timeout(PATIENCE_MS)
    saved = json.dumps({"version": 2, "value": {"speed": "instant", "sound": 0, **(settings or {})}})
    context.add_init_script(f"try {{ localStorage['tenfold.settings'] ??= {json.dumps(saved)} }} catch {{}}")
    context.errors, context.allowed_errors = [], []

    def logged(message):
        if message.type == "error":
            context.errors.append(f"{message.text} at {message.location['url']}")

    context.on("console", logged)
    context.on("weberror", lambda error: context.errors.append(error.error.stack or error.error.message))
    return context


def allow_errors(page, *patterns):
    """Expect these in the console. Chromium logs each refused request, as in "status of 422"."""
    page.context.allowed_errors.extend(patterns)


def allow_outage(page):
    """Expect what Chromium logs when the server is killed under an open page."""
    allow_errors(page, "WebSocket connection", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE")


def unexpected_errors(context):
    return [text for text in context.errors if not any(re.search(p, text) for p in context.allowed_errors)]


def call(page, operation, **args):
    """Run an operation through the page's own transport, as that device."""
    script = "async ([operation, args]) => (await import('./net/api.js')).call(operation, args)"
    return page.evaluate(script, [operation, args])


def visit(page, route):
    """Go to a screen, such as "statistics", without a reload. The old one is gone when this returns."""
    script = """route => new Promise(done => {
        const before = location.hash;
        location.hash = `#/${route}`;
        if (location.hash === before) done();
        else addEventListener('hashchange', () => done(), { once: true });
    })"""
    page.evaluate(script, route)


def start_game(page, game, seats, options=None, **setup):
    """Create a game on this device and open it. Returns its id."""
    made = call(page, "create", setup={"game": game, "seats": seats, "options": options or {}, **setup})
    visit(page, f"game/{made['id']}")
    if seats.count("human") == 1:
        settled(page)
    return made["id"]


def settled(page):
    """Wait until no move is on its way and every step has been shown. Returns the version on screen."""
    return int(page.locator(".game[data-busy=false]").get_attribute("data-version"))


def change_settings(page, **changes):
    page.evaluate("async c => (await import('./state/settings.js')).changeSettings(c)", changes)


def check_accessible(page, looks=LOOKS):
    """Fail on anything serious that axe-core finds on this screen or its top dialog, in these looks."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed: run `npm install`")
    if not page.evaluate("'axe' in window"):
        # Evaluating gets past the content security policy, where a script tag would not.
        page.evaluate(AXE.read_text(encoding="utf-8"))
    before = page.evaluate("async () => (await import('./state/settings.js')).settings.look")
    audit = """axe.run(
        [...document.querySelectorAll('dialog[open]')].at(-1) ?? document,
        {resultTypes: ['violations'], preload: false},
    )"""
    found = []
    for look in looks:
        change_settings(page, look=look)
        found += [
            f"{look}: {violation['id']} at {node['target']}: {node['failureSummary']}"
            for violation in page.evaluate(audit)["violations"]
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
    change_settings(page, look=before)
    assert not found, "\n".join(found)


def press(page, name):
    """Click a button, in the top dialog if one is open."""
    # Looked for afresh at each try, since a dialog may be about to close.
    top = page.locator("body, dialog[open]").last
    top.get_by_role("button", name=name, exact=True).click()


def choose(page, group, label):
    """Pick from a segmented control."""
    page.get_by_role("group", name=group, exact=True).get_by_label(label, exact=True).check()


def game_id(page):
    """The id of the game that the page is on, or on its way to."""
    expect(page).to_have_url(re.compile(r"#/game/\w+$"))
    return page.url.rpartition("/")[2]


def play_out(page, setup):
    """Play a whole game off screen, on this device: by hints, or in Eureka by wrong guesses."""
    script = """async setup => {
        const { call } = await import('./net/api.js');
        const { id } = await call('create', { setup });
        let frame = await call('show', { id });
        while (frame.status !== 'over') {
            let move = frame.legal[0];
            if (frame.view.to_move !== null) {
                move = frame.game === 'eureka' ? 'guess zzz' : (await call('hint', { id })).move;
            }
            frame = await call('move', { id, move, version: frame.version });
        }
        return frame;
    }"""
    return page.evaluate(script, setup)


def short_trip(seats=("human", "easy"), **options):
    """The setup of a Towpath game of one turn each. A head start of 9 decides it."""
    return {"game": "towpath", "seats": list(seats), "options": {"hands": 1, "dusk": 1, **options}}


def play_a_turn(page, id):
    """Deal if need be, draw and discard, off screen. Returns the frame after any computers' replies."""
    frame = call(page, "show", id=id)
    for kind in ("deal", "draw", "discard"):
        for move in [choice["move"] for choice in frame["choices"] if choice["kind"] == kind][:1]:
            frame = call(page, "move", id=id, move=move, version=frame["version"])
    return frame


def check_text_size(page):
    """Fail on text under 14 px, or on a page that scrolls sideways."""
    script = """() => [...document.querySelectorAll('body *:not(svg *)')]
        .filter(each => [...each.childNodes].some(node => node.nodeType === 3 && node.data.trim()))
        .filter(each => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < 14)
        .map(each => each.textContent)"""
    assert page.evaluate(script) == []
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
