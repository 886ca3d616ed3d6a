"""What the commentators say of a verse, or of a run of verses."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from masdar.datasets import declared
from masdar.datasets.absence import not_loaded
from masdar.datasets.tafsir import COMMENTARIES, EDITIONS
from masdar.db import data_sets
from masdar.db.database import Database
from masdar.errors import InvalidInput
from masdar.notices import Notice, add_notices, notice
from masdar.quran.references import VerseRange, parse_reference
from masdar.tafsir.pages.listing import MOST_BOOKS, library_pages
from masdar.tafsir.parts import Piece, plan
from masdar.tafsir.types import Available, Comment, Tafsir


class Passage(NamedTuple):
    tafsir: str
    language: str
    surah: int
    first: int
    last: int
    complete: bool
    opens_with: int | None
    printed_page: str | None
    size: int
    text: str | None

    @property
    def covers(self) -> VerseRange:
        return VerseRange(self.surah, self.first, self.last)


PASSAGE_COLUMNS = (
    "tafsir, language, surah, first_ayah, last_ayah, complete, opens_with, printed_page, octet_length(text)"
)
# Every commentary's passages on the verses, with the texts of those wanted on the first few.
_PASSAGES = f"""
    SELECT {PASSAGE_COLUMNS},
           CASE WHEN language = %(language)s AND tafsir = ANY (%(slugs)s::text[]) AND first_ayah <= %(first)s + 2
                THEN text END
    FROM tafsir WHERE surah = %(surah)s AND last_ayah >= %(first)s AND first_ayah <= %(last)s ORDER BY position"""
_TEXTS = """
    SELECT text FROM tafsir WHERE surah = %s AND last_ayah >= %s AND first_ayah <= %s AND tafsir = %s AND language = %s
    ORDER BY position OFFSET %s LIMIT %s"""


def get_tafsir(db: Database, reference: str, slugs: Sequence[str], language: str, part: int) -> Tafsir:
    verses = parse_reference(reference)
    asked = slugs or [
        slug for slug, each in COMMENTARIES.items() if each.short and (slug, language) in EDITIONS
    ]
    found: dict[tuple[str, str], list[Passage]] = defaultdict(list)
    given = {**verses._asdict(), "language": language, "slugs": f"{{{','.join(asked)}}}"}
    for passage in map(Passage._make, db.rows(_PASSAGES, given)):
        found[passage.tafsir, passage.language].append(passage)
    plans = {
        slug: plan([passage.size for passage in found[slug, language]], len(asked))
        for slug in asked
        if (slug, language) in found
    }
    most = max(map(len, plans.values()), default=1)
    if part > most:
        raise InvalidInput(notice("no_such_part", part=part, total=most), "part")
    pages = library_pages(db, verses, asked)
    result: Tafsir = {
        "reference": str(verses),
        "commentaries": [],
        "available": [],
        "libraryPages": pages[:MOST_BOOKS],
    }
    notices = _absences(
        db, verses, [slug for slug in asked if slug not in plans], language, bool(plans or pages)
    )
    for slug, parts in plans.items():
        if part <= len(parts):
            passages = _with_texts(db, verses, found[slug, language], parts[part - 1])
            for passage, piece in zip(passages, parts[part - 1], strict=True):
                result["commentaries"].append(_comment(passage, piece, part, len(parts)))
                notices += doubts(passage)
            notices += _about_edition(slug, language, verses, found[slug, language])
    if part < most:
        notices.append(notice("tafsir_continues", part=part, total=most, next=part + 1))
    if len(pages) > MOST_BOOKS:
        notices.append(notice("tafsir_more_books", count=len(pages) - MOST_BOOKS))
    result["available"] = [_available(slug, held) for slug in COMMENTARIES if (held := _held(slug, found))]
    add_notices(result, notices)
    return result


def _held(slug: str, found: dict[tuple[str, str], list[Passage]]) -> list[str]:
    return [language for language in ("ar", "en") if (slug, language) in found]


def _available(slug: str, languages: list[str]) -> Available:
    return {"tafsir": slug, "author": COMMENTARIES[slug].author, "languages": languages}


def _with_texts(
    db: Database, verses: VerseRange, passages: Sequence[Passage], pieces: Sequence[Piece]
) -> list[Passage]:
    chosen = [passages[piece.passage] for piece in pieces]
    if chosen[-1].text is not None:
        return chosen
    texts = db.rows(_TEXTS, [*verses, *chosen[0][:2], pieces[0].passage, len(pieces)])
    return [passage._replace(text=text) for passage, (text,) in zip(chosen, texts, strict=True)]


def _comment(passage: Passage, piece: Piece, part: int, total: int) -> Comment:
    commentary, arabic = COMMENTARIES[passage.tafsir], passage.language == "ar"
    comment: Comment = {
        "tafsir": passage.tafsir,
        "title": commentary.title_arabic if arabic else commentary.title,
        "author": commentary.author_arabic if arabic else commentary.author,
        "language": passage.language,
        "covers": str(passage.covers),
        "text": piece.cut_from(passage.text or ""),
        "part": part,
        "totalParts": total,
        "complete": passage.complete,
    }
    if translator := EDITIONS[passage.tafsir, passage.language].translator:
        comment["translator"] = translator
    if passage.printed_page:
        comment["printedPage"] = passage.printed_page
    return comment


def named(slug: str) -> dict[str, str]:
    """The values by which a notice names a commentary."""
    commentary = COMMENTARIES[slug]
    return {
        "tafsir": slug,
        "title": f"{commentary.title} ({commentary.author})",
        "title_arabic": f"{commentary.title_arabic} ({commentary.author_arabic})",
    }


def doubts(passage: Passage) -> Iterator[Notice]:
    if not passage.complete:
        yield notice("tafsir_cut_off", **named(passage.tafsir), covers=str(passage.covers))
    if passage.opens_with:
        quoted = f"{passage.surah}:{passage.opens_with}"
        yield notice(
            "tafsir_on_other_verse", **named(passage.tafsir), covers=str(passage.covers), quoted=quoted
        )


def _about_edition(
    slug: str, language: str, verses: VerseRange, passages: Sequence[Passage]
) -> Iterator[Notice]:
    if EDITIONS[slug, language].abridged:
        yield notice("tafsir_abridged", **named(slug))
    covered = {ayah for passage in passages for ayah in range(passage.first, passage.last + 1)}
    if lacking := sum(ayah not in covered for ayah in range(verses.first, verses.last + 1)):
        yield notice("tafsir_lacks_some_verses", **named(slug), count=lacking)


def _absences(
    db: Database, verses: VerseRange, slugs: Sequence[str], language: str, others: bool
) -> list[Notice]:
    """Why these give nothing. It is an error if nothing that was asked for is loaded."""
    held = db.read(lambda connection: data_sets.held(connection, "tafsir")) if slugs else {}
    notices, errors = [], []
    for slug in slugs:
        if not (edition := EDITIONS.get((slug, language))):
            english = [each.tafsir for each in EDITIONS.values() if each.language == "en"]
            notices.append(notice("tafsir_not_translated", **named(slug), translated=english))
        elif edition.name in held:
            notices.append(notice("tafsir_has_no_entry", **named(slug), reference=str(verses)))
        else:
            errors.append(not_loaded(db, declared()[edition.name], "tafsir"))
    if errors and not (others or notices):
        raise errors[0]
    return notices + [error.notice for error in errors if error.notice]
