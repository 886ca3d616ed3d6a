"""Every narrator's names, in memory, and who may be meant by a name."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from sys import intern

from masdar.narrators.names import Name, is_kunya, whole_name
from masdar.narrators.types import Identity, NarratorRecord, StoredName
from masdar.ranking.arrays import Arrays, pack_terms, unpack_terms
from masdar.ranking.stored_index import Snapshot
from masdar.text.normalise import words

SIX_BOOKS = ("bukhari", "muslim", "abudawud", "tirmidhi", "nasai", "ibnmajah")


@dataclass(frozen=True, slots=True, eq=False)
class Person:
    position: int
    id: str
    generation: int | None
    died: int | None
    collections: tuple[str, ...]
    lineage: tuple[str, ...]
    other_fathers: tuple[str, ...]
    marks: tuple[str, ...]
    by_grandfather: bool
    teachers: tuple[Name, ...]
    students: tuple[Name, ...]

    @property
    def prominence(self) -> int:
        """How many of the six books have him."""
        return sum(book in self.collections for book in SIX_BOOKS)

    def may_be_called(self, name: Name) -> bool:
        """A name may leave out any of his forefathers."""
        own = (self.lineage[0], *self.marks)
        # «ابن المديني» makes a father of a nisba.
        fathers = iter((*self.lineage[1:], *self.other_fathers, *(m for m in self.marks if m.endswith("ي"))))
        return (
            (not name.first or name.first in own)
            and all(father in fathers for father in name.fathers)
            and all(mark in own or mark in self.lineage for mark in name.marks)
        )

    def is_plainly_called(self, name: Name) -> bool:
        """Given that he may be: whether it names his own father, or one whose son he is known as."""
        # A father's kunya may be followed by his name.
        own = self.lineage[1 : 3 if any(map(is_kunya, self.lineage[1:2])) else 2]
        return not name.fathers or name.fathers[0] in (*own, *self.other_fathers) or self.by_grandfather


class People:
    def __init__(self, lines: Iterable[str]) -> None:
        self.everyone = [_person(position, *json.loads(line)) for position, line in enumerate(lines)]
        self.by_part: dict[str, list[Person]] = defaultdict(list)
        for person in self.everyone:
            for part in {*person.lineage, *person.other_fathers, *person.marks}:
                self.by_part[part].append(person)
        self.known = dict(self._listed("known_names.txt"))
        # Whom a reader means by a name. In a chain it may be another's.
        self.famous = dict(self._listed("famous_names.txt"))

    def _listed(self, file: str) -> Iterator[tuple[Name, Person]]:
        for short, full in known_names(file):
            found = [person for person in self.called(full) if person.id.startswith("taqrib")]
            for length in range(
                len(full.fathers) + 1
            ):  # Of several, the one whose fathers are in just that order.
                opening = (full.first, *full.fathers[:length])
                found = [person for person in found if person.lineage[: length + 1] == opening] or found
            if len(found) == 1:
                yield short, found[0]

    def called(self, name: Name) -> list[Person]:
        """Everyone whose entry fits the name."""
        rarest = min((self.by_part.get(part, []) for part in name.parts), key=len)
        return [person for person in rarest if person.may_be_called(name)]

    def is_meant(self, name: Name, person: Person) -> bool:
        return self.known[name] is person if name in self.known else person.may_be_called(name)

    def nominative(self, name: Name) -> Name:
        """«سمعت أنسًا» is of «أنس»."""
        stem = name.first.removesuffix("ا")
        return name._replace(first=stem) if name.first not in self.by_part and stem in self.by_part else name


def known_names(file: str = "known_names.txt") -> Iterator[tuple[Name, Name]]:
    for line in Path(__file__).with_name(file).read_text(encoding="utf-8").splitlines():
        shorts, _, target = line.partition("=")
        if not line.startswith("#") and (full := whole_name(words(target))):
            yield from ((name, full) for short in shorts.split("،") if (name := whole_name(words(short))))


def _shared(parts: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(intern, parts))


def _names(stored: Iterable[StoredName]) -> tuple[Name, ...]:
    return tuple(Name(intern(first), _shared(fathers), _shared(marks)) for first, fathers, marks in stored)


def _person(
    position: int, id_: str, generation: int | None, died: int | None, books: list[str], identity: Identity
) -> Person:
    return Person(
        position,
        id_,
        generation,
        died,
        _shared(books),
        _shared(identity["lineage"]),
        _shared(identity["other_fathers"]),
        _shared(identity["marks"]),
        identity["by_grandfather"],
        _names(identity["teachers"]),
        _names(identity["students"]),
    )


def index_lines(records: Sequence[NarratorRecord]) -> Iterator[str]:
    for each in records:
        fields = [each["id"], each["generation"], each["died"], each["collections"], each["identity"]]
        yield json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def build_index(records: Sequence[NarratorRecord]) -> Iterator[tuple[str, Arrays]]:
    yield "people", {"lines": pack_terms(index_lines(records))}


def people_of(snapshot: Snapshot) -> People:
    return snapshot.part("people", lambda arrays: People(unpack_terms(arrays["lines"])))
