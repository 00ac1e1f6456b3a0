"""A static host, under a sub-path, that a test can watch and make misbehave."""

import socket
import threading
from contextlib import suppress

from tools.server import Response, Site


class Host(Site):
    def __init__(self, folder):
        self.requests = []
        self.faults = {}
        self.gate = threading.Event()
        self.gate.set()
        self.held = ()
        super().__init__(folder, prefix="/games/poople/")

    def hold(self, *roles):
        """Keep files back until `release`."""
        self.held = roles
        self.gate.clear()

    def release(self):
        self.gate.set()

    def fail_once(self, role, fault):
        def once(response):
            del self.faults[role]
            return fault(response)

        self.faults[role] = once

    def respond(self, name):
        role = name.rpartition("/")[2].partition(".")[0] or "index"
        self.requests.append(role)
        if role in self.held:
            self.gate.wait(60)
        response = super().respond(name)
        return self.faults.get(role, self.faults.get("*", lambda same: same))(response)

    def transmit(self, connection, body):
        if isinstance(body, Severed):
            connection.sendall(body[: len(body) // 2])
            with suppress(OSError):  # The browser may have hung up first.
                connection.shutdown(socket.SHUT_RDWR)
        else:
            connection.sendall(body)


class Severed(bytes):
    """A body whose connection drops halfway."""


def missing(_):
    return Response(404)


def truncated(response):
    return Response(200, response.body[: len(response.body) // 2], response.headers)


def empty(response):
    return Response(200, b"", response.headers)


def mistyped(response):
    return Response(200, response.body, {**response.headers, "Content-Type": "text/html"})


def severed(response):
    return Response(200, Severed(response.body), response.headers)


def unreachable(_):
    return Response(200, Severed(b"--"), {"Cache-Control": "no-store"})
