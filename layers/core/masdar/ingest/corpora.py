"""Loading the declared data sets from their pinned sources."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import groupby
from pkgutil import resolve_name
from typing import TypeAlias

from masdar.datasets import DataSet, declared
from masdar.db import data_sets
from masdar.db.database import Connection
from masdar.errors import InvalidInput, SourceError
from masdar.ingest.sources import Sources
from masdar.languages.names import code_of
from masdar.ranking.corpus_store import Contents
from masdar.ranking.stores import ESSENTIAL_STORES, store_of
from masdar.settings import Settings

# Called with what is being done, how much of it is done, and how much there is.
OnProgress: TypeAlias = Callable[[str, int, int], None]

STORES = ESSENTIAL_STORES
# The entailment model is no data set, but is loaded, published and left out by this name as they are by theirs.
MODEL = "model"


def named(names: Iterable[str]) -> list[DataSet]:
    """A name is that of a data set, of a corpus or a language (for all their data sets), or "all"."""
    groups: dict[str, list[DataSet]] = {}
    for data_set in declared().values():
        language = [data_set.translation.language] if data_set.translation else []
        for group in dict.fromkeys(["all", data_set.corpus, *language, data_set.name]):
            groups.setdefault(group, []).append(data_set)
    chosen = set()
    for name in names:
        if name.lower() not in groups:
            raise InvalidInput(f'There is no data set "{name[:40]}". The names are: {", ".join(groups)}.')
        chosen |= {data_set.name for data_set in groups[name.lower()]}
    return [data_set for data_set in declared().values() if data_set.name in chosen]


def without(data: Iterable[DataSet], left_out: Collection[str]) -> list[DataSet]:
    """The first answer's data sets cannot be left out."""
    names = [name for name in left_out if name.lower() != MODEL]
    unwanted = {data_set.name for data_set in named(names) if not data_set.essential}
    return [data_set for data_set in data if data_set.name not in unwanted]


def left_out(settings: Settings, names: Iterable[str] = (), languages: str | None = None) -> list[str]:
    """What the settings leave out, with these names. `languages` is given in place of theirs."""
    chosen = {code_of(each) for each in (languages or settings.languages or "").replace(",", " ").split()}
    offered = {each.translation.language for each in declared().values() if each.translation}
    if unknown := chosen - offered - {"ar", "en"}:
        raise InvalidInput(
            f'No data set is in "{min(unknown)[:40]}". The languages are: {", ".join(sorted(offered))}, or en for'
            " none of them. A translation of your own need not be listed."
        )
    return [*settings.left_out, *names, *(sorted(offered - chosen) if chosen else ())]


def wants_model(left_out: Collection[str]) -> bool:
    return not any(name.lower() in ("all", MODEL) for name in left_out)


def lacking(connection: Connection, wanted: Iterable[DataSet]) -> list[DataSet]:
    """Those that are not held, or were read by an earlier version of their declaration."""
    versions = {name: held.version for name, held in data_sets.held(connection).items()}
    return [
        data_set
        for data_set in wanted
        if (version := versions.get(data_set.name, -1)) is not None and version < data_set.version
    ]


def read(data_set: DataSet, origin: Sources, on_progress: OnProgress) -> Contents:
    fetched = origin.fetch(data_set.sources, lambda *count: on_progress(f"{data_set.name}: fetching", *count))
    reader = resolve_name(data_set.reader) if isinstance(data_set.reader, str) else data_set.reader
    on_progress(f"{data_set.name}: reading", 0, 1)
    records = list(reader(*fetched))
    if not records:
        raise SourceError("Its sources hold no records.")
    on_progress(f"{data_set.name}: reading", 1, 1)
    return Contents(data_set.name, records, data_set.version, data_set.translation)


def _joined(connection: Connection, data_set: DataSet, contents: Contents) -> Contents:
    if not (data_set.joiner and data_set.translation):
        return contents
    records = resolve_name(data_set.joiner)(connection, data_set.translation.language, contents.records)
    if not records:
        raise SourceError("None of its texts fits the record that has its number.")
    return contents._replace(records=records)


def load(
    connection: Connection, wanted: Sequence[DataSet], origin: Sources, on_progress: OnProgress
) -> Iterator[tuple[DataSet, SourceError | None]]:
    """Yield each data set when it is in, or with the reason why it is not. A failure loses nothing that was held."""
    # Those that stand together in one corpus are indexed once.
    for _, batch in groupby(
        wanted, lambda each: (each.store, each.order, each.translation and each.translation.language)
    ):
        arriving: list[tuple[DataSet, Contents]] = []
        for data_set in batch:
            try:
                arriving.append(
                    (data_set, _joined(connection, data_set, read(data_set, origin, on_progress)))
                )
            except SourceError as error:
                yield data_set, error
        if arriving:
            store, step = (
                store_of(arriving[0][0]),
                f"{', '.join(each.name for each, _ in arriving)}: indexing",
            )
            on_progress(step, 0, 1)
            store.put(connection, [contents for _, contents in arriving])
            on_progress(step, 1, 1)
            yield from ((data_set, None) for data_set, _ in arriving)
