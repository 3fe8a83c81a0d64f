"""Draw the README's picture, each of the four games on a phone: ``python -m scripts.picture``."""

import io
import tempfile
from pathlib import Path

from PIL import Image

from tests.support.browser import call, chromium, new_context, settled, start_game
from tests.support.server import Server

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "table.png"
WIDTH, HEIGHT, GAP = 390, 760, 20
#: Each game, its seats, and how many hinted moves are made first.
TABLES = (
    ("phase10", ["human", "normal", "normal"], 12),
    ("eureka", ["human"], 5),
    ("towpath", ["human", "normal"], 10),
    ("peasouper", ["human"], 2),
)


def screenshot(browser, url, game, seats, moves):
    with new_context(browser, {"width": WIDTH, "height": HEIGHT}, {"look": "day"}) as device:
        page = device.new_page()
        page.goto(url)
        rivals = [None, "otter", "heron"][: len(seats)]
        id = start_game(page, game, seats, {"seed": 3}, rivals=rivals, hints=True)
        for _ in range(moves):
            frame = call(page, "show", id=id)
            move = frame["legal"][0] if len(frame["legal"]) == 1 else call(page, "hint", id=id)["move"]
            call(page, "move", id=id, move=move, version=frame["version"])
        page.reload()
        settled(page)
        page.evaluate("document.fonts.ready")
        return page.screenshot(animations="disabled")


def main():
    picture = Image.new("RGBA", (len(TABLES) * (WIDTH + GAP) - GAP, HEIGHT))
    with tempfile.TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        for place, table in enumerate(TABLES):
            shot = screenshot(browser, server.url, *table)
            picture.paste(Image.open(io.BytesIO(shot)), (place * (WIDTH + GAP), 0))
    # Flat colours lose little to a palette, and the file is a fraction of the size.
    picture.quantize(256).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
