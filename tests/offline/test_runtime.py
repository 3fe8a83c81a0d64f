"""Getting Pyodide. A small file stands in for it, and a folder on loopback for a registry."""

import pytest
from click.testing import CliRunner

from tenfold.cli.site import command
from tenfold.offline import runtime
from tests.support.site import Host

PACKAGE = b"the package"


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    """No registry, no CDN and an empty cache."""
    monkeypatch.setattr(runtime, "INTEGRITY", runtime.checksum(PACKAGE))
    monkeypatch.setattr(runtime, "CDN", (tmp_path / "cdn").as_uri() + "/")
    monkeypatch.setattr(runtime.platformdirs, "user_cache_path", lambda name: tmp_path / "cache")
    (tmp_path / "project").mkdir()
    for name in [name for name in runtime.os.environ if name.lower().startswith("npm_config_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PATH", str(tmp_path / "project"))
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def registry(tmp_path):
    with Host(tmp_path) as host:
        host.file = tmp_path / "npm" / "pyodide" / "-" / runtime.TARBALL
        host.file.parent.mkdir(parents=True)
        host.file.write_bytes(PACKAGE)
        host.url = f"http://127.0.0.1:{host.port}/npm/"
        yield host


def test_with_no_way_to_fetch_it_one_line_says_what_to_do():
    with pytest.raises(ValueError, match=r"^[^\n]*cannot be fetched[^\n]*--pyodide pyodide-[\d.]+tgz\.$"):
        runtime.tarball()


def test_with_no_registry_it_comes_from_the_cdn(tmp_path, monkeypatch, registry):
    files = {name: name.encode() for name in runtime.NEEDED}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    monkeypatch.setattr(runtime, "CDN", f"http://127.0.0.1:{registry.port}/")
    with pytest.raises(ValueError, match="its checksum is wrong"):
        runtime.tarball()
    monkeypatch.setattr(runtime, "NEEDED_INTEGRITY", runtime.checksum(runtime.pack(files)))
    assert runtime.unpack(runtime.tarball()) == runtime.unpack(runtime.tarball()) == files
    assert len(registry.requests) == 2 * len(files)


def test_a_file_that_was_given_once_is_remembered(tmp_path):
    (tmp_path / "given.tgz").write_bytes(PACKAGE)
    assert runtime.tarball(tmp_path / "given.tgz") == runtime.tarball() == PACKAGE


def test_a_wrong_checksum_is_refused_and_nothing_is_written(tmp_path):
    (tmp_path / "given.tgz").write_bytes(PACKAGE + b"!")
    result = CliRunner().invoke(command, [str(tmp_path / "site"), "--pyodide", str(tmp_path / "given.tgz")])
    assert result.exit_code == 1
    assert "its checksum is wrong" in result.stderr
    assert not (tmp_path / "site").exists()
    assert not (tmp_path / "cache").exists()


@pytest.mark.parametrize("where", ["npm_config_registry", "NPM_CONFIG_REGISTRY", "npm"])
def test_the_registry_set_for_npm_is_asked_first(tmp_path, monkeypatch, registry, where):
    if where == "npm":
        (tmp_path / "project/npm").write_text(
            f'#!/bin/sh\n[ "$*" = "config get registry" ] && echo {registry.url}'
        )
        (tmp_path / "project/npm").chmod(0o755)
    else:
        monkeypatch.setenv(where, registry.url)
    assert runtime.tarball() == runtime.tarball() == PACKAGE
    assert len(registry.requests) == 1


def test_a_damaged_cache_is_replaced(tmp_path, monkeypatch, registry):
    monkeypatch.setenv("npm_config_registry", registry.url)
    runtime.tarball()
    (tmp_path / "cache" / runtime.TARBALL).write_bytes(PACKAGE[:3])
    assert runtime.tarball() == (tmp_path / "cache" / runtime.TARBALL).read_bytes() == PACKAGE


def test_a_wrong_or_missing_download_is_refused(monkeypatch, registry):
    monkeypatch.setenv("npm_config_registry", registry.url)
    registry.file.write_bytes(b"something else")
    with pytest.raises(ValueError, match="its checksum is wrong"):
        runtime.tarball()
    registry.file.unlink()
    with pytest.raises(ValueError, match="cannot be fetched"):
        runtime.tarball()
