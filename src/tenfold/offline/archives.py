"""The Python that the site carries, as archives that Pyodide imports from, and the licences of it all."""

import importlib.metadata
import importlib.util
import io
import re
import zipfile
from collections.abc import Iterable
from pathlib import Path

from tenfold.core.messages import _
from tenfold.offline import runtime

PACKAGE = Path(__file__).parents[1]

#: Every other package goes to the browser, so a new game needs no line here.
_NOT_FOR_THE_BROWSER = ("arena", "cli", "env", "locale", "offline", "server", "store", "terminal", "web")
#: What reads word lists, schedules study and draws QR codes. The worker loads them when one is first wanted.
#: Each works without the compiled parts that it may have.
_READERS = ("chardet", "xlsx2csv", "fsrs", "typing_extensions", "segno")
_RULE = "=" * 79
#: Pyodide's package holds no licence file.
_PYODIDE_NOTICE = """\
Pyodide's files are renamed here, and one is compressed. They are otherwise as its makers published them.
It and the main parts compiled into it have these licences. Each address has the text and the source.

Pyodide      Mozilla Public License 2.0           https://github.com/pyodide/pyodide
Python       Python Software Foundation License   https://github.com/python/cpython
Emscripten   MIT, or University of Illinois/NCSA  https://github.com/emscripten-core/emscripten
musl         MIT                                  https://musl.libc.org
bzip2        bzip2 licence                        https://sourceware.org/bzip2
Zstandard    BSD 3-Clause                         https://github.com/facebook/zstd

Python's Doc/license.rst covers the libraries that come with it, such as expat, libffi, libmpdec and zlib.
"""


def games() -> bytes:
    folders = [path for path in PACKAGE.iterdir() if path.is_dir() and path.name not in _NOT_FOR_THE_BROWSER]
    paths = [
        path for folder in folders for path in folder.rglob("*") if path.suffix in (".py", ".bin", ".txt")
    ]
    paths += [
        PACKAGE / f"{name}.py" for name in ("__init__", "offline/__init__", "offline/bridge", "offline/saves")
    ]
    first = PACKAGE / "offline" / "sitecustomize.py"
    return _archive([(first, first.parent), *((path, PACKAGE.parent) for path in paths)])


def readers() -> bytes:
    return _archive(
        (path, place.parent)
        for place in map(_installed, _READERS)
        for path in (place, *place.rglob("*"))
        if path.suffix in (".py", ".bin")
    )


def licences() -> bytes:
    """One text that tells the licence of each part of the site."""
    texts = {"Tenfold": _licence_of("tenfold"), f"Pyodide {runtime.VERSION}": _PYODIDE_NOTICE}
    texts |= {f"{name} {importlib.metadata.version(name)}": _licence_of(name) for name in _READERS}
    # The mark tells a browser the encoding, which file hosts often leave out.
    return "\n".join(f"{_RULE}\n{title}\n{_RULE}\n\n{text}" for title, text in texts.items()).encode(
        "utf-8-sig"
    )


def _installed(name: str) -> Path:
    """A package's folder, or a lone module's file."""
    spec = importlib.util.find_spec(name)
    if spec is None or spec.origin is None:
        raise ValueError(_("The package {name} is missing. Install Tenfold again.", name=name))
    return Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)


def _licence_of(name: str) -> str:
    found = importlib.metadata.distribution(name)
    texts = [
        file.read_text(encoding="utf-8")
        for file in found.files or ()
        if re.match(r"LICEN[CS]E|AUTHORS", file.name)
    ]
    # A system's package manager keeps the texts elsewhere.
    return "\n".join(texts or found.metadata.get_all("License") or ["See the package's own licence."])


def _archive(files: Iterable[tuple[Path, Path]]) -> bytes:
    """Each file is named from its root. The same files make the same bytes, and so no needless update."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, path in sorted((path.relative_to(root).as_posix(), path) for path, root in files):
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
