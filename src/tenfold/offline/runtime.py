"""Getting Pyodide, the Python that runs in the browser, from its makers' npm package."""

import base64
import hashlib
import http.client
import io
import os
import shutil
import subprocess
import tarfile
import urllib.request
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

import platformdirs

from tenfold.core.messages import _, joined
from tenfold.offline.folder import write_whole

VERSION = "314.0.8"
INTEGRITY = "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
TARBALL = f"pyodide-{VERSION}.tgz"
#: Where the package's files can be had one by one, those that a site needs, and the checksum of what
#: :func:`pack` makes of them.
CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
NEEDED = ("pyodide-lock.json", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide.mjs", "python_stdlib.zip")
NEEDED_INTEGRITY = (
    "sha512-rJ9bwYvS5WUMhv0rEurQZOz3QZfRIgRc2h/CNI+Bnzi+tzTkuWr8owuV7RamHh1cItWzmc6KsmPu9t208Z6qGw=="
)

#: Well past the real size, so that a wrong file is refused without being read to its end.
_MAX_BYTES = 20_000_000
_SILENCE_SECONDS = 30
_ADVICE = _(
    "Run “npm pack pyodide@{version}” on any computer, and pass the file with --pyodide {tarball}.",
    version=VERSION,
    tarball=TARBALL,
)


def tarball(given: Path | None = None, tell: Callable[[str], None] = lambda news: None) -> bytes:
    """The package, checked: from the file given, the user's cache, the registry set for npm, or a CDN."""
    cached = platformdirs.user_cache_path("tenfold") / TARBALL
    if given:
        data, source = _read(given), str(given)
    else:
        with suppress(ValueError):
            if _is_genuine(data := _read(cached)):
                return data
        tell(_("Fetching Pyodide {version} (once only)…", version=VERSION))
        data, source = _fetch(), _("The download")
    if not _is_genuine(data):
        wrong = _("{source} is not Pyodide {version}: its checksum is wrong.", source=source, version=VERSION)
        raise ValueError(joined([wrong, _ADVICE]))
    # Without a cache the site is just as good.
    with suppress(OSError):
        write_whole(cached, data)
    return data


def unpack(data: bytes) -> dict[str, bytes]:
    """The files of a checked package, by name."""
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        return {
            member.name.removeprefix("package/"): file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }


def pack(files: Mapping[str, bytes]) -> bytes:
    """The needed files as a package. It is not compressed, so that it has the same bytes everywhere."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name in NEEDED:
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(files[name])
            archive.addfile(member, io.BytesIO(files[name]))
    return buffer.getvalue()


def checksum(data: bytes) -> str:
    return f"sha512-{base64.b64encode(hashlib.sha512(data).digest()).decode()}"


def _is_genuine(data: bytes) -> bool:
    return checksum(data) in (INTEGRITY, NEEDED_INTEGRITY)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_MAX_BYTES)
    except OSError as error:
        raise ValueError(
            _("{path} cannot be read: {cause}.", path=str(path), cause=str(error.strerror))
        ) from None


def _fetch() -> bytes:
    """Where a registry is set for npm, the CDN is often out of reach."""
    if (registry := _registry()).startswith(("https://", "http://")):
        with suppress(ValueError):
            return _download(f"{registry.rstrip('/')}/pyodide/-/{TARBALL}")
    return pack({name: _download(CDN + name) for name in NEEDED})


def _download(url: str) -> bytes:
    try:
        with urllib.request.urlopen(url, timeout=_SILENCE_SECONDS) as response:
            return bytes(response.read(_MAX_BYTES))
    except (OSError, ValueError, http.client.HTTPException):
        # The address is left out, because it may hold a password.
        raise ValueError(joined([_("Pyodide cannot be fetched."), _ADVICE])) from None


def _registry() -> str:
    if named := os.environ.get("npm_config_registry") or os.environ.get("NPM_CONFIG_REGISTRY"):  # noqa: SIM112
        return named
    if npm := shutil.which("npm"):
        return subprocess.run(
            [npm, "config", "get", "registry"], capture_output=True, text=True
        ).stdout.strip()
    return ""
