import json

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, allow_errors, call, check_accessible, choose, game_id, press, visit


def started(page):
    """The seats and options of the game that the page has just started."""
    game = game_id(page)
    seats = [seat["kind"] for seat in call(page, "show", id=game)["seats"]]
    return seats, json.loads(call(page, "export", id=game)["record"])["options"]


def phases(page):
    return page.get_by_role("list", name="Phases").get_by_role("listitem")


def test_u1_quick_with_a_number_of_phases_and_players_becomes_the_one_tap_game(open_page):
    page = open_page("new/phase10")
    choose(page, "Game", "Quick")
    press(page, "Fewer")
    choose(page, "Players", "4")
    page.get_by_label("Player 4", exact=True).select_option("Hard computer")
    press(page, "Start")
    wanted = (["human", "normal", "normal", "hard"], {"players": 4, "phases": 2})
    assert started(page) == wanted

    visit(page, "")
    expect(page.get_by_text("Quick, 2 phases · 3 computers")).to_be_visible()
    press(page, "Play Phase 10")
    assert started(page) == wanted


def test_house_rules_reach_the_game_are_remembered_and_reset(open_page):
    page = open_page("new/phase10", size=DESKTOP)
    choose(page, "Players", "6")
    page.get_by_text("House rules").click()
    choose(page, "Skips", "Next player")
    switches = ("Discard to go out", "Even phases only", "Phases in any order", "Fixed number of hands")
    for switch in switches:
        page.get_by_label(switch).check()
    press(page, "More")
    expect(phases(page)).to_have_count(5)
    check_accessible(page)
    press(page, "Start")
    rules = {"skips": "next", "must_discard": True, "even_only": True, "any_order": True, "hands": 11}
    assert started(page)[1] == {"players": 6, "phases": 10, **rules}

    visit(page, "new/phase10")
    page.reload()
    page.get_by_text("House rules").click()
    for switch in switches:
        expect(page.get_by_label(switch)).to_be_checked()
    press(page, "Use the handheld’s rules")
    press(page, "Start")
    assert started(page)[1] == {"players": 6, "phases": 10}


def test_own_phases_are_edited_and_an_impossible_one_is_refused(open_page):
    page = open_page("new/phase10?list=set3-run4,color7")
    allow_errors(page, "status of 422")
    press(page, "Edit")
    page.get_by_label("Size of phase 1, group 2").select_option("of 9")
    press(page, "Save")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Phase 1 can't be made")
    check_accessible(page)

    press(page, "Remove phase 1, group 1")
    press(page, "Add a phase")
    page.get_by_label("Kind of phase 3, group 1").select_option("Even or odd")
    press(page, "Move phase 3 up")
    press(page, "Save")
    expect(phases(page)).to_have_text(["1Run of 9", "27 even or odd", "37 of one colour"])
    press(page, "Start")
    assert started(page)[1]["phase_list"] == ["run 9", "parity 7", "color 7"]


def test_a_random_list_travels_by_link_with_its_rules(open_page):
    page = open_page("new/phase10", size=DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_text("House rules").click()
    choose(page, "Skips", "Again")
    page.get_by_label("Fixed number of hands").check()
    expect(phases(page)).to_have_count(10)
    standard = phases(page).all_text_contents()
    choose(page, "Game", "Your own")
    # The whole list is compared, since a random one may well begin as the standard one does.
    expect(phases(page)).not_to_have_text(standard)
    expect(phases(page)).to_have_count(10)
    press(page, "Share")
    expect(page.locator(".toast")).to_contain_text("copied")
    link = page.evaluate("navigator.clipboard.readText()")
    press(page, "Start")

    friend = open_page(link.partition("#/")[2])
    press(friend, "Start")
    options = started(friend)[1]
    assert options == started(page)[1]
    assert (len(options["phase_list"]), options["skips"], options["hands"]) == (10, "again", 10)


def test_a_link_cannot_choose_the_deal_and_a_broken_one_says_why(open_page):
    page = open_page("new/phase10?list=run7&seed=1&decks=x")
    press(page, "Start")
    assert json.loads(call(page, "export", id=game_id(page))["record"])["seed"] != "1"

    allow_errors(page, "status of 422")
    visit(page, "new/phase10?list=run40")
    expect(page.locator(".toast")).to_contain_text("needs 40 cards")
    expect(page.get_by_label("Classic")).to_be_checked()
