"""The static site, a plain file host for it, and pages that open it."""

import functools
import io
import shutil
import tempfile
import threading
import zipfile
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest import mock

from playwright.sync_api import expect

from tenfold.offline import archives, runtime, site
from tenfold.offline.folder import write_site
from tests.support import deals

#: A first start compiles Python's library, which is slow on a busy machine.
FIRST_START_MS = 180_000


@functools.cache
def pyodide():
    return runtime.unpack(runtime.tarball())


def build(python=deals.OFFLINE):
    """The site's files, with some Python added to what its worker runs."""
    games = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archives.games())) as before, zipfile.ZipFile(games, "w") as after:
        for file in before.infolist():
            added = python.encode() * (file.filename == "tenfold/offline/bridge.py")
            after.writestr(file, before.read(file) + added)
    with mock.patch.object(archives, "games", games.getvalue):
        return site.build(pyodide())


@functools.cache
def site_files(release=""):
    """The site's files. Each ``release`` is another version, whose pages have it as ``window.release``."""
    if not release:
        return build()
    with tempfile.TemporaryDirectory() as folder:
        web = Path(shutil.copytree(site.WEB, Path(folder, "web")))
        with (web / "main.js").open("a", encoding="utf-8") as main:
            main.write(f"window.release = {release!r};\n")
        with mock.patch.object(site, "WEB", web):
            return build()


class Host:
    """Serves a folder on loopback, as ``python -m http.server`` does, and can really be switched off."""

    def __init__(self, folder):
        self.folder, self.port, self.requests = folder, 0, []
        #: Called with each request's path before it is answered.
        self.before = lambda path: None
        self._server = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    def publish(self, path, release=""):
        """Write the site under a path, and return its address."""
        write_site(self.folder / path, site_files(release))
        return f"http://127.0.0.1:{self.port}/{path}/"

    def start(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                host.requests.append(self.path)
                host.before(self.path)
                super().do_GET()

            def end_headers(self):
                # Or the browser's ordinary cache might pass for the service worker's.
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

            def log_message(self, *message):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        self._server = Server(("127.0.0.1", self.port), functools.partial(Handler, directory=self.folder))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


def new_tab(context, url):
    """A page on which the other browser helpers work, although the site keeps its modules in a folder."""
    page = context.new_page()
    evaluate = page.evaluate
    folder = "import(document.querySelector('script[src$=\"/main.js\"]').src.slice(0, -'main.js'.length) + '"
    page.evaluate = lambda script, arg=None: evaluate(script.replace("import('./", folder), arg)
    page.goto(url)
    return page


def started(page):
    """Wait until the app can be played."""
    expect(page.locator("#splash")).to_have_count(0, timeout=FIRST_START_MS)
    return page


def offline_state(page, state):
    """Wait for the app to say how keeping it for use offline has gone."""
    expect(page.locator("html")).to_have_attribute("data-offline", state, timeout=FIRST_START_MS)


def reload(page):
    page.reload()
    return started(page)
