"""Ten Locks at the card table."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import phase10
from tests.support.browser import (
    DESKTOP,
    PHONE,
    allow_errors,
    call,
    change_settings,
    check_accessible,
    settled,
    start_game,
    visit,
)
from tests.support.browser import press as press_now
from tests.support.table import (
    by_keyboard,
    by_pointer,
    card,
    cards,
    drag,
    frame,
    moved,
    place,
    play_to_end,
    press,
    prompt,
    stacked,
    step,
    tap,
)

#: No two alike, so a computer that holds these lets the player get on.
JUNK = ("R1 G2 B3 Y4 R6 G8 B10 Y10 R11 B12", "G1 B2 R3 R4 Y6 R8 G10 G11 R12 B7")
#: With a 9 from the stock, it goes out on phase 1 in one turn.
SETS = "R5 B5 G5 Y5 R5 Y9 B9 G9 Y9 S"
THREE = {"names": [None, "Ida", "Jo"]}


def deck(page, name):
    return page.get_by_role("region", name=name, exact=True)


def check_own_words(page):
    """Nothing that is shown, read aloud or offered as a tooltip is in Towpath's words."""
    script = """() => [...document.querySelectorAll('.game, .game *, dialog, dialog *')]
        .flatMap((each) => [each.ariaLabel, each.title, each.matches('.game, dialog') && each.textContent])"""
    said = " ".join(filter(None, page.evaluate(script)))
    assert not re.findall(r"(?i).{0,20}(?:wharf|wharves|order|deliver|duck|mile|goods|dusk).{0,20}", said)


def hear(page):
    """From now on, list each sound by name in the page's ``heard``."""
    page.evaluate("""async () => {
        const { CUES } = await import('./sound/cues.js');
        window.heard = [];
        for (const name in CUES) CUES[name] = () => heard.push(name);
    }""")
    change_settings(page, sound=3)


def test_u2_u3_deal_starts_the_hand_and_everyones_standing_is_in_view(phone):
    decks = [phase10.stack("R2 B2 G4 Y6 B8 R10 G11 Y12 B1 S", *JUNK, up="G12", stock="R9")]
    start_game(phone, "phase10", ["human", "easy", "easy"], {"decks": decks, "start": [1, 4, 8]}, **THREE)
    phase = place(phone, "order 0")
    # Before there are cards to go by, the picture names no number.
    expect(phase.locator(".ct-small")).to_have_count(6)
    assert (cards(phone), phase.locator(".ct-small:not([data-held])").count()) == ([], 0)
    moved(phone, lambda: press(phone, "Deal"))

    expect(phone.locator(".ct-deck[data-turn]")).to_have_attribute("aria-label", "You")
    for words in "Phase 1", "2 sets of 3", "3 to go":
        expect(phase.get_by_text(words, exact=True)).to_be_visible()
    expect(phase.locator(".ct-small[data-held]")).to_have_count(3)
    first, second = (group.bounding_box() for group in phase.locator(".ct-group").all())
    assert second["x"] - first["x"] - first["width"] >= 8
    for name, number in ("You", 1), ("Ida", 4), ("Jo", 8):
        shown = deck(phone, name).locator(".ct-count, .ct-name, .ct-plate:not([data-kind=points])")
        assert shown.all_inner_texts() == ["10", name, f"Phase {number}", "0"]
        expect(deck(phone, name).get_by_role("button")).to_have_accessible_name(re.compile("0 hands won"))
    gates = [gate.bounding_box()["x"] for gate in phone.locator(".tl-gate").all()]
    boats = [boat.bounding_box()["x"] for boat in phone.locator(".tl-boat").all()]
    assert [sum(gate < boat for gate in gates) + 1 for boat in boats] == [1, 4, 8]

    check_own_words(phone)
    for key in "?", "g":
        phone.keyboard.press(key)
        expect(phone.get_by_role("dialog")).to_be_visible()
        check_own_words(phone)
        press(phone, "Close")


