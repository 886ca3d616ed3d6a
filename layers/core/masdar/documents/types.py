"""The result of checking a document."""

from typing_extensions import TypedDict

from masdar.documents.document import Location
from masdar.notices import Noted
from masdar.verify.types import Quote, Searched


class LocatedQuote(Quote):
    location: Location


class _Whole(TypedDict, total=False):
    truncated: bool  # some of the document could not be read, and a notice says which part


class DocumentCheck(Noted, _Whole):
    quotes: list[LocatedQuote]  # their offsets are in the document's `text`
    searched: Searched
