"""The verdict on words in neither Arabic nor English. What cannot be read is never blamed."""

from collections.abc import Sequence
from copy import copy

from masdar import languages
from masdar.languages.ar import LANGUAGE as ARABIC
from masdar.notices import notice
from masdar.verify.judge.judgement import Judgement
from masdar.verify.judge.likely_source import CitedRecords
from masdar.verify.judge.verdict import judge
from masdar.verify.match import Comparison, Corpus, Hit, Sources, Step, Translated, is_unrelated
from masdar.verify.text.claim import Claim
from masdar.verify.text.wording import Wording

_MOST_RECORDS = 30  # More are a surah or a collection, and no one place.


def judge_foreign(
    wording: Wording, claim: Claim, sources: Sources, cited: CitedRecords, original: Sequence[Hit]
) -> tuple[Wording, Judgement]:
    """With the words as they were compared. `original` has the matches of the Arabic that they stand beside."""

    def meant(corpus: Corpus) -> Sequence[range]:
        return [hit.records for hit in original if hit.match["source"] == corpus.kind] or cited(corpus)

    judgement = judge(wording, claim, sources, meant)
    if _standing(judgement) < 2 and (kindred := wording.language.kindred) and sources.holds(kindred):
        other = wording.in_language(languages.get(kindred))
        if _standing(second := judge(other, claim, sources, meant)) > _standing(judgement):
            wording, judgement = other, second
    # A faint likeness to some other text says less than the Arabic or the reference does.
    faint = judgement.unconfirmed and not judgement.leads_with_cited
    if not judgement.hits or (faint and (original or claim.kind == "hadith")):
        judgement = _unread(wording, claim, sources, meant, original, found=bool(judgement.hits)) or judgement
    return wording, judgement


def _standing(judgement: Judgement) -> int:
    """0 with no source, 1 with a likely one, and 2 if that settles the verdict."""
    return bool(judgement.hits) * (1 if judgement.unconfirmed else 2)


def _unread(
    wording: Wording,
    claim: Claim,
    sources: Sources,
    meant: CitedRecords,
    original: Sequence[Hit],
    *,
    found: bool,
) -> Judgement | None:
    """None where the words were read, and are not the source's."""
    kind = original[0].match["source"] if original else claim.kind
    if kind not in ("quran", "hadith") and (found or not claim.firm or kind == "book") and not original:
        return None
    open_corpus = sources.hadith if kind == "hadith" else sources.quran
    arabic, translated = open_corpus(ARABIC), open_corpus(wording.language)
    places = list(meant(arabic)) if arabic else []
    if not isinstance(translated, Translated) or not sources.languages.knows(wording.whole, wording.language):
        why = notice("source_not_in_language")
    elif kind == "hadith":
        places = [range(p, p + 1) for p in translated.untranslated_for(wording, places)] or [
            each for each in places if original and not is_unrelated(translated, wording, each)
        ]
        why = notice("record_not_translated") if places else None
    else:
        places = [
            each
            for each in places
            if len(each) <= _MOST_RECORDS and not is_unrelated(translated, wording, each)
        ]
        why = notice("sense_unconfirmed") if places else None
    if not why:
        return None
    whole = [
        _as_a_whole(arabic, wording, each) for each in places[:3] if arabic and 0 < len(each) <= _MOST_RECORDS
    ]
    hits = [not_compared(hit) for hit in original or whole]
    if found and not hits:
        return None
    return Judgement(
        "paraphrase" if hits else "not_found", hits, unconfirmed=why, unsupported=[], unread=True
    )


def _as_a_whole(arabic: Corpus, wording: Wording, records: range) -> Hit:
    places = arabic.places(records)[0]
    stop = min(places.stop, arabic.concordance.passage(places.start)[1])
    return arabic.hits([Comparison(wording, [Step(False, 0, len(wording.keys), places.start, stop)], 0.0)])[0]


def not_compared(hit: Hit) -> Hit:
    other = copy(hit)
    other.match = {**hit.match, "exact": False}
    return other
