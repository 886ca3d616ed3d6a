"""The translations of the Quran and of the hadith, as sources of quotations."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial

from masdar import languages
from masdar.db.database import Database
from masdar.hadith.grading import REJECTING
from masdar.hadith.lookup import TRANSLATED as HADITH
from masdar.hadith.parallels import parallels_of
from masdar.languages import Language
from masdar.quran.lookup import TRANSLATED as VERSES
from masdar.quran.sounds import Sounds
from masdar.ranking.bm25 import Bm25
from masdar.ranking.lexicon import Lexicon
from masdar.ranking.stored_index import Snapshot
from masdar.ranking.translations import phrases, translators, words
from masdar.text.normalise import Token
from masdar.verify.match import paraphrase
from masdar.verify.match.alignment import Step
from masdar.verify.match.comparison import Comparison, Hit, differences_in_words
from masdar.verify.match.concordance import Concordance
from masdar.verify.match.corpus import Corpus
from masdar.verify.match.narrations import COLUMNS, Hadith
from masdar.verify.match.paraphrase import Rendering
from masdar.verify.match.prose import Prose
from masdar.verify.match.support import Stems, Stretch, Support, Vocabulary
from masdar.verify.match.usage import Usage
from masdar.verify.match.verses import Quran
from masdar.verify.text.wording import Wording

MANY_TRANSLATIONS = 8
_RETELLINGS = 10
_ALIGNED = 3  # candidates
_IN_ORDER = 0.55  # the share of the same words at which an alignment says more than a stretch
_MARGIN = 8  # words
_FEW_VERSES = 10
_LONG = 75  # words
_SHORT, _FURTHER = 12, 50  # telling words, for which so many verses may be compared
_UNRELATED = 0.29
_IN_THE_CITED_ARABIC, _IN_SOME_ARABIC = 0.2, 0.45  # the share of the words that the lexicon bears out
_STRAY = 30  # occurrences of a word, in all the translations together, that do not make it English


@cache
def _concordance(code: str) -> Callable[[Snapshot], Concordance]:
    """One function for each language, since a snapshot keeps what it derives by the function."""
    return lambda snapshot: Concordance(phrases(snapshot, code))


@cache
def _stems(code: str) -> Callable[[Snapshot], Stems]:
    return lambda snapshot: Stems(
        snapshot.derived(_concordance(code), code), languages.get(code), words(snapshot, code).size
    )


@cache
def _usage(code: str) -> Callable[[Snapshot], Usage]:
    return lambda snapshot: Usage(phrases(snapshot, code), snapshot.derived(_stems(code), code))


def usage_in(quran: Snapshot | None, language: Language) -> Usage | None:
    """None unless the Quran is held in many translations."""
    code = language.code
    if not quran or code not in quran.languages or len(translators(quran, code)) < MANY_TRANSLATIONS:
        return None
    return quran.derived(_usage(code), code)


class Translated(Corpus):
    """`lexicon` and `usage` are called only for words that are no held translation's."""

    candidates: int  # how many records are compared with a quotation
    language: Language
    lexicon: Callable[[], Lexicon]
    usage: Callable[[], Usage | None]
    _support: Support | None = None

    @abstractmethod
    def prose(self, place: int, records: range) -> Prose:
        """These records, in the translation that has this place. They must have been read."""

    def passage_of(self, position: int) -> range:
        """The records that a quotation may run on into."""
        return range(position, position + 1)

    def retellings(self, records: range) -> list[range]:
        """Other records of the same text, which may bear out a word for it."""
        return []

    def untranslated_among(
        self, wording: Wording, cited: Sequence[range], *, rivalled: bool = False
    ) -> list[range]:
        """The cited places in which a record with no translation may have the words, to judge by its Arabic.

        It takes more where they are `rivalled` by a record of the same collection that is known to have them.
        """
        support = self.support(wording)

        def may_have_them(records: range) -> bool:
            least = _IN_THE_CITED_ARABIC if len(records) == 1 and not rivalled else _IN_SOME_ARABIC
            likeliest = support.likeliest(1, records, translated=False)
            untranslated = (each for each in likeliest if not self._vocabulary.stems.translated[each])
            return any(support.share(support.credits([each])) >= least for each in untranslated)

        return [records for records in cited if support.indexes and may_have_them(records)]

    def support(self, wording: Wording) -> Support:
        """Only the last is kept, as each has a row for every record."""
        wording = self.compared(wording)
        if not self._support or self._support.wording is not wording:
            self._support = Support(self._vocabulary, wording)
        return self._support

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        code, snapshot = self.language.code, self.snapshot
        arabic = snapshot.part("arabic words", Bm25)
        return Vocabulary(
            self.concordance,
            snapshot.derived(_stems(code), code),
            words(snapshot, code),
            arabic,
            self.lexicon(),
        )

    def near(self, wording: Wording, records: range | None = None) -> list[Comparison]:
        """The records that the words may render, best first, anywhere or among `records`."""
        followed = super().near(wording, records)[:1] if len(wording.keys) >= _LONG else []
        support = self.support(wording)
        if not support.indexes or (followed and not followed[0].changes):
            return followed
        # Any long verse has many of a long quotation's words, so those are also looked for in their order.
        candidates = [self.records(each) for each in followed if each.similarity >= _IN_ORDER / 2]
        return self._rendered(support, candidates + self._likely_records(support, records))

    def further(self, wording: Wording) -> list[Comparison]:
        """The records that `near` just passes over, best first. It costs several times as much."""
        return []

    def _rendered(self, support: Support, candidates: list[range]) -> list[Comparison]:
        found = paraphrase.renderings(support, {each: self.places(each) for each in candidates})
        found[:_ALIGNED] = map(self._aligned, found[:_ALIGNED])
        verbatim: list[Comparison] = [rendering for rendering in found if not rendering.changes]
        return verbatim or [*sorted(found, key=lambda rendering: -rendering.similarity)]

    def _likely_records(self, support: Support, within: range | None) -> list[range]:
        if within is not None and len(within) <= _FEW_VERSES and within[-1] in self.passage_of(within[0]):
            fitted = paraphrase.fitted(support, within, self.passage_of(within.start))
            return [within if set(fitted).isdisjoint(within) else fitted]
        count = self.candidates if len(support.wording.keys) < 2 * _LONG else 2
        return [
            paraphrase.fitted(support, range(position, position + 1), self.passage_of(position))
            for position in support.likeliest(count, within)
        ]

    def _aligned(self, rendering: Rendering) -> Rendering:
        """Word by word against the translation that has most of its words in order, if one has enough."""
        wording, concordance = rendering.wording, self.concordance
        symbols = concordance.symbols(wording.keys)

        def around(stretch: Stretch) -> range:
            low, high = concordance.passage(stretch.start)
            return range(max(stretch.start - _MARGIN, low), min(stretch.stop + _MARGIN, high))

        shared, nearest = max(
            (concordance.shared(symbols, around(each)), -n) for n, each in enumerate(rendering.stretches)
        )
        stretch = rendering.stretches[-nearest]
        window = around(stretch)
        aligned = shared >= _IN_ORDER * len(symbols) and self.compare(
            wording, symbols, window.start, window.stop
        )
        if not aligned or aligned.similarity < _IN_ORDER or not self._is_within(aligned, rendering.records):
            return rendering
        rendering.stretches.insert(0, rendering.stretches.pop(-nearest))
        return paraphrase.following(rendering, aligned)

    def _is_within(self, comparison: Comparison, records: range) -> bool:
        """Words that match a neighbouring verse by chance must not bring it in, but the very words may."""
        return not comparison.changes or all(position in records for position in self.records(comparison))

    def is_close(self, comparison: Comparison) -> bool:
        return paraphrase.is_strong(comparison)

    def may_be_meant(self, comparison: Comparison) -> bool:
        return paraphrase.is_plausible(comparison)


