"""Errors whose message is safe, and useful, to show to the caller. Any other exception is a bug."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from masdar.notices import Notice


class MasdarError(Exception):
    """The root of the tree."""

    def __init__(self, message: "str | Notice") -> None:
        super().__init__(message if isinstance(message, str) else message["text"])
        self.notice = None if isinstance(message, str) else message


class InvalidInput(MasdarError):
    """The caller can mend this; the message says what to send instead."""

    def __init__(self, message: "str | Notice", field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class NotFound(InvalidInput):
    """A well-formed reference to something that is not held."""


class NotLoaded(MasdarError):
    """The corpus is not in this database; the message says how to get it."""


class LeftOut(InvalidInput, NotLoaded):
    """An argument asks for data that this server does without. Trying again will not help, but another value may."""


class Unavailable(MasdarError):
    """A service that Masdar depends on did not answer. The same call may work shortly."""


class SourceError(MasdarError):
    """A source could not be fetched, or is not what it should be."""
