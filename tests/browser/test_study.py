"""Studying a list in the page, and handing it on."""

import os
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, LANDSCAPE, call, check_accessible, choose, press, settled, visit
from tests.support.signboard import HIDDEN, box, deal, lay_out, make, moved, note, stage, tiles

SPANISH = {"dog": "el perro", "tree": "el árbol"}
#: A device with one voice of its own, and a better one that would send the words away.
VOICES = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const voices = [{ lang: 'es-ES', localService: false }, { lang: 'es-MX', localService: true }];
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, lang }) => said.push([text, lang]);
"""


def keep(page, name, words, **spelling):
    entries = [{"text": text, "clue": clue} for clue, text in words.items()]
    return call(page, "save_list", name=name, entries=entries, **spelling)["id"]


def answer(page, text):
    """With no pointer: the focus is wherever the table left it."""
    page.keyboard.type(text)
    moved(page, lambda: page.keyboard.press("Enter"))


def test_a_sitting_by_keyboard_and_its_missed_word_on_the_next_day(open_page):
    page = open_page(size=DESKTOP, before=lambda page: page.add_init_script(VOICES))
    page.get_by_role("region", name="Study").get_by_role("link", name="Add a list").click()
    page.get_by_label("Paste or type your words").fill("el perro - dog\nel árbol - tree")
    press(page, "Save and use")
    expect(page.get_by_label("Dictation")).to_be_disabled()
    page.get_by_label("Language of the words").select_option(label="Spanish")
    expect(page.get_by_label("Dictation")).to_be_enabled()
    page.get_by_role("switch", name="Accents must be typed").check()
    press(page, "Start")
    asked = []
    while stage(page) != "over":
        asked.append(clue := page.locator(".pea-clue").text_content())
        assert (tiles(page), len(page.evaluate("said"))) == ("?????", len(asked) - 1)
        if asked.count(clue) == 1 and clue == "tree":
            answer(page, "arbol")
            expect(note(page)).to_have_text("Nearly! Check the accents.")
        answer(page, SPANISH[clue])
        assert page.evaluate("said.at(-1)") == [SPANISH[clue], "es-MX"]
        if stage(page) == "next":
            answer(page, "")
    assert sorted(asked) == ["dog", "tree", "tree"]
    expect(page.get_by_role("heading", name="You knew 1 of 2")).to_be_visible()

    page.clock.set_fixed_time(datetime.now() + timedelta(days=1))
    visit(page, "")
    expect(page.get_by_text("1 word due")).to_be_visible()
    expect(page.get_by_role("region", name="Peasouper")).to_contain_text("1 to review")
    press(page, "Review Study")
    expect(page.locator(".pea-clue")).to_have_text("tree")


def test_a_dictation_is_answered_with_tiles(open_page):
    page = open_page(before=lambda page: page.add_init_script(VOICES))
    visit(page, f"study/{keep(page, 'Pets', {'dog': 'el perro'}, language='es')}")
    choose(page, "Ask me for", "Dictation")
    page.get_by_role("switch", name="Letter tiles").check()
    press(page, "Start")
    settled(page)
    press(page, "Hear it")
    assert page.evaluate("said") == [["el perro", "es-MX"]] * 2
    for letter in "peo":
        page.locator(".study-bank [aria-pressed=false]", has_text=letter).first.click()
    press(page, "Take back a letter")
    for letter in "rro":
        page.locator(".study-bank [aria-pressed=false]", has_text=letter).last.click()
    expect(box(page)).to_have_value("perro")
    check_accessible(page, looks=["day"])
    lay_out(page, LANDSCAPE, "normal")
    assert page.evaluate(HIDDEN, [".pea-tile, .pea-slot, .study-bank > *", 0, LANDSCAPE["height"]]) == []
    make(page, "Call")
    expect(note(page)).to_have_text("+3Yes: el perro.")


def test_with_no_voice_a_spelling_is_looked_at_first_and_a_long_clue_shows_that_it_goes_on(phone):
    deal(phone, ["because"], mode="study")
    expect(note(phone)).to_have_text("Look, then spell it: because")
    box(phone).fill("b")
    expect(note(phone)).not_to_contain_text("because")

    deal(
        phone, None, entries=[{"text": "delta", "clue": "land where a river meets the sea, " * 5 + "the end"}]
    )
    more = phone.get_by_role("button", name="More of the clue")
    expect(more).to_be_hidden()
    moved(phone, phone.get_by_role("button", name="Clue").click)
    more.click()
    assert phone.locator(".pea-clue").evaluate("clue => clue.scrollTop") > 0


def test_a_list_travels_whole_in_a_link(phone, open_page):
    entries = [
        {"text": "colour", "category": "<b>Art", "also": ["color"]},
        {"text": "水", "category": None, "clue": "water"},
    ]
    visit(phone, f"study/{call(phone, 'save_list', name='Mixed', entries=entries, accents=True)['id']}")
    press(phone, "Share")
    route = phone.get_by_label("Link", exact=True).input_value().partition("#/")[2]

    pupil = open_page(route[:-9])
    expect(pupil.get_by_text("This link is damaged")).to_be_visible()
    keep(pupil, "mixed", SPANISH)
    visit(pupil, route)
    press(pupil, "Keep both")
    expect(pupil.get_by_role("heading", name="Mixed (2)")).to_be_visible()
    kept = call(pupil, "show_list", id=pupil.url.rpartition("/")[2])
    assert (kept["entries"], kept["accents"]) == (entries, True)
    visit(pupil, route)
    expect(pupil.get_by_role("heading", name="Mixed (2)")).to_be_visible()

    visit(phone, f"study/{keep(phone, 'Long', {os.urandom(9).hex(): f'w{n}' for n in range(200)})}")
    press(phone, "Share")
    expect(phone.get_by_text("too long for a QR code")).to_be_visible()
