"""Whole hands and games of Phase 10: dealing, counting up, winning, sharing a device and learning."""

import hashlib
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, call, change_settings, settled, start_game, visit
from tests.support.phase10 import dealt
from tests.support.table import (
    by_keyboard,
    by_pointer,
    card,
    frame,
    hand,
    open_position,
    play_to_end,
    press,
    prompt,
    step,
    take_turn,
    tap,
    target,
)

#: One discard from going out, against 5 + 5 + 10 + 15 + 25 and six more fives.
NEARLY_OUT = ("R1 B1 G1 Y1 R1 R2 B2 G2 Y2 R2", "R3 B4 G10 S W R5 R6 R7 R8 R9")
LAY_ALL = "draw, lay R1 B1 G1 Y1 R1 / R2 B2 G2 Y2 R2"


def watch(page, script):
    """Collect each different value that a script gives as the page changes. Returns a way to read them."""
    page.evaluate(
        f"""() => {{
            window.seen = [];
            new MutationObserver(() => {{
                const value = {script};
                if (value && value !== seen.at(-1)) seen.push(value);
            }}).observe(document.body, {{subtree: true, childList: true, attributes: true}});
        }}"""
    )
    return lambda: page.evaluate("seen")


@pytest.mark.parametrize(
    ("size", "by"), [(PHONE, by_pointer), (DESKTOP, by_keyboard)], ids=["pointer", "keys"]
)
def test_a_quick_game_is_played_to_the_end_with_a_reload_in_mid_turn(open_page, size, by):
    page = open_page(size=size)
    start_game(page, "phase10", ["human", "normal"], {"phases": 2, "seed": 3})
    assert [step(page, by), step(page, by) in ("draw", "take")] == ["deal", True]
    held = hand(page)
    page.reload()
    settled(page)
    assert hand(page) == held
    assert len(held) == 11
    while step(page, by):
        assert by is by_pointer or page.evaluate("document.activeElement.closest('.p10') !== null")
    play_to_end(page)
    assert frame(page)["view"]["round"] >= 2
    expect(page.get_by_role("button", name="New game")).to_be_focused()


def test_u2_u3_the_turn_pulses_and_each_players_standing_is_in_view(phone):
    moves = f"{LAY_ALL}, discard G9, deal, pass"
    open_position(phone, dealt(*NEARLY_OUT, stock="G9", moves=moves), names=["Ann", "<b>Bo</b>"])
    change_settings(phone, speed="normal")
    mine, theirs = (phone.get_by_role("region", name=name) for name in ("Ann", "<b>Bo</b>"))
    for words in ("Phase 2", "Set of 3", "Run of 4", "1 hand won"):
        expect(mine).to_contain_text(words)
    for words in ("<b>Bo</b>", "Phase 1", "10 cards", "0 hands won", "85 pts"):
        expect(theirs).to_contain_text(words)
    pulsing = (
        "seat => seat.getAnimations({subtree: true}).some(each => each.effect.pseudoElement === '::before')"
    )
    assert (mine.evaluate(pulsing), theirs.evaluate(pulsing)) == (True, False)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_an_opponents_cards_fly_unless_motion_is_reduced(open_page, motion):
    page = open_page(settings={"speed": "fast"}, reduced_motion=motion)
    open_position(page, dealt("Y1 Y2", "R7 B7 G7 R8 B8 G8 R3 R4 R5 B6", stock="G9", moves="draw"))
    flown = watch(page, "document.querySelector('.p10-flights').getAnimations({subtree: true}).length")
    told = page.locator("#announcer")
    tap(page, "discard", "Y1")
    expect(told).to_contain_text("laid down: set of")
    assert flown() == [] if motion == "reduce" else max(flown()) >= 6
    expect(page.locator(".p10-awaited, .p10-flyer")).to_have_count(0)


