"""The languages whose words the grammars read during one call. No other is imported, or slows a pattern."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar, cast

from masdar.errors import InvalidInput
from masdar.languages.language import Language, get
from masdar.languages.signs import shown_in

P = ParamSpec("P")
T = TypeVar("T")

ALWAYS = ("ar", "en", "sk")
# Each is read in a text that shows signs of it. Malay has Indonesian's words, and "und" is any other.
ON_SIGNS = ("id", "ur", "tr", "fr", "und")

IN_USE: ContextVar[tuple[str, ...]] = ContextVar("languages in use", default=ALWAYS)


def languages_in_use() -> list[Language]:
    return [get(code) for code in IN_USE.get()]


@contextmanager
def also_reading(codes: Iterable[str]) -> Iterator[None]:
    wanted = {*IN_USE.get(), *codes}
    token = IN_USE.set(tuple(code for code in ALWAYS + ON_SIGNS if code in wanted))
    try:
        yield
    finally:
        IN_USE.reset(token)


def for_languages_in_use(function: Callable[P, T]) -> Callable[P, T]:
    """A cache for a function whose answer depends on them."""
    plain = cast("Callable[..., T]", function)

    @lru_cache(maxsize=8192)
    def remembered(_codes: tuple[str, ...], *arguments: Hashable) -> T:
        return plain(*arguments)

    @wraps(function)
    def cached(*arguments: Hashable) -> T:
        return remembered(IN_USE.get(), *arguments)

    return cast("Callable[P, T]", cached)


def in_any_language(read: Callable[[str], T], text: str) -> T:
    """Reads a name or a reference that is sent alone. Other languages are tried only if it cannot be read without."""
    try:
        if text.isascii():
            return read(text)
        with also_reading(shown_in(text)):  # Without its marks, "Şûrâ" is "sura".
            return read(text)
    except InvalidInput as error:
        refusal = error
    for code in ON_SIGNS:
        with also_reading([code]):
            try:
                return read(text)
            except InvalidInput as error:
                # A fault in the numbers shows that the words were understood.
                refusal = error if _is_unread(refusal) and not _is_unread(error) else refusal
    raise refusal


def _is_unread(error: InvalidInput) -> bool:
    return not error.notice or error.notice["code"] in _UNREAD


_UNREAD = {
    "no_such_surah_name",
    "no_surah_named",
    "not_one_run",
    "collections_held",
    "not_collection_and_number",
}
