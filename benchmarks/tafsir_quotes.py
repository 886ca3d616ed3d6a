"""The checker on quotations of the commentators; and `get_tafsir` in get_verse calls.

    python -m benchmarks.tafsir_quotes [--seed N] [--trials N]

The loaded database must hold the commentaries. An edition of Ibn Kathir in its library adds a row.
"""

import argparse
import random
import re
from collections import Counter

import numpy as np

import masdar
from benchmarks.handler import local_api
from benchmarks.verify_speed import milliseconds
from masdar.datasets.tafsir import COMMENTARIES
from masdar.quran.surahs import SURAHS
from masdar.settings import Settings
from masdar.text.normalise import fold
from tests.support.gateway import tool_event

WORDS = 16
WITHOUT_THE_LIBRARY = "ar: the same, without that edition"
CALLS = {
    "the short ones": {},
    "ibn-kathir": {"tafsir": "ibn-kathir"},
    "tabari": {"tafsir": "tabari"},
    "ibn-kathir in English": {"tafsir": "ibn-kathir", "language": "en"},
    "all eight": {"tafsir": "all"},
}


def runs_of_words(draw, texts, language, count):
    """Runs that have no quotation marks or brackets in them."""
    word = r"[A-Za-z`'-]+,?" if language == "en" else r"[ء-ْ]+(?: ?[،,])?"
    found = []
    while len(found) < count:
        slug, text = draw.choice(texts)
        if runs := re.findall(rf"(?<= )(?:{word} +){{{WORDS}}}", text):
            found.append((slug, re.findall(word, draw.choice(runs))))
    return found


def changed(draw, words, others):
    place = draw.randrange(len(words))
    other = draw.choice([word for word in others if len(fold(word)) > 3 and fold(word) != fold(words[place])])
    return [*words[:place], other, *words[place + 1 :]]


def quoted(slug, words, language):
    commentary, text = COMMENTARIES[slug], " ".join(words)
    if language == "en":
        return f'In Tafsir {slug} it says: "{text}"'
    return f"جاء في تفسير {commentary.names[0]}: «{text}»"


def trials(texts, draw, count):
    for language in ("ar", "en"):
        passages = texts.db.rows(
            "SELECT tafsir, text FROM tafsir WHERE language = %s AND position %% 17 = %s ORDER BY position",
            [language, draw.randrange(17)],
        )
        runs, slugs = runs_of_words(draw, passages, language, count), sorted({slug for slug, _ in passages})
        others = [word for _, words in runs for word in words]
        yield f"{language}: as held", [quoted(*run, language) for run in runs]
        yield (
            f"{language}: one word changed",
            [quoted(s, changed(draw, w, others), language) for s, w in runs],
        )
        yield (
            f"{language}: under another's name",
            [quoted(draw.choice([other for other in slugs if other != s]), w, language) for s, w in runs],
        )
    for book_id, last in texts.db.rows(
        "SELECT id, pages FROM books JOIN tafsir_books ON id = book_id WHERE tafsir = 'ibn-kathir' LIMIT 1"
    ):
        ids = draw.sample(range(100, last), 2 * count)
        pages = [("ibn-kathir", texts.library.page(book_id, id_).page.body) for id_ in ids]
        drafts = [quoted(*run, "ar") for run in runs_of_words(draw, pages, "ar", count)]
        yield "ar: from a printed edition", drafts
        yield WITHOUT_THE_LIBRARY, drafts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument(
        "--show", help="Print the quotations of the rows and verdicts that match this pattern."
    )
    options = parser.parse_args()
    draw = random.Random(options.seed)
    with masdar.open() as texts:
        for name, drafts in trials(texts, draw, options.trials):
            tally, scope = Counter(), "lugha" if name == WITHOUT_THE_LIBRARY else None
            for draft in drafts:
                [quote, *_] = texts.verify(draft, scope=scope)["quotes"] or [
                    {"verdict": "unseen", "matches": []}
                ]
                tally[quote["verdict"]] += 1
                if options.show and re.search(options.show, f"{name} {quote['verdict']}"):
                    print(
                        " ",
                        quote["verdict"],
                        draft,
                        [(m["id"], m["matchedText"]) for m in quote["matches"][:1]],
                    )
            print(name, dict(tally.most_common()))
    every = [f"{surah.number}:{ayah}" for surah in SURAHS.values() for ayah in range(1, surah.verses + 1)]
    with local_api(Settings.from_environment()) as api:
        for name, arguments in CALLS.items():
            events = [
                tool_event("get_tafsir", {"reference": verse, **arguments})
                for verse in draw.sample(every, 60)
            ]
            times, unit = milliseconds(api, events)
            median, slow = np.percentile(times, [50, 95]) / unit
            print(
                f"get_tafsir, {name}: {median:.1f} get_verse calls at the median, {slow:.1f} at the 95th percentile"
            )


if __name__ == "__main__":
    main()
