"""Whether a quotation is in the verses that are cited for it."""

from masdar.notices import notice
from masdar.quran.references import VerseRange
from masdar.quran.surahs import SURAHS, Surah
from masdar.verify.detect import CitedVerses
from masdar.verify.judge import Judgement
from masdar.verify.match import Comparison, Hit, Quran, Rendering, is_as_likely, is_unrelated
from masdar.verify.reference.cited_places import place_of, verses_at
from masdar.verify.reference.finding import Finding
from masdar.verify.text.wording import Wording

# How similar the cited verse must be to escape blame. It rises if another verse bears the words out, and again if they
# are too many to fit that one by chance.
_ITSELF_CLOSE, _LONG = (0.29, 0.48, 0.7), 16
# In English it is blamed only if it has next to none of the words, or another verse has more than chance allows.
_RELATED, _CHANCE = 0.25, 8
_OUTDONE_BY = 0.2
_WORSE_BY = 0.25  # how much less similar the cited verse may be than the best one


def check_verses(cited: CitedVerses, wording: Wording, judgement: Judgement, quran: Quran | None) -> Finding:
    if not quran:
        return Finding("unchecked", notice("cited_quran_not_loaded"))
    verses = [hit for hit in judgement.hits if hit.match["source"] == "quran"]
    number = quran.verses(verses[0].records).surah if cited.surah is None and verses else cited.surah
    if not number:
        return Finding("unchecked", notice("cited_surah_unknown"))
    if fault := impossible(cited._replace(surah=number)):
        return fault
    surah = SURAHS[number]
    runs = cited.runs or ((1, surah.verses),)
    held = [quran.records_of(VerseRange(number, first, last)) for first, last in runs]
    place = held[0]
    if place and all(records in judgement.ruled_out for records in held):
        note = notice("not_in_verses", where=notice("those_verses"))
        return Finding("wrong", note, cited=verses_at(quran, place, wording.language))
    for records in filter(None, held):
        if hit := _at(quran, wording, verses, records):
            finding, place = _compared(hit, records, listed=len(held) > 1), records
            break
    else:
        finding = _not_there(cited, surah, held, wording, judgement, quran)
    if finding.status == "correct" and finding.hit:
        if finding.hit.exact:
            return finding
        if cited.runs and judgement.unconfirmed and _is_outdone(finding.hit, wording, quran):
            finding = Finding("unchecked", notice("similar_verse", where=notice("those_verses")), finding.hit)
    if not cited.runs:  # A whole surah is too much to show.
        return finding._replace(cited=place_of(hit)) if hit else finding
    return finding._replace(cited=verses_at(quran, place, wording.language)) if place else finding


def impossible(cited: CitedVerses) -> Finding | None:
    """What is wrong with a reference whatever the words are."""
    if (surah := SURAHS.get(cited.surah or 0)) is None:
        return Finding("wrong", notice("cited_surah_lacking", number=cited.surah or 0))
    if cited.named and cited.named != surah.number:
        given = SURAHS[cited.named].name
        return Finding(
            "wrong", notice("cited_surah_misnamed", number=surah.number, name=surah.name, given=given)
        )
    if not all(1 <= first <= last <= surah.verses for first, last in cited.runs):
        return Finding("wrong", notice("cited_verse_lacking", name=surah.name, verses=surah.verses))
    return None


def _not_there(
    cited: CitedVerses, surah: Surah, held: list[range], wording: Wording, judgement: Judgement, quran: Quran
) -> Finding:
    verses = [hit for hit in judgement.hits if hit.match["source"] == "quran"]
    if not verses and not all(held):
        return Finding("unchecked", notice("cited_verses_not_held"))
    if cited.surah is None and judgement.occurrences > 1:
        return Finding("unchecked", notice("cited_surah_unnamed"))
    where = notice("those_verses") if cited.runs else notice("that_surah", name=surah.name)
    if not (
        wording.arabic
        or judgement.hits
        or (cited.runs and all(is_unrelated(quran, wording, r) for r in held if r))
    ):
        return Finding("unchecked", notice("verse_translation_not_close", where=where))
    if not wording.arabic and cited.runs and (close := _close_translation(quran, wording, held, judgement)):
        return Finding("unchecked", notice("similar_verse", where=where), close)
    meant = (
        _meant(quran, wording, verses, surah.number, cited.runs[0][0] if cited.runs else 1)
        if judgement.occurrences > 1 or len(verses) > 1
        else None
    )
    return Finding("wrong", notice("not_in_verses", where=where), meant, meant.match["id"] if meant else None)


def _close_translation(quran: Quran, wording: Wording, held: list[range], judgement: Judgement) -> Hit | None:
    """Another verse's translator may happen to be nearer, and that is no evidence against these verses."""
    other = judgement.hits[0].comparison if judgement.hits else None
    is_borne_out = judgement.verdict in ("exact", "paraphrase") and not judgement.unconfirmed
    least = _ITSELF_CLOSE[is_borne_out + bool(other and len(other.wording.keys) >= _LONG)]

    def escapes(cited: Comparison) -> bool:
        if wording.is_foreign or not isinstance(cited, Rendering):
            return cited.similarity >= least
        is_outdone = other and quran.is_close(other) and not is_as_likely(cited, other, _CHANCE)
        return cited.similarity >= (_ITSELF_CLOSE[-1] if is_outdone else _RELATED)

    close = [
        each
        for records in filter(None, held)
        for each in quran.near(wording, records)
        if escapes(each) and not set(quran.records(each)).isdisjoint(records)
    ]
    return next(iter(quran.hits(close[:1])), None)


def _is_outdone(cited: Hit, wording: Wording, quran: Quran) -> bool:
    """Verses that do not bear the words out are not called right while others are much nearer."""
    nearest = [] if wording.is_foreign else quran.near(wording)[:1]
    return any(
        each.similarity - cited.comparison.similarity > _OUTDONE_BY
        and set(quran.records(each)).isdisjoint(cited.records)
        for each in nearest
    )


def _compared(hit: Hit, records: range, *, listed: bool) -> Finding:
    if listed or all(position in records for position in hit.records):
        return Finding("correct", hit=hit)
    if all(position in hit.records for position in records):
        return Finding("correct", notice("words_run_over", verses=hit.match["id"]), hit)
    return Finding("wrong", should_be=hit.match["id"])


def _meant(quran: Quran, wording: Wording, found: list[Hit], surah: int, ayah: int) -> Hit | None:
    """Of several places, the writer most likely meant one near the place cited."""
    for reach in (2, SURAHS[surah].verses):
        records = quran.records_of(
            VerseRange(surah, max(ayah - reach, 1), min(ayah + reach, SURAHS[surah].verses))
        )
        if records and (hit := _at(quran, wording, found, records)):
            return hit
    return None


def _at(quran: Quran, wording: Wording, found: list[Hit], records: range) -> Hit | None:
    """The quotation in these verses, if it fits there about as well as it does anywhere."""
    if known := [hit for hit in found if hit.records[0] in records and hit.records[-1] in records]:
        return known[0]
    best = found[0] if found else None
    exact = quran.exact(wording, records, 1)
    # «إن مع العسر يسرا» is 94:6, although 94:5 is that with «ف».
    if exact.hits and not (exact.after_conjunction and best and best.exact and best.whole):
        return exact.hits[0]
    close = quran.closest_in(wording, records)
    if not close or not best:
        return close
    if not wording.arabic:
        return close if is_as_likely(close.comparison, best.comparison) else None
    if best.exact:
        return close if close.exact else None
    return close if close.comparison.similarity >= min(best.comparison.similarity, 1) - _WORSE_BY else None
