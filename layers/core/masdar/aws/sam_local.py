"""A way from the container of `sam local invoke` to a Postgres on this computer's loopback."""

import selectors
import socket
import socketserver
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from masdar.errors import InvalidInput

# What the template takes from other resources, which do not exist here.
_UNSET = [
    "MASDAR_DATABASE_SECRET",
    "MASDAR_GEMINI_SECRET",
    "MASDAR_MODEL_FUNCTION",
    "MASDAR_QUEUE_URL",
    "MASDAR_TABLE",
]


def env_file(database_url: str) -> dict[str, dict[str, str]]:
    return {"Parameters": {"MASDAR_DATABASE_URL": database_url} | dict.fromkeys(_UNSET, "")}


@contextmanager
def from_container(database_url: str, bridge: str) -> Iterator[str]:
    """Yield the connection string that a container should use.

    Docker Desktop takes host.docker.internal to the loopback. Docker Engine has no such way, and SAM ignores
    `--docker-network host`, so there the port is relayed from `bridge`, this computer's address on docker0.
    """
    given = conninfo_to_dict(database_url)
    host, port = str(given.get("host", "/")), int(given.get("port") or 5432)
    if host.startswith("/"):
        raise InvalidInput("A container cannot use a Unix socket. Give MASDAR_DATABASE_URL a host.")
    if host not in ("localhost", "127.0.0.1", "::1"):
        yield database_url
        return
    try:
        relay = _Relay(bridge, (host, port))
    except OSError:  # The bridge is inside Docker Desktop's virtual machine.
        yield make_conninfo(database_url, host="host.docker.internal")
        return
    with relay:
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield make_conninfo(database_url, host=bridge, port=relay.server_address[1])
        finally:
            relay.shutdown()


class _Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, address: str, target: tuple[str, int]) -> None:
        super().__init__((address, 0), socketserver.BaseRequestHandler)
        self._target = target

    def finish_request(self, request: socket.socket | tuple[bytes, socket.socket], _client: object) -> None:
        assert isinstance(request, socket.socket)
        with (
            suppress(OSError),
            socket.create_connection(self._target) as onward,
            selectors.DefaultSelector() as ends,
        ):
            ends.register(request, selectors.EVENT_READ, (request, onward))
            ends.register(onward, selectors.EVENT_READ, (onward, request))
            while True:
                for key, _ in ends.select():
                    source, destination = key.data
                    if not (data := source.recv(65536)):
                        return
                    destination.sendall(data)
