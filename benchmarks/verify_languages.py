"""The checker on quotations in Urdu, Indonesian, Turkish and French that are in none of its translations.

    python -m benchmarks.verify_languages [--hadith] [ur tr id fr] [--half tuning] [--verses 200]

Urdu and Turkish have two translations, and each is left out in turn. Indonesian and French have one, so
quotations/reworded_verses.tsv renders verses anew. They were drawn at random from those of 6 to 20 words, and rendered
from the Arabic by a model. It also wrote quotations/hadith_in_other_languages.tsv, in which `{true|changed}` gives a
well-known hadith and its twin.
"""

import argparse
import csv
import random
import re
from itertools import pairwise
from pathlib import Path

from benchmarks import falsified
from benchmarks.left_out import LEFT_OUT, without
from benchmarks.rewordings import half_of
from benchmarks.verify_translations import is_wrong, passes, print_row
from masdar.api import open_with
from masdar.quran.surahs import SURAHS
from masdar.settings import Settings

FRAMES = {
    "ur": "اللہ تعالیٰ کا ارشاد ہے: «{words}» (سورۃ {surah}، آیت {ayah})",
    "tr": "Allah Teâlâ şöyle buyuruyor: «{words}» (Kur'an, {surah}/{ayah})",
    "id": "Allah SWT berfirman: «{words}» (QS. {surah}:{ayah})",
    "fr": "Allah dit : « {words} » (Sourate {surah}, verset {ayah})",
}
HADITH_FRAMES = {
    "ur": ("رسول اللہ ﷺ نے فرمایا: «{}» ({}: {})", {"abudawud": "سنن ابی داؤد", "ibnmajah": "سنن ابن ماجہ"}),
    "tr": (
        "Resûlullah şöyle buyurdu: «{}» ({}, Hadis No: {})",
        {"abudawud": "Ebû Dâvûd", "ibnmajah": "İbn Mâce"},
    ),
    "id": ("Rasulullah bersabda: «{}» (HR. {} no. {})", {"abudawud": "Abu Dawud", "ibnmajah": "Ibnu Majah"}),
    "fr": (
        "Le Prophète a dit : “{}” (rapporté par {} n°{})",
        {"abudawud": "Abou Daoud", "ibnmajah": "Ibn Maja"},
    ),
}


def table(name, key, code):
    with (Path(__file__).parent / "quotations" / name).open(encoding="utf-8") as file:
        return {row[key]: row[code] for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)}


def reworded(code):
    return table("reworded_verses.tsv", "verse", code)


def hadith_outcomes(masdar, code, half):
    frame, names = HADITH_FRAMES[code]
    for record, text in table("hadith_in_other_languages.tsv", "record", code).items():
        if half_of(record) == half:
            slug, number = record.split(":")
            twins = (re.sub(r"\{(.*?)\|(.*?)\}", side, text) for side in (r"\1", r"\2"))
            true, changed = (longest(masdar, frame.format(words, names[slug], number)) for words in twins)
            yield {
                "Accepted": passes(true),
                "Blamed": true["verdict"] == "differs" or is_wrong(true),
                "Changed, passed": passes(changed),
            }


def longest(services, text):
    return max(services.verifier.verify(text)["quotes"], key=lambda quote: len(quote["text"]), default=None)


def checked(services, code, words, verse):
    surah, ayah = verse.split(":")
    return longest(services, FRAMES[code].format(words=words, surah=surah, ayah=ayah))


def usable(texts, half):
    """One translation gives several verses a single text, which is no rendering of any one of them."""
    shared = {text for text, after in pairwise(texts.values()) if text == after}
    return [
        v
        for v in sorted(texts)
        if half_of(v) == half and len(texts[v].split()) >= 5 and texts[v] not in shared
    ]


def cases(code, texts, half, count):
    """For each verse, its words and a reference by the name of the case. Half the false references are next door."""
    draw, every, verses = random.Random(41), list(texts.values()), usable(texts, half)
    for verse in draw.sample(verses, len(verses))[:count]:
        text, (surah, ayah) = re.sub("[«»]", '"', texts[verse]), map(int, verse.split(":"))
        beside = f"{surah}:{ayah + 1 if ayah < SURAHS[surah].verses else ayah - 1}"
        yield {
            "true": (text, verse),
            "False clause": (falsified.with_clause(code, text, half, draw), verse),
            "Other word": (falsified.with_swap(text, every, draw), verse),
            "Opposite": (falsified.with_opposite(code, text, half, draw), verse),
            "Lost negation": (falsified.with_negation_lost(code, text, draw), verse),
            "Added negation": (falsified.with_negation_added(code, text, draw), verse),
            "False reference": (text, draw.choice([beside, draw.choice([v for v in verses if v != verse])])),
        }


def outcome_of(services, code, case):
    answers = {name: checked(services, code, words, verse) for name, (words, verse) in case.items() if words}
    true = answers["true"] or {"verdict": None, "reasons": ["silent"]}
    return {
        "Accepted": passes(true),
        "Unconfirmed": true["reasons"] == ["unconfirmed"],
        "Said to differ": true["verdict"] == "differs",
        "True reference wrong": is_wrong(true),
        **{f"{name} passed": passes(answers[name]) if name in answers else None for name in list(case)[1:]},
        "False reference caught": is_wrong(answers["False reference"]),
    }


def wordings(masdar, codes):
    """Each language, a name and some verses that are not held while they are in hand."""
    for code in codes:
        translators = [name for language, name in LEFT_OUT if language == code]
        if not translators:
            yield code, "reworded", reworded(code)
        for translator in translators:
            with without(masdar, code, translator) as texts:
                yield code, translator, texts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=list(FRAMES))
    parser.add_argument("--half", choices=["tuning", "held aside"], default="held aside")
    parser.add_argument("--verses", type=int, default=200, help="in each translation")
    parser.add_argument("--hadith", action="store_true", help="in place of verses")
    given = parser.parse_args()
    with open_with(Settings.from_environment()) as masdar:
        if given.hadith:
            for number, code in enumerate(given.languages):
                print_row(code, list(hadith_outcomes(masdar, code, given.half)), heading=not number)
            return
        for number, (code, name, texts) in enumerate(wordings(masdar, given.languages)):
            outcomes = [
                outcome_of(masdar, code, case) for case in cases(code, texts, given.half, given.verses)
            ]
            print_row(f"{code}, {name}", outcomes, heading=not number)


if __name__ == "__main__":
    main()
