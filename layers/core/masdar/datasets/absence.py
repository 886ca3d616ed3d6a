"""What to tell a caller of data that a server does not hold yet."""

import time
from collections.abc import Collection

from masdar.datasets.declaration import DataSet, declared
from masdar.db import translations
from masdar.db.data_sets import AWAITED
from masdar.db.database import Database
from masdar.errors import InvalidInput, LeftOut, MasdarError, NotLoaded
from masdar.notices import Notice, notice

_QUIET_SECONDS = 10


class Arrivals:
    """The data that is on its way. While there is none, the database is seldom asked."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._quiet_until = 0.0

    def still_loading(self, *corpora: str) -> Notice | None:
        """For an answer from these corpora."""
        if time.monotonic() < self._quiet_until:
            return None
        awaited = self._db.rows(AWAITED)
        if not awaited:
            self._quiet_until = time.monotonic() + _QUIET_SECONDS
        return _still_loading([name for name, corpus in awaited if corpus in corpora])


def _still_loading(names: Collection[str]) -> Notice | None:
    known = declared()
    titles = [known[name].title if name in known else name for name in names]
    arabic = [known[name].title_arabic if name in known else name for name in names]
    return notice("still_loading", names=list(names), titles=titles, titles_arabic=arabic) if names else None


def not_loaded(db: Database, data_set: DataSet, field: str | None = None) -> NotLoaded:
    """The error for a call that cannot be answered without this data set. `field` is the argument that chose it."""
    values = {"name": data_set.name, "title": data_set.title, "title_arabic": data_set.title_arabic}
    if any(name == data_set.name for name, _ in db.rows(AWAITED)):
        return NotLoaded(notice("data_set_loading", **values))
    absent = notice("data_set_not_loaded", **values)
    return LeftOut(absent, field) if field else NotLoaded(absent)


def no_translation(db: Database, corpus: str, language: str) -> MasdarError:
    """The error for a language in which a corpus is not held."""
    for data_set in declared().values():
        if data_set.corpus == corpus and data_set.translation and data_set.translation.language == language:
            return not_loaded(db, data_set, "language")
    held = db.read(lambda connection: translations.languages(connection, corpus))
    return InvalidInput(notice("language_not_held", language=language, held=held), "language")
