"""The records that a reference names, from which the search for a translation's source begins."""

from masdar.hadith.grammar import CitedHadith
from masdar.hadith.references import numbered
from masdar.quran.grammar import CitedVerses
from masdar.quran.references import VerseRange
from masdar.quran.surahs import SURAHS
from masdar.verify.detect.citations import Citation
from masdar.verify.detect.reading import Cited
from masdar.verify.match import Corpus, Hadith, Quran

_MOST = 8


def cited_records(citation: Citation | None, corpus: Corpus) -> list[range]:
    named = citation.cited[:_MOST] if citation else []
    return [records for cited in named for records in _in(corpus, cited) if records][:_MOST]


def _in(corpus: Corpus, cited: Cited) -> list[range]:
    if isinstance(cited, CitedVerses) and isinstance(corpus, Quran) and cited.surah in SURAHS:
        runs = cited.runs or ((1, SURAHS[cited.surah].verses),)
        return [corpus.records_of(VerseRange(cited.surah, first, last)) for first, last in runs]
    if isinstance(cited, CitedHadith) and isinstance(corpus, Hadith) and cited.slug in corpus.collections:
        if wanted := numbered(cited):
            return [range(position, position + 1) for position in corpus.numbered(wanted)]
        return [corpus.collections[cited.slug]]
    return []
