"""Finding a saying's narrations in the hadith collections."""

import re
from collections.abc import Iterable, Mapping, Sequence
from math import log
from typing import NamedTuple, cast

import numpy as np

from masdar.hadith.collections import COLLECTIONS, collection_of
from masdar.hadith.index import GRADES, layout
from masdar.hadith.lookup import HADITH_COLUMNS, TRANSLATED, to_hadith
from masdar.hadith.parallels import parallels_of
from masdar.hadith.soundness import Soundness, by_position, of_record
from masdar.hadith.speaker import Speaker, speaker_in_translation, speaker_of
from masdar.hadith.types import Hadith
from masdar.ranking.arrays import Ints, best
from masdar.ranking.evidence import Evidence, arabic_evidence, documents_with, translation_evidence
from masdar.ranking.lexicon_store import lexicon
from masdar.ranking.stored_index import Snapshot
from masdar.ranking.translations import phrases
from masdar.sayings.likeness import Comparer, Likeness
from masdar.sayings.saying import Saying, keys_in, places_outside_blessings, tokens_in, vocabulary_of
from masdar.sayings.types import Narration, Wording
from masdar.text.normalise import Token

_BY_WORDS, _BY_WORDS_IN_SAHIHS = 8, 4
# The Prophet may be named this many words before a narrator's, which then tell what he did.
_SUBJECT_REACH = 8
_AGREED = tuple(slug for slug, collection in COLLECTIONS.items() if collection.agreed)
_HIS = ("prophet", "allah")
_WORDINGS: list[Wording] = ["same", "close", "other"]
# The share of a saying, with its rare words counting most, that a narration must have to be listed as like it.
_LEAST_SHARE = 0.7
_PAUSE = re.compile("[.,;:]")
_BREAK = re.compile(r'[.:;!"“”]')


class Found(NamedTuple):
    position: int
    hadith: Hadith
    wording: Wording
    # The rest is unknown for a parallel, which is not compared.
    likeness: Likeness | None = None
    holds_saying: bool = False
    speaker: Speaker | None = None
    tells_of_prophet: bool = False
    span: tuple[int, int] = (0, 0)  # in the Arabic, if that is what was compared
    is_like_heading: bool = False  # the one that a translation was taken to render

    @property
    def soundness(self) -> Soundness:
        return of_record(self.hadith["id"], self.hadith["grade"], self.hadith["grades"])

    @property
    def in_sahihs(self) -> bool:
        return self.soundness == Soundness.IN_THE_TWO_SAHIHS

    @property
    def is_sound_but_only_close(self) -> bool:
        return self.wording == "close" and not self.holds_saying and self.soundness.accepted

    @property
    def may_be_rendered(self) -> bool:
        """Whether a translation that it does not surely hold may yet be of it."""
        has_the_words = self.likeness is not None and self.wording != "other" and not self.likeness.lacking
        return self.is_like_heading or has_the_words

    @property
    def is_surely_his(self) -> bool:
        return self.speaker is not None and self.speaker.role in _HIS


class _Compared(NamedTuple):
    position: int
    hadith: Hadith
    likeness: Likeness
    holds: bool
    text: str
    keys: list[str]
    places: list[int]  # of the keys that were compared


def comparer_for(snapshot: Snapshot, saying: Saying) -> Comparer:
    """With what the collections' translations teach of the saying's language."""
    return Comparer(saying, lexicon([snapshot], saying.language.code) if saying.is_translation else None)


def narrations_of(snapshot: Snapshot, comparer: Comparer, limit: int) -> list[Found]:
    """Every narration found that holds the saying, and others like it up to `limit`."""
    saying = comparer.saying
    if saying.is_translation and saying.language.code not in snapshot.languages:
        return []
    evidence = _evidence(snapshot, saying)
    translations = TRANSLATED.texts(saying.language.code) if saying.is_translation else "NULL"
    candidates = _candidates(snapshot, evidence, limit) + _with_either_end(snapshot, saying, limit)
    rows = snapshot.rows(f"{translations}, {HADITH_COLUMNS}", list(dict.fromkeys(candidates)))
    # A word that no hadith has is the rarest of all.
    rarest, keys = log(evidence.index.size), saying.content_words or saying.keys
    rarity = {key: evidence.index.idf(saying.language.stem(key)) or rarest for key in keys}
    compared = []
    for position, (texts, *row) in rows.items():
        hadith = to_hadith(tuple(row))
        own = (texts or {}).values() if saying.is_translation else [hadith["textArabic"]]
        each = (_compare(position, hadith, text, comparer) for text in own)
        likest = max(each, key=lambda one: (one.holds, one.likeness.found), default=None)
        if likest and (likest.holds or _is_alike(likest.likeness, rarity)):
            compared.append(likest)
    compared = _with_other_translations(snapshot, compared) if saying.is_translation else compared
    compared.sort(key=lambda one: (not one.holds, -round(one.likeness.found, 1)))
    holding = sum(one.holds for one in compared)
    return [_placed(one, saying) for one in compared[: max(limit, holding)]]


def _with_other_translations(snapshot: Snapshot, compared: list[_Compared]) -> list[_Compared]:
    """Translators word one hadith in many ways, and each shows how the others are to be read."""
    # Where one has the words in an order that reverses them, another's order is no mere matter of style.
    if any(one.likeness.contrary and not one.likeness.lacking for one in compared):
        compared = [one._replace(holds=False) if one.likeness.misplaced else one for one in compared]
    parallels = {other for one in compared if one.holds for other in parallels_of(snapshot, one.position)}
    return [
        one._replace(holds=True) if one.position in parallels and _has_every_word(one.likeness) else one
        for one in compared
    ]


