"""The index against a plain scan, on random books, with every size made small enough to be crossed."""

import itertools
import random
from contextlib import closing
from dataclasses import replace

import pytest

from masdar.db.database import Database, connect
from masdar.library import search
from masdar.library.index import build, match, merge, postings
from masdar.library.index.layout import BODY, FOOT
from masdar.library.library import Library
from masdar.library.model import Heading, Page
from masdar.library.queries import boolean_query, text_query
from masdar.library.scopes import Scope
from tests.support.library_books import Scan, plain_words, sections_of, shelve

VOCABULARY = ["".join(letters) for letters in itertools.product("سصجحدرزعقمن", repeat=2)]
WEIGHTS = [1 / rank for rank in range(1, len(VOCABULARY) + 1)]
EVERYTHING = 10_000


def random_pages(chance):
    def text(most):
        words = chance.choices(VOCABULARY, WEIGHTS, k=chance.choice([0, 1, chance.randrange(most), most]))
        return "".join(
            word + chance.choice([" "] * 9 + ["، ", "\n", " (¬١) ", "2 ", " ⦗ص: 9⦘ "]) for word in words
        )

    ids = sorted(chance.sample(range(1, 70), chance.choice([3, 60])))
    return [
        Page(n, str(1 + n // 40), None, text(90), text(30) + chance.choice(["", "="]), (Heading(n, text(4)),))
        for n in ids
    ]


@pytest.fixture(scope="module", params=["as imported", "merged", "replaced and merged again"])
def shelved(request, databases):
    url, chance, books = databases.create(), random.Random(request.param), {}

    def add(book_ids):
        for book_id in book_ids:
            books[book_id] = random_pages(chance)
            shelve(url, book_id, books[book_id], category_id=book_id % 2, died=chance.randrange(1, 900))

    with pytest.MonkeyPatch.context() as small, connect(url) as connection:
        for module, name, value in [
            (build, "STRETCH_WORDS", 700),
            (build, "LONGEST_PHRASE", 12),
            (postings, "_FREQUENT", 12),
            (postings, "_RUN", 20),
            (postings, "_PACK_BYTES", 300),
            (merge, "_SLICE_WORDS", 3_000),
            (match, "FIRST_BATCH", 100),
        ]:
            small.setattr(module, name, value)
        add(range(1, 13))
        if request.param != "as imported":
            merge.merge_segments(connection, at_least=1)
        if request.param == "replaced and merged again":
            add([2, 4, 6, 8, 14, 3])
            merge.merge_segments(connection, at_least=1)
            add([5])
        scan = Scan()
        for book_id, pages in books.items():
            scan.add(book_id, pages)
        with closing(Database.from_url(url)) as db:
            yield Library(db), scan


def test_a_phrase_is_found_where_a_scan_finds_it(shelved):
    library, scan = shelved
    chance = random.Random(1)
    for _ in range(120):
        keys = scan.random_phrase(chance, (2, 2, 3, 4, 7, 12))
        ids = chance.choice([range(20), chance.sample(range(1, 13), 3)])
        found = library.phrase(keys, Scope(ids), EVERYTHING)
        assert sections_of(found.hits) == {page: at for page, at in scan.find(keys).items() if page[0] in ids}
        assert (found.total, found.total_is_lower_bound) == (len(found.hits), False)
        for hit in found.hits:
            assert plain_words(hit.place.text[hit.place.start : hit.place.end]) == keys


def test_words_near_and_boolean_agree_with_a_scan(shelved):
    library, scan = shelved
    chance = random.Random(2)
    for _ in range(25):
        a, b, c, d = chance.sample(VOCABULARY[:40], 4)
        kinds = chance.choice([{"body": BODY}, {"foot": FOOT}, {"body": BODY, "foot": FOOT}])
        distance = chance.randint(2, 12)
        pages = {}
        for book_id, page_id, kind, text in scan.sections:
            if kind in kinds:
                pages.setdefault((book_id, page_id), []).append(text.split())
        has = {page: set(itertools.chain(*sections)) for page, sections in pages.items()}
        near = {
            page
            for page, sections in pages.items()
            for keys in sections
            for start in range(len(keys))
            if {a, b, c} <= set(keys[start : start + distance + 1])
        }
        for query, expected in [
            (text_query("words", f"{a} {b} {c}"), {page for page in has if {a, b, c} <= has[page]}),
            (text_query("near", f"{a} {b} {c}", distance), near),
            (
                boolean_query([a], [b, c], [d]),
                {page for page in has if a in has[page] and {b, c} & has[page] and d not in has[page]},
            ),
            (boolean_query([], [a, b], [c]), {p for p in has if {a, b} & has[p] and c not in has[p]}),
        ]:
            found = library.search(replace(query, kinds=list(kinds.values())), "all_terms", None, EVERYTHING)
            assert sections_of(found.hits).keys() == expected


def test_stopping_early_keeps_the_order_and_says_so(shelved, monkeypatch):
    library, scan = shelved
    query = text_query("phrase", VOCABULARY[0])
    ranks = {book.id: book.rank for book in library.books()}
    sections = scan.find([VOCABULARY[0]])
    expected = sorted(sections, key=lambda page: (ranks[page[0]], page[1]))
    monkeypatch.setattr(search, "COUNT_UP_TO", 20)

    pages = [
        library.search(query, "exact_phrase", None, 30, offset) for offset in range(0, len(expected), 30)
    ]

    listed = [page for found in pages for page in sections_of(found.hits)]
    assert sorted(listed) == sorted(expected)
    for in_body in (True, False):
        pages_of_kind = [
            [p for p in each if ("body" in sections[p]) == in_body] for each in (listed, expected)
        ]
        assert pages_of_kind[0] == pages_of_kind[1]
    assert pages[0].total_is_lower_bound and 30 < pages[0].total < len(expected)
    assert (pages[-1].total, pages[-1].total_is_lower_bound) == (len(expected), False)


def test_a_costly_search_gives_the_same_pages_and_says_that_it_has_not_counted_them_all(shelved, monkeypatch):
    library, _ = shelved
    query = text_query("words", " ".join(VOCABULARY[:2]))
    whole = library.search(query, "all_terms", None, 5)
    monkeypatch.setattr(match, "SETTLES_AFTER", 1)

    settled = library.search(query, "all_terms", None, 5)

    assert list(sections_of(settled.hits)) == list(sections_of(whole.hits))
    assert (whole.total_is_lower_bound, settled.total_is_lower_bound) == (False, True)
    assert 5 < settled.total < whole.total
