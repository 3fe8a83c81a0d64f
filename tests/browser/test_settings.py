import pytest
from playwright.sync_api import expect

from tests.support.browser import change_settings, choose, press, settled, start_game, visit

DEFAULTS = {
    "Look": "Auto",
    "Text size": "Normal",
    "Speed": "Normal",
    "Sound": "3",
    "Music": "Off",
    "Contrast": "3",
}
CHANGED = {"Look": "Ink", "Text size": "Largest", "Speed": "Slow", "Sound": "5", "Music": "2"}


def expect_settings(page, choices):
    for group, label in choices.items():
        expect(page.get_by_role("group", name=group).get_by_label(label, exact=True)).to_be_checked()


def test_settings_are_remembered_and_reset_restores_the_defaults(phone):
    press(phone, "Settings")
    for group, label in CHANGED.items():
        choose(phone, group, label)

    phone.reload()
    press(phone, "Settings")
    expect_settings(phone, CHANGED)
    expect(phone.locator("html")).to_have_attribute("data-look", "ink")
    expect(phone.locator("html")).to_have_css("font-size", "20.8px")

    press(phone, "Reset")
    expect_settings(phone, DEFAULTS)
    phone.reload()
    press(phone, "Settings")
    expect_settings(phone, DEFAULTS)


def test_the_look_follows_the_system_until_one_is_chosen(open_page):
    page = open_page(color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-look", "night")
    page.emulate_media(color_scheme="light")
    expect(page.locator("html")).to_have_attribute("data-look", "day")
    change_settings(page, look="ink")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-look", "ink")


def test_reduced_motion_stops_animation(open_page):
    page = open_page(settings={"speed": "slow"}, reduced_motion="reduce")
    press(page, "Settings")
    expect(page.get_by_role("dialog")).to_have_css("animation-duration", "0s")
    page.emulate_media(reduced_motion="no-preference")
    expect(page.get_by_role("dialog")).not_to_have_css("animation-duration", "0s")


@pytest.mark.parametrize(
    "junk", ["{", '{"version": 1, "value": [7]}', '{"version": 1, "value": {"look": 7, "seats": "x"}}']
)
def test_damaged_storage_falls_back_to_the_defaults(phone, junk):
    names = ["settings", "key", "name", "fingerprints", "setup.towpath", "draft.towpath"]
    phone.evaluate(
        "([names, junk]) => names.map(name => localStorage[`tenfold.${name}`] = junk)", [names, junk]
    )
    phone.reload()
    press(phone, "Settings")
    expect_settings(phone, DEFAULTS)
    press(phone, "Close")
    press(phone, "Play Towpath")
    expect(phone.locator(".game")).to_have_attribute("data-status", "playing")


def test_a_browser_that_refuses_storage_still_plays(open_page):
    refuse = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('No') }})"
    page = open_page(before=lambda page: page.add_init_script(refuse))
    press(page, "Settings")
    choose(page, "Look", "Night")
    expect(page.locator("html")).to_have_attribute("data-look", "night")
    press(page, "Close")
    press(page, "Play Towpath")
    expect(page.locator(".game")).to_have_attribute("data-status", "playing")


def open_with(open_page, request, sample):
    saved = (request.config.rootpath / "tests" / "samples" / sample).read_text("utf-8")
    # Init scripts run in no set order, and the fixture's own fills in only what is missing.
    return open_page(before=lambda page: page.add_init_script(f"Object.assign(localStorage, {saved})"))


def test_storage_of_version_1_still_opens(open_page, request):
    page = open_with(open_page, request, "browser-storage-v1.json")
    with page.expect_request("**/api/statistics*") as asked:
        page.get_by_role("link", name="Statistics").click()
    assert asked.value.headers["authorization"] == "Bearer " + "0123456789" * 4
    page.go_back()
    expect(page.get_by_text("3 phases · With a computer (hard)")).to_be_visible()
    press(page, "Settings")
    expect_settings(page, {**CHANGED, "Text size": "Normal", "Music": "Off", "Contrast": "0"})
    for old, look in (("light", "day"), ("dark", "night")):
        script = """look => {
            localStorage['tenfold.settings'] = JSON.stringify({ version: 1, value: { look } });
            dispatchEvent(new Event('storage'));
        }"""
        page.emulate_media(color_scheme="dark" if old == "light" else "light")
        page.evaluate(script, old)
        expect(page.locator("html")).to_have_attribute("data-look", look)


def test_settings_of_version_2_still_open(open_page, request):
    page = open_with(open_page, request, "browser-storage-v2.json")
    press(page, "Settings")
    expect_settings(page, {**CHANGED, "Contrast": "3"})


SOLO = {
    "phase10": ["human", "easy"],
    "eureka": ["human"],
    "towpath": ["human", "easy"],
    "peasouper": ["human"],
}


def test_u10_sound_and_contrast_are_set_in_every_game_and_remembered(phone):
    chosen = {"Sound": "Off", "Contrast": "3"}
    filters = set()
    for (game, seats), level in zip(SOLO.items(), "0245", strict=True):
        start_game(phone, game, seats)
        press(phone, "Pause")
        press(phone, "Settings")
        expect_settings(phone, chosen)
        chosen = {"Sound": level if int(level) else "1", "Contrast": level}
        for group, label in chosen.items():
            choose(phone, group, label)
        page, sheet = (
            each.evaluate("each => getComputedStyle(each).filter")
            for each in (phone.locator("html"), phone.get_by_role("dialog").last)
        )
        assert page == sheet
        filters.add(page)
    assert sorted(filters) == ["contrast(0.7)", "contrast(0.9)", "contrast(1.14)", "contrast(1.3)"]
    phone.reload()
    expect(phone.locator("html")).to_have_css("filter", "contrast(1.3)")


def test_u12_an_idle_solo_game_dims_and_the_tap_that_wakes_it_does_nothing_else(open_page):
    page = open_page(settings={"speed": "fast"}, before=lambda page: page.clock.install())
    asleep = page.get_by_role("dialog", name="The game is asleep")
    moving = (
        "document.querySelector('.game').getAnimations({subtree: true}).some(a => a.playState === 'running')"
    )
    for game, seats in SOLO.items():
        start_game(page, game, seats)
        page.evaluate("() => { document.querySelector('.game').animate({}, {duration: 9, iterations: 1e9}) }")
        page.clock.fast_forward(100_000)
        page.keyboard.press("Shift")
        page.clock.fast_forward(100_000)
        expect(asleep).to_have_count(0)
        page.clock.fast_forward(21_000)
        expect(asleep).to_be_visible()
        expect(page.locator(".game")).to_have_attribute("data-paused", "true")
        assert not page.evaluate(moving)
        version = settled(page)
        if game == "towpath":
            page.keyboard.press("?")
        else:
            # Pause or Home. With the clock faked, two taps on one spot would count as a double tap.
            box = page.locator(".game-bar > .button").nth(0 if game == "eureka" else -1).bounding_box()
            page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        expect(page.locator(".game")).to_have_attribute("data-paused", "false")
        assert (page.locator("dialog").count(), settled(page), page.evaluate(moving)) == (0, version, True)

    start_game(page, "phase10", ["human", "local"])
    page.clock.fast_forward(121_000)
    expect(asleep).to_have_count(0)
    start_game(page, "peasouper", ["human"])
    visit(page, "")
    page.clock.fast_forward(121_000)
    expect(asleep).to_have_count(0)
