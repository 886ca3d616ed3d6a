"""The language in which a corpus reads a query. One that reads well as English or Arabic touches no other."""

from collections.abc import Iterable, Sequence

import numpy as np

from masdar import languages
from masdar.languages import Language
from masdar.languages.ar import LANGUAGE as ARABIC
from masdar.languages.en import LANGUAGE as ENGLISH
from masdar.languages.names import NAMES, called
from masdar.languages.recognition import likeliest, recognise, script_of
from masdar.languages.splitting import tokens_by_script
from masdar.notices import Notice, notice
from masdar.ranking import english, translations
from masdar.ranking.arrays import Arrays, Ints, unpack_terms
from masdar.ranking.bm25 import Bm25
from masdar.ranking.stored_index import Snapshot
from masdar.text.normalise import is_arabic
from masdar.text.phrasing import joined_words

# The share of a query's words that a language must have: when its common words or the caller point to it, and not.
_IF_SUGGESTED, _IF_UNSUGGESTED = 0.6, 0.7
_RARE = 3  # records. Translators keep a few words of every language, in names and in transliteration.
_KIN = {"ms": "id", "id": "ms"}


def is_arabic_query(query: str) -> bool:
    """Whether it is in the Arabic script."""
    keys = joined_words(query.replace("ﷺ", " "))
    return sum(map(is_arabic, keys)) >= sum(key.isalpha() for key in keys) / 2 > 0 or not keys


def language_of(snapshot: Snapshot, text: str, given: str = "en") -> Language:
    """Arabic, English, or another of the corpus's languages that has more of the words. `given` wins a tie."""
    script = script_of(text)
    usual = ARABIC if script in ("Arab", "Latn") and is_arabic_query(text) else ENGLISH
    rivals = [
        code
        for code in snapshot.languages
        if code != "en" and (code not in NAMES or NAMES[code].script == script)
    ]
    signs = likeliest(text) if rivals else ()
    if not rivals or (usual is ARABIC and "ar" in signs):
        return usual
    if script not in ("Arab", "Latn") and not NAMES.keys().isdisjoint(rivals):
        rivals.sort(key=lambda code: (code != given, code not in NAMES))
        return languages.get(_most_at_home(snapshot, rivals, text)[0])

    usual_share = _usual_share(snapshot, usual, text)
    if given in rivals and _share(snapshot, given, text) >= max(usual_share, _IF_SUGGESTED):
        return languages.get(given)
    if usual.code in signs and usual_share >= 0.5:
        return usual
    if "id" in signs:  # Many more write Indonesian than Malay, which must show a word of its own.
        signs = tuple(code for code in signs if code != "ms")
    if suggested := [code for code in rivals if code in signs] or [c for c in rivals if _KIN.get(c) in signs]:
        code = suggested[0] if len(suggested) == 1 else _most_at_home(snapshot, suggested, text)[0]
        share = _share(snapshot, code, text)
        if share >= max(usual_share, _IF_SUGGESTED):
            return languages.get(code)
    if usual_share <= 0.5:
        code, known = _most_at_home(snapshot, rivals, text)
        if known >= 0.5 and known > usual_share and _share(snapshot, code, text) >= _IF_UNSUGGESTED:
            return languages.get(code)
    return usual


def on_language(snapshot: Snapshot, text: str, read_as: Language, *, weak: bool) -> Notice | None:
    """Say which language a query was read in, or that it may have failed for want of its own."""
    if read_as not in (ARABIC, ENGLISH):
        return notice("read_as_language", language=called(read_as.code))
    if weak and (code := recognise(text)) and code not in ("ar", *snapshot.languages):
        # One Latin word says little: "la" and "ma" are Arabic too.
        is_sure = NAMES[code].script != "Latn" or _usual_share(snapshot, ENGLISH, text) < 0.5
        return notice("query_language_not_held", language=called(code)) if is_sure else None
    return None


def _usual_share(snapshot: Snapshot, usual: Language, text: str) -> float:
    """Of the telling words, since English shares "a" and "on" with French."""
    keys = [key for key in usual.words(text) if key.isalpha()]
    keys = [key for key in keys if key not in usual.stop_words] or keys
    if usual is ARABIC:
        index = snapshot.part("arabic words", Bm25)
        return _mean(index.idf(usual.stem(key)) > 0 for key in keys)
    index = translations.words(snapshot, "en")
    lacking = [key for key in keys if index.frequency(usual.stem(key)) < _RARE and not is_arabic(key)]
    if len(lacking) * 2 >= len(keys) and not likeliest(text):
        read = english.read_query(text, index, snapshot.language_part("en", "vocabulary", english.Speller))
        glossed_or_mended = {concept.word for concept in read.concepts if len(concept.readings) > 1}
        lacking = [key for key in lacking if key not in glossed_or_mended]
    return 1 - len(lacking) / max(len(keys), 1)


def _share(snapshot: Snapshot, code: str, text: str) -> float:
    language, index = languages.get(code), translations.words(snapshot, code)
    keys = [key for key in language.words(text) if not key.isdecimal()]
    # Stems are short, so that a foreign word often has one by chance.
    counts = snapshot.part(f"{code} vocabulary", _Vocabulary).counts(keys)
    return _mean(
        1 if count or key in language.stop_words else 0.6 * (index.idf(language.stem(key)) > 0)
        for key, count in zip(keys, counts.tolist(), strict=True)
        if language.script == "Arab" or not is_arabic(key)
    )


def _mean(values: Iterable[float]) -> float:
    listed = list(values)
    return sum(listed) / max(len(listed), 1)


def _most_at_home(snapshot: Snapshot, codes: Sequence[str], text: str) -> tuple[str, float]:
    """The language whose texts have most of the words, and most often, with that share. It imports none."""
    keys = [token.key for token in tokens_by_script(text.replace("ı", "i"))]

    # Where both have every word, Malay yields to Indonesian, and Urdu's own forms of h tell it from Persian.
    yielding = ("ms", "ur" if "ه" in text.replace("الله", "") else "fa")

    def likelihood(code: str) -> tuple[float, float]:
        counts = snapshot.part(f"{code} vocabulary", _Vocabulary).counts(keys)
        return np.count_nonzero(counts) / max(len(keys), 1), 0 if code in yielding else np.log1p(counts).sum()

    code = max(codes, key=likelihood)
    return code, likelihood(code)[0]


class _Vocabulary:
    """How often each word of a language occurs. It keeps their hashes, in a tenth of the room of a dict."""

    def __init__(self, arrays: Arrays) -> None:
        hashes = np.array([hash(word) for word in unpack_terms(arrays["words"])], np.int64)
        order = hashes.argsort()
        self._hashes, self._counts = np.append(hashes[order], 0), np.append(arrays["counts"][order], 0)

    def counts(self, keys: Sequence[str]) -> Ints:
        wanted = np.array([hash(key) for key in keys], np.int64)
        places = self._hashes[:-1].searchsorted(wanted)
        counts: Ints = self._counts[places] * (self._hashes[places] == wanted)
        return counts
