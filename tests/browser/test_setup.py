"""The card games' new-game screens."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from tests.support.browser import (
    DESKTOP,
    allow_errors,
    call,
    check_accessible,
    check_text_size,
    choose,
    game_id,
    press,
    visit,
)


def started(page):
    press(page, "Start")
    return call(page, "show", id=game_id(page))


def unfold(page, title):
    page.locator("summary", has_text=title).click()


def more(page, label):
    page.get_by_role("group", name=label, exact=True).get_by_role("button", name="More").click()


def rival(page, name):
    page.get_by_role("list", name="Rivals").get_by_text(name, exact=True).click()


def offered(page, label):
    return page.get_by_label(label).locator("option")


def phases(page):
    return page.get_by_role("list", name="Phases").get_by_role("listitem")


def record_options(page, frame):
    return json.loads(call(page, "export", id=frame["id"])["record"])["options"]


def orders(page, weight):
    return page.get_by_role("list", name=f"{weight} orders").get_by_role("listitem")


def test_rivals_strengths_and_people_reach_the_game_and_become_the_one_tap(open_page):
    page = open_page("new/towpath")
    rival(page, "Otter")
    press(page, "Start")
    expect(page.get_by_role("alert")).to_contain_text("Choose a rival")
    rival(page, "Fox")
    page.get_by_label("Fox’s strength").select_option("Hard")
    press(page, "Share this device")
    page.get_by_label("Player 3’s name").fill("Gran")
    choose(page, "How far?", "10 miles")
    frame = started(page)
    seats = [(seat["kind"], seat["name"]) for seat in frame["seats"]]
    assert (seats, frame["view"]["goal"]) == ([("human", "Player 1"), ("hard", "Fox"), ("local", "Gran")], 10)

    visit(page, "")
    expect(page.get_by_text("10 miles · With Fox (hard) and a friend")).to_be_visible()
    press(page, "Play Towpath")
    assert call(page, "show", id=game_id(page))["seats"] == frame["seats"]


def test_house_rules_outlast_leaving_and_a_reset_can_be_undone(open_page):
    page = open_page("new/towpath", size=DESKTOP)
    rival(page, "Heron")
    unfold(page, "House rules")
    for label in ("Wharves", "Ducks", "Turns before dusk", "Most hands"):
        more(page, label)
    page.get_by_role("combobox", name="Heron", exact=True).select_option("1 mile")
    for label in ("First come", "Round the bend", "Open hands"):
        page.get_by_label(label).check()
    choose(page, "Prized goods", "Honey")
    # Heron's head start moves up a seat with Heron.
    rival(page, "Otter")
    visit(page, "")
    page.reload()
    visit(page, "new/towpath")
    unfold(page, "House rules")
    press(page, "Standard rules")
    expect(page.get_by_label("Open hands")).not_to_be_checked()
    unfold(page, "Orders")
    check_accessible(page)
    press(page, "Undo")
    expect(page.get_by_label("Open hands")).to_be_checked()
    rules = started(page)["view"]["rules"]
    numbers = {
        "players": 2,
        "goal": 20,
        "wharves": 4,
        "ducks": 7,
        "dusk": 13,
        "hands": 21,
        "head_start": [0, 1],
    }
    assert rules == {**numbers, "prized": "H", "first_claim": True, "wrap": True, "open_hands": True}


def test_own_orders_are_written_checked_and_shared_by_link(open_page):
    page = open_page("new/towpath", size=DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    unfold(page, "Orders")
    press(page, "Add a light order")
    page.get_by_label("Size of group 1").select_option("of 6")
    # Two cards are left, which is too few for a run or a chain.
    expect(offered(page, "Kind of group 2")).to_contain_text(["Nothing more", "Set", "Load"])
    expect(offered(page, "Kind of group 2")).to_have_count(3)
    page.get_by_label("Size of group 1").select_option("of 2")
    page.get_by_label("Kind of group 2").select_option("Run: numbers in a row")
    expect(offered(page, "Size of group 2")).to_have_text(["of 3", "of 4", "of 5", "of 6"])
    press(page, "Hang it on the board")
    for left in range(7, 1, -1):
        expect(orders(page, "Light")).to_have_count(left)
        # By key: the same spot clicked twice in a moment is taken for a double tap.
        orders(page, "Light").first.get_by_role("button").press("Enter")
    expect(orders(page, "Light")).to_have_count(1)
    unfold(page, "House rules")
    press(page, "Share rules")
    expect(page.locator(".toast")).to_be_visible()

    friend = open_page(page.evaluate("navigator.clipboard.readText()").partition("#/")[2])
    expect(friend.get_by_text("the rules from your link")).to_be_visible()
    frame = started(friend)
    expect(friend.locator(".game[data-version='1']")).to_be_visible()
    assert call(friend, "show", id=frame["id"])["view"]["orders"][0] == "set 2 + run 3"


def test_a_link_cannot_choose_the_deal_or_overwrite_edits_for_good(open_page):
    page = open_page("new/towpath")
    allow_errors(page, "status of 422")
    choose(page, "How far?", "30 miles")
    for rules, why in (('{"goal": 1', "cut short"), ('{"wharves": 40}', "number of wharves")):
        visit(page, f"new/towpath?rules={quote(rules)}")
        expect(page.get_by_role("alert")).to_contain_text(why)
    visit(page, f"new/towpath?rules={quote(json.dumps({'goal': 10, 'seed': 1}))}")
    expect(page.get_by_label("10 miles")).to_be_checked()
    press(page, "Undo")
    expect(page.get_by_label("30 miles")).to_be_checked()
    visit(page, f"new/towpath?rules={quote(json.dumps({'goal': 10, 'seed': 1}))}")
    expect(page.get_by_label("10 miles")).to_be_checked()
    assert started(page)["counted"]


def test_start_is_in_view_on_a_phone_on_its_side(landscape):
    visit(landscape, "new/towpath")
    expect(landscape.get_by_role("button", name="Start")).to_be_in_viewport(ratio=1)


def test_most_hands_follows_the_miles_until_it_is_changed_and_is_then_kept(open_page):
    page = open_page("new/towpath")
    unfold(page, "House rules")
    hands = page.get_by_role("group", name="Most hands")
    choose(page, "How far?", "10 miles")
    expect(hands.locator("output")).to_have_text("10")
    for name in ("More", "Fewer"):
        hands.get_by_role("button", name=name).click()
    choose(page, "How far?", "30 miles")
    expect(hands.locator("output")).to_have_text("10")
    assert started(page)["view"]["rules"]["hands"] == 10


def test_u1_quick_its_phases_and_the_players_take_three_taps(open_page):
    page = open_page("new/phase10")
    expect(page.get_by_label("Discard to go out")).to_be_hidden()
    for group, label in (("Game", "Quick"), ("How many phases?", "4"), ("Players", "4")):
        choice = page.get_by_role("group", name=group, exact=True).get_by_label(label, exact=True)
        expect(choice).to_be_in_viewport(ratio=1)
        choice.tap()
    check_accessible(page)
    check_text_size(page)
    frame = started(page)
    assert record_options(page, frame) == {"players": 4, "phases": 4}
    assert len({seat["rival"] for seat in frame["seats"]}) == 4

    visit(page, "")
    board = page.get_by_role("region", name="Ten Locks", exact=True)
    expect(board).to_contain_text("4 phases · With 3 rivals")
    expect(board).not_to_contain_text("House rules")
    visit(page, "new/phase10")
    press(page, "Share this device")
    choose(page, "Players", "2")
    choose(page, "Game", "Classic")
    expect(page.locator("summary", has_text="The phases")).to_contain_text("10 phases")
    assert [seat["kind"] for seat in started(page)["seats"]] == ["human", "local"]


def test_every_house_rule_of_ten_locks_reaches_the_game_and_the_quick_start_says_so(open_page):
    page = open_page("new/phase10", size=DESKTOP)
    unfold(page, "House rules")
    choose(page, "Game", "Quick")
    choose(page, "How many phases?", "1")
    expect(page.get_by_label("Even phases only")).to_be_disabled()
    choose(page, "How many phases?", "6")
    start = page.get_by_role("combobox", name="Heron", exact=True)
    start.select_option("Phase 3")
    for label in ("Discard to go out", "Even phases only", "Phases in any order", "A fixed number"):
        page.get_by_label(label).check()
    expect(page.get_by_role("group", name="How many phases?").get_by_label("1")).to_be_disabled()
    expect(start.locator("option")).to_have_text(["Phase 2", "Phase 4", "Phase 6"])
    start.select_option("Phase 4")
    more(page, "Hands")
    choose(page, "Skips", "Next player")
    check_accessible(page, looks=["day"])
    switches = dict.fromkeys(("must_discard", "even_only", "any_order"), True)
    expected = {"players": 2, "phases": 6, "start": [2, 4], "hands": 11, "skips": "next", **switches}
    assert record_options(page, started(page)) == expected

    visit(page, "")
    expect(page.get_by_role("region", name="Ten Locks", exact=True)).to_contain_text("House rules")
    press(page, "Play Ten Locks")
    assert record_options(page, {"id": game_id(page)}) == expected


def test_own_phases_are_drawn_at_random_edited_kept_and_shared(open_page):
    page = open_page("new/phase10", size=DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    choose(page, "Game", "Quick")
    choose(page, "Game", "Your own")
    expect(page.get_by_role("button", name="Edit phase")).to_have_count(3)
    standard = phases(page).all_text_contents()
    press(page, "Draw at random")
    expect(phases(page)).not_to_have_text(standard)
    press(page, "Undo")
    expect(phases(page)).to_have_text(standard)

    press(page, "Edit phase 1")
    page.get_by_label("Kind of group 2").select_option("Even or odd")
    expect(offered(page, "Size of group 2").last).to_have_text("of 8")
    page.get_by_label("Size of group 2").select_option("of 8")
    expect(page.get_by_label("Kind of group 3")).to_have_count(0)
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Add a phase")
    press(page, "Add it")
    expect(phases(page)).to_have_count(4)
    press(page, "Remove phase 2")
    expect(phases(page)).to_have_count(3)
    press(page, "Move phase 3 up")
    expect(page.get_by_text("Phase 3 is now phase 2.")).to_be_visible()
    check_accessible(page, looks=["day"])
    choose(page, "Game", "Classic")
    expect(phases(page)).to_have_count(10)
    choose(page, "Game", "Your own")
    expect(phases(page)).to_have_count(3)
    unfold(page, "House rules")
    # A phase of eleven cards leaves none to discard.
    expect(page.get_by_label("Discard to go out")).to_be_disabled()
    press(page, "Share rules")
    expect(page.locator(".toast")).to_be_visible()

    friend = open_page(page.evaluate("navigator.clipboard.readText()").partition("#/")[2])
    expect(friend.get_by_text("the rules from your link")).to_be_visible()
    options = record_options(friend, started(friend))
    assert options["phase_list"] == ["set 3 + parity 8", "set 3", "set 4 + run 4"]
