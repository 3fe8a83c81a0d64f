"""Players' own word lists, from the paste box to the table."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.support.board import guess, letters, mode, press, says
from tests.support.browser import allow_errors, call, visit


@pytest.fixture
def page(open_page):
    return open_page("lists")


def box(page):
    return page.get_by_label("Paste or type your words")


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def upload(page, name, data):
    with page.expect_file_chooser() as chooser:
        click(page, "Choose a file")
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def kept(page):
    return {
        each["name"]: call(page, "show_list", id=each["id"])["entries"]
        for each in call(page, "lists")["lists"]
    }


def test_a_pasted_list_is_previewed_and_played_once_through(page):
    box(page).fill("1. <b>hi</b>\n2. =1+1\n3. because\n4. Because\n5. far too long for the ten windows")
    expect(page.locator(".eu-entry")).to_have_text(["<b>hi</b>", "=1+1", "because"])
    expect(page.locator(".eu-skipped li")).to_contain_text(["duplicate", "too long"])
    page.reload()
    click(page, "Play")

    dealt = set()
    for word in range(3):
        if word:
            press(page, "Next word")
        page.get_by_role("button", name="Guess aloud").click()
        press(page, "Show the answer")
        dealt.add(letters(page).strip("."))
        press(page, "Yes")
    assert dealt == {"<B>HI</B>", "=1+1", "BECAUSE"}
    expect(says(page)).to_contain_text("3 of 3 words solved")
    click(page, "Words")
    expect(page.locator(".eu-words")).to_contain_text("<b>hi</b>")
    assert page.locator("b").count() == 0


def test_a_list_is_renamed_edited_chosen_and_deleted(page):
    box(page).fill("Animals:\ntiger")
    page.get_by_label("Name of the list").fill("<i>Zoo</i>")
    click(page, "Save")
    page.get_by_role("link", name="Edit <i>Zoo</i>").click()
    expect(box(page)).to_have_value("Animals:\ntiger")
    box(page).fill("Animals:\nzebra")
    page.get_by_label("Name of the list").fill("Safari")
    click(page, "Save")
    expect(page.locator(".eu-shelf strong")).to_have_text(["Safari"])

    visit(page, "new/eureka")
    page.get_by_label("Words", exact=True).select_option(label="Safari (1)")
    click(page, "Start")
    expect(page.locator(".eu-sign")).to_contain_text("Animals")
    game = page.url

    visit(page, "lists")
    page.get_by_role("link", name="Edit Safari").click()
    click(page, "Delete list")
    click(page, "Delete")
    expect(page.get_by_role("heading", name="New word list")).to_be_visible()
    expect(box(page)).to_have_value("")
    assert kept(page) == {}
    page.goto(game)
    guess(page, "zebra")
    assert mode(page) == "next"
    expect(says(page)).to_contain_text("Eureka!")


def test_editing_keeps_entries_that_plain_lines_would_garble(page):
    entries = [{"text": text, "category": "Odd, very"} for text in ("ready, set, go", 'say "hi"', "a, b")]
    saved = call(page, "save_list", name="Odd", entries=entries)
    visit(page, f"lists/{saved['id']}")
    expect(page.locator(".eu-entry")).to_have_count(3)
    box(page).fill(box(page).input_value() + "\n")
    click(page, "Save")
    expect(page.locator(".eu-shelf")).to_be_visible()
    assert kept(page) == {"Odd": entries}


def test_files_are_chosen_or_dropped(page):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in [("Category", "Word"), ("Drinks", "café au lait")]:
        book.active.append(row)
    book.save(data)
    upload(page, "Week 3.xlsx", data.getvalue())
    expect(page.locator(".eu-entries li")).to_have_text(["Drinks", "café au lait"])
    click(page, "Save")

    page.get_by_role("link", name="New list").click()
    expect(box(page)).to_be_visible()
    files = page.evaluate_handle("""() => {
        const files = new DataTransfer();
        files.items.add(new File(['cat\\r\\ndog'], 'Week 3.txt'));
        return files;
    }""")
    box(page).dispatch_event("drop", {"dataTransfer": files})
    expect(page.locator(".eu-entry")).to_have_text(["cat", "dog"])
    click(page, "Edit")
    expect(box(page)).to_have_value("cat\ndog")
    click(page, "Save")
    expect(page.locator(".eu-shelf strong")).to_have_text(["Week 3", "Week 3 2"])


def test_a_list_that_cannot_be_used_says_why(page):
    allow_errors(page, "status of 422")
    click(page, "Play")
    expect(page.get_by_role("alert")).to_contain_text("Paste some words")
    upload(page, "empty.txt", b"\n\n")
    expect(page.locator(".eu-preview")).to_contain_text("The list is empty")
    upload(page, "film.txt", b"x" * (5 * 2**20 + 1))
    expect(page.locator(".eu-preview")).to_contain_text("the limit is 5 MB")


def test_a_paste_of_the_longest_list_draws_only_its_start(page):
    box(page).evaluate("""box => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', Array.from({length: 50000}, (_, n) => `word${n}`).join('\\n'));
        box.dispatchEvent(new ClipboardEvent('paste', {clipboardData, cancelable: true}));
    }""")
    expect(page.get_by_role("heading", name="50,000 words")).to_be_visible()
    assert page.locator(".eu-entry").count() == 60
    page.get_by_role("button", name="Show more").click()
    assert page.locator(".eu-entry").count() == 360
    click(page, "Play")
    assert mode(page) == "play"
