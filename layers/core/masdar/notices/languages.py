"""The wordings of each language of the page. What a language lacks is given in English."""

import tomllib
from functools import cache
from importlib.resources import files

from typing_extensions import TypedDict

from masdar.notices.notice import catalogue

_FOLDER = files(__package__) / "catalogue" / "languages"


class Wordings(TypedDict):
    page: dict[str, str]  # the page's own words
    notices: dict[str, str]  # by code, for a reader who knows no tool or field
    names: dict[str, str]  # names and grades that results give in English


def interface_languages() -> list[str]:
    return sorted(file.name.removesuffix(".toml") for file in _FOLDER.iterdir())


def written_for(language: str) -> dict[str, dict[str, str]]:
    """The tables of the language's own file."""
    return tomllib.loads((_FOLDER / f"{language}.toml").read_text(encoding="utf-8"))


@cache
def wordings(language: str) -> Wordings:
    english = Wordings(page={}, notices={}, names={}) if language == "en" else wordings("en")
    own = written_for(language)
    common = {code: said[language] for code, said in catalogue().items() if language in said}
    return {
        "page": english["page"] | own["page"],
        "notices": english["notices"] | common | own["notices"],
        "names": own.get("names", {}),
    }
