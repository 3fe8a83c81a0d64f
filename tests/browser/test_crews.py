"""A crew, from its first flag to its standings."""

import re

from playwright.sync_api import expect

from tests.support.browser import (
    DESKTOP,
    allow_errors,
    allow_outage,
    call,
    check_accessible,
    check_text_size,
    choose,
    game_id,
    play_a_turn,
    press,
    settled,
    short_trip,
    visit,
)
from tests.support.server import Server


def part(page, name):
    return page.get_by_role("region", name=name, exact=True)


def shown_link(page):
    link = page.locator("dialog[open]").last.get_by_label("Link", exact=True).input_value()
    while page.locator("dialog[open]").count():
        page.keyboard.press("Escape")
    return link.partition("#/")[2]


def form(open_page, url=None):
    """Ann's crew, which Bo and Cat join by its link. Returns its id and their pages."""
    ann = open_page(url=url)
    ann.get_by_role("link", name="Form Crews").click()
    ann.get_by_label("The crew’s name").fill("The <b>Herons</b>")
    ann.get_by_label("Your name").fill("Ann")
    choose(ann, "Emblem", "Duck")
    press(ann, "Raise the flag")
    press(ann, "Invite")
    expect(ann.get_by_label("Link", exact=True)).to_be_visible()
    link, pages = shown_link(ann), [ann]
    for name, options in ("Bo", {}), ("Cat", {"size": DESKTOP}):
        pages.append(page := open_page(link, url=url, **options))
        expect(page.get_by_role("heading", name="The <b>Herons</b>")).to_be_visible()
        page.get_by_label("Your name").fill(name)
        press(page, "Come aboard")
        expect(part(page, "Members")).to_contain_text(name)
    return link.split("/")[1], *pages


def finish(table, pages):
    """Off screen, and without scoring: each turn draws and discards, or uses a die and passes."""
    script = """async id => {
        const { call } = await import('./net/api.js');
        for (let frame = await call('show', { id }); ; ) {
            let { move } = frame.choices.find(({ kind }) => !/guess|clue|deliver/.test(kind)) ?? {};
            if (!move) return frame.status;
            const tried = JSON.stringify([frame.view.tiles, frame.view.missed]).toLowerCase();
            if (move === 'hail') move += ` ${[...'qzxjvkwfybghmpdc'].find(each => !tried.includes(each))}`;
            frame = await call('move', { id, move, version: frame.version });
        }
    }"""
    assert any(page.evaluate(script, table) == "over" for page in pages * 50)


def shorten_games(page):
    """The page's one tap starts a game of one turn or one word, which in Towpath its maker wins."""
    options = {"towpath": short_trip(head_start=[15, 0, 0])["options"], "peasouper": {"match": 1}}

    def with_options(route):
        asked = route.request.post_data_json
        route.continue_(post_data={**asked, "options": options[asked["game"]]})

    page.route("**/api/crews/*/games", with_options)


