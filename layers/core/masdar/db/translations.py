"""Translations are rows: one for each record, language and translator."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypedDict

from psycopg import sql
from psycopg.types.json import Jsonb

from masdar.db.database import Connection


class Flaw(TypedDict, total=False):
    shared_by: str  # the records for all of which the source has this one text
    cut: bool


class TranslatedTable(NamedTuple):
    """SQL for reading a record's translations in the same statement as the record."""

    corpus: str
    record_id: str  # SQL, over the corpus's table
    english_by: str  # whose English comes with the records, and is in every answer

    @property
    def english(self) -> str:
        by = sql.quote(self.english_by)
        return f"coalesce((SELECT t.text {self._rows('en')} AND t.translator = {by}), '')"

    def texts(self, language: str) -> str:
        """A JSON object of each translator's text."""
        return f"(SELECT coalesce(jsonb_object_agg(t.translator, t.text), '{{}}') {self._rows(language)})"

    def texts_and_flaws(self, language: str) -> str:
        """A JSON object of each translator's text, in a list with its `Flaw` or null."""
        pairs = "jsonb_object_agg(t.translator, jsonb_build_array(t.text, t.flaw))"
        return f"(SELECT coalesce({pairs}, '{{}}') {self._rows(language)})"

    def in_order(self, translators: Iterable[str]) -> list[str]:
        """The first is the one that is shown unless another is asked for."""
        return sorted(translators, key=lambda name: (name != self.english_by, name))

    def _rows(self, language: str) -> str:
        return (
            f'FROM translations t WHERE t.record = ({self.record_id}) COLLATE "C"'
            f" AND t.corpus = {sql.quote(self.corpus)} AND t.language = {sql.quote(language)}"
        )


def replace(
    connection: Connection, corpus: str, data_set: str, rows: Iterable[tuple[str, str, str, str]]
) -> None:
    """Make these the data set's translations. Each is a record's id, a language, a translator and the text."""
    connection.execute("DELETE FROM translations WHERE data_set = %s", [data_set])
    columns = "corpus, data_set, record, language, translator, text"
    with connection.cursor().copy(f"COPY translations ({columns}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row((corpus, data_set, *row))
    connection.execute("ANALYZE (SKIP_LOCKED) translations")


def mark_flaws(
    connection: Connection, corpus: str, language: str, translator: str, flaws: Mapping[str, Flaw]
) -> None:
    """Make these, by record, the only flaws of a translation."""
    connection.execute(
        "UPDATE translations SET flaw = %(flaws)s -> record"
        " WHERE (corpus, language, translator) = (%(corpus)s, %(language)s, %(translator)s)"
        " AND flaw IS DISTINCT FROM %(flaws)s -> record",
        {"corpus": corpus, "language": language, "translator": translator, "flaws": Jsonb(flaws)},
    )


def of_data_set(connection: Connection, data_set: str) -> list[tuple[str, str, str]]:
    """Each row's record, translator and text."""
    query = (
        "SELECT record, translator, text FROM translations WHERE data_set = %s ORDER BY record, translator"
    )
    return connection.execute(query, [data_set], binary=True).fetchall()


def in_language(connection: Connection, corpus: str, language: str) -> dict[str, dict[str, str]]:
    """The texts by translator, and then by record."""
    texts: dict[str, dict[str, str]] = {}
    query = "SELECT translator, record, text FROM translations WHERE corpus = %s AND language = %s"
    for translator, record, text in connection.execute(query, [corpus, language], binary=True):
        texts.setdefault(translator, {})[record] = text
    return texts


def languages(connection: Connection, corpus: str) -> list[str]:
    """English comes with the records, and any other language as a data set."""
    query = "SELECT DISTINCT language FROM data_sets WHERE corpus = %s AND language <> 'en' ORDER BY 1"
    return ["en", *(language for (language,) in connection.execute(query, [corpus]))]