def test_u4_u5_the_drawn_card_is_set_apart_cards_move_and_a_skip_asks_whom(phone):
    stacked(phone, "R2 B2 G4 Y6 B8 R10 G11 Y12 B1 S", *JUNK, up="G12", stock="R9", setup=THREE)
    tap(phone, "stock")
    assert " ".join(cards(phone)) == "B1 R2 B2 G4 Y6 B8 R10 G11 Y12 S R9"
    tenth, drawn = (card(phone, code).locator(".ct-card").bounding_box() for code in ("S", "R9"))
    assert drawn["x"] > tenth["x"] + tenth["width"] + 4

    card(phone, "R9").click()
    for arrow in "left", "left", "left", "right":
        press(phone, f"Move card {arrow}")
    drag(phone, card(phone, "B1"), card(phone, "G4"))
    phone.reload()
    settled(phone)
    assert " ".join(cards(phone)) == "R2 B2 G4 B1 Y6 B8 R10 G11 R9 Y12 S"

    tap(phone, "wharf 0", "S")
    assert phone.locator(".ct-deck[data-option] .ct-name").all_inner_texts() == ["Ida", "Jo"]
    check_own_words(phone)
    moved(phone, deck(phone, "Jo").click)
    assert "You skipped Jo." in frame(phone)["log"]
    tap(phone, "stock")
    moved(phone, lambda: tap(phone, "wharf 0", "Y12"))
    assert "You discarded the yellow 12." in frame(phone)["log"]


def test_u6_u7_a_phase_is_laid_by_hand_and_several_cards_hit_at_once(phone):
    allow_errors(phone, "status of 422")
    stacked(phone, "R9 B9 G9 R5 B6 G7 Y8 R3 W Y12", JUNK[0], up="G12", stock="Y9", start=[2, 1])
    hear(phone)
    tap(phone, "stock")
    press(phone, "Lay phase")
    expect(phone.get_by_role("button", name="Lay down")).to_be_visible()
    press(phone, "Put the cards back")
    assert len(cards(phone)) == 11

    press(phone, "Lay phase")
    press(phone, "By hand: empty the groups")
    for code in ["R9", "B9", "G9", "R5", "B6", "G7", "Y12"]:
        card(phone, code).click()
    expect(place(phone, "box 1")).to_have_attribute("data-wrong", "")
    expect(prompt(phone)).to_contain_text(re.compile("run|row"))
    check_own_words(phone)
    card(phone, "Y12", ".ct-box").click()
    card(phone, "Y8").click()
    moved(phone, lambda: press(phone, "Lay down"))
    assert phone.evaluate("heard.filter(cue => /chime|wrong/.test(cue))") == ["chime", "wrong", "chime"]
    labels = deck(phone, "You").locator(".ct-crate-label")
    assert labels.all_text_contents() == ["9s×3", "5–8×4"]

    tap(phone, "pile 0.1", "Y12")
    expect(prompt(phone)).to_have_text("You can’t hit the yellow 12 on that pile (run 5–8).")
    # The 3 fits only once the Wild has become the 4.
    card(phone, "W").click()
    tap(phone, "pile 0.1", "R3")
    phone.get_by_role("button", name="Low end").click()
    expect(labels.last).to_have_text("3–8×6")
    settled(phone)
    moved(phone, lambda: tap(phone, "pile 0.0", "Y9"))
    expect(place(phone, "pile 0.0")).to_have_accessible_name("You: set of 9s, 4 cards")
    check_own_words(phone)


def go_out(page):
    """From the deal of ``SETS``, up to the last card, which is left selected."""
    step(page)
    while len(cards(page)) > 1:
        step(page)
    card(page, "S").click()


