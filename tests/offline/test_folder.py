import json

import pytest

from tenfold.offline import folder
from tenfold.offline.folder import MANIFEST, write_site

FIRST = {"app-1/ui/main.js": b"one", "index.html": b"first"}
SECOND = {"app-2/ui/main.js": b"two", "index.html": b"second"}


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def test_a_new_site_replaces_the_old_and_leaves_other_files(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(tmp_path, FIRST)
    write_site(tmp_path, SECOND)
    assert contents(tmp_path) == {**SECOND, "CNAME": b"mine"}
    assert not (tmp_path / "app-1").exists()


def test_what_was_added_to_or_changed_in_an_old_site_is_kept(tmp_path):
    write_site(tmp_path, FIRST)
    mine = {"app-1/notes.txt": b"added", "app-1/ui/main.js": b"changed"}
    for name, data in mine.items():
        (tmp_path / name).write_bytes(data)
    write_site(tmp_path, SECOND)
    assert contents(tmp_path) == {**SECOND, **mine}


@pytest.mark.parametrize("earlier", [{}, FIRST])
@pytest.mark.parametrize("name", ["index.html", "app-2", "app-2/ui/main.js/inside"])
def test_nothing_is_written_when_someone_elses_file_is_in_the_way(tmp_path, earlier, name):
    write_site(tmp_path, earlier)
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(ValueError, match="is in the way"):
        write_site(tmp_path, SECOND)
    assert contents(tmp_path) == {**earlier, name: b"mine"}


def test_a_link_is_not_followed_out_of_the_folder(tmp_path):
    for name in ("site", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "site" / "app-1").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(ValueError, match="app-1 is in the way"):
        write_site(tmp_path / "site", FIRST)
    assert not contents(tmp_path / "elsewhere")


@pytest.mark.parametrize(
    "ledger",
    ["", "[]", '{"format": 2, "files": {}}', json.dumps({"format": 1, "files": {"../outside.txt": ["0"]}})],
)
def test_a_damaged_ledger_is_not_acted_on(tmp_path, ledger):
    (tmp_path / MANIFEST).write_text(ledger)
    with pytest.raises(ValueError, match="damaged, or from a newer"):
        write_site(tmp_path, FIRST)


def test_a_run_that_was_cut_short_leaves_the_old_site_and_can_be_made_good(tmp_path, monkeypatch):
    write_site(tmp_path, FIRST)
    write_whole = folder.write_whole

    def until_full(path, data):
        if path.name == "index.html":
            raise OSError(28, "No space left on device")
        write_whole(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(folder, "write_whole", until_full)
        with pytest.raises(ValueError, match="No space left"):
            write_site(tmp_path, SECOND)
    assert FIRST.items() <= contents(tmp_path).items()
    write_site(tmp_path, {"index.html": b"third"})
    assert contents(tmp_path) == {"index.html": b"third"}
