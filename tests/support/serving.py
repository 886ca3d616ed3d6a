"""The app under real uvicorn, and the official MCP client for plain test functions."""

import json
import socket
import threading
from contextlib import closing, contextmanager

import uvicorn
from anyio.from_thread import start_blocking_portal
from mcp import Client

from masdar.api import Masdar
from masdar.db.database import Database
from masdar.server.app import create_app


@contextmanager
def serving(app):
    """Yield the base URL of an ASGI app on loopback."""
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off", ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


class Assistant:
    """A connected client. It checks each result against the tool's output schema."""

    def __init__(self, portal, client, url):
        self._portal = portal
        self.client = client
        self.url = url

    def request(self, method, *arguments):
        """Any method of the client, such as `list_tools`."""
        return self._portal.call(getattr(self.client, method), *arguments)

    def call(self, tool, /, **arguments):
        result = self.request("call_tool", tool, arguments)
        assert not result.is_error, result.content[0].text
        assert [json.loads(block.text) for block in result.content] == [result.structured_content]
        return result.structured_content

    def error(self, tool, /, **arguments):
        result = self.request("call_tool", tool, arguments)
        assert result.is_error, result.structured_content
        return result.content[0].text


@contextmanager
def connected(url, mode="auto"):
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(url, mode=mode)) as client,
    ):
        yield Assistant(portal, client, url)


@contextmanager
def assistant_for(database_url, embedder=None, path="/mcp"):
    """Serve a database and connect to it."""
    with (
        closing(Database.from_url(database_url)) as db,
        serving(create_app(Masdar(db, embedder))) as base,
        connected(base + path) as assistant,
    ):
        yield assistant
