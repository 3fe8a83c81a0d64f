import json
import re
import struct
import subprocess
import sys

from click.testing import CliRunner

from tenfold.cli.site import command
from tenfold.offline import archives, runtime, site
from tests.support.site import build, pyodide, site_files
from tests.support.workbooks import workbook


def test_the_command_writes_a_site_and_writes_it_again(tmp_path):
    for _ in range(2):
        result = CliRunner().invoke(command, [str(tmp_path / "new" / "site")])
        assert result.exit_code == 0, result.output
    assert 'content="offline"' in (tmp_path / "new" / "site" / "index.html").read_text(encoding="utf-8")


def test_the_same_tenfold_makes_the_same_site():
    assert build() == site_files()


def test_the_page_has_a_policy_and_names_only_the_sites_own_files():
    files = site_files()
    page = files["index.html"].decode()
    assert set(re.findall(r'(?:href|src)="([^"]+)"', page)) <= set(files)
    assert page.index("default-src 'self'") < page.index("<link")
    assert "'unsafe-" not in page


def test_a_new_release_moves_the_client_but_not_pyodide():
    old, new = ({name.split("/")[0] for name in files} for files in (site_files(), site_files("2")))
    assert [name[:4] for name in old ^ new] == ["app-", "app-"]


def test_the_icons_are_as_the_manifest_says():
    files = site_files()
    icons = json.loads(files["manifest.json"])["icons"]
    assert "maskable" in {icon.get("purpose") for icon in icons}
    for icon in [*icons, {"src": "icons/apple-touch.png", "sizes": "180x180"}]:
        assert "{}x{}".format(*struct.unpack(">II", files[icon["src"]][16:24])) == icon["sizes"]


def test_each_part_comes_with_its_licence():
    _, *parts = re.split(r"={79}\n(.+)\n={79}\n", site_files()["licences.txt"].decode())
    texts = dict(zip(parts[::2], parts[1::2], strict=True))
    assert "Mozilla Public License" in texts[f"Pyodide {runtime.VERSION}"]
    for name in ("Tenfold", "chardet", "xlsx2csv"):
        assert any(name in title and "warrant" in text.lower() for title, text in texts.items()), name


def test_the_archives_need_nothing_that_is_installed(tmp_path):
    for name, data in (("games.zip", archives.games()), ("readers.zip", archives.readers())):
        (tmp_path / name).write_bytes(data)
    script = """
import sys
sys.path.append("games.zip")
from tenfold.offline import bridge
bridge.import_games()
sys.path.append("readers.zip")
from tenfold.wordlists import read
assert read(b'\\xec\\xee\\xf1\\xf2').encodings[0]['name'] == 'cp1251'
print(*(entry.text for entry in read(sys.stdin.buffer.read()).entries))"""
    book = workbook([["otter"], ["heron"]])
    done = subprocess.run(
        [sys.executable, "-IS", "-c", script], input=book, cwd=tmp_path, capture_output=True
    )
    assert done.stdout.split() == [b"otter", b"heron"], done.stderr.decode()


def test_the_files_from_the_cdn_are_pinned_and_enough():
    package = runtime.pack(pyodide())
    assert runtime.checksum(package) == runtime.NEEDED_INTEGRITY
    assert site.build(runtime.unpack(package)) == site.build(pyodide())
