"""The browser client's files: compressed once, and checked by the browser on each load so none goes stale."""

import gzip
import hashlib
import os
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from tenfold import locale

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
    """It gets every request that no route takes."""

    def __init__(self) -> None:
        super().__init__(directory=WEB, html=True)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["path"].startswith("/api/"):
            raise HTTPException(404)
        return await super().get_response(path, scope)

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        prepared = _file(Path(full_path), stat_result.st_mtime_ns)
        return _respond(prepared, Path(full_path).suffix, Headers(scope=scope), status_code)


def catalogue(request: Request) -> Response:
    if (code := request.path_params["code"]) not in ("index", *locale.codes()[1:]):
        raise HTTPException(404)
    return _respond(_catalogue(code), ".json", request.headers)


class _Prepared(NamedTuple):
    tag: str
    body: bytes
    packed: bytes


def _respond(prepared: _Prepared, suffix: str, asked: Headers, status: int = 200) -> Response:
    tag, body, packed = prepared
    headers = {"etag": f"W/{tag}", "cache-control": "no-cache", "vary": "Accept-Encoding"}
    if tag in asked.get("if-none-match", ""):
        return Response(None, 304, headers)
    if "gzip" in asked.get("accept-encoding", "") and len(packed) < len(body):
        body, headers["content-encoding"] = packed, "gzip"
    return Response(body, status, headers, TYPES.get(suffix, "application/octet-stream"))


@lru_cache(512)
def _file(file: Path, changed: int) -> _Prepared:
    return _prepare(file.read_bytes())


@cache
def _catalogue(code: str) -> _Prepared:
    words = None if code == "index" else locale.language(code)
    return _prepare(words.for_browser() if words else locale.index())


def _prepare(body: bytes) -> _Prepared:
    """The tag comes from the content, so that every server gives the same one."""
    return _Prepared(f'"{hashlib.sha256(body).hexdigest()[:20]}"', body, gzip.compress(body, mtime=0))
