"""The card table fits each screen when it is at its fullest, and axe finds nothing serious on it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import SIZES, change_settings, check_accessible
from tests.support.table import card, press, prompt, set_out, stacked, step, take_turn, tap

NAMES = ["Maximilian Montgomer", "Maximilian Moore", "W" * 19 + "1", "W" * 19 + "2", "李小龙", "Zoë"]
#: The three that are promised, a tall phone, and a laptop's short window.
SCREENS = {**SIZES, "tall": {"width": 390, "height": 844}, "laptop": {"width": 1280, "height": 600}}

#: What is wrong with the layout, in words.
FAULTS = """() => {
    const faults = [];
    // Speech comes and goes, and has a test of its own.
    for (const remark of document.querySelectorAll(".ct-remark")) remark.replaceChildren();
    const root = document.querySelector(".ct-panel") ?? document.querySelector(".game");
    const all = (query) => [...root.querySelectorAll(query)].filter(
        (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest(".visually-hidden"));
    const name = (each) => each.ariaLabel || each.textContent || each.className;
    for (const control of all("button, a")) {
        const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
        const there = document.elementFromPoint(left + width / 2, top + height / 2);
        if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) {
            faults.push(`${name(control)} is off the screen`);
        } else if (!control.contains(there)) faults.push(`${name(control)} is under ${name(there)}`);
        if (Math.min(width, height) < 24) faults.push(`${name(control)} is ${width} by ${height}`);
    }
    for (const each of all(":not(svg, svg *)")) {
        const written = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
        const size = parseFloat(getComputedStyle(each).fontSize);
        if (written && size < 14) faults.push(`${name(each)} is written in ${size} px`);
    }
    const boxes = ".ct-prompt, .ct-order-head, .ct-order, .ct-crate-label, .ct-hull, .ct-tools, .ct-name";
    for (const each of all(boxes)) {
        const spill = Math.max(each.scrollWidth - each.clientWidth, each.scrollHeight - each.clientHeight);
        if (spill > 3) faults.push(`${name(each)} spills by ${spill} px`);
    }
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page scrolls");
    return faults;
}"""


def check_fit(page):
    faults = []
    for text in ("largest", "normal"):
        change_settings(page, text=text)
        for name, size in SCREENS.items():
            page.set_viewport_size(size)
            faults += [f"{name}, {text} text: {fault}" for fault in page.evaluate(FAULTS)]
    assert not faults, "\n".join(faults)


def fullest(page, **options):
    """Six players, five wharves, four decks with cargo, and nine cards that make an order."""
    piles = {
        1: (1, "F8 H8 P8 T8/A3 D H5"),
        2: (2, "T1 T2 T3 T4 T5 T6 T7 D T9 T10"),
        3: (0, "H2 H4 H6 H9 H10"),
        5: (1, "F10 A10 P10 F10/F7 P8 P9 A10"),
    }
    set_out(
        page,
        *("A2 A5 A7 F7 H7 P4 T10 D", "F1 F9", "H3", "T6 T1 H1", "P2 P3 P6 P7 A1 A4 A6 F2", "F2 F3"),
        wharves="P1 H9 T3, T2, F6 P5, A8, F5",
        stock="A9",
        piles=piles,
        setup={"names": NAMES},
        prized="H",
        head_start=[10, 19, 0, 3, 14, 19],
        **options,
    )
    tap(page, "stock")


def test_six_players_and_nine_cards_fit_every_screen_at_every_text_size(phone):
    fullest(phone)
    card(phone, "P4").click()
    check_fit(phone)
    press(phone, "Hint")
    expect(prompt(phone)).to_have_attribute("data-tone", "advice")
    check_fit(phone)
    phone.keyboard.press("l")
    expect(phone.locator(".ct-box").first).to_be_visible()
    check_fit(phone)


def test_names_that_are_cut_still_tell_the_players_apart(phone):
    fullest(phone)
    kept = phone.locator('.ct-hull [data-part="1"]')
    assert sorted(kept.all_inner_texts()) == ["1", "2", "Mon", "Moo"]
    assert kept.evaluate_all("all => all.every(each => each.scrollWidth <= each.offsetWidth + 1)")


@pytest.mark.parametrize(("hands", "panel"), [(1, "over"), (2, "hand")])
def test_the_result_of_six_players_fits_and_is_accessible(phone, hands, panel):
    fullest(phone, hands=hands, dusk=1)
    take_turn(phone)
    expect(phone.locator(f"[data-panel={panel}]")).to_be_visible()
    check_fit(phone)
    check_accessible(phone)


def test_the_table_and_its_sheets_are_accessible_in_every_look(desktop):
    fullest(desktop)
    check_accessible(desktop)
    tap(desktop, "order 0")
    check_accessible(desktop)
    for key in ("g", "w", "?"):
        desktop.keyboard.press(key)
        expect(desktop.get_by_role("dialog")).to_be_visible()
        check_accessible(desktop, looks=["day"])
        press(desktop, "Close")


def test_with_four_players_speech_boats_and_captions_keep_clear_of_one_another(phone):
    phone.clock.install()
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 60"))
    set_out(phone, "A2 A5 A7 F7 H7 P4 T10 D", "F1 F9", "H3 T6", "P2 P3")
    expect(phone.locator(".ct-remark:not(:empty)")).to_be_visible()
    expect(phone.locator('[data-place="order 1"] .ct-group-name:visible')).to_have_text(
        ["set of 4", "run of 3"]
    )
    overlaps = """([these, those]) => [...document.querySelectorAll(these)].flatMap((one) =>
        [...document.querySelectorAll(those)].filter((other) => other !== one).map((other) => {
            const [a, b] = [one, other].map((each) => each.getBoundingClientRect());
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            return across > 0 && down > 0 ? down / b.height : 0;
        }))"""
    for size in SCREENS["phone"], SCREENS["tall"]:
        phone.set_viewport_size(size)
        assert (
            max(phone.evaluate(overlaps, [".ct-remark:not(:empty)", ".ct-hull :is(.ct-name, .ct-plate)"]))
            == 0
        )
        # A chimney may reach the next lane.
        assert max(phone.evaluate(overlaps, [".ct-course .ct-boat"] * 2)) < 0.2


def test_a_rival_does_not_speak_over_the_phase_that_it_has_just_laid(phone):
    phone.clock.install()
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 60"))
    hands = "R1 G2 B3 Y4 R6 G8 B10 Y10 R11 B12", "R5 B5 G5 Y9 B9 G9 R2 B7 Y12 G11"
    stacked(phone, *hands, up="G12", stock="R3 G1", seats=["human", "normal"])
    tap(phone, "stock")
    tap(phone, "wharf 0", "B12")
    phone.set_viewport_size(SCREENS["tall"])
    pile = phone.locator(".ct-pile").first.bounding_box()
    assert phone.locator(".ct-remark:not(:empty)").bounding_box()["y"] >= pile["y"] + pile["height"]


def test_every_group_of_an_order_has_a_whole_caption_that_is_clear_of_its_cards(phone):
    orders = [["set 2 + chain 3 + load 2", "set 4 + run 3", "chain 5"]]
    set_out(phone, "A2 A5 A7 F7 H7 P4 T10 D", orders=orders)
    captions = phone.locator(".ct-smalls ~ :visible")
    expect(captions).to_have_text(["set", "chain", "load of 2", "set of 4", "run of 3", "chain of 5"])
    clear = """all => all.every((each) => each.scrollWidth <= each.clientWidth
        && each.getBoundingClientRect().top
        >= each.parentNode.querySelector(".ct-small").getBoundingClientRect().bottom + 2)"""
    for name, size in SCREENS.items():
        phone.set_viewport_size(size)
        assert (captions.count(), captions.evaluate_all(clear)) == (6, True), name


def test_ten_locks_at_its_fullest_fits_every_screen_and_is_accessible(phone):
    """Four players, twenty locks, and a phase of four groups."""
    stacked(
        phone,
        "R1 R2 R3 B2 B4 G7 G9 Y5 B5 S",
        up="Y12",
        stock="R11",
        seats=["human", "easy", "easy", "easy"],
        setup={"names": NAMES[:4]},
        phase_list=["color_run 3 + parity 2 + color 2 + set 2", *["run 4"] * 19],
        start=[1, 1, 12, 20],
    )
    tap(phone, "stock")
    check_fit(phone)
    check_accessible(phone)
    tap(phone, "order 0")
    check_fit(phone)
    phone.keyboard.press("Escape")
    assert step(phone) == "deliver"
    check_fit(phone)
