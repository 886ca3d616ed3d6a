"""Masdar: where is this really written, and in which words?"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from masdar import alias_finder

if TYPE_CHECKING:
    from masdar.api import Masdar, open

__all__ = ["Masdar", "__version__", "open"]
__version__ = "0.1.0"

alias_finder.install()


def __getattr__(name: str) -> Any:
    """The API is imported on first use, so that importing one small module stays quick."""
    if name not in ("Masdar", "open"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from masdar import api

    return getattr(api, name)
