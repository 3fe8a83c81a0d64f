"""The real catalogues in place: German fits, two languages share a table, and the first page stays light."""

import re
from functools import cache

import pytest

from scripts import messages
from tenfold import locale
from tests.support import table
from tests.support.browser import settled
from tests.support.tour import ANN, BO, SCENES, Reader, tour

FIRST_PAGE_BYTES = 220_000
SENT = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .reduce((sum, file) => sum + file.transferSize, 0)"""


@cache
def catalogue(code):
    return messages.read(locale.FOLDER / f"{code}.po")


def words_in(texts):
    whole = " ".join(text if isinstance(text, str) else " ".join(text) for text in texts)
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"\{.*?\}|http\S+", " ", whole.lower())))


def vocabulary(code):
    if code == "en":
        return words_in(each.id for each in catalogue("de"))
    return words_in(each.string for each in catalogue(code) if each.id)


@pytest.mark.parametrize("scene", SCENES)
def test_german_fits_a_small_phone_with_the_largest_text(open_page, scene):
    readers = tour(scene, open_page, catalogue("de"))
    assert {fault: place for each in readers for fault, place in each.misfits.items()} == {}


def test_each_kind_of_misfit_is_noticed(open_page):
    reader = Reader(open_page, catalogue("de"))
    reader.go("nowhere")
    reader.page.evaluate("""() => [
        "width: 3em; overflow: hidden", "width: 3em; overflow-wrap: anywhere", "height: 0", "",
    ].map((cssText) => {
        const line = document.body.appendChild(document.createElement("p"));
        line.textContent = "Schleusenwärter";
        line.style.cssText = cssText;
    })""")
    reader.look()
    assert [each.partition(":")[0] for each in reader.misfits] == ["clipped", "broken", "overlapping"]


def test_two_players_finish_ten_locks_each_in_their_own_language(open_page):
    ann, bo = Reader(open_page, catalogue("es")), Reader(open_page, catalogue("de"))
    setup = {"game": "phase10", "seats": ["human", "human"], "names": [ANN, None]}
    made = ann.call("create", setup={**setup, "options": {"phase_list": ["parity 8"]}})
    ann.go(f"game/{made['id']}")
    bo.go(f"join/{made['code']}")
    bo.submit(BO)
    ann.press("Start")
    settled(ann.page)
    table.play_to_end(ann.page, bo.page)

    logs = []
    for each, own, other in (ann, "es", "de"), (bo, "de", "es"):
        each.key("g")
        logs.append(each.page.locator(".ct-log li").all_inner_texts())
        each.go(f"review/{made['id']}")
        each.page.locator(".rv-ledger").wait_for()
        read = words_in(each.read)
        assert read & (vocabulary(other) | vocabulary("en")) - vocabulary(own) == set()
        assert len(read & vocabulary(own) - vocabulary(other)) > 100
    assert len(logs[0]) == len(logs[1]) > 3
    assert not set(logs[0]) & set(logs[1])


@pytest.mark.parametrize("code", locale.codes())
def test_the_first_page_is_light(open_page, code):
    page = open_page(locale=code)
    page.wait_for_load_state("networkidle")
    assert page.locator("html").get_attribute("lang") == code
    assert 50_000 < page.evaluate(SENT) < FIRST_PAGE_BYTES
