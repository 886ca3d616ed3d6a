"""Words that stand for an ellipsis inside a quotation: «إلى قوله»."""

import re
from collections.abc import Iterator
from functools import cache

from masdar.languages.patterns import phrases
from masdar.verify.detect.enclosures import enclosures
from masdar.verify.detect.plain.rewriting import Change


@cache
def _up_to() -> re.Pattern[str]:
    says, exalted = ("|".join(map(re.escape, phrases(kind))) for kind in ("up_to", "exalted"))
    return re.compile(rf"(?:{says})(?: (?:{exalted}))?(?!\w)[ :\-–]*+(?=\w)")


def omission_changes(text: str) -> Iterator[Change]:
    """Outside the marks, the same words introduce a second quotation."""
    if not _up_to().search(text):
        return iter(())
    quoted = (each for each in enclosures(text) if each.closed and each.style in ("ornate", "quotes"))
    found = (found for each in quoted for found in _up_to().finditer(text, each.start + 3, each.end))
    return iter(sorted({Change(*each.span(), "… ") for each in found}))
