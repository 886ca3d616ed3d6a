"""The words of a question, and the vocabulary's names among them."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from masdar.languages.en import LANGUAGE as ENGLISH
from masdar.languages.en import english_stem
from masdar.library.topics.particles import PARTICLES
from masdar.library.topics.translator import SURE, Translator
from masdar.library.topics.vocabulary import Entry, vocabulary
from masdar.text.names import name_key
from masdar.text.normalise import HONORIFICS, bare, is_arabic, tokens, words
from masdar.text.prefixes import ARTICLE
from masdar.text.roots import arabic_root
from masdar.text.stems import arabic_stem

# Words that put a question, whatever it is about. They count only within a longer name.
_ASKING = frozenset(
    map(
        english_stem,
        words(
            """
            according allow allowed permissible permitted okay ok rule ruling scholar jurist grammarian islam islamic
            muslim arabic mean meaning explain tell know want need please view opinion position discuss regarding
            concerning happen count consider called use work way thing person people book classical exactly actually
            whether wrong
            correct valid longer instead like much many make take give go come put become after before during without between
            ما ماذا هل كيف متى أين لماذا كم حكم أحكام يجوز قول أقوال رأي العلماء الفقهاء عند حول أريد معرفة موضوع
            """
        ),
    )
)
_SLACK = 3  # other words that may stand among those of a name
_LONGEST_TERM = 4

# How sure a name is, beside one that is written just as the vocabulary has it.
_EACH_WORD_BETWEEN = 0.85
_SYNONYM = 0.8
_RUNS_ON = 0.3
_OTHER_WORD = 0.6  # a name that only shares the stem, as "cup" does with "cupping"


class Word(NamedTuple):
    written: str
    key: str
    stem: str
    is_telling: bool


class Name(NamedTuple):
    places: frozenset[int]
    entries: list[Entry]
    sureness: float = 1


def words_of(text: str) -> list[Word]:
    spelt = ((text[token.start : token.end], token.key) for token in tokens(text))
    asked = [_word(written, key) for written, key in spelt if written not in HONORIFICS]
    if any(word.is_telling for word in asked):
        return asked
    # The question is about one of the very words that usually only put it.
    return [word._replace(is_telling=english_stem(word.key) in _ASKING) for word in asked]


def names_in(asked: Sequence[Word], translator: Translator) -> list[Name]:
    names = [*_english_names(asked), *_arabic_names(asked)]
    names += _transliterated_names(asked, names, translator)
    return [name for name in names if any(asked[place].is_telling for place in name.places)]


def _word(written: str, key: str) -> Word:
    stem = arabic_stem(key) if is_arabic(key) else english_stem(key)
    is_empty = (
        key in PARTICLES or ENGLISH.is_function_word(key) or english_stem(key) in _ASKING or key.isdecimal()
    )
    return Word(bare(written) if is_arabic(key) else written, key, stem, not is_empty and key != "al")


def _english_names(asked: Sequence[Word]) -> Iterator[Name]:
    """A name's words may come in any order, if they are close together. One of several may be a synonym."""
    places: dict[str, list[int]] = {}
    for place, word in enumerate(asked):
        places.setdefault(word.stem, []).append(place)
    own = set(places)
    for place, word in enumerate(asked):
        for stem in vocabulary().synonyms(word.stem) if word.is_telling else ():
            places.setdefault(stem, [place])
    for name in vocabulary().english_names(list(places)):
        closest = min(product(*(places[stem][:3] for stem in sorted(name))), key=lambda at: max(at) - min(at))
        among = sum(asked[at].is_telling and at not in closest for at in range(min(closest), max(closest)))
        entries, replaced = vocabulary().by_english[name], len(name - own)
        if len(name) == 1 and not replaced:
            written = _singular(asked[closest[0]].key)
            exact = [e for e in entries if written in (_singular("".join(words(each))) for each in e.english)]
            yield Name(frozenset(closest), exact or entries, 1 if exact else _OTHER_WORD)
        elif len(set(closest)) == len(name) > 1 and among <= _SLACK and replaced <= 1:
            yield Name(frozenset(closest), entries, _EACH_WORD_BETWEEN**among * _SYNONYM**replaced)


def _singular(key: str) -> str:
    return re.sub("ies$", "y", key).removesuffix("s").removesuffix("e")


def _runs(asked: Sequence[Word]) -> Iterator[tuple[frozenset[int], Sequence[Word]]]:
    for start in range(len(asked)):
        for stop in range(start + 1, min(start + _LONGEST_TERM, len(asked)) + 1):
            yield frozenset(range(start, stop)), asked[start:stop]


def _arabic_names(asked: Sequence[Word]) -> Iterator[Name]:
    for places, run in _runs(asked):
        if entries := vocabulary().by_arabic.get(tuple(word.stem for word in run)):
            # With no article, the last word runs on into the next: «شروط صلاة الجمعة» is not «شروط الصلاة».
            runs_on = (
                len(run) > 1
                and max(places) + 1 < len(asked)
                and asked[max(places) + 1].key.startswith(ARTICLE)
            )
            yield Name(places, entries, _RUNS_ON if runs_on and not run[-1].key.startswith(ARTICLE) else 1)


def _transliterated_names(asked: Sequence[Word], named: list[Name], translator: Translator) -> list[Name]:
    found = []
    for places, run in _runs(asked):
        if not (run[0].is_telling and run[-1].is_telling) or any(name.places == places for name in named):
            continue
        written = " ".join(word.key for word in run)
        by_sound = vocabulary().by_sound
        entries = by_sound.get(name_key(written)) or by_sound.get(name_key(written.removesuffix("s")), [])
        if as_listed := [entry for entry in entries if written in entry.transliterated]:
            entries = as_listed
        elif entries and len(run) == 1 and written == run[0].written.lower():
            # An English word may sound like a term by chance, as "fail" does. The lexicon then gives another root.
            meant = {
                arabic_root(word) for word, sure in translator.arabic(run[0].stem).items() if sure >= SURE
            }
            roots = {arabic_root(key) for entry in entries for key in words(" ".join(entry.arabic))}
            entries = entries if not meant or meant & roots else []
        if entries:
            found.append(Name(places, entries))
    return found
