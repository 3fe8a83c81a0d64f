"""A player's things, on a second device and after a browser is cleared."""

from playwright.sync_api import expect

from tests.support.browser import (
    DESKTOP,
    allow_errors,
    call,
    check_accessible,
    play_out,
    press,
    short_trip,
    visit,
)
from tests.support.server import Server


def games(page):
    return {game["id"] for game in call(page, "games")["games"]}


def at_home(page, name=None):
    expect(page.get_by_role("link", name=f"Who’s playing? {name or ''}".strip())).to_be_visible()


def reloading(page, name):
    """Press a button that changes who is playing."""
    with page.expect_event("load"):
        press(page, name)


def become(page, name):
    visit(page, "who")
    reloading(page, name)
    at_home(page, name)


def name_self(page, name):
    visit(page, "profile")
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your name").blur()
    expect(page.locator(".toast")).to_have_text("Your name is saved.")


def test_a_link_adds_a_profile_and_only_a_merge_joins_the_two(open_page):
    phone, laptop = open_page(), open_page(size=DESKTOP)
    adas, kits = (call(page, "create", setup=short_trip())["id"] for page in (phone, laptop))
    name_self(laptop, "Kit")
    name_self(phone, "Ada")
    press(phone, "Add a device")
    link = phone.get_by_label("Link", exact=True).input_value().partition("#/")[2]
    visit(laptop, link)
    reloading(laptop, "Open it here")
    expect(laptop.locator(".toast")).to_have_text("Welcome back, Ada.")
    assert games(phone) == games(laptop) == {adas}
    become(laptop, "Kit")
    assert games(laptop) == {kits}

    stranger = open_page(link, before=lambda page: allow_errors(page, "status of 404"))
    expect(stranger.get_by_text("That link has been used")).to_be_visible()

    visit(laptop, f"profile/open/{call(phone, 'profile_link')['token']}")
    laptop.get_by_text("Are both profiles yours?").click()
    expect(laptop.locator(".profile-merge .profile-card")).to_have_text(["KitGames1", "AdaGames1"])
    check_accessible(laptop, ["day"])
    press(laptop, "Merge them")
    expect(laptop.get_by_role("heading", name="Merge Kit into Ada?")).to_be_visible()
    reloading(laptop, "Merge")
    assert games(phone) == games(laptop) == {adas, kits}
    name_self(laptop, "Ada B")
    visit(laptop, "who")
    expect(laptop.locator(".who-tile")).to_have_text(["Ada B"])

    phone.reload()
    expect(phone.get_by_label("Your name")).to_have_value("Ada B")
    devices = phone.get_by_role("region", name="Devices").get_by_role("listitem")
    expect(devices).to_have_count(2)
    check_accessible(phone)
    devices.filter(has_not_text="This device").get_by_role("button").click()
    press(phone, "Sign out")
    expect(devices).to_have_count(1)
    laptop.reload()
    expect(laptop.locator(".who-tile")).to_have_text(["No name yet"])
    assert (games(phone), games(laptop)) == ({adas, kits}, set())


def play_the_daily(page):
    """Off screen, passing every turn. Returns its id."""
    script = """async () => {
        const [{ call }, { today }] = await Promise.all([import('./net/api.js'), import('./ui/text.js')]);
        const setup = { game: 'peasouper', seats: ['human'], options: { daily: today() } };
        let frame = await call('show', { id: (await call('create', { setup })).id });
        if (frame.version) throw new Error('Somebody has played this try already.');
        while (frame.status !== 'over') {
            const move = frame.legal.includes('next') ? 'next' : 'pass';
            frame = await call('move', { id: frame.id, move, version: frame.version });
        }
        return frame.id;
    }"""
    return page.evaluate(script)


