"""QR codes for the terminal."""

import io

from tenfold.service.qr import code


def as_blocks(text: str) -> list[str]:
    """Lines of half blocks, to be shown white on black."""
    out = io.StringIO()
    code(text).terminal(out, border=2, compact=True)
    return out.getvalue().splitlines()