def is_unrelated(corpus: Corpus, wording: Wording, records: range) -> bool:
    """Whether these are words of the corpus's language, and the records bear out no more than a stray one."""
    if not isinstance(corpus, Translated) or len(wording.keys) < 5:
        return False
    known = sum(key in corpus.concordance.index.term_ids for key in wording.keys) >= 0.8 * len(wording.keys)
    return known and all(comparison.similarity < _UNRELATED for comparison in corpus.near(wording, records))


class TranslatedNarrations(Translated, Hadith):
    candidates = 60

    def __init__(
        self,
        snapshot: Snapshot,
        db: Database,
        language: Language,
        lexicon: Callable[[], Lexicon],
        quran: Snapshot | None = None,
    ) -> None:
        super().__init__(snapshot, snapshot.derived(_concordance(language.code), language.code), db)
        self.language, self.lexicon = language, lexicon
        self.usage = partial(usage_in, quran, language)
        self.columns = f"{HADITH.texts(language.code)}, {COLUMNS}"

    def tokens(self, text: str) -> list[Token]:
        return self.language.tokens(text)

    def translation(self, position: int) -> str:
        return str(self.row(position)[0][translators(self.snapshot, self.language.code)[0]])

    def prose(self, place: int, records: range) -> Prose:
        text = self.translation(records.start)
        return Prose(text, self.tokens(text), self.concordance.start_of(records.start))

    def retellings(self, records: range) -> list[range]:
        """A clause that only a rejected narration has must not pass for a sound one's."""
        parallels = parallels_of(self.snapshot, records.start)
        translated = self._vocabulary.stems.translated
        kept = [p for p in parallels if translated[p] and self.layout.grade(p) not in REJECTING]
        return [range(position, position + 1) for position in kept[:_RETELLINGS]]


