"""What the library's operations share."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field
from pydantic_core import to_json
from typing_extensions import TypedDict

from masdar.errors import InvalidInput
from masdar.library.caveats import copy_caveats
from masdar.library.model import LAST_ID
from masdar.notices import Notice, noted, notice
from masdar.text.normalise import ascii_digits

if TYPE_CHECKING:
    from masdar.library.search import Found
    from masdar.library.topics.ranking import Topical

T = TypeVar("T")

RESULT_BYTES = 38_000


class Remarks(TypedDict):
    """The library's results always have both fields."""

    note: str | None
    notices: list[Notice]


def _digits(value: Any) -> Any:
    return ascii_digits(value) if isinstance(value, str) else value


# The bounds keep a number inside its column. They would only lengthen the schema.
def _unlisted(schema: dict[str, Any]) -> None:
    schema.pop("maximum", None)
    schema.pop("minimum", None)


BookId = Annotated[int, Field(ge=0, lt=2**53, json_schema_extra=_unlisted), BeforeValidator(_digits)]
Number = Annotated[int, Field(ge=0, le=LAST_ID, json_schema_extra=_unlisted), BeforeValidator(_digits)]


def as_many_as_fit(items: Iterable[T], taken: int = 0) -> list[T]:
    """The first item, and as many more as a result has room for, if `taken` bytes go to something else."""
    kept: list[T] = []
    size = taken
    for item in items:
        size += len(to_json(item)) + 1
        if kept and size > RESULT_BYTES - 2_000:
            break
        kept.append(item)
    return kept


def remarks(*notices: Notice | None) -> Remarks:
    said = noted(notices)
    return {"note": said.get("note"), "notices": said.get("notices", [])}


def paging_notice(offset: int, shown: int, was_cut: bool) -> Notice | None:
    """For a list that is not empty, of which `shown` items from `offset` are in the result."""
    if not shown:
        return notice("results_end_before_offset", offset=offset)
    return notice("list_cut") if was_cut else None


def required(value: T | None, name: str, when: str) -> T:
    if value is None:
        raise InvalidInput(f"`{name}` is required when {when}.", field=name)
    return value


def search_caveats(found: "Found | Topical") -> list[Notice]:
    caveats = copy_caveats(found.view.books)
    if stale := len(found.view.stale):
        caveats.append(notice("books_indexed_by_older_version", count=stale))
    return caveats
