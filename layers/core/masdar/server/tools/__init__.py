"""The tools and prompts. Each module here lists its own in `TOOLS` and, if it has any, `PROMPTS`."""

import importlib
import pkgutil
from dataclasses import dataclass
from typing import Any

from masdar.server.tool import Prompt, Tool

__all__ = ["Catalogue", "catalogue", "hadith", "quran", "verify"]


@dataclass(frozen=True)
class Catalogue:
    tools: dict[str, Tool[Any, Any]]
    prompts: dict[str, Prompt]


def catalogue(*, hosted: bool = False, only: str | None = None) -> Catalogue:
    """Everything on offer or, with `only`, what the modules whose names start with it offer.

    Of two tools with one name, that of the module first in the alphabet is offered.
    """
    names = sorted(found.name for found in pkgutil.iter_modules(__path__))
    modules = [importlib.import_module(f"{__name__}.{name}") for name in names if name.startswith(only or "")]
    tools: dict[str, Tool[Any, Any]] = {}
    for tool in (tool for module in modules for tool in module.TOOLS if not (hosted and tool.local_only)):
        tools.setdefault(tool.name, tool)
    return Catalogue(tools, {p.name: p for module in modules for p in getattr(module, "PROMPTS", ())})