def test_a_parent_and_a_child_share_a_browser_and_the_parent_leaves_it_clean(open_page, server):
    mum, tablet = open_page(), open_page()
    name_self(mum, "Mum")
    crew = call(mum, "make_crew", name="The Herons", member="Mum")["id"]
    phrase = call(mum, "new_phrase")["phrase"]
    visit(tablet, f"crew/{crew}/{call(mum, 'crew_link', id=crew)['token']}")
    tablet.get_by_label("Your name").fill("Kit")
    press(tablet, "Come aboard")
    expect(tablet.get_by_role("region", name="Members")).to_be_visible()
    played = {"Kit": play_the_daily(tablet)}
    left_open = tablet.context.new_page()
    left_open.goto(f"{server.url}/#/game/{played['Kit']}")
    expect(left_open.locator(".game")).to_be_visible()

    visit(tablet, "who")
    tablet.get_by_role("link", name="Open my profile").click()
    tablet.get_by_label("Recovery phrase").fill(phrase)
    press(tablet, "Find my profile")
    reloading(tablet, "Open it here")
    at_home(tablet, "Mum")
    expect(left_open.locator(".game")).to_have_count(0)
    left_open.close()
    played["Mum"] = play_the_daily(tablet)
    for name in "Kit", "Mum":
        become(tablet, name)
        shown = call(tablet, "crew", id=crew)
        assert games(tablet) == {played[name]}
        assert [(it["name"], it["id"] == shown["me"]) for it in shown["members"]] == [
            ("Mum", name == "Mum"),
            ("Kit", name == "Kit"),
        ]
    assert games(mum) == {played["Mum"]}

    # Safari clears the storage, and the cookie brings both back. A new tab asks before it opens a link.
    tablet.evaluate("localStorage.clear(); sessionStorage.clear()")
    tablet.context.clear_cookies(name="tenfold-key")
    tablet.reload()
    expect(tablet.locator(".who-tile")).to_have_text(["Mum", "Kit"])
    check_accessible(tablet)
    tab = tablet.context.new_page()
    tablet.close()
    tab.goto(f"{server.url}/#/profile")
    reloading(tab, "Mum")

    press(tab, "Leave this device")
    reloading(tab, "Leave")
    at_home(tab, "Kit")
    assert "Mum" not in tab.evaluate("JSON.stringify(localStorage)")
    assert (games(tab), games(mum)) == ({played["Kit"]}, {played["Mum"]})
    assert len(call(mum, "profile")["devices"]) == 1
    assert ["." in cookie["value"] for cookie in tab.context.cookies()] == [False, False]


def test_safari_is_offered_the_app_and_its_games_are_carried_across(open_page):
    def apple(installed):
        return lambda page: page.add_init_script(f"navigator.standalone = {installed}")

    tab = open_page(before=apple("false"), permissions=["clipboard-read", "clipboard-write"])
    press(tab, "No thanks")
    game = call(tab, "create", setup=short_trip())["id"]
    tab.reload()
    press(tab, "Show me how")
    expect(tab.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    press(tab, "Copy my link")
    app = open_page(before=apple("true"))
    app.get_by_role("link", name="Bring my games").click()
    app.get_by_label("Recovery phrase").fill(tab.evaluate("navigator.clipboard.readText()"))
    press(app, "Find my profile")
    reloading(app, "Open it here")
    assert games(app) == {game}


def test_the_phrase_is_offered_after_a_game_and_brings_everything_back(phone, open_page):
    at_home(phone)
    expect(phone.get_by_role("region", name="Spare key")).to_have_count(0)
    game = play_out(phone, short_trip())["id"]
    phone.add_init_script("navigator.storage.persist = async () => (window.persisted = true)")
    phone.reload()
    press(phone, "Get a recovery phrase")
    words = phone.get_by_role("dialog").get_by_role("listitem")
    expect(words).to_have_count(8)
    check_accessible(phone)
    assert phone.evaluate("persisted")

    cleared = open_page("profile/open")
    allow_errors(cleared, "status of 4(04|22)")
    cleared.get_by_label("Recovery phrase").fill(" ".join(words.all_inner_texts()[:7]))
    press(cleared, "Find my profile")
    expect(cleared.get_by_role("alert")).not_to_be_empty()
    cleared.get_by_label("Recovery phrase").fill(" ".join(words.all_inner_texts()).title())
    press(cleared, "Find my profile")
    reloading(cleared, "Open it here")
    at_home(cleared)
    assert games(cleared) == {game}


def test_the_cookie_keeps_the_games_when_storage_is_cleared(phone):
    game = call(phone, "create", setup=short_trip())["id"]
    phone.wait_for_load_state("networkidle")
    phone.evaluate("localStorage.clear()")
    phone.context.clear_cookies(name="tenfold-key")
    assert [cookie["httpOnly"] for cookie in phone.context.cookies()] == [True]
    phone.reload()
    assert games(phone) == {game}


def test_everything_moves_to_another_server_and_a_profile_is_deleted(phone, open_page, tmp_path):
    play_out(phone, short_trip(head_start=[9, 0]))
    call(phone, "create", setup=short_trip())
    visit(phone, "profile")
    with phone.expect_download() as download:
        press(phone, "Export everything")
    expect(phone.locator(".toast")).to_have_text("Exported, without 1 unfinished game.")
    file = {
        "name": "backup (1).txt",
        "mimeType": "",
        "buffer": download.value.path().read_bytes(),
    }

    with Server(tmp_path) as other:
        page = open_page(url=other.url)
        press(page, "Import games")
        page.locator("input[type=file]").set_input_files(file)
        expect(page.get_by_role("dialog").get_by_role("status")).to_have_text(
            "Added 1 game and 0 word lists."
        )
        press(page, "Close")
        expect(page.get_by_role("region", name="Finished")).to_contain_text("You won")
        assert call(page, "statistics")["towpath"]["wins"] == 1
        page.close()

    press(phone, "Delete your profile")
    reloading(phone, "Delete for good")
    at_home(phone)
    assert not games(phone)
