"""The translations of the Quran and of the hadith, as sources of quotations."""

from collections.abc import Callable
from functools import cache

from masdar.db.database import Database
from masdar.hadith.lookup import TRANSLATED as HADITH
from masdar.languages import Language
from masdar.quran.lookup import TRANSLATED as VERSES
from masdar.quran.sounds import Sounds
from masdar.ranking.stored_index import Snapshot
from masdar.ranking.translations import phrases, translators
from masdar.text.normalise import Token
from masdar.verify.match import paraphrase
from masdar.verify.match.alignment import Step
from masdar.verify.match.comparison import Comparison, Hit, differences_in_words
from masdar.verify.match.concordance import Concordance
from masdar.verify.match.corpus import Corpus
from masdar.verify.match.narrations import COLUMNS, Hadith
from masdar.verify.match.verses import Quran
from masdar.verify.text.wording import Wording

_STRAY = 30  # occurrences of a word, in all the translations together, that do not make it English


@cache
def _concordance(code: str) -> Callable[[Snapshot], Concordance]:
    """One function for each language, since a snapshot keeps what it derives by the function."""
    return lambda snapshot: Concordance(phrases(snapshot, code))


class Translated(Corpus):
    def near(self, wording: Wording, records: range | None = None) -> list[Comparison]:
        return paraphrase.renderings(self, self.compared(wording), super().near(wording, records), records)

    def is_close(self, comparison: Comparison) -> bool:
        return paraphrase.is_strong(comparison)

    def may_be_meant(self, comparison: Comparison) -> bool:
        return paraphrase.is_plausible(comparison)


class TranslatedNarrations(Translated, Hadith):
    def __init__(self, snapshot: Snapshot, db: Database, language: Language) -> None:
        super().__init__(snapshot, snapshot.derived(_concordance(language.code)), db)
        self._language = language
        self.columns = f"{HADITH.texts(language.code)}, {COLUMNS}"

    def tokens(self, text: str) -> list[Token]:
        return self._language.tokens(text)

    def translation(self, position: int) -> str:
        return str(self.row(position)[0][translators(self.snapshot, self._language.code)[0]])


class TranslatedVerses(Translated, Quran):
    def __init__(self, snapshot: Snapshot, language: Language) -> None:
        super().__init__(snapshot, snapshot.derived(_concordance(language.code)))
        self._language, self._translators = language, translators(snapshot, language.code)
        self.columns = f"uthmani, {VERSES.texts(language.code)}"

    def near(self, wording: Wording, records: range | None = None) -> list[Comparison]:
        """Latin letters that are mostly not English may be the Arabic, transliterated."""
        keys = self.compared(wording).keys
        common = sum(len(self.concordance.index.places_of(key)) > _STRAY for key in keys)
        if wording.known_language or 2 * common > len(keys):
            return super().near(wording, records)
        heard = self.snapshot.part("sounds", Sounds).find(" ".join(wording.keys))
        comparisons = []
        for position, alike in heard.items():
            start, stop = self.concordance.start_of(position), self.concordance.start_of(position + 1)
            verse = Step(False, 0, len(wording.keys), start, min(stop, self.concordance.passage(start)[1]))
            comparisons.append(Comparison(wording, [verse], alike, len(keys), evidence=3.0 * len(keys) + 4))
        return comparisons or super().near(wording, records)

    def records(self, comparison: Comparison) -> range:
        documents = super().records(comparison)
        first = documents.start % self.layout.size
        return range(first, first + len(documents))

    def places(self, records: range) -> list[range]:
        shifts = range(0, self.layout.size * len(self._translators), self.layout.size)
        start_of = self.concordance.start_of
        return [range(start_of(records.start + shift), start_of(records.stop + shift)) for shift in shifts]

    def hit(self, comparison: Comparison) -> Hit:
        records, document = self.records(comparison), self.concordance.document(comparison.start)
        translator = self._translators[document // self.layout.size]
        rows = [self.row(position) for position in records]
        text = " ".join(texts.get(translator, "") for _, texts in rows)
        words, origin = self._language.tokens(text), self.concordance.start_of(document)

        def written(start: int, stop: int) -> str:
            return text[words[start - origin].start : words[stop - 1 - origin].end]

        match = self._match(records, text, written(comparison.start, comparison.stop))
        match["translator"] = translator
        match["textArabic"] = " ".join(uthmani for uthmani, _ in rows)
        whole = self.is_whole(comparison.start, comparison.stop)
        return Hit(comparison, match, differences_in_words(comparison, written), records, whole=whole)
