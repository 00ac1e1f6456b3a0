"""A static file server on loopback that behaves like a good host: it honours `_headers`
and `404.html`."""

import contextlib
import fnmatch
import mimetypes
import socket
import sys
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from .steps import BuildError, announce, digest

DEFAULT_PORT = 8000
NOT_FOUND_PAGE = "404.html"
TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".txt": "text/plain; charset=utf-8",
}


@dataclass
class Response:
    status: int
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)


class Site(ThreadingHTTPServer):
    """Serves `folder` under `prefix`. Tests and benchmarks override `respond` and `transmit`."""

    request_queue_size = 64

    def __init__(self, folder: Path, port: int = 0, prefix: str = "/") -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder
        self.prefix = prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    def respond(self, name: str) -> Response:
        folder = self.folder.resolve()
        path = (folder / (name or "index.html")).resolve()
        if path.is_relative_to(folder) and path.is_file():
            return self._file(HTTPStatus.OK, path, name)
        if (folder / NOT_FOUND_PAGE).is_file():
            # With that page's own headers, or a missing asset would be cached for good.
            return self._file(HTTPStatus.NOT_FOUND, folder / NOT_FOUND_PAGE, NOT_FOUND_PAGE)
        return Response(HTTPStatus.NOT_FOUND)

    def _file(self, status: int, path: Path, name: str) -> Response:
        kind = TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
        headers = {"Content-Type": kind, **self._declared_headers(f"/{name}")}
        return Response(status, path.read_bytes(), headers)

    def transmit(self, connection: socket.socket, body: bytes) -> None:
        connection.sendall(body)

    def _declared_headers(self, path: str) -> dict[str, str]:
        rules = self.folder / "_headers"
        headers, applies = {}, False
        for line in rules.read_text().splitlines() if rules.exists() else ():
            if line.startswith("/"):
                applies = fnmatch.fnmatchcase(path, line)
            elif applies and line.startswith(" "):
                name, _, value = line.strip().partition(": ")
                headers[name] = value
        return headers

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # Browsers hang up all the time.
            raise

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield
        finally:
            self.shutdown()
            self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Site

    def do_GET(self) -> None:
        self.server.transmit(self.connection, self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        path, prefix = unquote(urlsplit(self.path).path), self.server.prefix
        response = Response(HTTPStatus.NOT_FOUND)
        if path.startswith(prefix) and "\0" not in path:
            response = self.server.respond(path.removeprefix(prefix))
        tag = f'"{digest([response.body, str(response.headers).encode()])}"'
        unchanged = response.status == HTTPStatus.OK and self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else response.status)
        length = str(len(response.body))
        for name, value in {"ETag": tag, "Content-Length": length, **response.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        return b"" if unchanged else response.body

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not news."""


def serve(folder: Path, port: int | None) -> None:
    try:
        site = Site(folder, DEFAULT_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise BuildError(
                f"Cannot serve on port {port} ({error}). Try another --port."
            ) from None
        site = Site(folder)
    announce(f"Play at {site.url} (Ctrl+C stops the server)")
    with site:
        site.serve_forever()