def test_u8_scores_are_counted_up_in_turn_while_the_boat_rises(phone):
    stacked(phone, SETS, *JUNK, up="G12", stock="R9", setup=THREE)
    go_out(phone)
    boat = phone.locator('.tl-boat[data-seat="0"]')
    before = boat.bounding_box()
    phone.evaluate("""() => {
        window.counted = [];
        const changes = { subtree: true, childList: true, attributes: true };
        new MutationObserver(() => {
            const line = document.querySelector('[data-counting]');
            const seen = line && `${line.dataset.seat} ${line.lastChild.textContent}`;
            if (seen && seen !== counted.at(-1)) counted.push(seen);
        }).observe(document.querySelector('.ct-overlay'), changes);
    }""")
    change_settings(phone, speed="fast")
    place(phone, "wharf 0").click()
    phone.wait_for_function("() => counted.includes('0 0 pts')")
    # The first player won, so the count starts with the next seat.
    ida = [f"1 {total} pts" for total in (0, 5, 10, 15, 20, 25, 30, 40, 50, 60, 70)]
    jo = [f"2 {total} pts" for total in (0, 5, 10, 15, 20, 25, 30, 35, 45, 55, 65)]
    assert phone.evaluate("counted") == [*ida, *jo, "0 0 pts"]
    after = boat.bounding_box()
    assert after["x"] > before["x"]
    assert after["y"] < before["y"]
    expect(deck(phone, "You").locator("[data-kind=wins]")).to_have_text("1")
    check_own_words(phone)

    # A reload counts again, slowly, and Deal does not wait for it.
    change_settings(phone, speed="slow")
    phone.reload()
    expect(phone.locator("[data-counting]")).to_have_attribute("data-seat", "1")
    phone.get_by_role("button", name="Deal").click()
    expect(phone.locator(".ct-caption")).to_have_text("Hand 2")
    expect(phone.locator("[data-counting]")).to_have_count(0)


def test_u9_pause_holds_the_computers_and_shows_phases_scores_and_a_new_game(phone):
    stacked(phone, JUNK[1], JUNK[0], up="G12", stock="R9", start=[1, 2], setup={"names": [None, "Ida"]})
    tap(phone, "stock")
    card(phone, "R9").click()
    before = settled(phone)
    phone.evaluate("""() => {
        document.querySelector('[data-place="wharf 0"]').click();
        document.querySelector('[aria-label=Pause]').click();
    }""")
    sheet = phone.get_by_role("dialog", name="Paused")
    phases = sheet.get_by_role("group", name="Phases")
    expect(phases).to_have_text("Phase 12 sets of 3Here now: You")
    press_now(phone, "Next phase")
    expect(phases).to_have_text("Phase 2set of 3 + run of 4Here now: Ida")
    press_now(phone, "Previous phase")
    press_now(phone, "Previous phase")
    expect(phases).to_contain_text("Phase 10set of 5 + set of 3")
    expect(sheet.get_by_role("listitem")).to_contain_text(["IdaPhase 2, 0 pts", "YouPhase 1, 0 pts"])
    check_own_words(phone)
    check_accessible(phone, ["day"])
    assert frame(phone)["version"] > before + 1
    expect(phone.locator(".game")).to_have_attribute("data-version", str(before))

    press_now(phone, "New game")
    press_now(phone, "No")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert settled(phone) > before + 1
    press(phone, "Pause")
    press_now(phone, "New game")
    press_now(phone, "Yes")
    expect(phone).to_have_url(re.compile("#/new/phase10$"))


@pytest.mark.parametrize(
    ("size", "by"), [(PHONE, by_pointer), (DESKTOP, by_keyboard)], ids=["pointer", "keys"]
)
def test_u11_a_quick_game_ends_with_its_winner_the_reason_and_new_game(open_page, size, by):
    page = open_page(size=size)
    second = phase10.stack("R9 B9 G9 R5 B6 G7 Y8 R4 R3 Y12", JUNK[0], up="G12", stock="S S G2 Y2")
    decks = [phase10.stack(SETS, JUNK[0], up="G12", stock="R9"), second]
    start_game(page, "phase10", ["human", "easy"], {"seed": 1, "phases": 2, "decks": decks})
    play_to_end(page, by=by)
    expect(page.locator(".ct-heading")).to_have_text("You win!You finished the last phase first.")
    expect(page.locator(".ct-last")).to_have_text("Hand 2: You went out")
    scores = frame(page)["view"]["scores"]
    expect(page.locator('.ct-panel [data-seat="1"] > b')).to_have_text(f"{scores[1]} pts")
    expect(page.locator(".ct-panel .primary")).to_have_text("New game")
    expect(page.locator(".ct-panel .primary")).to_be_focused()
    expect(page.get_by_role("link", name="Review")).to_be_visible()
    check_own_words(page)


