import io
import json
import zipfile

import pytest

from masdar.aws.corpus_copies import load_copy, write_copy
from masdar.aws.holdings import CORPORA
from masdar.aws.index_building import finish, unfinished
from masdar.db.database import connect
from masdar.errors import SourceError
from tests.aws.test_bundles import MODEL, bundle, contents, load


def copy_of(url, corpus, model=MODEL):
    file = io.BytesIO()
    with connect(url) as connection:
        finish(connection, corpus)
        write_copy(connection, corpus, model, file)
    return file.getvalue()


def put(url, corpus, content):
    with connect(url) as connection:
        load_copy(connection, corpus, io.BytesIO(content), MODEL)
        return unfinished(connection)


def test_a_copy_carries_everything_leaves_nothing_to_build_and_may_be_loaded_twice(source_url, database_url):
    load(database_url, "book-1681", bundle(source_url, "book-1681"))
    for corpus in [*CORPORA, *CORPORA]:
        assert put(database_url, corpus, copy_of(source_url, corpus)) == set()
    assert contents(database_url) == contents(source_url)


def test_without_a_model_no_vector_or_sketch_goes(source_url, database_url):
    put(database_url, "quran", copy_of(source_url, "quran", None))
    _, rows = contents(database_url)
    assert (rows["vectors"], rows["vector_sets"]) == ([], [])
    assert "sketch of" not in str(rows["corpus_indexes"])


def _header(edit):
    def damage(content):
        file = io.BytesIO()
        with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(file, "w") as new:
            header = json.loads(old.read("header.json"))
            new.writestr("header.json", json.dumps(header | edit(header)))
            for table in header["tables"]:
                new.writestr(table, old.read(table))
        return file.getvalue()

    return damage


def test_a_bad_copy_is_refused_and_leaves_what_was_there(source_url):
    sound = copy_of(source_url, "quran")
    before, middle = contents(source_url), len(sound) // 2
    for damage, message in [
        (lambda content: content[:middle], "damaged"),
        (lambda content: content[:middle] + bytes(8) + content[middle + 8 :], "damaged"),
        (_header(lambda _: {"bundle": 4}), "Deploy the version"),
        (_header(lambda old: {"tables": old["tables"] | {"verses": ["later"]}}), "Deploy the version"),
        (_header(lambda _: {"corpus": "hadith"}), "holds hadith, not quran"),
        (_header(lambda _: {"model": "another"}), "vectors are from another"),
        (_header(lambda _: {"data_sets": ["quran"]}), "would remove quran-sk-sbenaty"),
    ]:
        with pytest.raises(SourceError, match=message):
            put(source_url, "quran", damage(sound))
    assert contents(source_url) == before
