"""The browser client's files: compressed once, and checked by the browser on each load so none goes stale."""

import gzip
import hashlib
import os
from functools import lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

WEB = Path(__file__).parent.parent / "web"

#: Not from ``mimetypes``: Windows may call a script plain text, and then no browser runs it.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class Files(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=WEB, html=True)

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        asked = Headers(scope=scope)
        tag, body, packed = _prepared(Path(full_path), stat_result.st_mtime_ns)
        headers = {"etag": f"W/{tag}", "cache-control": "no-cache", "vary": "Accept-Encoding"}
        if tag in asked.get("if-none-match", ""):
            return Response(None, 304, headers)
        if "gzip" in asked.get("accept-encoding", "") and len(packed) < len(body):
            body, headers["content-encoding"] = packed, "gzip"
        return Response(
            body, status_code, headers, TYPES.get(Path(full_path).suffix, "application/octet-stream")
        )


@lru_cache(512)
def _prepared(file: Path, changed: int) -> tuple[str, bytes, bytes]:
    """The tag comes from the content, so that every server gives the same one."""
    body = file.read_bytes()
    return f'"{hashlib.sha256(body).hexdigest()[:20]}"', body, gzip.compress(body, mtime=0)
