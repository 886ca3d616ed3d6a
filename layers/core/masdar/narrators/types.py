"""Narrators as they are stored, and as they are returned."""

from typing import TypeAlias

from typing_extensions import TypedDict

from masdar.notices import Noted


class Judgement(TypedDict):
    scholar: str
    book: str
    entry: str
    words: str  # the whole entry
    printedPage: str | None  # on which it begins


class Narrator(TypedDict):
    id: str
    name: str
    died: int | None  # AH
    diedUncertain: bool  # the books give other years too
    generation: int | None  # Ibn Hajar's, from 1 for the Companions to 12
    collections: list[str]
    judgements: list[Judgement]


class Narrators(Noted):
    query: str
    narrators: list[Narrator]
    total: int


StoredName: TypeAlias = tuple[str, tuple[str, ...], tuple[str, ...]]


class Identity(TypedDict):
    """What tells a narrator from others. Each word is as names.py folds it."""

    lineage: list[str]  # his name, his father's, and so on
    other_fathers: list[str]  # those that the entry gives apart from the lineage
    marks: list[str]  # kunyas, nisbas and nicknames
    by_grandfather: bool  # Ibn Hajar says that he is also called his grandfather's son
    teachers: list[StoredName]
    students: list[StoredName]


class NarratorRecord(TypedDict):
    id: str
    name: str
    died: int | None
    died_uncertain: bool
    generation: int | None
    collections: list[str]
    judgements: list[Judgement]
    identity: Identity