def _has_every_word(likeness: Likeness) -> bool:
    return likeness.wording != "other" and not likeness.lacking and not likeness.misplaced


def _has_only_these(likeness: Likeness) -> bool:
    return _has_every_word(likeness) and likeness.found == 1 and not likeness.between


def _is_sentence(text: str, tokens: Sequence[Token], first: int, last: int, saying: Saying) -> bool:
    """Whether the words from `first` to `last` are a sentence, but for the function words that open it."""
    while first and not _BREAK.search(text, tokens[first - 1].end, tokens[first].start):
        first -= 1
        if tokens[first].key not in saying.function_words:
            return False
    return last + 1 == len(tokens) or bool(_BREAK.search(text, tokens[last].end, tokens[last + 1].start))


def with_parallels(snapshot: Snapshot, found: Sequence[Found], limit: int) -> list[Found]:
    """Fill what room is left with the soundest narrations of the same hadith in other words."""
    listed = {each.position for each in found}
    parallels = {
        p for each in found if each.holds_saying for p in parallels_of(snapshot, each.position)
    } - listed
    if not parallels or len(found) >= limit:
        return list(found)
    rows = snapshot.rows(HADITH_COLUMNS, _soundest(snapshot, np.array(sorted(parallels)), limit - len(found)))
    return [*found, *(Found(p, to_hadith(row), "other") for p, row in rows.items())]


def soundest_first(found: Iterable[Found]) -> list[Found]:
    return sorted(
        found,
        key=lambda each: (
            each.soundness.precedence,
            not each.holds_saying,
            not each.is_surely_his,
            _WORDINGS.index(each.wording),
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


def _evidence(snapshot: Snapshot, saying: Saying) -> Evidence:
    if saying.is_translation:
        return translation_evidence(snapshot, saying.language, saying.text, saying.keys)
    return arabic_evidence(snapshot, saying.keys)


def _candidates(snapshot: Snapshot, evidence: Evidence, limit: int) -> list[int]:
    verbatim = _soundest(snapshot, np.union1d(evidence.exact, evidence.nearly), limit + 2)
    sahihs = layout(snapshot).among(_AGREED, GRADES)
    by_words = best(evidence.scores * sahihs, _BY_WORDS_IN_SAHIHS).tolist()
    if len(verbatim) < limit:
        by_words += best(evidence.scores, _BY_WORDS).tolist()
    return list(dict.fromkeys(verbatim + by_words))


def _with_either_end(snapshot: Snapshot, saying: Saying, limit: int) -> list[int]:
    """For a saying that is made of function words, which the word index passes over."""
    if saying.function_words or not saying.is_translation:
        return []
    index, length = phrases(snapshot, saying.language.code), max(len(saying.keys) // 2 + 1, 4)
    found = np.union1d(*(documents_with(index, end) for end in (saying.keys[:length], saying.keys[-length:])))
    return _soundest(snapshot, np.unique(found % layout(snapshot).size), limit)


def _soundest(snapshot: Snapshot, positions: Ints, count: int) -> list[int]:
    return list(positions[snapshot.derived(by_position)[positions].argsort(kind="stable")[:count]].tolist())


def _compare(position: int, hadith: Hadith, text: str, comparer: Comparer) -> _Compared:
    keys = keys_in(text, comparer.saying.language)
    places = places_outside_blessings(keys, comparer.saying.language)
    likeness = comparer.compare([keys[place] for place in places])
    holds = comparer.is_held(likeness, hadith["textArabic"])
    return _Compared(position, hadith, likeness, holds, text, keys, places)


def _is_alike(likeness: Likeness, rarity: Mapping[str, float]) -> bool:
    """A few common words are near one another in some hadith."""
    if sum(rarity[key] for key in set(likeness.lacking)) > (1 - _LEAST_SHARE) * sum(rarity.values()):
        return False
    much = likeness.shared > 3 and likeness.found >= 0.6 and len(likeness.between) < likeness.shared
    one_more = likeness.found == 1 and len(likeness.between) == 1 and not likeness.misplaced
    return much or one_more or likeness.wording != "other"


def _placed(compared: _Compared, saying: Saying) -> Found:
    position, hadith, likeness, holds, text, keys, places = compared
    language, arabic = saying.language, hadith["textArabic"]
    first, last, tokens = places[likeness.start], places[likeness.end - 1], tokens_in(text, language)
    span = tokens[first].start, tokens[last].end
    marking = collection_of(hadith["id"]).marking
    if saying.is_translation:
        # The end of one clause and the start of the next may have a short saying's words between them.
        if likeness.size <= 4 and likeness.between and _PAUSE.search(text, *span):
            holds = False
        speaker, span = speaker_in_translation(arabic, text, *span, language.code, marking), (0, 0)
        # Any two words are some translator's, for what someone says in passing.
        if likeness.size == 2:
            is_all_he_says = _has_only_these(likeness) and _is_sentence(text, tokens, first, last, saying)
            holds = (holds or is_all_he_says) and speaker.role in _HIS
    else:
        speaker = speaker_of(arabic, *span, marking)
    wording = "close" if holds and not likeness.exact else likeness.wording
    told = vocabulary_of(language).names_prophet(keys[max(first - _SUBJECT_REACH, 0) : last + 1])
    return Found(position, hadith, wording, likeness, holds, speaker, told, span)
