"""Arabic and its translation, one after the other."""

from masdar.languages.patterns import Pattern
from masdar.verify.text.draft import Draft

_FURTHEST = 80  # words, such as a transliteration, that may stand before "Artinya:"
_MARKS = r"(?:[^\w\s] |\n )*"
_ANNOUNCED = Pattern(r"(?:^| )@meaning (?:[^\w\s.] |\n )+$")
_ONLY_MARKS = Pattern(rf"(?>{_MARKS})(?:\d{{1,3}} (?>{_MARKS}))?(?:@meaning (?>{_MARKS}))?")


def announces_translation(draft: Draft, first: int) -> bool:
    stop = draft.flat_starts[first]
    return _ANNOUNCED.search(draft.flat[max(stop - 60, 0) : stop]) is not None


def are_side_by_side(draft: Draft, end: int, first: int) -> bool:
    """Whether the words from `first` follow those before `end` as their translation would."""
    if not end <= first <= end + _FURTHEST:
        return False
    between = draft.flat[draft.flat_end(end) : draft.flat_starts[first]]
    return bool(_ONLY_MARKS.fullmatch(between)) or announces_translation(draft, first)
