"""Checking the quotations in a text."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from masdar.db.database import Database
from masdar.entailment import Entailment
from masdar.errors import NotLoaded
from masdar.languages.in_use import also_reading
from masdar.languages.signs import shown_in
from masdar.library.library import Library
from masdar.notices import Notice, noted, notice
from masdar.ranking.stored_index import Snapshot, StoredIndex
from masdar.verify.detect import Finder, PlainText
from masdar.verify.judge import Judgement, weigh_sense
from masdar.verify.match import Books, Sources
from masdar.verify.match.sources import Rulings
from masdar.verify.report import report
from masdar.verify.types import Searched, Verification

T = TypeVar("T")

MOST_QUOTES = 300
MODEL_SECONDS = 10  # into a check, after which the model is asked nothing more


class Verifier:
    """One instance serves every thread."""

    def __init__(
        self,
        db: Database,
        quran: StoredIndex,
        hadith: StoredIndex,
        library: Library,
        readings: StoredIndex | None = None,
        sayings: Rulings | None = None,
        entailment: Entailment | None = None,
    ) -> None:
        self._entailment = entailment
        self._readings, self._sayings = readings, sayings
        self._db, self._quran, self._hadith, self._library = db, quran, hadith, library

    def verify(self, text: str, scope: str | None = None, *, unhurried: bool = False) -> Verification:
        """The whole result, however large. `scope` narrows the library. An `unhurried` check has no limits."""
        with also_reading(shown_in(text)):
            return self._verify(PlainText(text), scope, unhurried=unhurried)

    def _verify(self, plain: PlainText, scope: str | None, *, unhurried: bool) -> Verification:
        most = plain.draft.size + 1 if unhurried else MOST_QUOTES
        deadline = None if unhurried else time.monotonic() + MODEL_SECONDS
        weigh = partial(weigh_sense, model=self._entailment, deadline=deadline)

        def check(quran: Snapshot | None, hadith: Snapshot | None) -> Verification:
            sources = Sources(
                self._db, quran, hadith, Books(self._library, scope), self._readings, self._sayings
            )
            return _verify(plain, sources, most, weigh)

        return _if_loaded(
            self._quran, lambda quran: _if_loaded(self._hadith, lambda hadith: check(quran, hadith))
        )


def _if_loaded(index: StoredIndex, work: Callable[[Snapshot | None], T]) -> T:
    started = False

    def start(snapshot: Snapshot) -> T:
        nonlocal started
        started = True
        return work(snapshot)

    try:
        return index.use(start)
    except NotLoaded:
        if started:
            raise
    return work(None)


def _verify(
    plain: PlainText, sources: Sources, most: int, weigh: Callable[[Iterable[Judgement]], None]
) -> Verification:
    draft, searched = plain.draft, sources.searched
    if not any(searched.values()):
        raise NotLoaded(notice("nothing_to_check_against"))
    found = Finder(draft, sources).quotations(most)
    weigh(quotation.judgement for quotation in found)
    result: Verification = {
        "quotes": [plain.as_sent(quote) for quote in report(found, draft, sources)],
        "searched": searched,
    }
    sources.confirm_current()
    notices = _unsearched(searched)
    if not found:
        notices.append(notice("no_quotation"))
    if len(found) == most:
        result["truncated"] = True
        notices.append(notice("checked_in_part", offset=result["quotes"][-1]["end"]))
    return {**result, **noted(notices)}


def _unsearched(searched: Searched) -> list[Notice]:
    held = {"verses_unchecked": searched["quran"], "hadith_unchecked": searched["collections"]}
    return [notice(code) for code, is_held in held.items() if not is_held]