def test_u8_scores_are_counted_one_player_at_a_time_from_the_seat_after_a_winning_first_player(open_page):
    page = open_page(settings={"speed": "fast"})
    game = open_position(page, dealt(*NEARLY_OUT, "", stock="G9", moves=LAY_ALL))
    counted = watch(page, "document.querySelector('.p10-lines [aria-current]')?.dataset.seat")
    tap(page, "discard", "G9")
    page.wait_for_function("() => seen.length === 3")
    assert counted() == ["1", "2", "0"]
    expect(page.locator('.p10-lines [data-seat="1"] .p10-total')).to_contain_text("85")
    expect(page.get_by_role("link", name="Review")).to_have_attribute("href", f"#/review/{game}/1")
    press(page, "Scores")
    expect(page.get_by_role("row", name="Review hand 1")).to_contain_text("Out made phase 185 missed phase 1")


def test_u8_deal_cuts_the_count_short(open_page):
    page = open_page(settings={"speed": "fast"})
    open_position(page, dealt(*NEARLY_OUT, stock="G9", moves=LAY_ALL))
    # The page itself presses Deal, which a slow machine could not otherwise be sure to do in mid-count.
    watch(page, "document.querySelector('[data-uncounted]') && document.activeElement.click()")
    tap(page, "discard", "G9")
    expect(page.get_by_role("heading", name="Hand 2")).to_be_visible()
    expect(page.locator(".p10-panel")).to_have_count(0)


def test_a_result_that_comes_under_a_sheet_gets_the_focus_afterwards(open_page):
    page = open_page(settings={"speed": "fast"})
    open_position(page, dealt(*NEARLY_OUT, stock="G9", moves=LAY_ALL))
    pause = "(document.querySelector('[aria-label=Pause]').click(), true)"
    watch(page, f"!seen.length && !document.querySelector('.p10-held') && {pause}")
    tap(page, "discard", "G9")
    press(page, "Resume")
    expect(page.get_by_role("button", name="Deal")).to_be_focused()


def test_the_pause_sheet_lists_no_names_while_all_are_on_one_phase(phone):
    start_game(phone, "phase10", ["human", "easy", "easy"])
    press(phone, "Pause")
    expect(phone.get_by_text("Phase 1 · everyone")).to_be_visible()


def test_u9_the_pause_sheet_steps_through_the_phases_and_shows_the_scores(phone):
    open_position(phone, dealt(*NEARLY_OUT, stock="G9", moves=f"{LAY_ALL}, discard G9, deal, pass"))
    press(phone, "Pause")
    paused = phone.get_by_role("dialog", name="Paused")
    expect(paused).to_contain_text("Set of 3 + run of 4")
    for button, words in [
        ("Previous", "2 sets of 3"),
        ("Previous", "Set of 5 + set of 3"),
        ("Next", "Phase 1"),
    ]:
        press(phone, f"{button} phase")
        expect(paused).to_contain_text(words)
    expect(paused.get_by_role("row").last.get_by_role("cell")).to_have_text(["1", "0", "85"])


def test_u11_the_winner_is_shown_with_the_seed_and_a_rematch(phone):
    game = open_position(phone, dealt(*NEARLY_OUT, stock="G9", moves=LAY_ALL, phases=1, seed="plum"))
    tap(phone, "discard", "G9")
    expect(phone.get_by_role("heading", name="You win!")).to_be_visible()
    phone.reload()
    expect(phone.get_by_role("button", name="New game")).to_be_focused()
    phone.locator(".proof").click()
    expect(phone.locator(".hash")).to_have_text([hashlib.sha256(b"plum").hexdigest(), "plum"])
    press(phone, "Close")
    expect(phone.get_by_role("link", name="Review")).to_have_attribute("href", f"#/review/{game}")
    press(phone, "Rematch")
    press(phone, "Deal")
    assert len(hand(phone)) == 10


