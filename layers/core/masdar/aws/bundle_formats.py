"""Each format that a data set's bundle has had. A released format is read for ever, and never changed.

Both are a header, then `records` lines of records, then the vectors of `model` if one is named.

1. The header has `bundle`, `name`, `digest`, `records` and `model`. The name is "quran" or "hadith", and a verse
   holds its Slovak.
2. The header also has `corpus`, `version`, `translation`, `fields` and `checksum`. `digest` identifies the data set,
   and `checksum` is of the records as written here.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from masdar.datasets import Translation, declared
from masdar.db.data_sets import Held
from masdar.errors import SourceError
from masdar.ranking.corpus_store import Contents, CorpusStore, digest_of_records
from masdar.ranking.stores import all_stores

FORMAT = 2
Records: TypeAlias = Sequence[Mapping[str, Any]]
Arrival: TypeAlias = tuple[CorpusStore[Any], list[Contents]]


def header_of(held: Held, contents: Contents, model: str | None) -> dict[str, Any]:
    return {
        "bundle": FORMAT,
        "name": held.name,
        "corpus": held.corpus,
        "version": held.version,
        "translation": contents.translation and contents.translation._asdict(),
        "digest": held.digest,
        "fields": list(contents.records[0]),
        "records": len(contents.records),
        "checksum": digest_of_records(contents.records),
        "model": model,
    }


def _check(records: Records, checksum: str) -> None:
    if digest_of_records(records) != checksum:
        raise SourceError("The records do not match their digest. Publish the bundle again.")


def _read_1(header: Mapping[str, Any], records: Records) -> Arrival:
    """The data sets that migration 003 makes of the same records."""
    name, digest = header["name"], header["digest"]
    _check(records, digest)
    arriving = [Contents(name, records, 1, digest=digest)]
    if slovak := [
        {"record": f"{v['surah']}:{v['ayah']}", "text": v["slovak"]} for v in records if v.get("slovak")
    ]:
        arriving.append(
            Contents("quran-sk-sbenaty", slovak, 1, Translation("sk", "Abdulwahab Al-Sbenaty"), digest)
        )
    return all_stores()[name], arriving


def _read_2(header: Mapping[str, Any], records: Records) -> Arrival:
    _check(records, header["checksum"])
    name, store = header["name"], all_stores().get(header["corpus"])
    translation = header["translation"] and Translation(**header["translation"])
    # A translation needs no code of its own, so a stack takes one that it has not heard of.
    if store is None or not (
        translation or (name in declared() and set(header["fields"]) <= set(store.fields))
    ):
        raise SourceError(
            f"This stack cannot hold {name} as it is now. Deploy the version that published it."
        )
    return store, [Contents(name, records, header["version"], translation, header["digest"])]


READERS: dict[int, Callable[[Mapping[str, Any], Records], Arrival]] = {1: _read_1, 2: _read_2}