def test_a_stored_game_in_which_two_finish_says_that_the_score_decided(phone):
    hands = ("R2 B2 G2 R3 B3 G3 R12 B12 G11 Y10", SETS)
    moves = "draw, lay R2 B2 G2 / R3 B3 G3, discard R1, draw, lay R5 B5 G5 Y5 R5 / Y9 B9 G9 Y9 R9, discard S"
    game = phase10.dealt(*hands, up="G12", stock="R1 R9", moves=moves, phases=1)
    record = {**json.loads(game.record()), "seats": ["human", "easy"], "names": ["Ann", "Ida"]}
    visit(phone, f"game/{call(phone, 'load', record=json.dumps(record))['id']}")
    expect(phone.locator(".ct-heading")).to_have_text(
        "Ida winsYou finished the last phase together with Ida. The lowest score wins."
    )
    press(phone, "Scores")
    # On one line, "Phase 1, 145 pts" would wrap to read as 1,145.
    expect(phone.locator("tfoot td div")).to_have_text(["40 pts", "Finished", "0 pts", "Finished"])


def test_house_rules_are_drawn_as_they_are_played(phone):
    rules = {"phase_list": ["run 9", "parity 3 + color 3"], "any_order": True, "hands": 3, "skips": "next"}
    stacked(phone, "R1 B3 Y5 G2 G8 G12 R10 B10 Y10 S", *JUNK, up="B12", stock="R12", **rules)
    expect(phone.locator(".ct-caption")).to_have_text("Hand 1 Lowest after 3 hands wins")
    tap(phone, "stock")
    far, near = (place(phone, f"order {at}").bounding_box()["x"] for at in (0, 1))
    assert near < far
    expect(deck(phone, "You").locator("[data-kind=place]")).to_contain_text("0 of 2")
    press(phone, "Lay phase")
    press(phone, "By hand: empty the groups")
    for code in ["R1", "B3", "Y5", "G2", "G8", "G12"]:
        card(phone, code).click()
    moved(phone, lambda: press(phone, "Lay down"))
    expect(phone.locator(".ct-order")).to_have_text(re.compile("Phase 2.*Done"))
    labels = deck(phone, "You").locator(".ct-crate-label")
    assert (labels.all_text_contents(), labels.last.locator(".ct-goods").count()) == (["odd×3", "×3"], 1)
    moved(phone, lambda: tap(phone, "wharf 0", "S"))
    assert "You skipped Otter." in frame(phone)["log"]


def test_a_crew_plays_to_the_end_and_its_watcher_is_sent_no_secret(open_page):
    sent = []

    def listen(page):
        page.on("websocket", lambda socket: socket.on("framereceived", sent.append))
        page.on("response", lambda response: "/api/games/" in response.url and sent.append(response))

    ann, bo, cat = open_page(), open_page(), open_page(before=listen)
    crew = call(ann, "make_crew", name="Herons", member="Ann")["id"]
    token = call(ann, "crew_link", id=crew)["token"]
    for page, name in (bo, "Bo"), (cat, "Cat"):
        call(page, "join_crew", id=crew, token=token, name=name)
    members = [call(page, "crew", id=crew)["me"] for page in (ann, bo)]
    options = {"phase_list": ["parity 8"]}
    table = call(ann, "crew_game", id=crew, game="phase10", members=members, options=options)["id"]
    for page in ann, bo, cat:
        visit(page, f"game/{table}")
        settled(page)
    step(ann)
    expect(cat.locator(".ct-hand .ct-held")).to_have_count(10)
    assert cards(cat) == []
    press(ann, "Reactions")
    ann.get_by_role("button", name="Ahoy!").click()
    expect(cat.locator("#announcer")).to_contain_text("Ann: Ahoy!")
    check_own_words(cat)
    play_to_end(ann, bo)
    winner = frame(ann)["seats"][frame(ann)["view"]["winners"][0]]["name"]
    expect(cat.get_by_role("heading", name=f"{winner} wins")).to_be_visible()
    expect(cat.get_by_role("button", name="Standings")).to_be_focused()

    def dicts(value):
        inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        return [value] * isinstance(value, dict) + [each for part in inner for each in dicts(part)]

    told = dicts([json.loads(each) if isinstance(each, str) else each.json() for each in sent])
    draws = [each for each in told if "draw" in (each.get("action"), each.get("kind"))]
    assert draws
    assert not any(each.get("card") or each.get("cards") for each in draws)
    assert sum("hand" in each for each in told) > len(draws) / 2
    assert not any(each.get(key) for each in told for key in ("hand", "drawn", "legal", "choices", "aids"))
    assert not any(each.get("seed") for each in told if each.get("status") == "playing")
