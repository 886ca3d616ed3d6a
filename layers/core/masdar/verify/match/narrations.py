"""The hadith collections as a source of quotations, in Arabic and in English."""

import re
from collections.abc import Sequence

import numpy as np

from masdar.db.database import Database
from masdar.hadith import index
from masdar.hadith.basis import GRADING_COLUMNS, graded
from masdar.hadith.collections import COLLECTIONS, collection_of
from masdar.hadith.numbers import Number, records_numbered
from masdar.hadith.parallels import parallels_of
from masdar.hadith.references import HadithReference
from masdar.hadith.soundness import Soundness, by_position
from masdar.hadith.speaker import speaker_in_translation, speaker_of
from masdar.hadith.types import Parallel
from masdar.ranking.arrays import Ints
from masdar.ranking.stored_index import Snapshot
from masdar.text.flat import any_of
from masdar.text.normalise import Token, tokens
from masdar.text.phrasing import joined_tokens
from masdar.text.prefixes import CONJUNCTIONS, prefixed_forms
from masdar.verify.match.comparison import Comparison, Hit
from masdar.verify.match.concordance import Concordance
from masdar.verify.match.corpus import Corpus, ExactMatches
from masdar.verify.match.excerpt import Excerpt
from masdar.verify.text.wording import Wording
from masdar.verify.types import Match

_CONTEXT_WORDS = 25
_SHORTEST_CLAUSE = 3  # words
COLUMNS = f"arabic, id, reference, url, {GRADING_COLUMNS}"
_SAYS = any_of("قال|يقول|فقال|فيقول|ويقول|وقال|قالها|أوحى|فأوحى|ينادي|فيناديهم|يناديهم")
_GOD = any_of("الله|ربكم|ربك|ربنا|ربي|ربه|ربهم|الرب|الجبار|عز وجل|تعالى")
_GOD_SPEAKS = re.compile(
    rf" {_SAYS} (?:ل\w\w?\w? )?{_GOD} | (?<!رسول )(?<!عبد )(?<!نبي )(?<!عبيد )(?<!سبيل ){_GOD} "
    rf"(?:{any_of('تبارك وتعالى|تعالى|عز وجل')} )?(?:انه )?{_SAYS} | عن (?:الله|ربه|ربكم) | ينزل {_GOD} "
    r"| (?:allah|lord) (?:\w+ ){0,8}(?<!him )(?<!وسلم )(?:said|says|say) "
)


def _arabic(snapshot: Snapshot) -> Concordance:
    return Concordance(index.arabic_phrases(snapshot))


def _compiled(snapshot: Snapshot) -> Ints:
    """1 for each record of a compilation, and 0 for the others."""
    found = np.zeros(index.layout(snapshot).size, np.int8)
    for slug, records in index.layout(snapshot).collections.items():
        found[records.start : records.stop] = COLLECTIONS[slug].is_compilation
    return found


def _graded_stretch(snapshot: Snapshot) -> range:
    """The records before the first collection that is mostly ungraded. The six books are among them."""
    layout, ranks = index.layout(snapshot), snapshot.derived(by_position)
    for records in layout.collections.values():
        ungraded = np.count_nonzero(ranks[records.start : records.stop] == Soundness.UNGRADED.precedence)
        if records.start and 2 * ungraded > len(records) and not snapshot.derived(_compiled)[records.start]:
            return range(records.start)
    return range(layout.size)


def collection_records(snapshot: Snapshot) -> dict[str, range]:
    """The positions of each collection that is held."""
    return index.layout(snapshot).collections


