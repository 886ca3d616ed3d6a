"""Trials for the checker, made from the King Fahd Complex's files and the loaded readings."""

import json
import re
from collections import Counter
from functools import cache
from typing import NamedTuple

from masdar.quran.readings import READINGS
from masdar.quran.surahs import SURAHS
from masdar.text.normalise import bare, fold, tokens

FOLDERS = {
    "hafs": "hafs",
    "warsh": "warsh",
    "qalun": "qaloon",
    "duri": "doori",
    "shuba": "shouba",
    "susi": "soosi",
    "bazzi": "bazzi",
    "qunbul": "qumbul",
}


class Trial(NamedTuple):
    reading: str
    text: str


@cache
def printed_verses(mirror, reading):
    """(surah, number, text) as the Complex has them."""
    [file] = mirror.glob(f"thetruetruth/quran-data-kfgqpc/*/{FOLDERS[reading]}/data/*.json")
    return [
        (
            int(verse.get("sura_no") or verse["sora"]),
            int(verse["aya_no"]),
            re.sub(r"\s\d+$", "", verse["aya_text"]),
        )
        for verse in json.loads(file.read_text(encoding="utf-8-sig"))
    ]


def cited(text, surah, number, more=""):
    return f"﴿{text}﴾ [{SURAHS[surah].arabic}: {number}]{more}"


@cache
def _held(db):
    return db.rows(
        "SELECT surah, ayah, keyboard, readings FROM verses JOIN readings USING (surah, ayah) ORDER BY 1, 2"
    )


def _in_everyday_spelling(db):
    """(reading, surah, own numbers, Hafs's words, its own words, every reading's) where a word is not Hafs's."""
    for surah, _, keyboard, readings in _held(db):
        hafs = [keyboard[token.start : token.end] for token in tokens(keyboard)]
        texts = {}
        for name, verse in readings.items():
            texts[name], widths = list(hafs), {offset: width for offset, _, width in verse["joins"]}
            for offset, typed in verse["everyday"]:
                texts[name][offset : offset + widths.get(offset, 1)] = [
                    typed,
                    *[""] * (widths.get(offset, 1) - 1),
                ]
        for name, own in texts.items():
            if _text(own) != _text(hafs):
                numbers = dict.fromkeys(str(readings[name]["numbers"][end][1]) for end in (0, -1))
                yield name, surah, "-".join(numbers), hafs, own, [hafs, *texts.values()]


def _text(words):
    return " ".join(filter(None, words))


def _unvowelled(words):
    return " ".join(map(bare, _text(words).split()))


def _mixtures(db, spelt, compared):
    """A reading's verse with one of its words put back as Hafs's, if no reading has the result, nor Hafs's mushaf."""
    in_the_mushaf = {fold(text) for (text,) in db.rows("SELECT uthmani FROM verses")}
    for name, _, _, hafs, own, every in _in_everyday_spelling(db):
        for index in (i for i in range(len(own)) if own[i] and compared(own[i]) != compared(hafs[i])):
            if Counter(hafs[index]) < Counter(own[index]):  # A mark that is left off never contradicts.
                continue
            mixed = [*own[:index], hafs[index], *own[index + 1 :]]
            if spelt is _unvowelled and fold(_text(mixed)) in in_the_mushaf:
                continue
            if all(compared(_text(mixed)) != compared(_text(words)) for words in every):
                yield Trial(name, f"﴿{spelt(mixed)}﴾")


def _hafs_with_another_number(db):
    for surah, ayah, keyboard, readings in _held(db):
        numbers = {number for verse in readings.values() for _, number in verse["numbers"]}
        near = [row[2] for row in _held(db) if row[0] == surah and row[1] in numbers - {ayah}]
        if numbers - {ayah} and not any(fold(keyboard) in fold(other) for other in near):
            yield Trial("hafs", cited(keyboard, surah, min(numbers - {ayah})))


def _is_true(_, quote):
    return (
        quote["verdict"] == "exact" and bool(quote["citation"]) and quote["citation"]["status"] == "correct"
    )


def _names_the_reading(trial, quote):
    return _is_true(trial, quote) and trial.reading in quote["matches"][0].get("readings", [])


def _is_hafs(_, quote):
    return "reading" not in quote["matches"][0] if quote["matches"] else False


def _is_blamed(_, quote):
    return quote["verdict"] != "exact"


def _is_wrong(_, quote):
    return quote["citation"]["status"] == "wrong"


def distinct(made, seen):
    """A verse that several readings print and number alike is tried once, under the first one's name."""
    for trial in made:
        if (text := trial.text.partition(" برواية")[0]) not in seen:
            seen.add(text)
            yield trial


def trials(db, mirror):
    """{(kind, what is expected): (the test of a result, the trials)}."""
    seen, others = set(), [name for name in READINGS if name != "hafs"]
    true, named = "`exact`, `correct`", "`exact`, `correct`, the reading named"

    def printed(name, more=""):
        return (Trial(name, cited(text, surah, n, more)) for surah, n, text in printed_verses(mirror, name))

    def typed(spelt, differs):
        return (
            Trial(name, cited(spelt(own), surah, numbers))
            for name, surah, numbers, hafs, own, _ in _in_everyday_spelling(db)
            if differs(_text(own)) != differs(_text(hafs))
        )

    def each(query):
        yield from (Trial("hafs", f"﴿{text}﴾") for (text,) in db.rows(query))

    return {
        **{
            (f"{READINGS[name].name} as printed, with its own number and its name", true): (
                _is_true,
                distinct(printed(name, f" برواية {READINGS[name].arabic}"), seen),
            )
            for name in others
        },
        ("Warsh as printed, with its own number and no name", true): (_is_true, printed("warsh")),
        ("A verse with a word that is not Hafs's, typed with vowels", named): (
            _names_the_reading,
            distinct(typed(_text, str), set()),
        ),
        ("The same, typed without vowels", named): (
            _names_the_reading,
            distinct(typed(_unvowelled, fold), set()),
        ),
        ("A mixture, typed with vowels", "not `exact`"): (
            _is_blamed,
            distinct(_mixtures(db, _text, str), set()),
        ),
        ("A mixture, typed without vowels", "not `exact`"): (
            _is_blamed,
            distinct(_mixtures(db, _unvowelled, fold), set()),
        ),
        ("Hafs, with another count's number", "`wrong`"): (_is_wrong, _hafs_with_another_number(db)),
        ("Hafs as the Complex prints it", "no reading named"): (_is_hafs, printed("hafs")),
        ("Hafs in IndoPak script", "no reading named"): (_is_hafs, each("SELECT text FROM indopak_verses")),
    }
