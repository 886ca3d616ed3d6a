"""Making a collection's records from what its reader found."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from masdar.hadith.types import HadithRecord
from masdar.hadith.wording import narrator
from masdar.ingest.hadith.grades import UNGRADED, Verdict
from masdar.ingest.hadith.labels import Label
from masdar.notices import Notice, notice

# A path in a repository, and its file.
Files: TypeAlias = Mapping[str, Path]


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8-sig"))


@dataclass
class Draft:
    """A record before it has an id."""

    label: Label
    arabic: str
    english: str = ""
    book_number: str = ""
    book_english: str = ""
    book_arabic: str = ""
    url: str = ""
    verdict: Verdict = UNGRADED
    editor_notes: str | None = None
    keys: list[str] = field(default_factory=list)  # what finds it besides its label
    notes: list[Notice] = field(default_factory=list)  # on its number

    @property
    def numbers(self) -> list[int]:
        """Its running numbers, without their letters."""
        bare = (name.rstrip("abcdefghijklmnopqrstuvwxyz") for name in self.label.names)
        return [int(name) for name in bare if name.isdecimal()]


def ids_of(drafts: Sequence[Draft]) -> list[str]:
    """The second record with a number is `~2`."""
    seen: Counter[str] = Counter()
    ids = []
    for draft in drafts:
        seen[name := draft.label.names[0]] += 1
        ids.append(name if seen[name] == 1 else f"{name}~{seen[name]}")
    return ids


def records_of(
    slug: str, drafts: Sequence[Draft], numberer: str | Notice = "sunnah.com"
) -> Iterator[HadithRecord]:
    uses = Counter(draft.label.names[0] for draft in drafts)
    for draft, id_ in zip(drafts, ids_of(drafts), strict=True):
        label, verdict = draft.label, draft.verdict
        keys = [id_, *label.names, *map(str, draft.numbers), *filter(None, [label.whole]), *draft.keys]
        notes = [label.note] if label.note else []
        if (count := uses[label.names[0]]) > 1:
            which = id_.partition("~")[2] or 1
            notes.append(notice("number_repeated", numberer=numberer, count=count, which=which))
        yield {
            "id": f"{slug}:{id_}",
            "lookup_keys": [f"{slug}:{key}" for key in dict.fromkeys(keys)],
            "collection": slug,
            "reference": label.reference,
            "book_number": draft.book_number,
            "book_english": draft.book_english,
            "book_arabic": draft.book_arabic,
            "arabic": draft.arabic,
            "english": draft.english,
            "narrator": narrator(draft.english),
            "url": draft.url,
            "grade": verdict.label,
            "grade_basis": verdict.basis,
            "grade_notices": verdict.notices,
            "grades": verdict.grades,
            "disputed": verdict.disputed,
            "numbering_note": " ".join(said["text"] for said in notes + draft.notes) or None,
            "editor_notes": draft.editor_notes,
        }
