"""An assistant's interface, for the view's tests: a page on the extension's own host library, and its sandbox."""

from contextlib import contextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from tests.support.serving import serving

HERE = Path(__file__).parent
# What the specification has a host impose on a view that declares no domains.
DEFAULT_POLICY = (
    "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline';"
    " img-src 'self' data:; media-src 'self' data:; connect-src 'none'"
)


class _Modules(StaticFiles):
    def lookup_path(self, path):
        """Some packages leave the suffix out of their imports, for a bundler to add."""
        return super().lookup_path(path if path.endswith((".js", ".mjs")) else f"{path}.js")


def _page(name, headers=None):
    return Route("/", lambda _request: HTMLResponse((HERE / name).read_bytes(), headers=headers))


@contextmanager
def hosting(node_modules):
    """Yield the URLs of the host and of the sandbox, which are of two origins."""
    host = Starlette(routes=[_page("host.html"), Mount("/npm", _Modules(directory=node_modules))])
    sandbox = Starlette(routes=[_page("sandbox.html", {"Content-Security-Policy": DEFAULT_POLICY})])
    with serving(host) as host_url, serving(sandbox) as sandbox_url:
        yield host_url, sandbox_url
