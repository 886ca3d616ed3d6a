"""Whether the library page that `get_tafsir` gives for Ibn Kathir holds his comment on the verse.

    python benchmarks/tafsir_pages.py [--seed N]

MASDAR_DATABASE_URL must hold the Quran, `tafsir-ibn-kathir` and an edition of his book in the library.
"""

import argparse
import random
from collections import Counter

import masdar
from masdar.library.store import held_book
from masdar.quran.surahs import SURAHS
from masdar.tafsir.pages.mapping import pages_of_verses
from masdar.tafsir.pages.texts import QuranText
from masdar.text.normalise import words

VERSES = 300


def phrases(text: str) -> set[tuple[str, ...]]:
    keys = [key for key in words(text) if not key.isdecimal()]
    return set(zip(keys, keys[1:], keys[2:], strict=False))


def holds(page: str, comment: str, quran: set[tuple[str, ...]]) -> bool:
    """The page has a third of the comment's three-word phrases, or thirty of them. The Quran's do not count."""
    own = phrases(comment) - quran
    if len(own) < 3:
        return "".join(words(comment)) in "".join(key for key in words(page) if not key.isdecimal())
    return len(own & phrases(page)) >= min(len(own) / 3, 30)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2)
    every = [(surah.number, ayah) for surah in SURAHS.values() for ayah in range(1, surah.verses + 1)]
    chosen = random.Random(parser.parse_args().seed).sample(every, VERSES)
    with masdar.open() as texts, texts.db.connection() as connection:
        verses = connection.execute("SELECT surah, ayah, keyboard FROM verses ORDER BY position").fetchall()
        quran = phrases(" ".join(text for *_, text in verses))
        book_id = texts.get_tafsir("2:255", tafsir="ibn-kathir")["libraryPages"][0]["bookId"]
        book = held_book(connection, book_id)
        assert book
        # As for a book whose text is not held as a commentary. The comment then plays no part in finding the page.
        unaided = {row[:2]: row[3:5] for row in pages_of_verses(connection, book, QuranText(verses), None)[1]}
        tally: Counter[str] = Counter()
        for surah, ayah in chosen:
            answer = texts.get_tafsir(f"{surah}:{ayah}", tafsir="ibn-kathir")
            comment = " ".join(each["text"] for each in answer["commentaries"])
            given = next(
                ((p["pageId"], p["lastPageId"]) for p in answer["libraryPages"] if p["bookId"] == book_id),
                None,
            )
            if not comment:
                tally["no comment is held to judge by"] += 1
                print(f"{surah}:{ayah} has no comment to judge by; pages {given}")
                continue
            for way, ids in (
                ("as given", given),
                ("by the verses and headings alone", unaided.get((surah, ayah))),
            ):
                bodies = (
                    [texts.library.page(book_id, id_).page.body for id_ in range(ids[0], ids[1] + 1)]
                    if ids
                    else [""]
                )
                right = holds(bodies[0], comment, quran) or holds(
                    bodies[0], " ".join(comment.split()[:25]), quran
                )
                tally[f"{way}: the first page holds the comment"] += right
                tally[f"{way}: one of the pages does"] += right or holds(" ".join(bodies), comment, quran)
                tally[f"{way}: pages given"] += len(bodies)
                if not right and way == "as given":
                    print(f"{surah}:{ayah} missed; pages {ids}")
    print(f"{book.title}, {VERSES} verses")
    for measure, count in sorted(tally.items()):
        print(f"{measure}: {count}")


if __name__ == "__main__":
    main()
