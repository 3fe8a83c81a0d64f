"""The card games' review, from the table and from Home, and the ways on from it."""

import re

from playwright.sync_api import expect

from tests.support.browser import (
    call,
    check_accessible,
    check_text_size,
    game_id,
    play_a_turn,
    press,
    settled,
    short_trip,
    visit,
)

#: Draws every turn, and throws away the first card that it holds.
CARELESS = """async ([setup, hands]) => {
    const { call } = await import('./net/api.js');
    const { id } = await call('create', { setup });
    let frame = await call('show', { id });
    while (frame.status !== 'over' && !(frame.view.result && frame.view.round >= hands)) {
        frame = await call('move', { id, move: frame.legal[0], version: frame.version });
    }
    return id;
}"""


def play_carelessly(page, hands, **options):
    options = {"seed": 3, "hands": 2, "dusk": 6, **options}
    return page.evaluate(
        CARELESS, [{"game": "towpath", "seats": ["human", "easy"], "options": options}, hands]
    )


def figures(cells):
    return [int(text.replace("−", "-").rstrip("%")) for text in cells.all_inner_texts()]


def test_a_hand_is_reviewed_and_a_turn_tried_again_while_the_game_waits(phone):
    id = play_carelessly(phone, 1, orders=[["load 5", "set 3 + set 3", "chain 3 + chain 3"]])
    visit(phone, f"game/{id}")
    phone.get_by_role("link", name="Review", exact=True).click()
    first = phone.locator(".rv-moment").first
    expect(first).to_contain_text(re.compile("load of 5.*2 sets of 3.*2 chains of 3"))
    check_text_size(phone)
    check_accessible(phone)

    moment = call(phone, "review", id=id, round=1)["lessons"][0]
    first.get_by_role("button", name="Try that turn again").click()
    tried = call(phone, "show", id=game_id(phone))
    settled(phone)
    expect(phone.locator(".ct-caption")).to_contain_text("Practice")
    expect(phone.get_by_text(moment["lesson"]["better"]["text"]).first).to_be_visible()
    assert (tried["view"]["hand"], tried["view"]["covered"]) == (
        moment["view"]["hand"],
        moment["view"]["covered"],
    )
    while not play_a_turn(phone, tried["id"])["view"]["result"]:
        pass
    press(phone, "End practice")
    phone.get_by_role("link", name="Back to the game").click()
    expect(phone.get_by_role("button", name="Next hand")).to_be_visible()


def test_the_sums_add_up_and_each_picture_is_its_captions_moment(desktop):
    id = play_carelessly(desktop, 2)
    desktop.reload()
    desktop.get_by_role("link", name=re.compile("^Review Towpath")).click()
    ledger = desktop.locator(".rv-ledger")
    expect(ledger).to_be_visible()
    first, second = (figures(row.locator("td")) for row in ledger.locator("tbody tr").all())
    assert (sum(first[:-1]), sum(second[:-1])) == (first[-1], second[-1])
    assert 55 < first[0] < 90, "The rival is easy."
    assert second[0] == first[-1]
    assert not re.search(r"\b(points?|equity|odds|log)\b", desktop.locator("main").inner_text())

    lessons = call(desktop, "review", id=id)["lessons"]
    assert lessons
    for moment, panel in zip(lessons, desktop.locator(".rv-moment").all(), strict=False):
        view, lesson = moment["view"], moment["lesson"]
        expect(panel).to_contain_text(f"Hand {view['round']}, turn {view['turns'][0] + 1}")
        expect(panel).to_contain_text(lesson["played"]["text"])
        drawn = "all => all.map(each => each.dataset.card ?? null)"
        assert sorted(panel.locator(".rv-hand li").evaluate_all(drawn)) == sorted(view["hand"])
        assert panel.locator("[data-wharf]").evaluate_all(drawn) == view["wharves"]
        for way, other in ("played", "better"), ("better", "played"):
            marked = panel.locator(f".rv-hand li:has([data-way={way}])").evaluate_all(drawn)
            assert marked == [card for card in lesson[way]["cards"] if card not in lesson[other]["cards"]]
    check_text_size(desktop)


def test_statistics_rate_finished_games_by_themselves(phone):
    for _ in range(2):
        play_a_turn(phone, call(phone, "create", setup=short_trip())["id"])
    visit(phone, "statistics")
    skill = phone.get_by_role("group", name="Skill")
    expect(skill).to_contain_text(re.compile(r"of your turns well in your last 2 games: \d of 2"))
    expect(skill.get_by_role("figure")).to_be_visible()


def test_ten_locks_is_reviewed_tried_again_and_counted(phone):
    setup = {"game": "phase10", "seats": ["human", "normal"], "options": {"hands": 2}}
    id = phone.evaluate(CARELESS, [setup, 2])
    visit(phone, f"review/{id}")
    first, moment = phone.locator(".rv-moment").first, call(phone, "review", id=id)["lessons"][0]
    expect(first).to_contain_text(moment["lesson"]["better"]["text"])
    drawn = first.locator(".rv-hand li").evaluate_all("all => all.map(each => each.dataset.card)")
    assert sorted(drawn) == sorted(moment["view"]["hand"])
    expect(phone.locator("main")).not_to_contain_text("set of 3 and set of 3")
    assert not re.search("wharf|mile|order|deliver", phone.locator("main").text_content(), re.IGNORECASE)
    check_text_size(phone)
    check_accessible(phone, ["day"])

    first.get_by_role("button", name="Try that turn again").click()
    assert call(phone, "show", id=game_id(phone))["view"]["hand"] == moment["view"]["hand"]
    expect(phone.get_by_text(moment["lesson"]["better"]["text"]).first).to_be_visible()
    press(phone, "End practice")
    expect(first).to_be_visible()

    visit(phone, "statistics")
    panel = phone.get_by_role("region", name="Ten Locks")
    expect(panel).to_contain_text(
        re.compile(r"of your turns well in your last game.*Phases made1 · 2 sets of 3")
    )


def test_ten_locks_daily_deal_has_one_try_and_then_compares_and_shares(open_page):
    page = open_page("daily-deal/phase10", permissions=["clipboard-read", "clipboard-write"])
    expect(page.get_by_role("list", name="The phases").get_by_role("listitem")).to_have_count(3)
    press(page, "Play")
    id = game_id(page)
    page.evaluate(CARELESS.replace("await call('create', { setup })", "setup"), [{"id": id}, 3])
    page.reload()
    press(page, "Kingfisher’s result")
    expect(page.get_by_role("main")).to_contain_text(
        re.compile(r"You lost\. \d+ points.*Kingfisher (won|lost|tied)")
    )
    press(page, "Share")
    expect(page.get_by_text("Your result is copied").first).to_be_visible()
    assert "Ten Locks daily" in page.evaluate("navigator.clipboard.readText()")
    visit(page, "daily-deal")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
