"""Finding a saying's narrations in the hadith collections."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

import numpy as np

from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.index import GRADES, layout
from masdar.hadith.lookup import HADITH_COLUMNS, TRANSLATED, to_hadith
from masdar.hadith.parallels import parallels_of
from masdar.hadith.speaker import Speaker, speaker_in_translation, speaker_of
from masdar.hadith.types import Hadith
from masdar.ranking.arrays import Ints, best
from masdar.ranking.evidence import arabic_evidence, translation_evidence
from masdar.ranking.stored_index import Snapshot
from masdar.sayings.likeness import Comparer, Likeness
from masdar.sayings.saying import keys_in, places_outside_blessings, tokens_in, vocabulary_of
from masdar.sayings.types import Narration, Wording

_BY_WORDS, _BY_WORDS_IN_SAHIHS = 8, 4
# The Prophet may be named this many words before a narrator's, which then tell what he did.
_SUBJECT_REACH = 8
_AGREED = tuple(slug for slug, collection in COLLECTIONS.items() if collection.agreed)
_WORDINGS: list[Wording] = ["same", "close", "other"]
_SAHIHS, _ACCEPTED, _UNGRADED, _WEAK, _FABRICATED = range(5)
_TIERS = {"Sahih": _ACCEPTED, "Hasan": _ACCEPTED, "Unknown": _UNGRADED, "Da'if": _WEAK, "Mawdu'": _FABRICATED}


class Found(NamedTuple):
    position: int
    hadith: Hadith
    tier: int
    wording: Wording
    # The rest is unknown for a parallel, which is not compared.
    likeness: Likeness | None = None
    holds_saying: bool = False
    speaker: Speaker | None = None
    tells_of_prophet: bool = False
    span: tuple[int, int] = (0, 0)  # in the Arabic, if that is what was compared

    @property
    def in_sahihs(self) -> bool:
        return self.tier == _SAHIHS

    @property
    def is_sound(self) -> bool:
        return self.tier <= _ACCEPTED and not self.hadith["disputed"]


class _Compared(NamedTuple):
    position: int
    hadith: Hadith
    likeness: Likeness
    text: str
    keys: list[str]
    places: list[int]  # of the keys that were compared


def narrations_of(snapshot: Snapshot, comparer: Comparer, limit: int) -> list[Found]:
    """Every narration found that holds the saying, and others like it up to `limit`."""
    language = comparer.saying.language
    translated = language.code != "ar"
    columns = f"{TRANSLATED.texts(language.code) if translated else 'NULL'}, {HADITH_COLUMNS}"
    compared = []
    for position, (texts, *row) in snapshot.rows(columns, _candidates(snapshot, comparer, limit)).items():
        hadith = to_hadith(tuple(row))
        each = [
            _compare(position, hadith, text, comparer)
            for text in (texts.values() if translated else [hadith["textArabic"]])
        ]
        if (likest := max(each, key=lambda one: one.likeness.found, default=None)) and _is_alike(
            likest.likeness, comparer
        ):
            compared.append(likest)
    compared.sort(key=lambda one: (not comparer.is_held(one.likeness), -round(one.likeness.found, 1)))
    holding = sum(comparer.is_held(one.likeness) for one in compared)
    return [_placed(snapshot, one, comparer) for one in compared[: max(limit, holding)]]


def with_parallels(snapshot: Snapshot, found: Sequence[Found], limit: int) -> list[Found]:
    """Fill what room is left with the soundest narrations of the same hadith in other words."""
    listed = {each.position for each in found}
    parallels = {
        p for each in found if each.holds_saying for p in parallels_of(snapshot, each.position)
    } - listed
    if not parallels or len(found) >= limit:
        return list(found)
    rows = snapshot.rows(HADITH_COLUMNS, _soundest(snapshot, np.array(sorted(parallels)), limit - len(found)))
    return [*found, *(Found(p, to_hadith(row), _tier(snapshot, p), "other") for p, row in rows.items())]


def soundest_first(found: Iterable[Found]) -> list[Found]:
    return sorted(
        found,
        key=lambda each: (
            each.tier,
            _WORDINGS.index(each.wording),
            not each.holds_saying,
            each.hadith["disputed"],
            each.position,
        ),
    )


def to_narration(found: Found) -> Narration:
    speaker = found.speaker
    added = {
        "wording": found.wording,
        "speaker": speaker.role if speaker else "unknown",
        "companion": found.hadith["narrator"],
    } | ({"speakerName": speaker.name} if speaker and speaker.name else {})
    return cast("Narration", found.hadith | added)


def _candidates(snapshot: Snapshot, comparer: Comparer, limit: int) -> list[int]:
    saying = comparer.saying
    if saying.language.code == "ar":
        evidence = arabic_evidence(snapshot, saying.keys)
    else:
        evidence = translation_evidence(snapshot, saying.language, saying.text, saying.keys)
    verbatim = _soundest(snapshot, np.union1d(evidence.exact, evidence.nearly), limit + 2)
    sahihs = layout(snapshot).among(_AGREED, GRADES)
    by_words = best(evidence.scores * sahihs, _BY_WORDS_IN_SAHIHS).tolist()
    if len(verbatim) < limit:
        by_words += best(evidence.scores, _BY_WORDS).tolist()
    return list(dict.fromkeys(verbatim + by_words))


def _tiers(snapshot: Snapshot) -> Ints:
    records = layout(snapshot)
    tiers = np.array([_TIERS[records.grade(position)] for position in range(records.size)], np.int8)
    tiers[records.among(_AGREED, ("Sahih",))] = _SAHIHS
    return tiers


def _tier(snapshot: Snapshot, position: int) -> int:
    return int(snapshot.derived(_tiers)[position])


def _soundest(snapshot: Snapshot, positions: Ints, count: int) -> list[int]:
    return list(positions[snapshot.derived(_tiers)[positions].argsort(kind="stable")[:count]].tolist())


def _compare(position: int, hadith: Hadith, text: str, comparer: Comparer) -> _Compared:
    keys = keys_in(text, comparer.saying.language)
    places = places_outside_blessings(keys, comparer.saying.language)
    return _Compared(
        position, hadith, comparer.compare([keys[place] for place in places]), text, keys, places
    )


def _is_alike(likeness: Likeness, comparer: Comparer) -> bool:
    """Any two or three words are near one another in some hadith."""
    much = likeness.shared > 3 and likeness.found >= 0.6 and len(likeness.between) < likeness.shared
    one_more = (
        not likeness.lacking and likeness.found == 1 and len(likeness.between) == 1 and not likeness.misplaced
    )
    return much or one_more or likeness.wording != "other" or comparer.is_held(likeness)


def _placed(snapshot: Snapshot, compared: _Compared, comparer: Comparer) -> Found:
    position, hadith, likeness, text, keys, places = compared
    language, arabic = comparer.saying.language, hadith["textArabic"]
    first, last, tokens = places[likeness.start], places[likeness.end - 1], tokens_in(text, language)
    span = tokens[first].start, tokens[last].end
    translated, holds = language.code != "ar", comparer.is_held(likeness)
    speaker = (
        speaker_in_translation(arabic, text, *span, language.code)
        if translated
        else speaker_of(arabic, *span)
    )
    return Found(
        position,
        hadith,
        _tier(snapshot, position),
        "close" if holds and not likeness.exact else likeness.wording,
        likeness,
        holds,
        speaker,
        vocabulary_of(language).names_prophet(keys[max(first - _SUBJECT_REACH, 0) : last + 1]),
        (0, 0) if translated else span,
    )
