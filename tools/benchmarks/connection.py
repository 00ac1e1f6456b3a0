"""A host that compresses, counts what it sends, and can be as slow as a phone's connection."""

import gzip
import socket
import threading
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..server import Response, Site

PACKET_BYTES = 8_192
ALREADY_PACKED = (".bin", ".png", ".whl", ".zip")


class Connection(NamedTuple):
    name: str
    bits_per_second: float | None = None
    latency: float = 0


LOOPBACK = Connection("loopback")
POOR = Connection("1.6 Mbit/s, 150 ms", 1.6e6, 0.15)


@cache
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body, 6)


class MeteredSite(Site):
    """Shaped here, since a browser's own throttling passes over a worker's requests."""

    def __init__(self, folder: Path, link: Connection = LOOPBACK) -> None:
        super().__init__(folder)
        self.link = link
        self.bytes_sent = 0
        self._turn = threading.Lock()
        self._free_at = 0.0
        for path in folder.rglob("*.*"):  # So that no visit waits for the compressor.
            self._packed(path.relative_to(folder).as_posix())

    def _packed(self, name: str) -> Response:
        response = super().respond(name)
        if response.body and not name.endswith(ALREADY_PACKED):
            response.body = _compressed(response.body)
            response.headers["Content-Encoding"] = "gzip"
        return response

    def respond(self, name: str) -> Response:
        time.sleep(self.link.latency)
        response = self._packed(name)
        with self._turn:
            self.bytes_sent += len(response.body)
        return response

    def transmit(self, connection: socket.socket, body: bytes) -> None:
        """All connections share the one link."""
        if self.link.bits_per_second is None:
            return connection.sendall(body)
        for at in range(0, len(body), PACKET_BYTES):
            packet = body[at : at + PACKET_BYTES]
            with self._turn:
                duration = 8 * len(packet) / self.link.bits_per_second
                self._free_at = arrives = max(self._free_at, time.monotonic()) + duration
            time.sleep(max(0, arrives - time.monotonic()))
            connection.sendall(packet)
        return None
