"""What the commentaries say that each verse is about, as an index for ranking verses."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from masdar import languages
from masdar.datasets.tafsir import COMMENTARIES
from masdar.quran.subjects import commentary_part, subject_terms
from masdar.quran.surahs import VERSE_COUNT, position_of
from masdar.ranking.arrays import Arrays
from masdar.ranking.bm25 import WordBag
from masdar.tafsir.types import PassageRecord

# What one occurrence of a word counts for. A long commentary strays further from its verse.
_IN_SHORT, _IN_LONG = 0.25, 0.1
_LENGTH_MATTERS = 0.4


def build_index(passages: Sequence[PassageRecord]) -> Iterator[tuple[str, Arrays]]:
    by_language: dict[str, dict[str, list[PassageRecord]]] = defaultdict(lambda: defaultdict(list))
    for passage in passages:
        by_language[passage["language"]][passage["tafsir"]].append(passage)
    for code, commentaries in by_language.items():
        language, bag = languages.get(code), WordBag(VERSE_COUNT)
        for tafsir, own in commentaries.items():
            usual = sum(len(passage["text"]) for passage in own) / len(own)
            for passage in own:
                keys = language.words(passage["text"])
                ayahs = range(passage["first_ayah"], passage["last_ayah"] + 1)
                length = 1 - _LENGTH_MATTERS + _LENGTH_MATTERS * len(passage["text"]) / usual
                weight = (_IN_SHORT if COMMENTARIES[tafsir].short else _IN_LONG) / length / len(ayahs) ** 0.5
                for ayah in ayahs:
                    bag.add(position_of(passage["surah"], ayah), keys, weight, shown=False)
        yield commentary_part(code), bag.index(partial(subject_terms, code), k1=1, b=0)
