"""A class over three days: a teacher, a pupil with a phone, and two who share a computer."""

import csv
import io
import re
from datetime import date, datetime, timedelta

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, allow_errors, call, check_accessible, press, settled, visit
from tests.support.signboard import call_word, tiles

#: Of different lengths, so that a pupil who knows the list can tell which is on the sign.
WORDS = {3: "owl", 5: "heron"}
MONDAY = datetime.now().replace(hour=10) + timedelta(days=7 - datetime.now().weekday())


def type_code(page, code):
    visit(page, "join")
    page.get_by_label("Code").fill(code.lower())
    page.keyboard.press("Enter")


def become(page, name, code):
    type_code(page, code)
    press(page, "That’s me")
    expect(page.locator(".class-work")).to_be_visible()
    expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()


def practise(page, due, misses=()):
    """Start from Home. The sitting is played through the page's own transport, which is quicker."""
    visit(page, "")
    work = page.get_by_role("region", name="Year 4").first
    expect(work).to_contain_text(due)
    work.get_by_role("button", name="Practise: Birds").click()
    settled(page)
    table = page.url.rpartition("/")[2]
    visit(page, "join")
    frame = call(page, "show", id=table)
    while frame["status"] != "over":
        word = WORDS[len(frame["view"]["tiles"])]
        move = "next" if frame["view"]["stage"] == "next" else "pass" if word in misses else f"guess {word}"
        frame = call(page, "move", id=table, move=move, version=frame["version"])


def marks(teacher, route):
    visit(teacher, "join")
    visit(teacher, route)
    rows = teacher.locator(".class-grid tbody tr")
    expect(rows).to_have_count(4)
    return rows.evaluate_all(
        "rows => rows.map(row => [...row.querySelectorAll('[data-grade]')].map(cell => cell.dataset.grade))"
    )


def test_three_pupils_study_a_list_over_three_days(open_page):
    teacher = open_page(size=DESKTOP)
    teacher.get_by_role("link", name="Teach Classes").click()
    teacher.get_by_label("Name of the class").fill("Year 4")
    teacher.get_by_label("Pupils").fill("1. Ada\n2. Shah, Dev\n3. <Cleo>\n4. Eli")
    press(teacher, "Make the class")
    teacher.get_by_role("link", name="Set a list").click()
    teacher.get_by_role("link", name="Add a list").click()
    teacher.get_by_label("Paste or type your words").fill("•\towl – a night bird\n•\theron – a grey wader")
    expect(teacher.locator(".list-label")).to_contain_text(["owl", "heron"])
    press(teacher, "Save and use")
    teacher.get_by_label("Title").fill("Birds")
    teacher.get_by_label("Due date").fill(f"{MONDAY + timedelta(days=2):%Y-%m-%d}")
    press(teacher, "Set it")
    expect(teacher.get_by_text("0 of 4 have started")).to_be_visible()
    route = teacher.url.partition("#/")[2]
    teacher.get_by_role("link", name="Print slips").click()
    expect(teacher.locator(".class-slip-name")).to_have_text(["Ada", "Dev Shah", "<Cleo>", "Eli"])
    ada, dev, cleo, _ = teacher.locator(".class-code").all_inner_texts()

    phone = open_page(f"slip/{ada.replace(' ', '')}")
    press(phone, "That’s me")
    expect(phone.get_by_role("heading", name="Ada")).to_be_visible()
    computer = open_page(size=DESKTOP)
    allow_errors(computer, "status of 404")
    type_code(computer, "BBBB BBBB")
    expect(computer.get_by_role("alert")).to_contain_text("No pupil has that code")

    def turn_to(day):
        for page in (phone, computer):
            page.clock.set_fixed_time(MONDAY + timedelta(days=day))

    turn_to(0)
    practise(phone, "Due Wed", misses=["heron"])
    become(computer, "Dev Shah", dev)
    practise(computer, "Due Wed", misses=["owl", "heron"])
    assert marks(teacher, route) == [["known", "missed"], ["missed", "missed"], *[["none", "none"]] * 2]

    turn_to(1)
    # Study brings the missed word back, and the teacher sees that sitting too.
    visit(phone, "")
    expect(phone.get_by_role("region", name="Year 4").first).to_contain_text("You know 1 of 2")
    due = call(phone, "start_study", today=f"{date.today() + timedelta(days=1)}")
    visit(phone, f"game/{due['id']}")
    call_word(phone, "heron")
    press(phone, "Results")
    expect(phone.locator(".class-work")).to_contain_text("You know 2 of 2")
    become(computer, "<Cleo>", cleo)
    assert call(computer, "games")["games"] == []
    practise(computer, "2 words", misses=["owl"])

    turn_to(2)
    become(computer, "Dev Shah", dev)
    assert len(call(computer, "games")["games"]) == 1
    practise(computer, "Due today", misses=["heron"])
    assert marks(teacher, route) == [
        ["known", "known"],
        ["known", "missed"],
        ["missed", "known"],
        ["none", "none"],
    ]
    check_accessible(teacher, ["night"])
    with teacher.expect_download() as saved:
        press(teacher, "Download CSV")
    rows = list(csv.reader(io.StringIO(saved.value.path().read_text(encoding="utf-8-sig"))))
    assert rows[2:4] == [["Dev Shah", "1", "known", "missed"], ["'<Cleo>", "1", "missed", "known"]]

    # A test starts with the pupil's code, and someone who is in the middle of one is told when it closes.
    class_id, words = route.partition("/")[2], call(teacher, "lists")["lists"][0]["id"]
    test = call(teacher, "set_list", id=class_id, list=words, test=True, title="Friday")["id"]
    visit(phone, "")
    press(phone, "Start: Friday")
    phone.get_by_label("Your code").fill(ada)
    press(phone, "Start the test")
    settled(phone)
    call_word(phone, WORDS[len(tiles(phone))])
    call(teacher, "close_challenge", id=test)
    phone.reload()
    expect(phone.get_by_role("dialog")).to_contain_text("This challenge has closed")
    visit(teacher, f"c/{test}")
    expect(teacher.get_by_role("list", name="Entries")).to_have_text(re.compile("Ada.*Unfinished.*3 points"))