class TranslatedVerses(Translated, Quran):
    candidates = 10

    def __init__(self, snapshot: Snapshot, language: Language, lexicon: Callable[[], Lexicon]) -> None:
        super().__init__(snapshot, snapshot.derived(_concordance(language.code), language.code))
        self.language, self.lexicon = language, lexicon
        self.usage = partial(usage_in, snapshot, language)
        self._translators = translators(snapshot, language.code)
        self.columns = f"uthmani, {VERSES.texts(language.code)}"

    def passage_of(self, position: int) -> range:
        surahs = self.layout.surahs
        return range(*surahs.searchsorted([surahs[position], surahs[position] + 1]).tolist())

    def prose(self, place: int, records: range) -> Prose:
        number = self.concordance.document(place) // self.layout.size
        text = " ".join(self.row(position)[1].get(self._translators[number], "") for position in records)
        return Prose(text, self.language.tokens(text), self.places(records)[number].start)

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

    def further(self, wording: Wording) -> list[Comparison]:
        """Many verses have all of a few common words, so one sentence of a long verse is seldom among the first."""
        support = self.support(wording)
        if wording.is_foreign or not 0 < len(support.indexes) <= _SHORT:
            return []
        positions = support.likeliest(_FURTHER)[self.candidates :]
        found = self._rendered(support, [range(position, position + 1) for position in positions])
        return [each for each in found if each.changes]

    def records(self, comparison: Comparison) -> range:
        documents = super().records(comparison)
        first = documents.start % self.layout.size
        return range(first, first + len(documents))

    def places(self, records: range) -> list[range]:
        shifts = range(0, self.layout.size * len(self._translators), self.layout.size)
        start_of = self.concordance.start_of
        return [range(start_of(records.start + shift), start_of(records.stop + shift)) for shift in shifts]

    def hit(self, comparison: Comparison) -> Hit:
        records = self.records(comparison)
        prose = self.prose(comparison.start, records)
        match = self._match(records, prose.text, prose.written(comparison.start, comparison.stop))
        match["translator"] = self._translators[
            self.concordance.document(comparison.start) // self.layout.size
        ]
        match["textArabic"] = " ".join(self.row(position)[0] for position in records)
        whole = self.is_whole(comparison.start, comparison.stop)
        return Hit(comparison, match, differences_in_words(comparison, prose.written), records, whole=whole)
