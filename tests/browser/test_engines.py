"""Whole games in Firefox and WebKit, by real clicks and keys. Any error in the page fails a test."""

import threading
from unittest import mock

import pytest

from tenfold.offline import site
from tenfold.offline.folder import write_site
from tests.support import engines, watched
from tests.support.browser import DESKTOP, PHONE
from tests.support.engines import ENTER
from tests.support.server import Server, wait_for
from tests.support.site import Host, site_files
from tests.support.table import CHOOSE, place_of

AT_REST = ".game[data-busy=false]"


class WatchedServer(Server):
    program = watched.__name__


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with WatchedServer(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture(scope="module")
def offline_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    with mock.patch.object(site, "WEB", watched.watched_client(folder)):
        write_site(folder / "games", site_files())
    return folder


@pytest.fixture(scope="module", params=[engines.firefox, engines.webkit])
def engine(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as tab:
        yield tab


@pytest.fixture
def tab(engine):
    yield engine
    errors = engine.errors()
    engine.go("about:blank")
    assert errors == []


def visit(tab, url, size=PHONE):
    tab.resize(size)
    tab.go(url)
    tab.until("() => !document.querySelector('#splash') && !!document.querySelector('.home-offer')")
    # Not instant, so that the animations run. Sound is on, as it is for a new player.
    tab.evaluate("async () => (await load('state/settings.js')).changeSettings({ speed: 'fast' })")


def call(tab, operation, **args):
    return tab.evaluate("async ([op, args]) => (await load('net/api.js')).call(op, args)", [operation, args])


def start(tab, game, seats, **options):
    id = call(tab, "create", setup={"game": game, "seats": seats, "options": options})["id"]
    tab.evaluate("id => { location.hash = `#/game/${id}` }", id)
    return id


def shown(tab, version=0):
    """Wait for the table to rest at that version or a later one, which is returned."""
    script = f"""least => {{
        const version = document.querySelector('{AT_REST}')?.dataset.version;
        return version >= least && [Number(version)];
    }}"""
    return tab.until(script, version)[0]


def texts(tab, selector):
    return tab.evaluate("all => [...document.querySelectorAll(all)].map(each => each.textContent)", selector)


def hand(tab):
    tab.see(".ct-hand [data-card]")
    return tab.evaluate(
        "() => [...document.querySelectorAll('.ct-hand [data-card]')].map(c => c.dataset.card)"
    )


def play_card_move(tab, id):
    """Draw by key, discard by dragging, and do the rest by clicks. Returns the kind of move, if any."""
    frame = call(tab, "show", id=id)
    shown(tab, frame["version"])
    if not (choice := tab.evaluate(CHOOSE, frame)):
        return None
    kind, place = choice["kind"], '[data-place="{}"]'.format
    if kind == "draw":
        tab.type("d")
    elif kind == "take":
        tab.click(place(place_of(choice)))
    elif kind == "deliver":
        tab.click(place(place_of(choice)))
        tab.press("Deliver")
    else:
        card = f'.ct-hand [data-card="{choice["cards"][0]}"]'
        if kind == "discard":
            tab.drag(card, place(place_of(choice)))
        else:
            tab.click(card)
            tab.click(place(place_of(choice)))
    shown(tab, frame["version"] + 1)
    return kind


def test_a_game_of_towpath(tab, server):
    visit(tab, server.url)
    position = {
        "hands": [
            ["A2", "A5", "A7", "A8", "F3", "H4", "P9", "T10"],
            ["A1", "F5", "H6", "P7", "T9", "F8", "F10", "H2"],
        ],
        "wharves": [["A9"], ["T2"], ["F6"]],
        "stock": ["T1", "A3", "A4", "P2"],
    }
    orders = [["load 5", "set 4 + run 3", "chain 5"]]
    id = start(tab, "towpath", ["human", "easy"], seed=1, hands=1, dusk=3, orders=orders, position=position)
    hand(tab)
    made = [play_card_move(tab, id)]
    before = hand(tab)
    tab.reload()
    assert sorted(hand(tab)) == sorted(before)
    while made[-1]:
        made.append(play_card_move(tab, id))
    assert {"take", "deliver", "discard", "draw", "add"} <= set(made)
    tab.see("[data-panel=over]")


def test_a_game_of_peasouper(tab, server):
    visit(tab, server.url, DESKTOP)
    words, dice = ["lantern", "tiller"], [["bow", "stern", "spot", "hail"]] * 2
    id = start(tab, "peasouper", ["human"], seed=1, entries=[{"text": word} for word in words], dice=dice)

    def moved(act, *args):
        before = shown(tab)
        act(*args)
        shown(tab, before + 1)

    def letters():
        return "".join(text or "?" for text in texts(tab, ".pea-tile > :first-child"))

    tab.see(".pea-slot[data-face=bow]")
    moved(tab.click, ".pea-slot[data-face=bow]")
    first, second = words if letters()[0] == "l" else reversed(words)
    tab.reload()
    shown(tab)
    assert letters() == first[0].ljust(len(first), "?")
    moved(tab.type, first + ENTER)
    moved(tab.press, "Next word")
    moved(tab.click, ".pea-slot[data-face=stern]")
    tab.click(".words-entry input")
    tab.type(second)
    moved(tab.press, "Call")
    tab.see(".words-summary")
    assert (letters(), call(tab, "show", id=id)["status"]) == (second, "over")


def test_an_error_in_the_page_would_be_noticed(tab, server):
    visit(tab, server.url)
    tab.evaluate("""async () => {
        const { h } = await load('ui/dom.js');
        h('button', { onclick: () => h('not a tag') }).click();
        console.error('Logged');
    }""")
    errors = []
    wait_for(lambda: errors.extend(tab.errors()) or len(errors) == 2)


@pytest.mark.parametrize("leave", ["go", "reload"])
def test_a_missing_file_is_an_error_but_a_load_cut_short_by_leaving_is_not(tab, tmp_path, leave):
    (tmp_path / "index.html").write_text(f"<!doctype html><script>{watched.WATCHER}</script>", "utf-8")
    style = """href => {
        document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href }));
    }"""
    left = threading.Event()
    with Host(tmp_path) as host:
        host.before = lambda path: path.startswith("/slow") and left.wait(engines.PATIENCE_S)
        url = f"http://127.0.0.1:{host.port}/"
        tab.go(url)
        tab.evaluate(style, "missing.css")
        assert "missing.css" in wait_for(tab.errors)[0]
        tab.evaluate("() => { import('/slow.js'); fetch('/slow.json') }")
        wait_for(lambda: {"/slow.js", "/slow.json"} <= set(host.requests))
        tab.evaluate(style, "slow.css")
        wait_for(lambda: "/slow.css" in host.requests)
        if leave == "go":
            tab.go("about:blank")
            tab.go(url)
        else:
            tab.reload()
        left.set()
        assert tab.errors() == []


def test_set_up_is_left_while_it_loads_and_opened_again(tab, server):
    visit(tab, server.url)
    # Each change follows the router's start on the one before, so the second import overtakes the first.
    tab.evaluate("""async () => {
        const changed = () => new Promise(done => addEventListener('hashchange', done, { once: true }));
        const setUp = document.querySelector('a[href="#/new/towpath"]');
        for (const go of [() => setUp.click(), () => history.back(), () => history.forward()]) {
            go();
            await changed();
        }
    }""")
    tab.see("summary")
    tab.evaluate("() => history.back()")
    tab.press("Set up: Towpath")
    tab.press("Start")
    assert len(hand(tab)) == 8


def test_the_offline_app_starts_and_keeps_a_move(tab, offline_site):
    with Host(offline_site) as host:
        visit(tab, f"http://127.0.0.1:{host.port}/games/")
        id = start(tab, "towpath", ["human", "easy"], seed=1)
        hand(tab)
        shown(tab)
        while play_card_move(tab, id) not in ("draw", "take"):
            pass
        held = sorted(hand(tab))
        assert len(held) == 9
        tab.until("() => document.documentElement.dataset.offline === 'ready'")
        host.stop()
        tab.reload()
        assert sorted(hand(tab)) == held
