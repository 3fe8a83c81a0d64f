"""The frame around both games: pausing, sleeping, and getting through a bad connection."""

from playwright.sync_api import expect

from tests.support.browser import (
    DESKTOP,
    allow_errors,
    call,
    check_accessible,
    press,
    settled,
    start_game,
)

TWO_MINUTES_MS = 120_000


def start_phase10(page):
    return start_game(page, "phase10", ["human", "easy"], {"seed": "session"})


def play_a_turn_elsewhere(page, game):
    """As from a second tab. Returns the frame after the computer's reply."""
    frame = call(page, "show", id=game)
    for word in ("deal", "draw", "discard"):
        move = next(move for move in frame["legal"] if move.startswith(word))
        frame = call(page, "move", id=game, move=move, version=frame["version"])
    return frame


def expect_version(page, version):
    expect(page.locator(".game[data-busy=false]")).to_have_attribute("data-version", str(version))


def test_u9_pause_holds_the_computers_and_no_resumes(phone):
    game = start_phase10(phone)
    press(phone, "Pause")
    check_accessible(phone)
    frame = play_a_turn_elsewhere(phone, game)
    expect(phone.locator(".game")).to_have_attribute("data-busy", "true")
    press(phone, "New game")
    expect(phone.get_by_role("dialog", name="Start a new game?")).to_be_visible()
    expect(phone.locator(".game")).to_have_attribute("data-version", "0")
    expect(phone.locator("#announcer")).to_be_empty()

    press(phone, "No")
    expect_version(phone, frame["version"])
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(phone.locator("#announcer")).to_contain_text(frame["log"][-1])


def test_u9_yes_leads_to_a_new_game_and_keeps_the_old_one(desktop):
    game = start_phase10(desktop)
    desktop.keyboard.press("Escape")
    press(desktop, "New game")
    press(desktop, "Yes")
    expect(desktop.get_by_role("heading", name="New Phase 10 game")).to_be_visible()
    assert [listed["id"] for listed in call(desktop, "games")["games"]] == [game]


def test_u12_a_solo_game_sleeps_and_waking_does_nothing_else(open_page):
    page = open_page(size=DESKTOP, before=lambda page: page.clock.install())
    game = start_phase10(page)
    asleep = page.get_by_role("dialog", name="The game is asleep")
    deal = page.get_by_role("button", name="Deal")
    spot = deal.bounding_box()

    for _ in range(2):
        page.keyboard.press("Shift")
        page.clock.fast_forward(TWO_MINUTES_MS * 3 // 4)
        expect(asleep).to_be_hidden()

    deal.focus()
    for wake in (
        lambda: page.mouse.click(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2),
        lambda: page.keyboard.press("Enter"),
        lambda: page.keyboard.press("Space"),
        lambda: page.keyboard.press("Escape"),
    ):
        page.clock.fast_forward(TWO_MINUTES_MS)
        expect(asleep).to_be_visible()
        wake()
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert settled(page) == call(page, "show", id=game)["version"] == 0


def test_u12_a_game_among_people_never_sleeps(open_page):
    page = open_page(before=lambda page: page.clock.install())
    start_game(page, "eureka", ["human", "local"])
    page.clock.fast_forward(2 * TWO_MINUTES_MS)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(phone):
    allow_errors(phone, "ERR_FAILED", "status of 409")
    game = start_phase10(phone)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    phone.route("**/moves", lose_the_answer, times=1)
    with phone.expect_response(lambda answer: answer.status == 409):
        press(phone, "Deal")
    expect_version(phone, 1)
    assert call(phone, "show", id=game)["version"] == 1
    said = phone.locator("#announcer p").all_inner_texts()
    assert said
    assert len(said) == len(set(said))
    expect(phone.locator(".toast")).to_have_count(0)


def test_a_socket_that_dies_silently_is_noticed_and_missed_moves_are_shown(open_page):
    sockets = []

    def prepare(page):
        page.clock.install()
        # The first socket opens, and then never hears a word.
        page.route_web_socket(
            "**/live", lambda socket: sockets.append(sockets and socket.connect_to_server())
        )

    page = open_page(before=prepare)
    frame = play_a_turn_elsewhere(page, start_phase10(page))
    page.clock.fast_forward(10_000)
    expect_version(page, frame["version"])
    assert len(sockets) > 1
    expect(page.locator("#announcer")).to_contain_text(frame["log"][-1])
