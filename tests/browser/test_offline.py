"""The static site after one visit, with its host switched off."""

import json
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from tenfold.core.chance import fingerprint
from tenfold.service import Service
from tests.browser.test_phone import scan
from tests.support import signboard, table
from tests.support.browser import (
    allow_errors,
    call,
    game_id,
    new_context,
    play_out,
    press,
    settled,
    short_trip,
    start_game,
    unexpected_errors,
    visit,
)
from tests.support.site import Host, new_tab, offline_state, reload, started
from tests.support.stores import scratch_store
from tests.support.tables import HOST, finish
from tests.support.workbooks import workbook

SAMPLES = Path(__file__).parents[1] / "samples"
PATH = "family/games"
DATABASE = f"tenfold /{PATH}/"

TOWPATH = {"game": "towpath", "seats": ["human", "hard", "easy"], "options": {"hands": 1, "seed": "pocket"}}
RETIRED = {"game": "phase10", "seats": ["human", "hard"], "options": {"phases": 1, "seed": "pocket"}}


@pytest.fixture(scope="module")
def device(browser, tmp_path_factory):
    """A phone that has visited the site once. The first start is slow, so the tests share it."""
    with Host(tmp_path_factory.mktemp("host")) as host, new_context(browser) as context:
        context.url = host.publish(PATH)
        page = started(new_tab(context, context.url))
        offline_state(page, "ready")
        page.close()
        host.stop()
        assert all(path.startswith(f"/{PATH}/") for path in host.requests)
        large = [path for path in host.requests if path.endswith((".bin", ".zip"))]
        assert len(large) == len(set(large))
        yield context


@pytest.fixture
def page(device):
    yield started(new_tab(device, device.url))
    errors = unexpected_errors(device)
    device.errors.clear()
    device.allowed_errors.clear()
    erase_saves(device.pages[-1])
    for tab in device.pages:
        tab.close()
    assert not errors, "\n".join(errors)


def erase_saves(page):
    page.evaluate(
        "name => new Promise(done => { indexedDB.deleteDatabase(name).onsuccess = done })", DATABASE
    )


def another_tab(page):
    tab = started(new_tab(page.context, page.url))
    settled(tab)
    return tab


def untimed(frame):
    """A frame as it is on any device, at any time."""
    return {**json.loads(json.dumps(frame)), "id": None, "steps": None}


def test_both_games_are_played_to_the_end_and_another_is_resumed(page):
    press(page, "Play Towpath")
    waiting = game_id(page)
    table.dealt(page, waiting)
    table.take_turn(page)
    table.step(page)
    cards, version = table.cards(page), settled(page)

    start_game(page, "peasouper", ["human"], {"mode": "challenge", "match": 1})
    signboard.play_to_end(page)
    table.dealt(page, start_game(page, "towpath", ["human", "hard"], {"hands": 1, "dusk": 4}))
    table.play_to_end(page)

    visit(page, "")
    reload(page)
    expect(page.get_by_role("region", name="Finished").get_by_role("listitem")).to_have_count(2)
    page.get_by_role("region", name="Carry on").get_by_role("link").click()
    assert (game_id(page), settled(page), table.cards(page)) == (waiting, version, cards)
    assert table.take_turn(page)
    assert call(page, "statistics")["towpath"]["games"] == 1


@pytest.mark.parametrize("setup", [TOWPATH, RETIRED], ids=["towpath", "retired"])
def test_pyodide_and_cpython_agree_and_records_travel_both_ways(page, setup):
    server = Service(scratch_store())
    here, there = call(page, "create", setup=setup)["id"], server.create(HOST, setup)["id"]
    call(page, "move", id=here, move="deal", version=0)
    server.move(HOST, there, "deal", 0)
    assert untimed(call(page, "show", id=here)) == untimed(server.show(HOST, there))

    last = finish(server, there)
    record = server.export(HOST, there)["record"]
    imported = call(page, "load", record=record)["id"]
    assert call(page, "show", id=imported)["view"] == untimed(last)["view"]
    assert call(page, "export", id=imported)["record"] == record

    last = play_out(page, setup)
    imported = server.load(HOST, call(page, "export", id=last["id"])["record"])["id"]
    assert untimed(server.show(HOST, imported))["view"] == last["view"]


def test_hints_and_reviews_are_the_servers_and_a_review_holds_up_nothing(page):
    server = Service(scratch_store())
    id, there = call(page, "create", setup=TOWPATH)["id"], server.create(HOST, TOWPATH)["id"]
    call(page, "move", id=id, move="deal", version=0)
    server.move(HOST, there, "deal", 0)
    assert call(page, "hint", id=id) == server.hint(HOST, there)

    id = play_out(page, RETIRED)["id"]
    both = """async id => {
        const { call } = await import('./net/api.js');
        const review = call('review', { id });
        const first = await Promise.race([review.then(() => "review"), call("games").then(() => "games")]);
        return [first, await review];
    }"""
    first, review = page.evaluate(both, id)
    there = server.load(HOST, call(page, "export", id=id)["record"])["id"]
    assert (first, review) == ("games", json.loads(json.dumps(server.review(HOST, there))))


