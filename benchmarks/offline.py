"""How soon the offline app can be played, and what a move costs: python benchmarks/offline.py.

Each later start is in a newly launched Chromium, with the site's host switched off.
"""

import statistics
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parent.parent))

from tests.support.browser import PHONE, call, launch_options, play_out
from tests.support.site import FIRST_START_MS, Host, new_tab, offline_state, pyodide, site_files

STARTS = 5
OLD_GAMES = 5_000
SETUP = {"game": "towpath", "seats": ["human", "hard", "hard"], "options": {"goal": 10, "seed": 1}}

#: Resolves, to the time since navigation began, once Python is ready.
PLAYABLE = """async () => {
    while (document.querySelector('#splash')) {
        await new Promise(requestAnimationFrame);
    }
    return performance.now();
}"""
MOVES = """async setup => {
    const { call } = await import('./net/api.js');
    const { id } = await call('create', { setup });
    const times = [];
    for (let frame = await call('show', { id }); frame.status !== 'over'; ) {
        const { move } = frame.view.to_move === null ? { move: 'deal' } : await call('hint', { id });
        const began = performance.now();
        frame = await call('move', { id, move, version: frame.version });
        times.push(performance.now() - began);
    }
    return times;
}"""
COPY_GAME = """([id, copies]) => new Promise(done => {
    indexedDB.open('tenfold /games/').onsuccess = ({ target }) => {
        const games = target.result.transaction('games', 'readwrite').objectStore('games');
        games.get(id).onsuccess = ({ target: { result: game } }) => {
            for (let n = 0; n < copies; n++) games.put({ ...game, id: `old ${n}`, updated: n }, `old ${n}`);
        };
        games.transaction.oncomplete = () => done();
    };
})"""


def cpu_seconds():
    """Of every browser process, so that a busy machine still gives a figure."""
    total = 0
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += sum(child.cpu_times()[:2]) if "chrom" in child.name() else 0
    return total


@contextmanager
def opened(playwright, profile, url):
    """The app in a new browser, with the seconds and CPU seconds until it was playable."""
    with playwright.chromium.launch_persistent_context(profile, viewport=PHONE, **launch_options()) as device:
        device.set_default_timeout(FIRST_START_MS)
        before = cpu_seconds()
        page = new_tab(device, url)
        yield page, page.evaluate(PLAYABLE) / 1000, cpu_seconds() - before


def timed(page, operation, **args):
    began = time.perf_counter()
    call(page, operation, **args)
    return time.perf_counter() - began


def bare_start(playwright, host):
    """The seconds that Pyodide alone takes to download and start, in a worker of a new browser."""
    (folder := host.folder / "bare").mkdir()
    for name, data in pyodide().items():
        (folder / Path(name).name).write_bytes(data)
    (folder / "work.js").write_text(
        "import { loadPyodide } from './pyodide.mjs'; loadPyodide().then(() => postMessage(0))"
    )
    (folder / "index.html").write_text(
        "<p id=splash>"
        "<script>new Worker('work.js', { type: 'module' }).onmessage = () => splash.remove()</script>"
    )
    with opened(playwright, host.folder / "bare profile", f"http://127.0.0.1:{host.port}/bare/") as (
        _,
        took,
        _,
    ):
        return took


def measure(playwright, profile, url, title):
    starts = []
    for number in range(1, STARTS + 1):
        with opened(playwright, profile, url) as (page, *cost):
            starts.append(cost)
            if number == STARTS:
                moves = page.evaluate(MOVES, SETUP)
                counting = timed(page, "statistics")
    seconds, cpu = zip(*starts, strict=True)
    print(title)
    print(
        f"  Later start: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s (goal: 3 s),"
        f" {statistics.median(cpu):.2f} s of CPU"
    )
    print(
        f"  Move, replies and saving: median {statistics.median(moves):.0f} ms, slowest {max(moves):.0f} ms"
    )
    print(f"  Statistics: {counting * 1000:.0f} ms")


def main():
    print(f"Site: {sum(map(len, site_files().values())) / 1e6:.1f} MB")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        profile = Path(folder, "profile")
        with Host(Path(folder, "host")) as host:
            url, bare = host.publish("games"), bare_start(playwright, host)
            with opened(playwright, profile, url) as (page, seconds, cpu):
                offline_state(page, "ready")
                stored = page.evaluate("navigator.storage.estimate()")["usage"] / 1e6
                print(
                    f"First start, over loopback: {seconds:.2f} s, {cpu:.2f} s of CPU; {stored:.0f} MB stored"
                )
                print(f"That is {seconds / bare:.2f} times a bare Pyodide's {bare:.2f} s (goal: 1.5).")
        measure(playwright, profile, url, "With no games")
        with opened(playwright, profile, url) as (page, *_):
            page.evaluate(COPY_GAME, [play_out(page, SETUP)["id"], OLD_GAMES])
            standard = play_out(page, {**SETUP, "options": {"seed": 1}})["id"]
            print(f"Review of a standard game: {timed(page, 'review', id=standard):.1f} s")
        measure(playwright, profile, url, f"With {OLD_GAMES:,} finished games")


if __name__ == "__main__":
    main()
