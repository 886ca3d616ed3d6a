"""What to give each assistant so that it reaches this installation."""

import json
import shlex
from pathlib import Path
from typing import Any

from masdar.api import Masdar
from masdar.settings import Settings

# The page puts its own address here: behind a proxy, only the browser knows it.
BASE = "{base}"
_URL = f"{BASE}/mcp"


def set_ups(services: Masdar) -> dict[str, str]:
    by_url = {"masdar": {"type": "http", "url": _URL}}
    first = (
        {"Claude": _URL, "ChatGPT": _URL}
        if services.hosted
        else {"Claude Desktop": _json({"mcpServers": {"masdar": _desktop_entry()}})}
    )
    return first | {
        "Claude Code": f"claude mcp add --transport http masdar {_URL}",
        "Cursor": _json({"mcpServers": by_url}),
        "VS Code": _json({"servers": by_url}),
        "REST": shlex.join(["curl", f"{BASE}/api/v1/quran/search?q=patience"]),
    }


def _desktop_entry() -> dict[str, Any]:
    """Claude Desktop has neither the shell's PATH nor its variables."""
    from masdar.local.invocation import invocation

    settings = Settings.from_environment()
    if settings.database_url or settings.gemini_api_key:  # A secret is never shown, so this server is called.
        return {"command": "npx", "args": ["-y", "mcp-remote", _URL]}
    mirror = settings.mirror
    variables = {
        "MASDAR_HOME": str(settings.home),
        "MASDAR_MIRROR": str(Path(mirror).absolute()) if mirror and Path(mirror).is_dir() else None,
        "MASDAR_WITHOUT": ",".join(settings.left_out),
    }
    command, *before = invocation()
    given = {name: value for name, value in variables.items() if value}
    return {"command": command, "args": [*before, "serve", "--stdio"], "env": given}


def _json(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False)
