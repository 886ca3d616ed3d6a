"""A mARkdown book as one text, with the places where its printed pages end."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from masdar.ingest.library.openiti import PAGE_MARK, paragraphs, without_tags

# A line that the file marks as a title, or as an entry's number, begins with this.
TITLE = "\x1e"

_TITLE_MARK = re.compile(r"(?:### *\|+(?! *\.{3})|# \| (?=حرف ))")
# Typists' signs: the end of a ruling, a page of notes alone, a break, the halves of a line of verse.
_SIGNS = re.compile(r"(?<!\S)(?:[+|%@#^]+|00+|_حاشية)(?!\S)")
_INLINE_TITLE = re.compile(r"& ([^&]{1,80}) &")
_EDITORS_NOTE = re.compile(r"# *(?:=|\(\d{1,2}\) )")


class PrintedPage(NamedTuple):
    volume: int
    number: int


@dataclass(frozen=True)
class PagedText:
    text: str
    page_ends: list[int]
    pages: list[PrintedPage]

    def page_at(self, offset: int) -> PrintedPage | None:
        """A mark ends its page. None where the file does not give the number."""
        index = bisect_right(self.page_ends, offset)
        return self.pages[index] if index < len(self.pages) and self.pages[index].number else None


def read_paged(path: Path) -> PagedText:
    parts: list[str] = []
    ends, pages = list[int](), list[PrintedPage]()
    length, in_notes = 0, False
    for paragraph in paragraphs(path):
        # An editor's notes that were typed into the body run to the end of their page.
        in_notes = in_notes or bool(_EDITORS_NOTE.match(paragraph))
        joint = f"\n{TITLE}" if _TITLE_MARK.match(paragraph) else "\n"
        pieces = PAGE_MARK.split(_INLINE_TITLE.sub(r"&\1&", paragraph.lstrip("#")))
        for index in range(0, len(pieces), 3):
            words = " ".join(_SIGNS.sub("", without_tags(pieces[index])).split())
            if words and not in_notes:
                parts.append(joint + re.sub(r" ?&([^&]+)& ?", rf"\n{TITLE}\1\n", words))
                length, joint = length + len(parts[-1]), " "
            if index + 1 < len(pieces):
                ends.append(length)
                pages.append(PrintedPage(int(pieces[index + 1]), int(pieces[index + 2])))
                in_notes = False
    return PagedText("".join(parts), ends, _without_slips(pages))


def _without_slips(pages: list[PrintedPage]) -> list[PrintedPage]:
    """A mark out of order with its neighbours is mistyped. They may leave no doubt what it should be."""
    # Some files mark each page once, and others after each paragraph.
    once = len(set(pages)) > 0.95 * len(pages)
    mended = list(pages)
    for index, (before, page, after) in enumerate(zip(pages, pages[1:], pages[2:], strict=False), 1):
        if not (before.number and page.number and before < after):
            continue
        step = after.number - before.number if before.volume == after.volume else 0
        repeated = once and step == 2 and page in (before, after)
        if repeated or not before <= page <= after:
            mended[index] = PrintedPage(before.volume, before.number + 1 if step in (1, 2) else 0)
    return mended
