"""Players' own word lists, from the paste box to the table."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    DESKTOP,
    allow_errors,
    call,
    check_accessible,
    check_text_size,
    game_id,
    press,
    visit,
)
from tests.support.workbooks import workbook


@pytest.fixture
def page(open_page):
    return open_page("lists")


def box(page):
    return page.get_by_label("Paste or type your words")


def labels(page):
    return page.locator(".list-label")


def words(page):
    return page.get_by_label("Word", exact=True)


def upload(page, name, data):
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a file")
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def save(page):
    press(page, "Save")
    expect(page.locator(".list-shelf")).to_be_visible()
    return {
        each["name"]: [
            "/".join(filter(None, e.values())) for e in call(page, "show_list", id=each["id"])["entries"]
        ]
        for each in call(page, "lists")["lists"]
    }


def edit(page, *texts):
    """Open a saved list called Mine."""
    kept = call(page, "save_list", name="Mine", entries=[{"text": text} for text in texts])
    visit(page, f"lists/{kept['id']}")


def test_a_pasted_list_is_previewed_as_text_and_played(page):
    box(page).fill("1. <b>hi</b>\n2. =1+1\n3. because\n4. Because\n5. far too long to fit on any signboard")
    expect(labels(page)).to_have_text(["<b>hi</b>", "=1+1", "because"])
    expect(page.locator(".list-skipped li")).to_contain_text(["duplicate", "too long"])
    page.reload()
    press(page, "Play Peasouper")
    assert call(page, "show", id=game_id(page))["game"] == "peasouper"
    assert call(page, "lists")["lists"][0]["size"] == 3


def test_a_guess_is_undone_with_one_tap(page):
    box(page).fill("cat\tdog\nhen\tcow")
    expect(labels(page)).to_have_text(["cat dog", "hen cow"])
    check_accessible(page)
    check_text_size(page)
    press(page, "No, these are all words")
    expect(labels(page)).to_have_text(["cat", "dog", "hen", "cow"])
    press(page, "Undo my choices")
    expect(labels(page)).to_have_count(2)


def test_columns_headings_and_encoding_are_chosen(page):
    upload(page, "Czech.csv", "a;b;c\ncat;kočka;doma\ntea;čaj;doma\nmoon;měsíc;venku".encode("cp1250"))
    page.get_by_label("Headings").select_option(label="Row 1: a, b, c")
    expect(page.locator(".list-table th")).to_have_text(["a", "b", "c"])
    page.get_by_label("Column 2").select_option("Word")
    expect(labels(page)).to_have_text(["kočka cat", "čaj tea", "měsíc moon"])
    page.get_by_label("Column 3").select_option("Category")
    expect(page.locator(".list-group")).to_have_text(["doma", "venku"])
    page.get_by_label("Encoding").select_option(label="koèka, èaj, mìsíc (Western European)")
    expect(labels(page).first).to_have_text("koèka cat")
    page.get_by_label("Encoding").select_option(label="kočka, čaj, měsíc (Central European)")
    assert save(page) == {"Czech": ["kočka/doma/cat", "čaj/doma/tea", "měsíc/venku/moon"]}


def test_a_misreading_is_one_step_from_right(page):
    box(page).fill("ox, yak - cattle\nhen, duck - fowl")
    expect(labels(page)).to_have_text(["ox, yak cattle", "hen, duck fowl"])
    page.get_by_text("Split it another way").click()
    check_accessible(page)
    page.get_by_role("group", name="Other readings").get_by_role("button").first.click()
    expect(labels(page)).to_have_text(["ox yak - cattle", "hen duck - fowl"])
    press(page, "Undo my choices")
    box(page).fill("grey/gray x like ash\nkeel x spine")
    expect(labels(page).last).to_have_text("keel x spine")
    page.get_by_label("Between a word and its clue").select_option("Something else…")
    page.keyboard.type(" x \n")
    expect(labels(page)).to_have_text(["grey / gray like ash", "keel spine"])
    press(page, "Edit word by word")
    page.get_by_label("Other answers").last.fill("kiel, keal")
    page.get_by_label("Language of the words").select_option("German")
    page.get_by_label("Accents must be typed").check()
    press(page, "Save")
    expect(page.locator(".list-shelf")).to_be_visible()
    kept = call(page, "show_list", id=call(page, "lists")["lists"][0]["id"])
    assert [entry["also"] for entry in kept["entries"]] == [["gray"], ["kiel", "keal"]]
    assert (kept["language"], kept["accents"]) == ("de", True)


def test_an_old_draft_keeps_what_another_device_saved_since(page):
    def save_elsewhere(*texts):
        [kept] = call(page, "lists")["lists"]
        call(page, "save_list", id=kept["id"], name="Mine", entries=[{"text": text} for text in texts])

    edit(page, "otter", "vole", "mink")
    words(page).first.fill("heron")
    save_elsewhere("otter", "vole", "swan")
    page.reload()
    expect(page.get_by_text("with the changes that were saved since")).to_be_visible()
    expect(words(page).last).to_have_value("swan")
    save_elsewhere("otter", "vole", "swan", "coot")
    assert save(page) == {"Mine": ["heron", "vole", "swan", "coot"]}


def test_a_pasted_clue_replaces_the_old_one(page):
    box(page).fill("lock: a dore\nweir: a dam")
    press(page, "Edit word by word")
    box(page).fill("Lock: a chamber")
    assert list(save(page).values()) == [["lock/a chamber", "weir/a dam"]]


def test_a_word_edited_into_its_twin_is_not_merged(page):
    edit(page, "ice cream", "sorbet")
    words(page).last.fill("Ice-cream")
    words(page).last.blur()
    expect(page.locator(".list-entries")).to_contain_text("“Ice-cream” is in the list twice")
    press(page, "Save")
    expect(page.locator(".page-action")).to_contain_text("twice")
    words(page).last.fill("ice")
    assert save(page) == {"Mine": ["ice cream", "ice"]}


def test_a_saved_list_is_edited_as_entries(page):
    edit(page, "DNA", "cell", "ready, set, go", "nucleus")
    words(page).nth(1).press("Enter")
    page.keyboard.type("Week 1:")
    press(page, "Remove nucleus")
    page.get_by_label("Clues and categories").check()
    page.get_by_label("Clue", exact=True).first.fill("A double helix")
    check_accessible(page)
    box(page).fill("RNA\nCell")
    assert save(page) == {"Mine": ["DNA/A double helix", "cell", "Week 1:", "ready, set, go", "RNA"]}
    check_accessible(page)


def test_unsaved_edits_survive_back_and_a_reload_until_discarded(page):
    edit(page, "otter")
    words(page).fill("heron")
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".list-shelf")).to_contain_text("Unsaved edits")
    page.reload()
    page.get_by_role("link", name="Edit Mine").click()
    expect(words(page)).to_have_value("heron")
    press(page, "Discard them")
    expect(words(page)).to_have_value("otter")


def test_save_works_once_the_network_returns_and_makes_one_list(page):
    allow_errors(page, "ERR_")
    expect(box(page)).to_be_visible()
    page.route("**/api/lists/read*", lambda route: route.abort())
    box(page).fill("otter")
    press(page, "Save")
    expect(page.locator(".page-action")).to_contain_text("can’t be reached")
    page.unroute("**/api/lists/read*")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/api/lists", lose_the_answer, times=1)
    with page.expect_event("requestfailed"):
        press(page, "Save")
    expect(page.locator(".page-action")).to_contain_text("can’t be reached")
    assert list(save(page).values()) == [["otter"]]


def test_set_up_gets_a_new_list_and_home_follows_it(open_page):
    page = open_page("new/peasouper", DESKTOP)
    press(page, "Share this device")
    page.get_by_role("link", name="Add a list").click()
    box(page).fill("otter\nheron")
    page.get_by_label("Name of the list").fill("<i>Bank</i>")
    press(page, "Save and use")
    expect(page.locator("option:checked", has_text="<i>Bank</i> (2)")).to_have_count(1)
    expect(page.get_by_role("button", name="Remove player 2")).to_be_visible()
    press(page, "Start")
    game_id(page)

    [kept] = call(page, "lists")["lists"]
    call(page, "save_list", id=kept["id"], name="River", entries=[{"text": "vole"}])
    visit(page, "")
    expect(page.get_by_text("“River”")).to_be_visible()
    press(page, "Play Peasouper")
    assert call(page, "show", id=game_id(page))["game"] == "peasouper"

    visit(page, f"lists/{kept['id']}")
    press(page, "Delete list")
    press(page, "Delete")
    expect(page.get_by_role("heading", name="New word list")).to_be_visible()
    visit(page, "")
    press(page, "Play Peasouper")
    game_id(page)


def test_files_are_chosen_or_dropped(page):
    upload(page, "Week 3.xlsx", workbook([("Category", "Word"), ("Drinks", "café au lait")]))
    expect(page.locator(".list-labels li")).to_have_text(["Drinks", "café au lait"])
    save(page)
    page.get_by_role("link", name="New list").click()
    files = page.evaluate_handle("""() => {
        const files = new DataTransfer();
        files.items.add(new File(['cat\\r\\ndog'], 'Week 3.txt'));
        return files;
    }""")
    box(page).dispatch_event("drop", {"dataTransfer": files})
    press(page, "Edit word by word")
    words(page).last.fill("dingo")
    assert save(page) == {"Week 3": ["café au lait/Drinks"], "Week 3 2": ["cat", "dingo"]}


def test_a_list_that_cannot_be_used_says_why(page):
    allow_errors(page, "status of 422")
    press(page, "Play Peasouper")
    expect(page.get_by_role("alert")).to_contain_text("Paste some words")
    upload(page, "empty.txt", b"\n\n")
    expect(page.locator(".list-preview")).to_contain_text("The list is empty")
    upload(page, "film.txt", b"x" * 6 * 2**20)
    expect(page.locator(".list-preview")).to_contain_text("the limit is 5 MB")


def test_the_longest_list_draws_only_its_start_and_can_be_searched(page):
    box(page).evaluate("""box => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', Array.from({length: 50000}, (_, n) => `word${n}`).join('\\n'));
        box.dispatchEvent(new ClipboardEvent('paste', {clipboardData, cancelable: true}));
    }""")
    expect(page.get_by_role("heading", name="50,000 words")).to_be_visible()
    expect(labels(page)).to_have_count(60)
    press(page, "Edit word by word")
    expect(words(page)).to_have_count(25)
    page.get_by_label("Find a word").fill("D49999")
    words(page).fill("last")
    [entries] = save(page).values()
    assert (len(entries), entries[-1]) == (50_000, "last")


def test_a_list_leads_to_a_challenge(page):
    box(page).fill("otter\nheron")
    page.get_by_label("Name of the list").fill("Bank")
    save(page)
    page.get_by_role("link", name="Challenge others to Bank").click()
    expect(page.locator("option:checked", has_text="Bank")).to_have_count(1)
    expect(page.get_by_text("made-up name")).to_be_visible()
    page.get_by_role("button", name="Make the challenge").click()
    expect(page.get_by_text("With no class list")).to_be_visible()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("eureka.draft", "otter"),
        (
            "lists.drafts",
            {"new": {"id": "a" * 20, "name": "", "entries": [], "text": "otter", "choices": {}}},
        ),
    ],
)
def test_drafts_stored_in_format_1_are_opened(open_page, name, value):
    script = f"localStorage['tenfold.{name}'] = {json.dumps(json.dumps({'version': 1, 'value': value}))}"
    page = open_page("lists", before=lambda page: page.add_init_script(script))
    expect(labels(page)).to_have_text(["otter"])
