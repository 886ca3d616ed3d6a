"""Where a query's very words stand in the Quran.

The mushaf leaves out many alifs, so its spelling of one word is often the everyday spelling of another: «قتلهم» for
«قاتلهم». A query's word therefore means the everyday word, unless the query is itself in the mushaf's spelling.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from masdar.quran.readings.letters import letters
from masdar.quran.spelling import align, has_small_letter, in_mushaf_script, with_closed_ta
from masdar.quran.types import VerseRecord
from masdar.ranking.arrays import Arrays, Ints
from masdar.ranking.phrases import PhraseIndex, PhraseIndexBuilder
from masdar.ranking.stored_index import Snapshot
from masdar.text.normalise import bare, fold
from masdar.text.phrasing import joined_tokens
from masdar.text.prefixes import prefixed_forms

PART = "everyday phrases"

_CONJUNCTION, _PARTICLE = "[وف]\u064e", "ب\u0650|[كس]\u064e|ل[\u064e\u0650\u0652]"
_PREFIXES = [re.compile(pattern) for pattern in (_CONJUNCTION, _PARTICLE, f"{_CONJUNCTION}(?:{_PARTICLE})")]
_FIRST_SHADDA = re.compile("(?<=^.)([\u064e-\u0650]?)\u0651")
_LAST_VOWEL = re.compile("[\u064b-\u0650\u0652\u0670]+(?=\u0651?$)")
_SILENT_ALIF = re.compile("ا(?:ل?[^\u064b-\u0652][\u064e-\u0650]?\u0651|.\u0652|[^\u064b-\u0652]{2})")


class Occurrences(NamedTuple):
    starts: Ints
    ends: Ints
    respelt: list[str]  # the typed words that the Quran has only in another everyday spelling


class _Word(NamedTuple):
    offset: int
    uthmani: str
    keyboard: list[str]


def occurrences(snapshot: Snapshot, query: str, keys: Sequence[str]) -> Occurrences:
    index = snapshot.part(PART, PhraseIndex)
    terms = _terms(index, query, keys)
    unknown = {term for term in terms if not _is_held(index, term)}
    if not unknown:
        return Occurrences(*index.find(terms), [])
    # A word that everyday spelling never has shows the query to be in another, so any may stand for its others.
    starts, ends = snapshot.part("arabic phrases", PhraseIndex).find(keys)
    typed = (word for word, key in zip(_written(query), keys, strict=True) if key in unknown)
    return Occurrences(starts, ends, list(dict.fromkeys(typed)) if not in_mushaf_script(query) else [])


def prefixed_occurrences(
    snapshot: Snapshot, query: str, keys: Sequence[str]
) -> Iterator[tuple[str, Ints, Ints]]:
    """The same words with a conjunction or a preposition on the first: that word, and the starts and ends."""
    index = snapshot.part(PART, PhraseIndex)
    key, typed, terms = keys[0], bare(_written(query)[0]), _terms(index, query, keys)
    typed = typed if len(typed) == len(key) else key
    every_spelling = snapshot.part("arabic phrases", PhraseIndex)
    # As in `occurrences`, a word that only another spelling has is looked for in that spelling.
    is_respelt = not _is_held(index, terms[0]) and _is_held(every_spelling, key)
    if is_respelt:
        index, terms = every_spelling, list(keys)
    for form in prefixed_forms(key, future=True):
        if form != key and (term := form if is_respelt else f"{form}/{key}") in index.term_ids:
            starts, ends = index.find(terms, [term])
            shared = next(
                n for n in range(len(key), 0, -1) if form.endswith(key[-n:])
            )  # After «ل» the article loses its alif.
            if len(starts):
                yield form[:-shared] + typed[-shared:], starts, ends


def _terms(index: PhraseIndex, query: str, keys: Sequence[str]) -> list[str]:
    in_mushaf = in_mushaf_script(query)
    marked = (_mushaf_term(word) if in_mushaf or has_small_letter(word) else "" for word in _written(query))
    return [term if _is_held(index, term) else key for key, term in zip(keys, marked, strict=True)]


def _written(query: str) -> list[str]:
    """A word for each key. A conjunction that stands apart is joined to the next."""
    return [query[token.start : token.end].replace(" ", "") for token in joined_tokens(query)]


def _is_held(index: PhraseIndex, term: str) -> bool:
    return any(len(index.places_of(term, width)) for width in (1, 2, 3))


def _mushaf_term(written: str) -> str:
    return f"^{fold(written)}^{''.join(letter.base for letter in letters(written))}"


def build(verses: Sequence[VerseRecord], follows: Sequence[bool]) -> Arrays:
    """Its places are those of the index of every spelling."""
    texts = [list(_words(verse)) for verse in verses]
    pairs = {(word.uthmani, *word.keyboard) for text in texts for word in text}
    in_mushaf: dict[str, set[str]] = {}  # the mushaf's ways of writing each everyday word
    for uthmani, *keyboard in pairs:
        in_mushaf.setdefault(fold(" ".join(keyboard)), set()).add(_mushaf_term(uthmani))
    typed = {written for _, *keyboard in pairs for written in keyboard}
    alone = {_stem(written) for written in typed}
    others = {written: sorted(set(_other_terms(written, alone))) for written in typed}
    phrases = PhraseIndexBuilder()
    for text, continues in zip(texts, follows, strict=True):
        keys = [fold(written) for word in text for written in word.keyboard]
        phrases.add(keys, continues=continues)
        for offset, _, keyboard in text:
            for term in sorted(in_mushaf[" ".join(keys[offset : offset + len(keyboard)])]):
                phrases.add_spelling(term, offset, len(keyboard))
            for place, written in enumerate(keyboard, offset):
                for term in others[written]:
                    phrases.add_spelling(term, place)
    return phrases.arrays()


def _words(verse: VerseRecord) -> Iterator[_Word]:
    uthmani, keyboard, offset = verse["uthmani"], verse["keyboard"], 0
    for left, right in align(uthmani, keyboard):
        typed = [keyboard[token.start : token.end] for token in right]
        yield _Word(offset, uthmani[left[0].start : left[-1].end], typed)
        offset += len(typed)


def _other_terms(written: str, alone: set[str]) -> Iterator[str]:
    """For a word in everyday spelling: its spelling with «ة», and "word/rest" for each prefix that it has."""
    closed = with_closed_ta(written)
    if closed:
        yield fold(closed)
    for spelling in filter(None, (written, closed)):
        for rest in _without_prefix(_FIRST_SHADDA.sub(r"\1", spelling)):
            # Letters alone would take «كَانَ» for «إِنَّ» after a prefix, so what is left must be a word, vowels and all.
            if _stem(rest) in alone or _SILENT_ALIF.match(rest):
                yield f"{fold(spelling)}/{fold(rest)}"


def _without_prefix(written: str) -> Iterator[str]:
    for prefix in filter(None, (pattern.match(written) for pattern in _PREFIXES)):
        rest = written[prefix.end() :]
        yield rest
        if "ل" in prefix[0] and rest.startswith("ل"):  # «لِلصَّبْرِ», «لِلَّهِ»
            yield from (f"ا{rest}", f"ال{rest}")


def _stem(written: str) -> str:
    """Without what the words around it change. The last vowel of a short word is part of what it is."""
    word = _FIRST_SHADDA.sub(r"\1", written)
    return _LAST_VOWEL.sub("", word) if len(bare(word)) > 2 else word
