"""What a first visit downloads, with an empty cache: python benchmarks/first_page.py."""

import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent))

from tests.support.browser import chromium, new_context, press, settled
from tests.support.server import Server

SIZES = """['navigation', 'resource'].flatMap(type => performance.getEntriesByType(type))
    .map(entry => [entry.transferSize, entry.decodedBodySize])"""


def report(page, name):
    page.wait_for_load_state("networkidle")
    sent, unpacked = zip(*page.evaluate(SIZES), strict=True)
    print(
        f"{name}: {len(sent)} requests, {sum(sent) / 1e3:.0f} KB sent, {sum(unpacked) / 1e3:.0f} KB unpacked"
    )


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        for game in (None, "Phase 10", "Eureka"):
            page = new_context(browser).new_page()
            page.goto(server.url)
            if game:
                press(page, f"Play {game}")
                settled(page)
            report(page, f"Home, then {game}" if game else "Home")
            page.context.close()


if __name__ == "__main__":
    main()