class Hadith(Corpus):
    kind = "hadith"

    def __init__(self, snapshot: Snapshot, concordance: Concordance, db: Database) -> None:
        super().__init__(snapshot, concordance)
        self._db = db
        self.layout = index.layout(snapshot)
        self.collections = snapshot.derived(collection_records)

    def tokens(self, text: str) -> list[Token]:
        return tokens(text)

    def translation(self, position: int) -> str | None:
        """The text that is indexed, if it is not the Arabic."""
        return None

    def parallels(self, position: int) -> list[Parallel]:
        """The nearest narration of the same hadith in each of the other collections."""
        seen = {self._collection(position)}
        found = []
        for other in parallels_of(self.snapshot, position):
            if self._collection(other) not in seen:
                seen.add(self._collection(other))
                found.append(self.layout.mention(other))
        return found

    def accepted_parallels(self, position: int) -> list[int]:
        ranks = self.snapshot.derived(by_position)
        return [other for other in parallels_of(self.snapshot, position) if ranks[other] <= Soundness.HASAN]

    def near_graded(self, wording: Wording) -> list[Comparison]:
        """Large collections with no grades have so many narrations that they would take every place in `near`."""
        graded = self.snapshot.derived(_graded_stretch)
        return self.near(wording, graded if len(graded) < self.layout.size else None)

    def arabic(self, position: int) -> str:
        """The whole text of a record that a hit has been read from."""
        return str(self.row(position)[1])

    def _collection(self, position: int) -> int:
        return int(self.layout.collection_numbers[position])

    def numbered(self, wanted: HadithReference) -> dict[int, Number | None]:
        """The positions of the records that a reference may mean, each with its number in another scheme."""
        records = records_numbered(self._db, wanted, "position")
        return {row[0]: number for row, number in records if row[0] < self.layout.size}

    def preferred(self, starts: Ints, stops: Ints) -> Ints:
        """The soundest and best known in each collection, then the rest. A compilation follows its sources."""
        positions, firsts = np.unique(self.concordance.index.documents_at(starts), return_index=True)
        collections = self.layout.collection_numbers[positions]
        ranks = self.snapshot.derived(by_position)[positions]
        second_hand = self.snapshot.derived(_compiled)[positions]
        tiers = ranks.clip(min=Soundness.HASAN)
        order = np.lexsort((-self.layout.priors[positions].round(1), collections, ranks, second_hand, tiers))
        repeats = np.ones(len(order), bool)
        repeats[np.unique(collections[order], return_index=True)[1]] = False
        return firsts[order[np.argsort(repeats, kind="stable")]]

    def precedence(self, place: int) -> int:
        return int(self.snapshot.derived(by_position)[self.concordance.document(place)])

    def _leading_tokens(self, text: str, count: int) -> list[Token]:
        """At least `count`, if it has so many. Some records run to thousands."""
        found = self.tokens(text[: 10 * count])
        return (
            found[:-1] if len(found) > count + 1 else found if 10 * count >= len(text) else self.tokens(text)
        )

    def hit(self, comparison: Comparison) -> Hit:
        records = self.records(comparison)
        _, arabic, id_, reference, url, *grading = self.row(records.start)
        translation = self.translation(records.start)
        text, language = translation or arabic, comparison.wording.language
        origin = self.concordance.start_of(records.start)
        found = self._leading_tokens(text, comparison.stop - origin + _CONTEXT_WORDS + 1)
        excerpt = Excerpt(comparison, text, found, origin)
        span, marking = (excerpt.start, excerpt.end), collection_of(id_).marking
        if translation:
            speaker = speaker_in_translation(arabic, translation, *span, language.code, marking)
        else:
            speaker = speaker_of(arabic, *span, marking)
        match: Match = {
            "source": "hadith",
            "id": id_,
            "reference": reference,
            "text": excerpt.in_context(_CONTEXT_WORDS),
            "matchedText": excerpt.matched,
            "exact": False,
            "sourceUrl": url,
            "speaker": speaker.role,
            **graded(*grading),  # type: ignore[typeddict-item]
            "parallels": self.parallels(records.start),
        }
        if speaker.name:
            match["speakerName"] = speaker.name
        before, first = text[: excerpt.start], excerpt.comparison.start - origin
        in_braces = marking != "reports" and _is_open(before, "{﴿", "}﴾")
        leading = f" {' '.join(word.key for word in found[: first + 6])} "
        divine = not in_braces and bool(_GOD_SPEAKS.search(leading))
        bracketed = _is_open(before, "(", ")") and not _is_open(before, ["(("], ["))"])
        reciting = language.reciting_words
        recited = (
            in_braces or bracketed or any(word.key in reciting for word in found[max(first - 5, 0) : first])
        )
        return Hit(excerpt.comparison, match, excerpt.differences(), records, recited=recited, divine=divine)


def _is_open(text: str, openers: Sequence[str], closers: Sequence[str]) -> bool:
    return max(map(text.rfind, openers)) > max(map(text.rfind, closers))


class Narrations(Hadith):
    columns = f"NULL, {COLUMNS}"

    def __init__(self, snapshot: Snapshot, db: Database) -> None:
        super().__init__(snapshot, snapshot.derived(_arabic), db)

    def tokens(self, text: str) -> list[Token]:
        return joined_tokens(text)

    def exact(self, wording: Wording, records: range | None = None, count: int | None = None) -> ExactMatches:
        """Narrators join one clause to the last as they please, so «من غشنا» is as much in «ومن غشنا»."""
        return self._read(wording, *self._within(records, *self.occurrences(wording)), count or self.shown)

    def occurrences(self, wording: Wording) -> tuple[Ints, Ints]:
        """Words that some record has as they are written are also found with any other particle on the first."""
        if wording not in self._found:
            found = super().occurrences(wording)
            if len(found[0]) and len(wording.keys) >= _SHORTEST_CLAUSE and not wording.ellipses:
                first = wording.keys[0]
                bare = first[1:] if first[0] in CONJUNCTIONS and len(first) > 2 else first
                forms = dict.fromkeys([*prefixed_forms(first), *prefixed_forms(bare)])
                self._found[wording] = self.concordance.index.find(wording.keys, forms)
        return self._found[wording]

    def is_close(self, comparison: Comparison) -> bool:
        return is_close_in_prose(comparison)

    def chain_end(self, place: int) -> int:
        position = self.concordance.document(place)
        return self.concordance.start_of(position) + int(self.layout.chain_lengths[position])


def is_close_in_prose(comparison: Comparison) -> bool:
    """Among millions of words, three common ones in a row are chance: «حب ... من الإيمان»."""
    if not comparison.changes or (
        comparison.changed_words == 1 and len(comparison.covered) >= 5 and comparison.matched >= 2
    ):
        return True
    if comparison.similarity >= 0.74 and (comparison.matched >= 3.5 or comparison.evidence >= 24):
        return True
    return comparison.similarity >= 0.55 and comparison.evidence >= 36
