"""A notice is a code and its values. The files in `catalogue/` word each code in each language."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NotRequired, TypeAlias

from typing_extensions import TypedDict

# "{name}", "{count:,}" for a number with its thousands parted, or "{names:; }" for a list with that between.
# "{count:book|books}" is the first word if the number is one, and otherwise the second.
_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")


class Notice(TypedDict):
    code: str
    text: str  # in English
    values: dict[str, Any]


class Noted(TypedDict):
    note: NotRequired[str]
    notices: NotRequired[list[Notice]]


# Words that need translating are a notice within the notice.
Value: TypeAlias = str | int | Notice | Sequence[str | int | Notice]


@cache
def catalogue() -> dict[str, dict[str, str]]:
    """Each code's wording, by language."""
    import tomllib

    areas = sorted(files(__package__).joinpath("catalogue").iterdir(), key=lambda area: area.name)
    return {
        code: wordings
        for area in areas
        if area.is_file()
        for code, wordings in tomllib.loads(area.read_text(encoding="utf-8")).items()
    }


def notice(code: str, /, **values: Value) -> Notice:
    return {"code": code, "text": _filled(code, values, "en"), "values": values}


def worded(said: Notice, language: str) -> str:
    """The notice in a language of the catalogue."""
    return _filled(said["code"], said["values"], language)


def noted(notices: Iterable[Notice | None]) -> Noted:
    """The fields to add to a result: none if there is nothing to say."""
    said = [each for each in notices if each]
    return {"note": " ".join(each["text"] for each in said), "notices": said} if said else {}


def add_notices(result: Noted, notices: Iterable[Notice | None]) -> None:
    """Put these after any that the result has."""
    result.update(noted([*result.get("notices", []), *notices]))


def _filled(code: str, values: Mapping[str, Value], language: str) -> str:
    def written(value: Value, form: str | None = None) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, int):
            one, bar, many = (form or "").partition("|")
            return (one if value == 1 else many) if bar else format(value, one)
        if isinstance(value, dict):
            return worded(value, language)
        return (form or catalogue()["list_separator"][language]).join(map(written, value))

    return _PLACEHOLDER.sub(lambda found: written(values[found[1]], found[2]), catalogue()[code][language])
