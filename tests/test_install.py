"""Both ways of installing give a working command, away from the checkout and with no Node."""

import json
import subprocess
import sys
import urllib.request
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def pip(python, *arguments):
    subprocess.run([python, "-m", "pip", "--quiet", *arguments], check=True, timeout=900)


def wheel(folder):
    pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    [built] = folder.glob("tenfold-*.whl")
    source = ROOT / "src"
    files = {path for path in source.rglob("*") if path.is_file() and "__pycache__" not in path.parts}
    with zipfile.ZipFile(built) as archive:
        assert {path.relative_to(source).as_posix() for path in files} <= set(archive.namelist())
    return built


def repository(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("This is not a git checkout.")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("package", [wheel, repository])
def test_an_installed_tenfold_serves_a_game(package, tmp_path):
    requirement = package(tmp_path)
    venv.create(tmp_path / "env", with_pip=True)
    commands = tmp_path / "env" / "bin"
    pip(commands / "python", "install", "--no-compile", requirement)
    serve = ["tenfold", "serve", "--no-open", "--port", "0", "--data", "data"]
    bare = {"PATH": str(commands), "HOME": str(tmp_path)}
    with subprocess.Popen(serve, cwd=tmp_path, env=bare, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1].rstrip("/")
            assert b"<title>Tenfold" in fetch(url)
            assert b"export" in fetch(f"{url}/phase10/table.js")
            for game in ("phase10", "eureka"):
                table = json.loads(fetch(f"{url}/api/games", {"game": game, "seats": ["hard", "human"]}))
                assert table["token"]
        finally:
            server.terminate()


def fetch(url, body=None):
    data = body and json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Content-Type": "application/json"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60) as answer:
        return answer.read()
