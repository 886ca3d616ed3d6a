"""Narrators by a name or an id."""

import json
import re
from typing import cast

from masdar.errors import NotFound
from masdar.narrators.latin import LatinSpellings
from masdar.narrators.names import Name, is_kunya, whole_name
from masdar.narrators.people import People, Person, people_of
from masdar.narrators.types import Narrator, Narrators
from masdar.notices import Notice, add_notices, notice
from masdar.ranking.stored_index import Snapshot
from masdar.text.normalise import fold, is_arabic, words

_ID = re.compile(r"(?:(taqrib|kashif) )?(\d+)(?: (\d))?")
# What a question puts before a name and after it.
_FRAMING = re.compile(
    r"^(?:(?:من هو|من هي|ترجمه|الراوي|الصحابي|الامام|الحافظ|الشيخ|سيدنا|السيده|who (?:is|was)|sayyid\w+) )+"
    r"|(?: (?:رضي الله عن\w+|رحمه الله|علي\w+ السلام|r a|radi\w+ (?:allahu )?anh\w+|rahimahullah))+$"
)
_COLUMNS = "id, name, died, died_uncertain, generation, collections, judgements"
_BOOKS = {"taqrib": "Taqrib al-Tahdhib", "kashif": "al-Kashif"}


def get_narrator(snapshot: Snapshot, query: str, limit: int, offset: int) -> Narrators:
    people = people_of(snapshot)
    if numbered := _ID.fullmatch(fold(query)):
        positions = _with_id(snapshot, numbered[1] or "taqrib", numbered[2], numbered[3])
        if not positions:
            raise NotFound(notice("no_such_narrator_id"))
    else:
        spellings = None if any(map(is_arabic, words(query))) else snapshot.derived(_latin_spellings)
        positions = [person.position for person in people_named(people, query, spellings)]
    shown = positions[offset : offset + limit]
    rows = snapshot.rows(_COLUMNS, shown)
    found: Narrators = {
        "query": query,
        "narrators": [_narrator(*rows[position]) for position in shown],
        "total": len(positions),
    }
    add_notices(found, _remarks(len(positions), offset + len(shown)))
    return found


def _with_id(snapshot: Snapshot, book: str, number: str, repeat: str | None) -> list[int]:
    """An entry of the Kashif is found by its own number too, when it is joined to the Taqrib's."""
    id_ = f"{book}:{number}" + (f".{repeat}" if repeat else "")
    if exact := snapshot.db.rows("SELECT position FROM narrators WHERE id = %s", [id_]):
        return [exact[0][0]]
    entry = json.dumps([{"book": _BOOKS[book], "entry": number}])
    query = "SELECT position FROM narrators WHERE judgements @> %s::jsonb ORDER BY position"
    return [] if repeat else [row[0] for row in snapshot.db.rows(query, [entry])]


def _latin_spellings(snapshot: Snapshot) -> LatinSpellings:
    return latin_spellings(people_of(snapshot))


def latin_spellings(people: People) -> LatinSpellings:
    return LatinSpellings(
        [*people.by_part, *(part for name in (*people.known, *people.famous) for part in name.parts)]
    )


def people_named(people: People, query: str, spellings: LatinSpellings | None) -> list[Person]:
    """Everyone who has the name, the likeliest first. `spellings` is for a name in Latin letters."""
    asked = _FRAMING.sub("", fold(query))
    readings = spellings.readings(asked) if spellings else [asked.split()]
    ranked: list[tuple[tuple[int, ...], Person]] = []
    renowned = {*people.known.values(), *people.famous.values()}
    for keys in readings:
        if name := whole_name(keys):
            if known := people.famous.get(name) or people.known.get(name):
                ranked.append(((0,), known))
            ranked += [(_rank(person, name, renowned), person) for person in people.called(name)]
    return list(dict.fromkeys(person for _, person in sorted(ranked, key=lambda each: each[0])))


def _rank(person: Person, name: Name, renowned: set[Person]) -> tuple[int, ...]:
    is_his_own = name.first == person.lineage[0] or is_kunya(name.first)
    # A short name is kept only for one who is much cited.
    fame = person not in renowned, -person.prominence, person.generation or 13
    return 1, not person.is_plainly_called(name), not is_his_own, *fame


def _narrator(*row: object) -> Narrator:
    fields = ("id", "name", "died", "diedUncertain", "generation", "collections", "judgements")
    return cast("Narrator", dict(zip(fields, row, strict=True)))


def _remarks(total: int, end: int) -> list[Notice | None]:
    if not total:
        return [notice("no_such_narrator")]
    return [
        notice("name_is_shared", count=total) if total > 1 else None,
        notice("more_narrators", offset=end) if end < total else None,
    ]
