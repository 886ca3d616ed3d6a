"""The classical library's tools and prompts."""

from masdar.server.tools.shamela import research
from masdar.server.tools.shamela.books import (
    shamela_cite,
    shamela_find,
    shamela_read,
    shamela_search,
    shamela_search_library,
)
from masdar.server.tools.shamela.health import shamela_check_health
from masdar.server.tools.shamela.prompts import PROMPTS

__all__ = [
    "PROMPTS",
    "TOOLS",
    "shamela_cite",
    "shamela_find",
    "shamela_read",
    "shamela_search",
    "shamela_search_library",
]

TOOLS = [
    shamela_search_library,
    shamela_search,
    shamela_find,
    shamela_check_health,
    shamela_cite,
    shamela_read,
    research.search,
    research.fetch,
]