def test_a_turn_is_tried_again_and_a_rating_outlives_a_reload(page):
    id = play_out(page, short_trip(dusk=2))["id"]
    assert call(page, "review", id=id)["good"] == 2
    tried = call(page, "show", id=call(page, "practise", id=id, at=1)["id"])
    assert (tried["practice"], tried["view"]["stage"]) == (id, "draw")
    listed = call(page, "games")
    assert tried["id"] not in [game["id"] for game in listed["games"]]
    call(page, "rate")
    reload(page)
    assert call(page, "statistics")["towpath"]["skill"]["games"][-1] == {"good": 2, "turns": 2}
    assert call(page, "games") == listed


def test_each_start_from_the_snapshot_draws_new_seeds(page):
    def first_game(random_deals=True):
        for worker in page.workers if random_deals else ():
            worker.evaluate("self.randomDeals = true")
        id = call(page, "create", setup={**TOWPATH, "options": {}})["id"]
        return id, call(page, "show", id=id)["fingerprint"]

    assert first_game(random_deals=False)[1] == fingerprint("0" * 32)
    reload(page)
    first = first_game()
    reload(page)
    assert not set(first) & set(first_game())
    assert page.evaluate(
        "caches.match(new URL('snapshot', document.querySelector('link[rel=icon]').href)).then(Boolean)"
    )


def test_word_lists_are_read_and_kept(page):
    visit(page, "lists/new")
    book = {"name": "Pets.xlsx", "mimeType": "application/zip", "buffer": workbook([["otter"], ["heron"]])}
    page.locator("input[type=file]").set_input_files(book)
    press(page, "Play Peasouper")
    game_id(page)
    reload(page)
    assert [(kept["name"], kept["size"]) for kept in call(page, "lists")["lists"]] == [("Pets", 2)]

    words = ["собака", "кошка", "лошадь", "корова", "медведь", "лисица", "черепаха", "попугай"]
    script = "async data => (await import('./net/api.js')).call('read_list', {data: new Uint8Array(data)})"
    reading = page.evaluate(script, list("\n".join(words).encode("cp1251")))
    assert [entry["text"] for entry in reading["entries"]] == words


def test_two_tabs_see_each_others_moves_and_a_race_has_one_winner(page):
    id = start_game(page, "towpath", ["human", "normal"], {"seed": 5})
    table.dealt(page, id)
    other = another_tab(page)
    for tab in (other, page):
        table.step(tab)
    expect(other.locator(".game")).to_have_attribute("data-version", str(settled(page)))
    assert table.cards(other) == table.cards(page)

    # Each tab has one worker, so two in one page are the surest way to move at the same moment.
    race = """async ([id, version]) => {
        const { Engine } = await import('./offline/engine.js');
        const engines = [new Engine(), new Engine()];
        await Promise.all(engines.map(engine => engine.send('show', { id })));
        const outcomes = await Promise.allSettled(
            ['draw', 'take 0'].map((move, n) => engines[n].send('move', { id, version, move })));
        const frames = await Promise.all(engines.map(engine => engine.send('show', { id, since: version })));
        return [outcomes.map(each => each.reason?.status ?? 200), frames.map(each => each.answer)];
    }"""
    statuses, frames = page.evaluate(race, [id, settled(page)])
    assert sorted(statuses) == [200, 409]
    assert frames[0] == frames[1]
    assert [step["move"] for step in frames[0]["steps"]] == [["draw", "take 0"][statuses.index(200)]]


def test_games_outlive_local_storage(page):
    start_game(page, "peasouper", ["human"])
    signboard.take_turn(page)
    letters = signboard.tiles(page)
    page.evaluate("localStorage.clear()")
    page.context.clear_cookies()
    assert settled(reload(page)) == 1
    assert signboard.tiles(page) == letters


def test_after_a_fault_in_python_the_game_goes_on(page):
    id = start_game(page, "peasouper", ["human"])
    allow_errors(page, "TypeError")
    with pytest.raises(Error, match="hit a fault, and nothing was changed"):
        call(page, "show", id=id, data="not bytes")
    signboard.take_turn(page)
    assert settled(page) == 1