def test_a_shared_device_shows_a_hand_only_when_its_owner_asks(open_page):
    page = open_page(settings={"speed": "fast"})
    start_game(page, "phase10", ["human", "local"], names=["Ann", "Bo"])
    faces = "[...document.querySelectorAll('.p10-hand [data-card]')].map(each => each.dataset.id).join()"
    shown = watch(page, faces)
    press(page, "Deal")
    first, second = ("Bo", "Ann") if frame(page)["seat"] else ("Ann", "Bo")
    for name in (first, second):
        expect(page.get_by_role("heading", name=f"Pass to {name}")).to_be_visible()
        assert shown() == []
        expect(page.locator(".p10-hand [data-suit]:not([data-suit=back], .shape)")).to_have_count(0)
        press(page, f"I’m {name}: show my cards")
        assert sorted(hand(page)) == sorted(frame(page)["view"]["hand"])
        tap(page, "stock")
        spare = next(code for code in hand(page) if code != "S")
        card(page, spare).click()
        page.evaluate("() => { window.before = seen.at(-1); seen.length = 0; seen.push(before) }")
        tap(page, "discard")
        assert page.evaluate("seen.splice(0).every(each => each === before)")
    press(page, f"I’m {first}: show my cards")
    page.reload()
    expect(page.get_by_role("heading", name=f"Pass to {first}")).to_be_visible()
    assert hand(page) == []
    assert not re.search(r'button "(red|blue|yellow|green|Wild|Skip)', page.locator("body").aria_snapshot())


def test_a_remote_table_says_whom_it_waits_for_and_who_is_away(open_page):
    host, guest = open_page(), open_page()
    made = call(
        host, "create", setup={"game": "phase10", "seats": ["human", "human"], "names": ["Ann", None]}
    )
    call(guest, "join", code=made["code"], name="Bo")
    call(host, "start", id=made["id"])
    for page in (host, guest):
        visit(page, f"game/{made['id']}")
    expect(host.get_by_role("heading", name="Connected: Bo")).to_be_visible()
    take_turn(host)
    waiting = host if frame(host)["view"]["to_move"] else guest
    expect(prompt(waiting)).to_contain_text("Waiting for")
    expect(host.get_by_role("button", name=re.compile("Hint|Undo"))).to_have_count(0)
    guest.close()
    expect(host.get_by_role("region", name="Bo")).to_contain_text("Away")


def follow_the_guide(page):
    """Tap only what the guide points at. Returns all that it said."""
    said = []
    settled(page)
    while not page.locator(".p10-panel").count():
        said.append(prompt(page).inner_text())
        page.locator(".p10-held[data-pointed][aria-pressed=false], [data-target][data-pointed]").last.click()
        expect(page.locator("[data-pressed]")).to_have_count(0)
        settled(page)
        assert len(said) < 80
    return " ".join(said)


def test_the_guide_teaches_each_move_and_leaves_nothing_behind(open_page):
    page = open_page("learn/phase10")
    said = follow_the_guide(page)
    for lesson in ("take it", "discard", "draw", "Wild", "Lay down", "hitting", "Skip costs", "last card"):
        assert lesson in said
    expect(page.get_by_role("heading", name="You went out!")).to_be_visible()
    assert call(page, "statistics")["phase10"]["hands"] == 0
    assert call(page, "games")["games"] == []
    page.get_by_role("button", name="Play a real game").click()
    expect(page).to_have_url(re.compile(r"#/game/\w+$"))
    assert [game["seats"] for game in call(page, "games")["games"]] == [["human", "easy"]]


def test_the_guide_copes_with_a_learner_who_ignores_it_and_can_be_skipped(open_page):
    page = open_page("learn/phase10")
    press(page, "Deal")
    tap(page, "stock")
    tap(page, "discard", "R4")
    expect(
        target(page, "stock").or_(target(page, "discard")).and_(page.locator("[data-pointed]"))
    ).to_be_visible()
    follow_the_guide(page)
    expect(page.get_by_role("button", name="Play a real game")).to_be_focused()
    page.reload()
    page.get_by_role("button", name="Skip guide").click()
    expect(page).to_have_url(re.compile("#/new/phase10$"))
