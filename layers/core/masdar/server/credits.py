"""Whose the texts on this server are."""

from typing_extensions import TypedDict

from masdar.datasets import declared
from masdar.db import data_sets
from masdar.db.database import Database


class Credited(TypedDict):
    name: str
    title: str
    titleArabic: str
    source: str
    url: str
    terms: str


def credits_of(db: Database) -> list[Credited]:
    held = db.read(data_sets.held)
    return [
        {
            "name": each.name,
            "title": each.title,
            "titleArabic": each.title_arabic,
            "source": each.credit.source,
            "url": each.credit.url,
            "terms": each.credit.terms,
        }
        for each in declared().values()
        if each.name in held
    ]
