"""Draw the offline app's PNG icons from icon.svg: ``python -m scripts.icons``."""

import re
from pathlib import Path

from tests.support.browser import chromium

WEB = Path(__file__).parents[1] / "src" / "tenfold" / "web"

#: Each icon's size and, for those that a phone cuts to its own shape, the share of it that the logo takes.
ICONS = {"192": (192, None), "512": (512, None), "maskable": (512, 0.76), "apple-touch": (180, 0.94)}


def main():
    logo = (WEB / "icon.svg").read_text(encoding="utf-8")
    ground = re.search(r'fill="(#\w+)"', logo)[1]
    with chromium() as browser:
        for name, (size, share) in ICONS.items():
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(
                f'<body style="margin: 0; background: {ground if share else "none"}">'
                f'<div style="display: grid; scale: {share or 1}">{logo}</div>'
            )
            page.screenshot(path=WEB / "offline" / "icons" / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
