"""A reference for words that could not be compared with it. The place is shown, and is wrong only if there is none."""

from masdar.hadith.references import numbered
from masdar.languages import Language
from masdar.languages.ar import LANGUAGE as ARABIC
from masdar.notices import notice
from masdar.quran.references import VerseRange
from masdar.verify.detect import CitedHadith, CitedVerses
from masdar.verify.match import Sources
from masdar.verify.reference.cited_places import record_at, verses_at
from masdar.verify.reference.finding import Finding
from masdar.verify.reference.verse_check import impossible


def check_unread(cited: CitedVerses | CitedHadith, language: Language, sources: Sources) -> Finding:
    place = None
    if isinstance(cited, CitedHadith):
        hadith, wanted = sources.hadith(ARABIC), numbered(cited)
        if hadith and wanted and (positions := list(hadith.numbered(wanted))):
            place = record_at(hadith, positions[0], language)
    elif cited.surah:
        if fault := impossible(cited):
            return fault
        quran = sources.quran(ARABIC)
        if quran and cited.runs and (records := quran.records_of(VerseRange(cited.surah, *cited.runs[0]))):
            place = verses_at(quran, records, language)
    return Finding(
        "unchecked", notice("cited_not_compared" if place else "reference_not_compared"), cited=place
    )
