"""The verdict on words in neither Arabic nor English. What cannot be read is never blamed."""

from collections.abc import Sequence
from copy import copy

from masdar import languages
from masdar.languages.ar import LANGUAGE as ARABIC
from masdar.notices import notice
from masdar.verify.judge.judgement import Judgement
from masdar.verify.judge.likely_source import CitedRecords
from masdar.verify.judge.verdict import judge
from masdar.verify.match import Comparison, Corpus, Hit, Sources, Step, Translated
from masdar.verify.text.claim import Claim
from masdar.verify.text.wording import Wording
from masdar.verify.types import Verdict

_NOT_HELD = "source_not_in_language"
_FEW_VERSES = 10  # which a reference names as one place
_MOST_RECORDS = 30  # More are a surah or a collection, and no one place.
# Similarities at the place cited, and by how much another place must lead it.
_NOTHING_IN_COMMON, _TELLING = 0.1, 12  # and the weight of the quotation's words
_FAINT, _LEAD, _LEAD_IN_WEIGHT = 0.28, 0.38, 7
_FAINT_NEXT_DOOR, _LEAD_NEXT_DOOR, _NEXT_DOOR = 0.4, 0.15, 2  # and the distance in verses


def judge_foreign(
    wording: Wording, claim: Claim, sources: Sources, cited: CitedRecords, original: Sequence[Hit]
) -> tuple[Wording, Judgement]:
    """With the words as they were compared. `original` has the matches of the Arabic that they stand beside."""
    from masdar.verify.judge.scrutineer import Scrutineer  # Arabic and English have no use for it.

    def meant(corpus: Corpus) -> Sequence[range]:
        return [hit.records for hit in original if hit.match["source"] == corpus.kind] or cited(corpus)

    scrutineer = Scrutineer(wording, sources)
    places = [] if claim.kind == "hadith" or original else _verses_to_weigh(wording, sources, cited)
    instead = scrutineer.elsewhere(places)

    def likely(corpus: Corpus) -> Sequence[range]:
        return instead if instead is not None and corpus.kind == "quran" else meant(corpus)

    judgement = judge(wording, claim, sources, likely)
    if _standing(judgement) < 2 and (kindred := wording.language.kindred) and sources.holds(kindred):
        other = wording.in_language(languages.get(kindred))
        if _standing(second := judge(other, claim, sources, likely)) > _standing(judgement):
            wording, judgement, scrutineer = other, second, Scrutineer(other, sources)
    scrutineer.settle(judgement)
    if original and _standing(judgement) == 2 and scrutineer.is_of_another_text(judgement, original):
        judgement.unconfirmed = notice(
            "not_the_arabic_beside", reference=judgement.hits[0].match["reference"]
        )
    elif instead is not None:
        judgement.leads_with_cited, judgement.ruled_out = False, places
    elif judgement.verdict != "exact" and not judgement.leads_with_cited:
        unread = _Unread(wording, claim, sources, meant, original)
        weighed = bool(places and scrutineer.quran)
        judgement = (scrutineer.at_cited(places) if weighed else None) or unread.instead_of(
            judgement, weighed=weighed
        )
    return wording, judgement


def _verses_to_weigh(wording: Wording, sources: Sources, cited: CitedRecords) -> list[range]:
    """The cited places, if each is a few verses and the words are no held translation's."""
    quran = sources.quran(wording.language)
    if not quran or quran.exact(wording).hits:
        return []
    places = list(cited(quran))
    return places if all(0 < len(each) <= _FEW_VERSES for each in places) else []


def _standing(judgement: Judgement) -> int:
    """0 with no source, 1 with a likely one, and 2 if that settles the verdict."""
    return bool(judgement.hits) * (1 if judgement.unconfirmed else 2)


class _Unread:
    """The place that some words are given for, when they could not be traced to it."""

    def __init__(
        self, wording: Wording, claim: Claim, sources: Sources, meant: CitedRecords, original: Sequence[Hit]
    ) -> None:
        self._wording, self._claim, self._sources, self._original = wording, claim, sources, original
        self._kind = original[0].match["source"] if original else claim.kind
        open_corpus = sources.hadith if self._kind == "hadith" else sources.quran
        self._arabic, self._translated = open_corpus(ARABIC), open_corpus(wording.language)
        self._places = list(meant(self._arabic)) if self._arabic else []

    def instead_of(self, judgement: Judgement, *, weighed: bool) -> Judgement:
        """That judgement stands where the words were read, and there is evidence that they are not this place's.

        If the cited verses were `weighed` against the others already, there is none.
        """
        if not self._original and (self._kind == "book" or not (self._kind or self._claim.firm)):
            return judgement
        places, why = self._possible(judgement, weighed)
        hits = self._hits(places)
        if not hits and (judgement.hits or why != _NOT_HELD):
            return judgement
        verdict: Verdict = "paraphrase" if hits else "not_found"
        return Judgement(verdict, hits, unconfirmed=notice(why), unsupported=[], unread=True)

    def _possible(self, judgement: Judgement, weighed: bool) -> tuple[list[range], str]:
        """The places that are not ruled out, and the code of why they were not compared."""
        wording, corpus = self._wording, self._translated
        if not isinstance(corpus, Translated) or not self._sources.languages.knows(
            wording.whole, wording.language
        ):
            return self._places, _NOT_HELD
        narrow = [each for each in self._places if 0 < len(each) <= _MOST_RECORDS]
        if weighed and self._kind == "quran":
            return narrow, "sense_unconfirmed"
        if self._kind == "hadith":
            if judgement.verdict == "paraphrase" and not judgement.unconfirmed:
                return [], ""  # Another narration bears it out, and the Arabic will decide the reference.
            if untranslated := corpus.untranslated_among(wording, self._places):
                return untranslated, "record_not_translated" if narrow else _NOT_HELD
        return [each for each in narrow if not _is_ruled_out(corpus, wording, each)], "sense_unconfirmed"

    def _hits(self, places: list[range]) -> list[Hit]:
        if self._original and (places or not self._places):
            return [not_compared(hit) for hit in self._original]
        arabic, shown = self._arabic, [each for each in places[:3] if 0 < len(each) <= _MOST_RECORDS]
        return [not_compared(_as_a_whole(arabic, self._wording, each)) for each in shown if arabic]


def _is_ruled_out(corpus: Translated, wording: Wording, records: range) -> bool:
    """With one or two translations to go by, a short text is often nearer to another record by chance."""
    there = max((each.similarity for each in corpus.near(wording, records)), default=0)
    weight = float(corpus.support(wording).weights.sum())
    if there < _NOTHING_IN_COMMON and weight > _TELLING:
        return True
    if not (anywhere := corpus.near(wording)):
        return False
    lead, nearest = anywhere[0].similarity - there, corpus.records(anywhere[0]).start
    if corpus.kind == "quran" and abs(nearest - records.start) <= _NEXT_DOOR:
        return there < _FAINT_NEXT_DOOR and lead > _LEAD_NEXT_DOOR
    return there < _FAINT and lead > _LEAD and lead * weight > _LEAD_IN_WEIGHT


def _as_a_whole(arabic: Corpus, wording: Wording, records: range) -> Hit:
    places = arabic.places(records)[0]
    stop = min(places.stop, arabic.concordance.passage(places.start)[1])
    return arabic.hits([Comparison(wording, [Step(False, 0, len(wording.keys), places.start, stop)], 0.0)])[0]


def not_compared(hit: Hit) -> Hit:
    other = copy(hit)
    other.match = {**hit.match, "exact": False}
    return other
