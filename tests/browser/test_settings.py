import pytest
from playwright.sync_api import expect

from tests.support.browser import LOOKS, change_settings, choose, press, settled

DEFAULTS = {"Look": "Auto", "Speed": "Normal", "Sound": "3", "Contrast": "3"}
CHANGED = {"Look": "LCD", "Speed": "Slow", "Sound": "5", "Contrast": "0"}


def expect_settings(page, choices, backlight):
    for group, label in choices.items():
        expect(page.get_by_role("group", name=group).get_by_label(label, exact=True)).to_be_checked()
    expect(page.get_by_label("Backlight")).to_be_checked(checked=backlight)


def test_u10_settings_are_remembered_and_reset_restores_the_defaults(phone):
    press(phone, "Settings")
    for group, label in CHANGED.items():
        choose(phone, group, label)
    phone.get_by_label("Backlight").uncheck()

    phone.reload()
    press(phone, "Settings")
    expect_settings(phone, CHANGED, backlight=False)
    expect(phone.locator("html")).to_have_attribute("data-look", "lcd")

    press(phone, "Reset")
    expect_settings(phone, DEFAULTS, backlight=True)
    phone.reload()
    press(phone, "Settings")
    expect_settings(phone, DEFAULTS, backlight=True)


def test_u10_contrast_and_backlight_change_the_page_and_its_sheets_in_every_look(phone):
    press(phone, "Settings")
    above_the_sheet, in_it = ({"x": 0, "y": y, "width": 200, "height": 50} for y in (0, 400))
    pictures = []
    for look in LOOKS:
        for contrast, backlight in ((3, True), (2, True), (4, True), (3, False)):
            change_settings(phone, look=look, contrast=contrast, backlight=backlight)
            pictures += [phone.screenshot(clip=part) for part in (above_the_sheet, in_it)]
    assert len(set(pictures)) == len(pictures)


def test_u10_sound_follows_its_level_and_zero_is_silent(open_page):
    listen = """window.peaks = [];
        const ramp = AudioParam.prototype.linearRampToValueAtTime;
        AudioParam.prototype.linearRampToValueAtTime = function (value, time) {
            peaks.push(value);
            return ramp.call(this, value, time);
        }"""
    page = open_page(before=lambda page: page.add_init_script(listen), settings={"sound": 3})
    press(page, "Settings")
    heard = []
    for level in ("Off", "1", "2", "3", "4", "5"):
        choose(page, "Sound", level)
        heard.append(max(page.evaluate("peaks.splice(0)"), default=0))
    assert heard[0] == 0
    assert heard == sorted(set(heard))


def test_the_look_follows_the_system_until_one_is_chosen(open_page):
    page = open_page(color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-look", "dark")
    page.emulate_media(color_scheme="light")
    expect(page.locator("html")).to_have_attribute("data-look", "light")
    change_settings(page, look="lcd")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-look", "lcd")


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
    names = ["settings", "key", "name", "fingerprints", "setup.phase10", "setup.eureka"]
    phone.evaluate(
        "([names, junk]) => names.map(name => localStorage[`tenfold.${name}`] = junk)", [names, junk]
    )
    phone.reload()
    press(phone, "Settings")
    expect_settings(phone, DEFAULTS, backlight=True)
    press(phone, "Close")
    press(phone, "Play Phase 10")
    assert settled(phone) == 0


def test_a_browser_that_refuses_storage_still_plays(open_page):
    refuse = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('No') }})"
    page = open_page(before=lambda page: page.add_init_script(refuse))
    press(page, "Settings")
    choose(page, "Look", "Dark")
    expect(page.locator("html")).to_have_attribute("data-look", "dark")
    press(page, "Close")
    press(page, "Play Eureka")
    assert settled(page) == 0


def test_storage_of_version_1_still_opens(open_page, request):
    saved = (request.config.rootpath / "tests" / "samples" / "browser-storage-v1.json").read_text("utf-8")
    page = open_page(before=lambda page: page.add_init_script(f"Object.assign(localStorage, {saved})"))
    expect(page.get_by_text("Quick, 3 phases · 1 hard computer")).to_be_visible()
    assert page.evaluate("async () => (await import('./net/key.js')).deviceKey") == "0123456789" * 4
    press(page, "Settings")
    expect_settings(page, CHANGED, backlight=False)
