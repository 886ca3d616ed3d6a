"""What the page asks of the server. The page draws these answers, and decides nothing again."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from masdar.api import Masdar
from masdar.server.tools import catalogue
from masdar.server.web.answers import checking, reading, searching, verses

__all__ = ["Answer", "answer_named"]

Answer: TypeAlias = Callable[[Masdar, Mapping[str, Any]], Mapping[str, Any]]

_ANSWERS: dict[str, Answer] = {
    "check": checking.check,
    "find": searching.find,
    "verses": verses.passage,
    "translations": verses.translations,
    "readings": verses.readings,
    "hadith": reading.hadith,
    "book": reading.page,
}


def answer_named(name: str) -> Answer | None:
    """One of the page's own, or a tool."""
    return _ANSWERS.get(name) or catalogue(hosted=True).tools.get(name)
