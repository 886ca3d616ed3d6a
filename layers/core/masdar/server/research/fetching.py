"""One document, whole."""

import re
from collections.abc import Sequence
from math import inf

from masdar.api import Masdar
from masdar.errors import InvalidInput
from masdar.hadith.basis import each_grader
from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.grading import headline
from masdar.hadith.lookup import get_hadith, numbering_of
from masdar.library import printed
from masdar.library.caveats import copy_caveats, why_not_citable
from masdar.library.model import LAST_ID
from masdar.notices import Notice, noted, notice
from masdar.quran.lookup import get_passage
from masdar.quran.references import MAX_VERSES, parse_reference
from masdar.quran.surahs import SURAHS
from masdar.server.research.labels import Label, hadith_label, page_label, verse_label
from masdar.text.normalise import ascii_digits

_PAGE = re.compile(r"(?:library:)?(\d{1,15}):(\d{1,10})")


class Document(Label):
    text: str
    metadata: dict[str, str | int | bool]
    notices: list[Notice]  # of `metadata.note`, which holds only plain values


def fetch_any(services: Masdar, id_: str) -> Document:
    """Also takes the ids of the other tools, which have no prefix."""
    id_ = ascii_digits(id_).strip()
    kind, _, rest = id_.partition(":")
    if kind == "library":
        return fetch_page(services, id_)
    if kind in ("quran", "hadith"):
        return (_verse if kind == "quran" else _hadith)(services, rest)
    if not kind.isdecimal():
        return _hadith(services, id_)
    if int(kind) not in SURAHS:
        return fetch_page(services, id_)
    if any(book.id == int(kind) for book in services.library.books()):
        raise InvalidInput(f'That could be a verse or a page. Send "quran:{id_}" or "library:{id_}".', "id")
    return _verse(services, id_)


def _verse(services: Masdar, reference: str) -> Document:
    wanted = parse_reference(reference)
    if wanted.last - wanted.first >= MAX_VERSES:
        part = wanted._replace(last=wanted.first + MAX_VERSES - 1)
        raise InvalidInput(notice("too_many_verses", most=MAX_VERSES, part=str(part)), "id")
    verse = get_passage(services.db, str(wanted), most_bytes=inf)
    text = f"{verse['textArabic']}\n\nTranslation by {verse['translator']}:\n{verse['textEnglish']}"
    return _document(verse_label(verse), text, source="quran", translator=verse["translator"])


def _hadith(services: Masdar, reference: str) -> Document:
    found = get_hadith(services.db, reference)
    hadith, *others = found["hadith"]
    if others and hadith["id"] != reference:
        ids = ", ".join(hadith_label(narration)["id"] for narration in found["hadith"])
        raise InvalidInput(f"That number has several narrations. Fetch one of: {ids}.", "id")
    grading = [f"Grade: {headline(hadith['grade'], hadith['grades'])} ({hadith['gradeBasis']})"]
    grading += [f"- {said}" for said in each_grader(hadith["grades"])]
    grading += ["The graders disagree."] * hadith["disputed"]
    parts = [hadith["textArabic"], hadith["textEnglish"], "\n".join(grading), hadith.get("numberingNote")]
    return _document(
        hadith_label(hadith),
        "\n\n".join(filter(None, parts)),
        source="hadith",
        reference=hadith["reference"],
        book=hadith["book"],
        narrator=hadith["narrator"],
        grade=hadith["grade"],
        gradeBasis=hadith["gradeBasis"],
        disputed=hadith["disputed"],
        notices=[numbering_of(COLLECTIONS[hadith["id"].partition(":")[0]]), *found.get("notices", [])],
    )


def fetch_page(services: Masdar, id_: str) -> Document:
    numbers = _PAGE.fullmatch(ascii_digits(id_).strip())
    if not numbers or int(numbers[2]) > LAST_ID:
        raise InvalidInput('Send the id of a page as `search` gave it, such as "library:1681:10".', "id")
    book, page, previous, following, titles = services.library.page(int(numbers[1]), int(numbers[2]))
    printed_page = printed.label(printed.in_body(book, page, 0, len(page.body)))
    notices = [*([] if printed_page else [why_not_citable(book)]), *copy_caveats([book])]
    footnotes = (
        f"\n\n--- Footnotes: the editor's words, not the author's ---\n{page.foot}" if page.foot else ""
    )
    return _document(
        page_label(book, page.id, printed_page),
        page.body + footnotes,
        source="library",
        book=book.title,
        author=book.author,
        editor=book.editor,
        publisher=book.publisher,
        edition=book.edition,
        heading=" > ".join(title.text for title in titles) or None,
        printedPage=printed_page,
        citable=printed_page is not None,
        previous=None if previous is None else f"library:{book.id}:{previous}",
        next=None if following is None else f"library:{book.id}:{following}",
        notices=notices,
    )


def _document(
    label: Label, text: str, notices: Sequence[Notice] = (), **facts: str | int | bool | None
) -> Document:
    facts["note"] = noted(notices).get("note")
    metadata = {name: value for name, value in facts.items() if value is not None}
    return {**label, "text": text, "metadata": metadata, "notices": [*notices]}
