"""A broad, seeded set of tool calls, drawn from what a database holds. See against_release."""

import random

from benchmarks.ranking_sets import OWN, read_lines
from masdar.library.model import Page
from masdar.quran.surahs import SURAHS

_MISTAKES = [
    ("get_verse", {"reference": "2:300"}),
    ("get_verse", {"reference": "2:1-200"}),
    ("get_verse", {"reference": "no such surah 3"}),
    ("get_hadith", {"reference": "Bukhari 99999"}),
    ("get_hadith", {"reference": "Bukhari"}),
    ("search_quran", {"query": "mercy", "limit": 0}),
    ("search_quran", {"query": "?!"}),
    ("search_hadith", {"query": "mercy", "collections": "nowhere"}),
    ("shamela_read", {"unit": "page", "book_id": 999_999, "page_id": 1}),
    ("shamela_search_library", {"query": "mercy", "scope": "hadith-primary"}),
    ("verify_quotes", {"text": "Nothing is quoted here."}),
]


def calls_by_kind(rows, count, seed=1):
    """`count` calls of each kind, as (tool, arguments). `rows` runs a query on a database of release 0.1.0."""
    draw = random.Random(seed)
    verses = rows(
        "SELECT surah, ayah, uthmani, keyboard, english, slovak, transliteration FROM verses ORDER BY position"
    )
    hadith = rows("SELECT id, reference, url, arabic, english FROM hadith ORDER BY position")
    pages = [
        (book_id, Page.unpacked(*page))
        for book_id, *page in rows(
            "SELECT book_id, id, number, part, content FROM pages ORDER BY md5(book_id || ':' || id) LIMIT 500"
        )
    ]
    asked = {
        corpus: [line["query"] for line in read_lines(OWN / f"{corpus}.jsonl")]
        for corpus in ("quran", "hadith")
    }

    def run(text, length, from_end=False):
        words = (text or "nothing").split()
        start = draw.randint(max(0, len(words) - 2 * length) * from_end, max(0, len(words) - length))
        return " ".join(words[start : start + length])

    def perhaps_altered(text):
        words = text.split()
        if len(words) > 3 and draw.random() < 0.4:
            del words[len(words) // 2]
        return " ".join(words)

    def get_verse():
        surah, ayah, *_ = draw.choice(verses)
        name = SURAHS[surah]
        forms = [
            f"{surah}:{ayah}",
            f"{name.name} {ayah}",
            f"{name.arabic} {ayah}",
            f"https://quran.com/{surah}/{ayah}",
            f"{surah}:{ayah}-{min(ayah + 3, name.verses)}",
        ]
        return "get_verse", {"reference": draw.choice(forms), "language": draw.choice(["en", "en", "sk"])}

    def search_quran(column):
        return lambda: ("search_quran", {"query": run(draw.choice(verses)[column], 5)})

    def search_hadith(column):
        def call():
            filters = draw.choice([{}, {"grade": "all"}, {"collections": "bukhari,muslim"}])
            return "search_hadith", {"query": run(draw.choice(hadith)[column], 6, from_end=True), **filters}

        return call

    def check_arabic():
        surah, ayah, *spellings = draw.choice(verses)[:4]
        id_, _, _, arabic, _ = draw.choice(hadith)
        verse, cited = perhaps_altered(draw.choice(spellings)), ayah + (draw.random() < 0.2)
        saying = perhaps_altered(run(arabic.replace('"', ""), 10, from_end=True))
        text = (
            f"قال تعالى: ﴿{verse}﴾ [{SURAHS[surah].arabic}: {cited}].\nوقال رسول الله ﷺ: «{saying}» ({id_})."
        )
        return "verify_quotes", {"text": text}

    def check_english():
        surah, ayah, _, _, english, *_ = draw.choice(verses)
        _, reference, _, _, told = draw.choice(hadith)
        verse, saying = (perhaps_altered(t.replace('"', "")) for t in (english, run(told, 16, from_end=True)))
        text = f'Allah says: "{verse}" (Quran {surah}:{ayah}).\nThe Prophet said: "{saying}" ({reference}).'
        return "verify_quotes", {"text": text}

    def search_library():
        words = run(draw.choice(pages)[1].body, draw.choice([2, 4]))
        if (match := draw.choice(["words", "phrase", "near", "exact", None])) is None:
            return "shamela_search_library", {"query": words, "scope": "hadith-primary"}
        return "shamela_search", {"query": words, "match": match}

    def read_library():
        book_id, page = draw.choice(pages)
        return draw.choice(
            [
                ("shamela_read", {"unit": "page", "book_id": book_id, "page_id": page.id}),
                ("shamela_read", {"unit": "toc", "book_id": book_id}),
                (
                    "shamela_cite",
                    {"mode": "citation", "book_id": book_id, "page_id": page.id, "style": "full"},
                ),
                ("shamela_find", {"kind": "heading", "query": run(page.body, 1)}),
                ("fetch", {"id": f"library:{book_id}:{page.id}"}),
            ]
        )

    makers = {
        "get_verse": get_verse,
        "get_hadith": lambda: ("get_hadith", {"reference": draw.choice(draw.choice(hadith)[:3])}),
        "search_quran, a question": lambda: ("search_quran", {"query": draw.choice(asked["quran"])}),
        "search_quran, Arabic": search_quran(3),
        "search_quran, English": search_quran(4),
        "search_quran, Slovak": search_quran(5),
        "search_quran, Latin letters": search_quran(6),
        "search_hadith, a question": lambda: ("search_hadith", {"query": draw.choice(asked["hadith"])}),
        "search_hadith, Arabic": search_hadith(3),
        "search_hadith, English": search_hadith(4),
        "search": lambda: ("search", {"query": run(draw.choice(verses)[draw.choice([3, 4])], 4)}),
        "verify_quotes, Arabic": check_arabic,
        "verify_quotes, English": check_english,
    }
    if pages:
        makers |= {
            "verify_quotes, a book": lambda: (
                "verify_quotes",
                {"text": f"قال المصنف: «{perhaps_altered(run(draw.choice(pages)[1].body, 12))}»"},
            ),
            "library, searching": search_library,
            "library, reading and citing": read_library,
        }
    return {kind: [make() for _ in range(count)] for kind, make in makers.items()} | {"mistakes": _MISTAKES}
