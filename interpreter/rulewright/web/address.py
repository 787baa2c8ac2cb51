"""Where the workbench listens, and the key to it."""

import secrets
import socket
from contextlib import suppress
from typing import NamedTuple

HOST = "127.0.0.1"
#: A browser keeps unsaved typing by port, so the same one is tried first each time.
_USUAL_PORT = 8520


class Address(NamedTuple):
    port: int
    key: str

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}/?key={self.key}"


def listen(port: int | None) -> tuple[socket.socket, Address]:
    """From here on a browser's request waits its turn, so the address can be given out at once."""
    if port is None:
        with suppress(OSError):
            return listen(_USUAL_PORT)
    listener = socket.create_server((HOST, port or 0))
    # Connections inherit this. Without it each small message waits for the last to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener, Address(listener.getsockname()[1], secrets.token_urlsafe(24))
