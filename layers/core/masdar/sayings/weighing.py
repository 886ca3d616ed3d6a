"""All that the collections and the books hold on one saying, and what it comes to."""

from collections.abc import Sequence
from typing import NamedTuple

from masdar.notices import notice
from masdar.ranking.stored_index import Snapshot
from masdar.sayings.books import Consulted
from masdar.sayings.entries import Entry
from masdar.sayings.likeness import Comparer
from masdar.sayings.narrations import Found, narrations_of, soundest_first
from masdar.sayings.standing import Conclusion, conclude

# At least this many of each are weighed, so that a saying's standing does not depend on how many are shown.
WEIGHED = 8


class Weighed(NamedTuple):
    consulted: Consulted
    narrations: list[Found]  # the soundest first
    conclusion: Conclusion

    def entries(self, limit: int) -> list[Entry]:
        """The likest entry, and then those that the basis cites, are the last to be left out."""
        entries, cited = self.consulted.entries, self.conclusion.entries
        kept = sorted(entries, key=lambda each: (each is not entries[0], each.position not in cited))[:limit]
        return [entry for entry in entries if entry in kept]


def weigh(hadith: Snapshot, comparer: Comparer, consulted: Consulted, limit: int = WEIGHED) -> Weighed:
    narrations = narrations_of(hadith, comparer, limit)
    if _is_only_like_heading(consulted, narrations):
        consulted = Consulted([], consulted.books)
    narrations = soundest_first(_with_narrations_of_heading(hadith, comparer, consulted, narrations, limit))
    if comparer.size < 2:
        conclusion = Conclusion(
            "see_rulings" if consulted.entries else "not_found", notice("basis_too_short")
        )
    else:
        conclusion = conclude(narrations, consulted.entries, translated=comparer.saying.is_translation)
    return Weighed(consulted, narrations, conclusion)


def _is_only_like_heading(consulted: Consulted, narrations: Sequence[Found]) -> bool:
    """Whether a translation is some narration's own words, and less surely the heading that it was taken for."""
    rendered = consulted.rendered
    if rendered is None or (rendered.holds_saying and rendered.likeness and rendered.likeness.is_whole):
        return False
    return any(found.holds_saying for found in narrations)


def _with_narrations_of_heading(
    hadith: Snapshot, comparer: Comparer, consulted: Consulted, narrations: list[Found], limit: int
) -> list[Found]:
    if consulted.arabic is None or consulted.rendered is None:
        return narrations
    by_position = {found.position: found for found in narrations}
    for found in narrations_of(hadith, Comparer(consulted.arabic), limit):
        own = by_position.get(found.position)
        holds = found.holds_saying and (
            not found.soundness.accepted or _vouches(found, consulted.rendered, comparer)
        )
        if own is None or holds > own.holds_saying:
            wording = "close" if found.wording == "same" else found.wording
            by_position[found.position] = found._replace(wording=wording, holds_saying=holds)
    return list(by_position.values())


def _vouches(found: Found, rendered: Entry, comparer: Comparer) -> bool:
    """Whether a narration of the heading has the words that the heading's rendering lacks."""
    likeness, hadith = rendered.likeness, found.hadith
    if (
        rendered.holds_saying
        or likeness is None
        or likeness.wording == "other"
        or likeness.misplaced > likeness.size // 4
    ):
        return rendered.holds_saying
    return comparer.supplies(likeness, hadith["textArabic"], hadith["textEnglish"])
