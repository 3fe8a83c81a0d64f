"""The files of the static site.

The client and Pyodide each sit in a folder named for its contents. A page names only its own folders,
so no cache, and no half-finished upload, can hand it a file of another version.
"""

import gzip
import hashlib
import json
import re
from collections.abc import Mapping

from tenfold import locale
from tenfold.offline import archives

Files = dict[str, bytes]

WEB = archives.PACKAGE / "web"

_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)
_HEAD = """\
  <link rel="stylesheet" href="{app}/offline/splash.css">
    <link rel="modulepreload" href="{app}/offline/transport.js">
    <script type="module" src="{app}/offline/start.js"></script>
  </head>"""


def build(pyodide: Mapping[str, bytes]) -> Files:
    """The site, from the files of Pyodide's package. What refers to other files comes after them."""
    runtime = _runtime(pyodide)
    runtime_folder = f"pyodide-{_digest(runtime)}"
    client = {
        path.relative_to(WEB).as_posix(): path.read_bytes()
        for path in sorted(WEB.rglob("*"))
        if path.is_file() and not path.name.startswith(".")
    }
    client |= {"games.zip": archives.games(), "readers.zip": archives.readers()}
    client["locale/index.json"] = locale.index()
    for words in filter(None, map(locale.language, locale.codes())):
        client[f"locale/{words.code}.json"] = words.for_browser(with_python=True)
    sizes = {name: len(data) for name, data in (runtime | client).items() if name.endswith((".zip", ".bin"))}
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    about = {"runtime": runtime_folder, "sizes": sizes, "lock": lock}
    client["offline/build.json"] = json.dumps(about).encode()
    licences = {"licences.txt": archives.licences()}
    app = f"app-{_digest({**client, **licences, 'page': (_POLICY + _HEAD).encode()})}"

    page = _page(client.pop("index.html").decode(), client.pop("offline/splash.html").decode(), app)
    del client["push-worker.js"]
    service_worker = client.pop("offline/service-worker.js").decode()
    # A home screen remembers these addresses, so they stay the same in every version.
    fixed = [name for name in client if name.startswith(("icons/", "manifest.json"))]
    files = {name: client.pop(name) for name in fixed} | licences
    files |= {f"{runtime_folder}/{name}": data for name, data in runtime.items()}
    files |= {f"{app}/{name}": data for name, data in client.items()}

    hashes = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    service_worker = _swap(
        service_worker, '{ app: "", hashes: {} }', json.dumps({"app": app, "hashes": hashes})
    )
    return files | {"index.html": page.encode(), "service-worker.js": service_worker.encode()}


def _runtime(pyodide: Mapping[str, bytes]) -> Files:
    """Named so that any host serves them rightly: many know neither .mjs nor .wasm, or don't compress it."""
    return {
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "python.bin": gzip.compress(pyodide["pyodide.asm.wasm"], compresslevel=6, mtime=0),
        "stdlib.zip": pyodide["python_stdlib.zip"],
    }


def _page(page: str, splash: str, app: str) -> str:
    page = _swap(page, "<body>", f"<body>\n{splash}")
    page = re.sub(r'\b(href|src)="(?!#|icons/|manifest\.json)', rf'\1="{app}/', page)
    page = _swap(
        page, 'name="tenfold-transport" content="http"', 'name="tenfold-transport" content="offline"'
    )
    charset = '<meta charset="utf-8">'
    page = _swap(
        page, charset, f'{charset}\n    <meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    )
    return _swap(page, "</head>", _HEAD.format(app=app))


def _swap(text: str, old: str, new: str) -> str:
    """Fails unless ``old`` is there exactly once, so that a change to the client cannot go unnoticed."""
    before, after = text.split(old)
    return before + new + after


def _digest(files: Files) -> str:
    named = [(name, hashlib.sha256(data).hexdigest()) for name, data in sorted(files.items())]
    return hashlib.sha256(json.dumps(named).encode()).hexdigest()[:12]
