"""Sound is rendered off line at full volume and measured, since no test can listen."""

from playwright.sync_api import expect

from tests.support.browser import change_settings, start_game

RENDER = """async (seconds, play) => {
    const { channel } = await import('./sound/instruments.js');
    const context = new OfflineAudioContext(1, seconds * 22050, 22050);
    const { input, turnTo } = channel(context);
    turnTo(5);
    play(input);
    const samples = (await context.startRendering()).getChannelData(0);
    const peak = (part) => part.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    const rms = Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
    return { peak: peak(samples), rms, tail: peak(samples.subarray(-500)) };
}"""


def test_every_cue_is_heard_and_ends_and_all_at_once_do_not_clip(phone):
    levels = phone.evaluate(f"""async () => {{
        const {{ CUES }} = await import('./sound/cues.js');
        const all = (out, time) => Object.values(CUES).forEach((cue) => cue(out, time));
        const levels = {{}};
        for (const [name, cue] of Object.entries({{ ...CUES, all }})) {{
            levels[name] = await ({RENDER})(3.5, (out) => cue(out, 0.5));
        }}
        return levels;
    }}""")
    assert levels.pop("all")["peak"] < 1
    assert {"wood", "rope", "bell", "quack", "chug", "win"} < set(levels)
    for name, level in levels.items():
        assert 0.08 < level["peak"] < 0.7, name
        assert level["tail"] < 0.001, name


def test_each_reach_has_a_tune_of_whole_bars_at_an_even_level(phone):
    tunes = phone.evaluate(f"""async () => {{
        const {{ TUNES, score }} = await import('./sound/tunes.js');
        const {{ lap, playBar }} = await import('./sound/music.js');
        return Promise.all(TUNES.map(async (tune, reach) => ({{
            beats: tune.beats,
            bars: score(tune).map((bar) => bar.notes),
            ...await ({RENDER})(10, (out) => {{
                lap(out);
                // The end of the first verse, and the start of the second.
                for (let bar = 14, time = 0; time < 10; bar++) time += playBar(out, time, reach, bar);
            }}),
        }})));
    }}""")
    assert len({str(tune["bars"]) for tune in tunes}) == 5
    for tune in tunes:
        assert {round(sum(note["beats"] for note in bar), 2) for bar in tune["bars"]} == {tune["beats"]}
        assert all(250 < note["pitch"] < 800 for bar in tune["bars"] for note in bar)
        assert tune["peak"] < 0.7
        assert 0.03 < tune["rms"] < 0.11


def test_music_is_fetched_only_once_it_is_turned_on(open_page):
    fetched = []
    page = open_page(settings={"sound": 3}, before=lambda p: p.on("request", lambda r: fetched.append(r.url)))
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    page.keyboard.press("Shift")
    assert not [url for url in fetched if url.endswith(("music.js", "tunes.js"))]
    with page.expect_response("**/sound/tunes.js"):
        change_settings(page, music=3)


def test_u12_music_stops_while_a_game_sleeps(open_page):
    band = """export function playMusic() {
        document.body.dataset.music = "on";
        return () => { document.body.dataset.music = "off" };
    }"""

    def prepare(page):
        page.clock.install()
        page.route(
            "**/sound/music.js", lambda route: route.fulfill(body=band, content_type="text/javascript")
        )

    page = open_page(settings={"music": 3}, before=prepare)
    start_game(page, "eureka", ["human"])
    page.keyboard.press("Shift")
    expect(page.locator("body")).to_have_attribute("data-music", "on")
    page.clock.fast_forward(121_000)
    expect(page.locator("body")).to_have_attribute("data-music", "off")
    page.keyboard.press("Shift")
    expect(page.locator("body")).to_have_attribute("data-music", "on")
