"""The words' language, which starts as the interface's and is then the player's choice."""

from playwright.sync_api import expect

from tenfold import locale
from tests.support.browser import call, press, visit

#: Gives up each word of a Peasouper daily.
GIVE_UP = """async id => {
    const { call } = await import('./net/api.js');
    let frame = await call('show', { id });
    while (frame.status !== 'over') {
        const move = frame.legal.includes('pass') ? 'pass' : 'next';
        frame = await call('move', { id, move, version: frame.version });
    }
}"""


def test_words_follow_the_interface_until_a_language_is_chosen(open_page, tmp_path, monkeypatch):
    # An empty catalogue makes the interface German, in English words.
    (tmp_path / "de.po").touch()
    monkeypatch.setattr(locale, "FOLDER", tmp_path)
    monkeypatch.setattr(locale, "language", lambda code: None if code == "en" else locale.Language(code))

    def serve(page):
        page.route("**/locale/index.json", lambda route: route.fulfill(body=locale.index()))
        page.route("**/locale/de.json", lambda route: route.fulfill(body=locale.Language("de").for_browser()))

    def begin(button):
        press(page, button)
        page.wait_for_url("**/#/game/*")
        return call(page, "show", id=page.url.rpartition("/")[2])

    page = open_page("daily", before=serve, locale="de-DE")
    picker = page.get_by_label("Language of the words")
    daily = begin("Play")
    assert daily["view"]["language"] == "de"
    visit(page, "new/eureka")
    page.evaluate(GIVE_UP, daily["id"])
    picker.select_option(label="Français")
    assert begin("Start")["view"]["language"] == "fr"

    visit(page, "daily")
    expect(picker).to_have_value("Français")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    picker.select_option(label="Deutsch")
    expect(page.get_by_role("button", name="Share result")).to_be_visible()
    expect(picker).to_be_focused()
    picker.select_option(label="English")
    assert begin("Play")["view"]["language"] is None
