"""The examples on a page of the docs, so that tests can run them."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def example(page, containing):
    """The page's one fenced block that holds this text."""
    blocks = re.findall(r"^```\w+\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.M | re.S)
    (block,) = (block for block in blocks if containing in block)
    return block
