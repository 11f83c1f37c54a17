"""Serves a site from memory, so that no other file can be reached, with a relay beside it."""

import asyncio
import errno
import gzip
import hashlib
import signal
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from pathlib import PurePosixPath
from urllib.parse import unquote

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from ..errors import ConsoleError
from .relay import Limits, Relay

# Not `mimetypes`: it takes a system's own table, and a browser refuses a script of a wrong type.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}
_UNHASHED = ("index.html", "sw.js")
"""Every other path in a site holds a hash of its contents."""


class Pages:
    def __init__(self, site: Mapping[str, bytes]) -> None:
        self._files = {
            f"/{name}": (_file(name, data, False), _file(name, data, True))
            for name, data in site.items()
        }

    def __call__(self, request: Request) -> Response:
        if request.method not in ("GET", "HEAD"):
            return _response(HTTPStatus.METHOD_NOT_ALLOWED, {"Allow": "GET, HEAD"})
        path = unquote(request.path.partition("?")[0])
        forms = self._files.get("/index.html" if path == "/" else path)
        if forms is None:
            return _response(HTTPStatus.NOT_FOUND, {})
        headers, body = forms["gzip" in "".join(request.headers.get_all("Accept-Encoding"))]
        if headers["ETag"] in "".join(request.headers.get_all("If-None-Match")):
            return _response(HTTPStatus.NOT_MODIFIED, headers)
        return _response(HTTPStatus.OK, headers, body if request.method == "GET" else b"")


def _file(name: str, data: bytes, may_compress: bool) -> tuple[dict[str, str], bytes]:
    headers = {
        "Content-Type": _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
        "Cache-Control": "no-cache" if name in _UNHASHED else "max-age=31536000, immutable",
        "Vary": "Accept-Encoding",
        "X-Content-Type-Options": "nosniff",
    }
    if may_compress and len(packed := gzip.compress(data, 6, mtime=0)) < 0.95 * len(data):
        data, headers["Content-Encoding"] = packed, "gzip"
    tag = hashlib.sha256(data).hexdigest()[:16]
    return headers | {"Content-Length": str(len(data)), "ETag": f'"{tag}"'}, data


def _response(status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> Response:
    headers = {"Connection": "close", "Content-Length": "0"} | headers
    return Response(status.value, status.phrase, Headers(headers), body)


def serve(
    site: Mapping[str, bytes], host: str, port: int, listening: Callable[[int], None]
) -> None:
    """Until Ctrl+C or SIGTERM. `listening` is told the port."""
    limits = Limits()
    relay = Relay(Pages(site), limits)

    async def run() -> None:
        task = asyncio.create_task(relay.run(host, port, listening))
        with suppress(NotImplementedError):  # on Windows, where Ctrl+C raises KeyboardInterrupt
            for number in (signal.SIGINT, signal.SIGTERM):
                task.get_loop().add_signal_handler(number, task.cancel)
        await task

    _allow_open_files(2 * limits.connections)
    try:
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(run())
    except (OSError, UnicodeError) as error:
        busy = getattr(error, "errno", None) == errno.EADDRINUSE
        cause = "the port is in use; choose another with --port" if busy else error
        raise ConsoleError(f"cannot listen on {host}, port {port}: {cause}") from None


def _allow_open_files(count: int) -> None:
    """The usual allowance, 1024 or 256, is fewer than the relay's connections."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard)
            )
