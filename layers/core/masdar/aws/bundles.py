"""A bundle is one data set or book as gzipped JSON lines: a header, the records, then any vectors."""

import base64
import gzip
import itertools
import json
import zlib
from collections.abc import Iterator
from typing import IO, Any

from pgvector import HalfVector

from masdar.aws.bundle_formats import FORMAT, READERS, header_of
from masdar.aws.holdings import BOOK, Holding
from masdar.db import data_sets
from masdar.db.database import Connection
from masdar.errors import SourceError
from masdar.library import transfer
from masdar.ranking import vector_store
from masdar.ranking.lexicon_store import learn_missing
from masdar.ranking.stores import all_stores

_BOOK_FORMAT = 1
BUNDLES = "bundles/"
_SUFFIX = ".jsonl.gz"
FAILURES = "failures/"
WHOLE = "corpus-"  # begins the name of a whole corpus's bundle, which corpus_copies.py describes


def bundle_key(name: str) -> str:
    """The key stays the same. The bucket keeps the versions, and the newest is always the one loaded."""
    return f"{BUNDLES}{name}{'.zip' if name.startswith(WHOLE) else _SUFFIX}"


def bundle_name(key: str) -> str:
    return key.removeprefix(BUNDLES).removesuffix(_SUFFIX).removesuffix(".zip")


def failure_key(name: str, version: str) -> str:
    return f"{FAILURES}{name}/{version}"


def write_bundle(connection: Connection, name: str, model: str | None, file: IO[bytes]) -> Holding:
    """Write what is held under `name` now, with `model`'s vectors if one is named, and return what it was."""
    with connection.transaction(), gzip.open(file, "wt", 4, encoding="utf-8") as out:
        connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        lines: Iterator[Any]
        if name.startswith(BOOK):
            book = transfer.export_book(connection, int(name.removeprefix(BOOK)))
            first = next(book)
            header = {"bundle": _BOOK_FORMAT, "name": name, "digest": first["digest"]}
            lines = itertools.chain([first], book)
        else:
            held = data_sets.held(connection)[name]
            contents = all_stores()[held.corpus].contents(connection, held)
            header = header_of(held, contents, model)
            lines = itertools.chain(contents.records, _vector_lines(connection, name, model) if model else ())
        for line in itertools.chain([header], lines):
            out.write(json.dumps(line, ensure_ascii=False) + "\n")
    return Holding(header["digest"], [model] if model else [])


def load_bundle(connection: Connection, name: str, file: IO[bytes], model: str, dimensions: int) -> None:
    """Load all of it or none. Vectors must be of this model and size."""
    try:
        with gzip.open(file, "rt", encoding="utf-8") as text:
            lines = map(json.loads, text)
            header: dict[str, Any] = next(lines, {})
            if header["bundle"] not in READERS:
                raise SourceError(
                    f"The bundle is in format {header['bundle']} and this stack reads up to {FORMAT}. Deploy the"
                    " version that published it."
                )
            if header["name"] != name:
                raise SourceError(f"The bundle holds {header['name']}, not {name}.")
            if name.startswith(BOOK):
                transfer.import_book(connection, lines)
            elif header["model"] not in (None, model):
                raise SourceError(
                    f"Its vectors are from {header['model']}, and this stack searches with {model}."
                )
            else:
                _load_data_set(connection, header, lines, dimensions)
    except (EOFError, gzip.BadGzipFile, zlib.error, ValueError, LookupError, TypeError) as error:
        raise SourceError(f"The bundle is damaged ({type(error).__name__}). Publish it again.") from error


def _vector_lines(connection: Connection, data_set: str, model: str) -> Iterator[list[Any]]:
    for position, text_digest, embedding in vector_store.export(connection, data_set, model):
        yield [position, text_digest, base64.b64encode(HalfVector(list(embedding)).to_binary()).decode()]


def _vectors(lines: Iterator[Any], dimensions: int) -> Iterator[vector_store.StoredVector]:
    for position, text_digest, packed in lines:
        embedding = HalfVector.from_binary(base64.b64decode(packed)).to_list()
        if len(embedding) != dimensions:
            raise SourceError(
                f"Its vectors have {len(embedding)} dimensions, and this stack's have {dimensions}."
            )
        yield vector_store.StoredVector(position, text_digest, embedding)


def _load_data_set(
    connection: Connection, header: dict[str, Any], lines: Iterator[Any], dimensions: int
) -> None:
    name, model = header["name"], header["model"]
    store, arriving = READERS[header["bundle"]](header, list(itertools.islice(lines, header["records"])))
    with connection.transaction():
        store.put(connection, arriving)
        learn_missing(connection, [store])
        if model:
            embedded = [store.is_embedded(record) for record in arriving[0].records]
            vectors = (vector for vector in _vectors(lines, dimensions) if embedded[vector.position])
            vector_store.store(connection, name, model, vectors)
            if not vector_store.finish(connection, name, model):
                raise SourceError("The bundle lacks some of its vectors. Publish it again.")
        if next(lines, None) is not None:  # Reading to the end also has gzip check its checksum.
            raise SourceError("The bundle has more records than its header says.")