def test_everything_travels_to_a_server_and_back(page):
    play_out(page, short_trip(head_start=[9, 0]))
    visit(page, "journey")
    press(page, "Paint your boat")
    page.get_by_role("radio", name="Damson").check()
    visit(page, "profile")
    with page.expect_download() as download:
        press(page, "Export everything")
    server = Service(scratch_store())
    for part in download.value.path().read_text("utf-8").splitlines():
        server.import_all(HOST, part)
    assert server.statistics(HOST)["towpath"]["wins"] == 1
    assert '"boat":"damson"' in download.value.path().read_text("utf-8")

    finish(server, server.create(HOST, short_trip())["id"])
    page.evaluate("localStorage.removeItem('tenfold.paint')")
    press(page, "Import")
    part = json.dumps({**json.loads(server.export_all(HOST)["part"]), "profile": {"boat": "willow"}})
    file = {"name": "tenfold.jsonl", "mimeType": "", "buffer": part.encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("Added 1 game")
    assert call(page, "statistics")["towpath"]["games"] == 2
    assert page.evaluate("async () => (await import('./art/paints.js')).myPaint()") == "willow"


def test_what_needs_a_server_is_absent_or_says_so(page):
    expect(page.get_by_text("Your word lists")).to_be_visible()
    expect(page.get_by_text("Invite friends")).to_have_count(0)
    visit(page, "join/BCDFGH")
    expect(page.get_by_role("main")).to_contain_text("server")


def test_chromium_finds_it_installable(page):
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    found = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in found} <= {"in-incognito"}


def test_saves_of_format_1_open(page):
    sample = json.loads((SAMPLES / "browser-saves-v1.json").read_text(encoding="utf-8"))
    # A page that runs nothing. It has no icon either, so the browser asks the host for one.
    allow_errors(page, "ERR_CONNECTION_REFUSED")
    page.goto(f"{page.context.url}licences.txt")
    erase_saves(page)
    restore = """([name, stores]) => new Promise(done => {
        const opening = indexedDB.open(name, 1);
        opening.onupgradeneeded = () => {
            for (const [name, records] of Object.entries(stores)) {
                const store = opening.result.createObjectStore(name);
                if (name === 'games') store.createIndex('shelf', ['shelf', 'updated']);
                for (const [key, value] of records) store.put(value, key);
            }
        };
        opening.onsuccess = () => done(opening.result.close());
    })"""
    page.evaluate(restore, [DATABASE, sample["stores"]])
    page.goto(page.context.url)
    games = call(started(page), "games")["games"]
    assert [game["id"] for game in games] == [game["id"] for game in sample["games"]]
    for game in sample["games"]:
        frame = call(page, "show", id=game["id"])
        assert {**frame, **frame["view"]}.items() >= game.items()
        if frame["legal"]:
            assert call(page, "move", id=game["id"], move=frame["legal"][0], version=frame["version"])[
                "steps"
            ]
    (kept,) = call(page, "lists")["lists"]
    assert [entry["text"] for entry in call(page, "show_list", id=kept["id"])["entries"]] == [
        "otter",
        "héron",
    ]
    assert call(page, "statistics")["eureka"]["games"] == 1


def test_saves_of_a_newer_format_are_left_alone(page):
    upgrade = """name => new Promise(done => {
        indexedDB.open(name, 2).onsuccess = ({ target }) => done(target.result.close());
    })"""
    page.evaluate(upgrade, DATABASE)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("saved by a newer Tenfold")


def test_two_people_keep_their_games_apart_and_one_takes_theirs_away(page):
    def press_and_restart(name):
        with page.expect_event("load"):
            press(page, name)
        started(page)
        return [game["id"] for game in call(page, "games")["games"]]

    first = call(page, "create", setup=short_trip())["id"]
    visit(page, "who")
    press(page, "Add a player")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("The new player’s name").fill("Kit")
    assert press_and_restart("Add") == []
    call(page, "create", setup=short_trip())
    visit(page, "profile")
    press(page, "Delete your profile")
    assert press_and_restart("Delete for good") == [first]
    assert "Kit" not in page.evaluate("JSON.stringify(localStorage)")
    names = page.evaluate("async () => (await indexedDB.databases()).map(each => each.name)")
    assert [name for name in names if name.startswith(DATABASE)] == [DATABASE]
    page.evaluate("localStorage.removeItem('tenfold.name')")


def test_a_list_is_shared_by_qr_code_and_studied_over_two_days(page):
    entries = [{"text": "水", "clue": "water"}]
    saved = call(page, "save_list", name="Week 1", entries=entries, language="zh")
    visit(page, f"study/{saved['id']}")
    press(page, "Share")
    with page.context.browser.new_page() as camera:
        link = scan(camera, page.get_by_role("img", name="QR code of the link"))
    call(page, "remove_list", id=saved["id"])

    page.goto(link)
    press(page, "Keep and study")
    expect(page.get_by_label("Language of the words")).to_have_value("Chinese")
    press(page, "Start")
    signboard.call_word(page, "水")
    page.clock.set_fixed_time(datetime.now() + timedelta(days=2))
    visit(page, "")
    expect(reload(page).get_by_text("1 word due")).to_be_visible()
