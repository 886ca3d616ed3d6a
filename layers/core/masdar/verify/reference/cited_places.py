"""What a cited place does say, so that a reader can set it beside the quotation."""

from masdar.hadith.lookup import TRANSLATED as HADITH
from masdar.hadith.places import CitedPage
from masdar.languages import Language
from masdar.languages.ar import LANGUAGE as ARABIC
from masdar.library.model import Book
from masdar.library.reading import pages_printed_on
from masdar.quran.lookup import TRANSLATED as VERSES
from masdar.quran.surahs import SURAHS
from masdar.text.excerpts import excerpt, opening
from masdar.verify.match import Books, Hadith, Hit, Quran
from masdar.verify.types import CitedPlace

_LONGEST = 1500  # characters
_MOST_VERSES = 30


def place_of(hit: Hit) -> CitedPlace:
    return {"id": hit.match["id"], "reference": hit.match["reference"], "text": hit.match["text"]}


def verses_at(quran: Quran, records: range, language: Language) -> CitedPlace:
    shown = records[:_MOST_VERSES]
    rows = quran.snapshot.rows(f"uthmani, {VERSES.texts(language.code)}", shown)
    translators = [] if language is ARABIC else VERSES.in_order(rows[shown[0]][1])
    texts = (rows[p][1].get(translators[0], "") if translators else rows[p][0] for p in shown)
    verses = quran.verses(records)
    text = opening(" ".join(texts), _LONGEST)
    return {"id": str(verses), "reference": f"{SURAHS[verses.surah].name} {verses}", "text": text}


def record_at(hadith: Hadith, position: int, language: Language, hit: Hit | None = None) -> CitedPlace:
    """Of a long record, the part around the words that `hit` has found in it."""
    columns = f"id, reference, arabic, {HADITH.texts(language.code)}"
    id_, reference, arabic, translations = hadith.snapshot.rows(columns, [position])[position]
    text = next((translations[name] for name in HADITH.in_order(translations)), "") or arabic
    matched = hit.match["matchedText"] if hit else ""
    start = text.find(matched) if matched else -1
    shown = excerpt(text, _LONGEST, start, start + len(matched)) if start > 0 else opening(text, _LONGEST)
    return {"id": id_, "reference": reference, "text": shown}


def page_at(books: Books, book: Book, cited: CitedPage) -> CitedPlace | None:
    part = cited.part if book.multi_volume else None
    ids = books.library.with_snapshot(
        lambda connection, _: pages_printed_on(connection, book, part, cited.page)
    )
    if not ids:
        return None
    pages = [books.library.page(book.id, page_id) for page_id in ids[:2]]
    # The first record may only run into the page.
    opened = next((each for each in pages if each.page.number == cited.page), pages[0])
    reference = "، ".join(filter(None, [book.title, opened.printed_page]))
    return {
        "id": f"{book.id}:{opened.page.id}",
        "reference": reference,
        "text": opening(opened.page.body, _LONGEST),
    }
