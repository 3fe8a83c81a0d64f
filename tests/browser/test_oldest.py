"""The client asks no more of its oldest browsers than MDN says they have, and older ones are told so."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import allow_errors, press
from tests.support.site import Host

ROOT = Path(__file__).parents[2]
WEB = ROOT / "src" / "tenfold" / "web"
OLDEST = {"chrome": 112, "safari": 16.4, "firefox": 128}
STATED = "Chrome or Edge {chrome}, Safari {safari} or Firefox {firefox}".format(**OLDEST)

#: What a browser may lack at no cost to play: code asks for it first, or the page only looks plainer.
OPTIONAL = (
    "api.Navigator.share ",
    "css.at-rules.starting-style ",
    "css.properties.cursor.",
    "css.properties.forced-color-adjust",
    "css.properties.print-color-adjust",
    "css.properties.resize",
    "css.properties.scrollbar-color",
    "css.properties.text-wrap",
)


def features(*files):
    """For each "feature in file", the first version of each browser that has it, or None."""
    if not (shutil.which("node") and (ROOT / "node_modules" / "@mdn").exists()):
        pytest.skip("MDN's compatibility data is not installed: run `npm install`")
    command = ["node", Path(__file__).with_name("features.mjs"), *files]
    return json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)


def too_new(used):
    return {
        feature: since
        for feature, since in used.items()
        if not feature.startswith(OPTIONAL)
        and any(first is None or first > OLDEST[browser.split("_")[0]] for browser, first in since.items())
    }


def test_the_client_needs_nothing_that_the_oldest_browsers_lack():
    used = features(*WEB.rglob("*.js"), *WEB.rglob("*.css"))
    found = {feature.split()[0] for feature in used}
    assert {"javascript.builtins.Array.at", "api.HTMLDialogElement.showModal", "css.selectors.has"} < found
    assert too_new(used) == {}


def test_new_styles_and_missing_prefixes_would_be_noticed(tmp_path):
    styles = tmp_path / "new.css"
    styles.write_text(
        "a { backdrop-filter: none; color: light-dark(red, blue); & b { top: 0 } }"
        "i { -webkit-user-select: none; user-select: none }"
        "u { place-content: safe center; justify-self: unsafe end }"
    )
    assert {feature.split()[0].rpartition(".")[2] for feature in too_new(features(styles))} == {
        "backdrop-filter",
        "light-dark",
        "nesting",
        "safe",
        "unsafe",
    }


def test_the_notice_tries_features_that_came_with_just_those_versions(tmp_path):
    script = (WEB / "old-browser.js").read_text("utf-8")
    assert '"registerProperty" in CSS && CSS.supports("animation-composition"' in script
    styles = tmp_path / "tried.css"
    styles.write_text("@property --a {} a { animation-composition: add }")
    tried = features(styles).values()
    assert {browser: max(since[browser] for since in tried) for browser in OLDEST} == OLDEST
    assert not re.search(r"=>|`|\?[.?]|\b(const|let|class|import)\b", re.sub(r"//.*", "", script))
    assert any(STATED in " ".join(page.read_text("utf-8").split()) for page in ROOT.glob("docs/*.md"))


@pytest.mark.parametrize("offline", [False, True], ids=["served", "offline"])
def test_an_older_browser_is_told_so_although_it_cannot_parse_the_modules(open_page, tmp_path, offline):
    def age(page):
        allow_errors(page, "Unexpected token")
        page.add_init_script("delete CSS.registerProperty")
        unparsed = {"body": "export ?", "content_type": "text/javascript"}
        page.route(re.compile(r"(?<!old-browser)\.js$"), lambda route: route.fulfill(**unparsed))

    with Host(tmp_path) as host:
        page = open_page(url=host.publish("games") if offline else None, before=age)
        expect(page.get_by_role("alert")).to_contain_text(f"too old for Tenfold, which needs {STATED}")
        press(page, "Try anyway")
        expect(page.get_by_role("alert")).to_have_count(0)