def test_three_people_form_a_crew_play_both_games_and_lose_nothing(open_page, tmp_path):
    with Server(tmp_path) as server:
        crew, ann, bo, cat = form(open_page, server.url)
        everyone = ann, bo, cat
        for page in everyone:
            allow_outage(page)
            shorten_games(page)

        # Cat's one tap seats all three, who find the game on the crew's page and on Home.
        press(cat, "Towpath")
        towpath = game_id(cat)
        part(ann, "Going on").get_by_role("link").click()
        visit(bo, "")
        bo.locator(f"a[href='#/game/{towpath}']").first.click()
        assert game_id(ann) == game_id(bo) == towpath
        press(ann, "Deal")
        expect(bo.get_by_role("group", name="Your hand").get_by_role("button")).not_to_have_count(0)

        # After a restart, whoever is to move takes their turn at the table.
        server.restart()
        mover = next(page for page in everyone if call(page, "show", id=towpath)["legal"])
        settled(mover)
        mover.locator("[data-place=stock]").click()
        expect(mover.locator(".ct-board")).to_have_attribute("data-stage", "play")
        settled(mover)
        mover.get_by_role("group", name="Your hand").get_by_role("button").last.click()
        mover.locator("[data-place='wharf 0']").click()
        expect(mover.locator(".ct-board")).to_have_attribute("data-stage", "wait")
        finish(towpath, everyone)
        expect(ann.get_by_role("heading", name="Cat wins")).to_be_visible()
        for page in everyone:
            press(page, "Standings")

        press(bo, "Peasouper")
        finish(game_id(bo), everyone)
        press(bo, "Standings")
        for page in everyone:
            lanes = part(page, "This season").get_by_role("listitem")
            expect(lanes).to_have_text(
                [re.compile(r"1CatWon \d of 22 points"), *[re.compile("of 20 points")] * 2]
            )
        expect(part(cat, "Head to head")).to_contain_text("v Ann: ahead 1 time, behind 0 times")
        for page in ann, cat:
            check_accessible(page)
            check_text_size(page)

        # Cat's browser is cleared, and her phrase brings back her crew, her standings and her games.
        press(cat, "Get a recovery phrase")
        words = cat.get_by_role("dialog").get_by_role("listitem")
        expect(words).to_have_count(8)
        phrase, games = " ".join(words.all_inner_texts()), call(cat, "games")
        cat.context.clear_cookies()
        cat.evaluate("localStorage.clear()")
        cat.goto("about:blank")
        cat.goto(f"{server.url}/#/profile/open")
        assert call(cat, "crews") == {"crews": []}
        cat.get_by_role("textbox").fill(phrase)
        press(cat, "Find my profile")
        press(cat, "Open it here")
        expect(cat.locator(".toast")).to_contain_text("Welcome back")
        visit(cat, "")
        cat.get_by_role("link", name="Open The <b>Herons</b>").click()
        expect(part(cat, "This season").locator("[aria-current=true]")).to_contain_text("2 points")
        assert (cat.url.endswith(crew), call(cat, "games")) == (True, games)
        for page in everyone:
            page.close()


def test_a_member_watches_hears_reactions_and_is_removed_and_let_back_in(open_page):
    crew, ann, bo, cat = form(open_page)
    part(ann, "New game").get_by_label("Cat").uncheck()
    press(ann, "Towpath")
    table = game_id(ann)
    cat.get_by_role("link", name=re.compile("^Watch")).click()
    expect(cat.locator("#announcer")).to_contain_text("You are watching")
    for page in ann, bo:
        play_a_turn(page, table)
    expect(cat.locator(".game")).to_have_attribute(
        "data-version", str(call(ann, "show", id=table)["version"])
    )
    assert cat.locator(".ct-hand [data-card]").count() == 0 < cat.locator(".ct-hand .ct-held").count()
    check_accessible(cat, ["day"])

    press(ann, "Reactions")
    press(ann, "Quack!")
    expect(cat.locator("#announcer")).to_contain_text("Ann: Quack!")
    press(cat, "Reactions")
    cat.get_by_role("switch").check()
    press(cat, "Close")
    version = call(bo, "react", id=table, say="phew")["version"]
    expect(cat.locator(".game")).to_have_attribute("data-version", str(version))
    assert cat.locator(".react-bubble[data-from='1']").count() == 0

    visit(ann, f"crew/{crew}")
    press(ann, "Change Cat")
    press(ann, "Remove")
    press(ann, "Remove")
    expect(part(ann, "Lately")).to_contain_text("removed")
    call(bo, "react", id=table, say="oops")
    expect(cat.get_by_role("heading", name="This table has closed")).to_be_visible()

    press(ann, "Change Bo")
    check_accessible(ann, ["night"])
    press(ann, "Let back in")
    press(ann, "Make the link")
    expect(ann.get_by_label("Link", exact=True)).to_be_visible()
    allow_errors(bo, "status of 403")
    new_phone = open_page(shown_link(ann))
    press(new_phone, "Come back aboard")
    part(new_phone, "Going on").get_by_role("link").click()
    expect(new_phone.get_by_role("group", name="Your hand").get_by_role("button")).not_to_have_count(0)
