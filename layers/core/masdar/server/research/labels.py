"""The id, title and link of a document. A citation shows only these, so the title carries any warning."""

from typing_extensions import TypedDict

from masdar.hadith.grading import headline
from masdar.hadith.types import Hadith
from masdar.library.model import Book
from masdar.quran.types import Verse
from masdar.server.address import base_url


class Label(TypedDict):
    id: str
    title: str
    url: str


def verse_label(verse: Verse) -> Label:
    reference = verse["reference"]
    return {
        "id": f"quran:{reference}",
        "title": f"Quran {reference} ({verse['surah']})",
        "url": verse["sourceUrl"],
    }


def hadith_label(hadith: Hadith) -> Label:
    id_, grade = f"hadith:{hadith['id']}", headline(hadith["grade"], hadith["grades"])
    title = f"{hadith['reference']}, grade {grade} ({hadith['gradeBasis']})"
    return {"id": id_, "title": title, "url": hadith["sourceUrl"] or _own_page(id_)}


def page_label(book: Book, page_id: int, printed_page: str | None) -> Label:
    id_ = f"library:{book.id}:{page_id}"
    title = ", ".join(filter(None, [book.author, book.title, printed_page or "no printed page"]))
    return {"id": id_, "title": title, "url": book.url(page_id) or _own_page(id_)}


def _own_page(id_: str) -> str:
    """ChatGPT cites only what has a link. Where no other site's is known, this server's own page shows the text."""
    return f"{base}/#read?id={id_}" if (base := base_url()) else ""
