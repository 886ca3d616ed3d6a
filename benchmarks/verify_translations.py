"""The checker on English that is none of its translations: reworded hadith, and verses in a left-out translation.

    python -m benchmarks.verify_translations [hadith|verses] [--half tuning] [--verses 150]

It runs on the loaded database, with the model. For each left-out translation it makes a copy of the database, so no
server may be running on it.
"""

import argparse
import random
import re
from contextlib import closing, contextmanager

from psycopg import sql

from benchmarks.rewordings import Falsifier, half_of, reworded_hadith, with_opposite
from masdar.api import Masdar
from masdar.db import translations
from masdar.db.database import Database, connect
from masdar.hadith.index import layout
from masdar.hadith.parallels import parallels_of
from masdar.local.environment import database_url, entailment_for
from masdar.quran.store import STORE as QURAN
from masdar.quran.surahs import SURAHS
from masdar.ranking.lexicon_store import learn_missing
from masdar.settings import Settings

# The first two are the freest of those held.
LEFT_OUT = ["Muhammad Sarwar", "Ahmed Ali", "Talal Itani"]
NAMES = {"riyadussalihin": "Riyad as-Salihin", "nawawi40": "40 Hadith Nawawi"}
# Who speaks, and how a hadith is graded, are no part of this measure.
_OTHER_MATTERS = {"speaker", "rejected"}


def checked(services, formula, words, reference=None):
    text = f"{formula}: «{words}»" + (f" ({reference})" if reference else "")
    quotes = services.verifier.verify(text, unhurried=True)["quotes"]
    return max(quotes, key=lambda quote: len(quote["text"]), default=None)


def passes(quote):
    return not quote or not set(quote["reasons"]) - _OTHER_MATTERS


def is_wrong(quote):
    return bool(quote) and "wrong_reference" in quote["reasons"]


def narrations_of(services, record):
    def read(snapshot):
        [position] = layout(snapshot).positions_of([record])
        return {
            record,
            *(layout(snapshot).mention(other)["id"] for other in parallels_of(snapshot, position)),
        }

    return services.hadith_index.use(read)


def hadith_trials(services, half, cited):
    """For each pair: the pair, what came of it, and the two answers."""
    for twins in reworded_hadith(half):
        slug, number = twins.record.split(":")
        reference = f"{NAMES[slug]} {number}" if cited else None
        true, changed = (checked(services, "The Prophet said", text, reference) for text in twins[2:])
        outcome = {
            "Accepted": passes(true),
            "Traced": not narrations_of(services, twins.record).isdisjoint(
                match["id"] for match in true["matches"]
            ),
            "Blamed": true["verdict"] == "differs" or is_wrong(true),
            "Changed, passed": passes(changed),
            "Changed, faulted": changed["verdict"] == "differs",
        }
        yield twins, outcome, true, changed


def verse_trials(services, texts, half, count):
    """For each verse: its reference, what came of it, and the answers. Half the false references are next door."""
    draw, falsifier = random.Random(11), Falsifier(texts.values())
    usable = [verse for verse in sorted(texts) if half_of(verse) == half and len(texts[verse].split()) >= 6]
    for verse in draw.sample(usable, len(usable))[:count]:
        text, (surah, ayah) = re.sub("[«»]", '"', texts[verse]), map(int, verse.split(":"))
        beside = f"{surah}:{ayah + 1 if ayah < SURAHS[surah].verses else ayah - 1}"
        opposite = with_opposite(text, draw)
        cases = {
            "true": (text, verse),
            "clause": (falsifier.with_clause(text, draw), verse),
            "opposite": (opposite, verse),
            "noun": (None if opposite else falsifier.with_other_noun(text, draw), verse),
            "elsewhere": (text, draw.choice([beside, draw.choice(usable)])),
        }
        answers = {
            name: checked(services, "Allah says", words, f"Quran {place}")
            for name, (words, place) in cases.items()
            if words
        }
        outcome = {
            "Accepted": passes(answers["true"]),
            "Said to differ": answers["true"]["verdict"] == "differs",
            "True reference wrong": is_wrong(answers["true"]),
            "False clause passed": passes(answers["clause"]),
            "False clause named": answers["clause"]["verdict"] == "differs",
            "Opposite passed": passes(answers["opposite"]) if "opposite" in answers else None,
            "Other noun passed": passes(answers["noun"]) if "noun" in answers else None,
            "False reference caught": is_wrong(answers["elsewhere"]),
        }
        yield verse, outcome, answers


def leave_out(connection, translator, code="en"):
    """Take a translation out of the text, the index and the lexicon, and return it."""
    texts = translations.in_language(connection, "quran", code)[translator]
    connection.execute("DELETE FROM translations WHERE corpus = 'quran' AND translator = %s", [translator])
    connection.execute("UPDATE corpora SET languages = languages - %s::text WHERE name = 'quran'", [code])
    QURAN.reindex_if_stale(connection)
    learn_missing(connection)
    return texts


@contextmanager
def copy_of(url):
    server, _, name = url.rpartition("/")
    copy, original = sql.Identifier(f"{name}_trial"), sql.Identifier(name)
    with connect(f"{server}/postgres") as connection:
        connection.execute(sql.SQL("CREATE DATABASE {} TEMPLATE {}").format(copy, original))
        try:
            yield f"{url}_trial"
        finally:
            connection.execute(sql.SQL("DROP DATABASE {} WITH (FORCE)").format(copy))


def print_row(label, outcomes, *, heading):
    if heading:
        print(f"\n| | {' | '.join(outcomes[0])} |\n{'|---' * (len(outcomes[0]) + 1)}|")
    columns = ([outcome[name] for outcome in outcomes if outcome[name] is not None] for name in outcomes[0])
    shares = (f"{sum(column) / len(column):.1%} ({sum(column)}/{len(column)})" for column in columns)
    print(f"| {label} | {' | '.join(shares)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=["hadith", "verses"])
    parser.add_argument("--half", choices=["tuning", "held aside"], default="held aside")
    parser.add_argument("--verses", type=int, default=150, help="in each translation")
    given, settings = parser.parse_args(), Settings.from_environment()
    model = entailment_for(settings)
    with database_url(settings) as url:
        for cited in (True, False) if given.only != "verses" else ():
            with closing(Database.from_url(url)) as db:
                trials = hadith_trials(Masdar(db, entailment=model), given.half, cited)
                print_row("With a reference" if cited else "With none", [t[1] for t in trials], heading=cited)
        for translator in LEFT_OUT if given.only != "hadith" else ():
            with copy_of(url) as copy, connect(copy) as connection, closing(Database.from_url(copy)) as db:
                texts = leave_out(connection, translator)
                trials = verse_trials(Masdar(db, entailment=model), texts, given.half, given.verses)
                print_row(translator, [t[1] for t in trials], heading=translator == LEFT_OUT[0])


if __name__ == "__main__":
    main()
