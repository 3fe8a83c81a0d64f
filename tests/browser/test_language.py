"""Choosing a language, with a server and in the offline app. The catalogues here are a few lines each."""

import pytest
from playwright.sync_api import expect

from tenfold import locale
from tenfold.offline.folder import write_site
from tests.browser.test_offline_install import update
from tests.support.browser import allow_errors, call, new_context, press
from tests.support.site import Host, new_tab, offline_state, reload, site_files, started

GERMAN = """
#: web/screens/home.js
msgid "Settings"
msgstr "Einstellungen"

#: web/screens/home.js
msgid "Language"
msgstr "Sprache"

msgid "Otter"
msgstr "Fischotter"

msgid "Playing on several devices needs a Tenfold server. Here, everyone shares this device."
msgstr "Dafür braucht es einen Server."
"""


@pytest.fixture
def catalogues(tmp_path, monkeypatch):
    (tmp_path / "de.po").write_text(GERMAN, encoding="utf-8")
    (tmp_path / "pt_BR.po").touch()
    monkeypatch.setattr(locale, "FOLDER", tmp_path)
    monkeypatch.setattr(locale, "language", lambda code: None if code == "en" else locale.Language(code))


def test_the_language_follows_the_browser_until_another_is_chosen(open_page, catalogues):
    def serve(page):
        page.route("**/locale/index.json", lambda route: route.fulfill(body=locale.index()))
        page.route("**/locale/de.json", lambda route: route.fulfill(body=locale.Language("de").for_browser()))
        page.route("**/locale/pt-BR.json", lambda route: route.abort())
        allow_errors(page, "ERR_FAILED")

    def asks_in(page):
        with page.expect_request("**/api/statistics*") as asked:
            call(page, "statistics")
        return asked.value.headers["accept-language"]

    page = open_page(before=serve, locale="de-AT")
    expect(page.get_by_role("button", name="Einstellungen")).to_be_visible()
    assert (page.locator("html").get_attribute("lang"), asks_in(page)) == ("de", "de")
    press(page, "Sprache")
    press(page, "Português (Brasil)")
    expect(page.locator(".toast")).to_contain_text("The language can’t be changed now.")
    press(page, "English")
    expect(page.get_by_role("button", name="Settings")).to_be_visible()
    assert asks_in(page) == "en"

    unlucky = open_page(before=serve, locale="pt-PT")
    expect(unlucky.get_by_role("button", name="Settings")).to_be_visible()
    assert asks_in(unlucky) == "en"


def test_the_offline_app_keeps_only_its_readers_language_through_an_update(browser, tmp_path, catalogues):
    build = site_files.__wrapped__
    with Host(tmp_path / "host") as host, new_context(browser, locale="de") as device:
        write_site(host.folder / "games", build())
        page = started(new_tab(device, f"http://127.0.0.1:{host.port}/games/"))
        offline_state(page, "ready")
        setup = {"game": "towpath", "seats": ["human", "easy"], "rivals": [None, "otter"]}
        id = call(page, "create", setup=setup)["id"]
        assert call(page, "show", id=id)["seats"][1]["name"] == "Fischotter"
        with pytest.raises(Exception, match="Dafür braucht es einen Server"):
            call(page, "crews")

        write_site(host.folder / "games", build("2"))
        update(page)
        offline_state(page, "updated")
        assert not [path for path in host.requests if "pt-BR" in path]
        host.stop()
        assert reload(page).evaluate("window.release") == "2"
        expect(page.get_by_role("button", name="Einstellungen")).to_be_visible()
