"""All that the collections and the books hold on one saying, and what it comes to."""

from collections.abc import Sequence
from typing import NamedTuple

from masdar.hadith.soundness import Soundness
from masdar.notices import notice
from masdar.ranking.stored_index import Snapshot
from masdar.sayings.books import Consulted
from masdar.sayings.entries import Entry
from masdar.sayings.likeness import Comparer
from masdar.sayings.narrations import Found, narrations_of, soundest_first
from masdar.sayings.standing import Conclusion, conclude
from masdar.text.phrasing import joined_words

# At least this many of each are weighed, so that a saying's standing does not depend on how many are shown.
WEIGHED = 8
_SHARE_OF_HEADING = 0.6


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
    if consulted.arabic and consulted.rendered:
        heading, rendered = Comparer(consulted.arabic), consulted.rendered
        of_heading = narrations_of(hadith, heading, limit)
        akin = {found.position for found in of_heading if found.wording != "other"}
        if rendered.holds_saying and rendered.likeness and rendered.likeness.is_whole:
            own = [found if found.position in akin else _set_aside(found) for found in narrations]
            narrations = _together(own, of_heading, rendered, comparer)
        elif _is_another_hadith(narrations, heading):
            consulted = Consulted([], consulted.books)
        else:
            narrations = _together(narrations, of_heading, rendered, comparer)
    narrations = soundest_first(narrations)
    if comparer.size < 2:
        conclusion = Conclusion(
            "see_rulings" if consulted.entries else "not_found", notice("basis_too_short")
        )
    else:
        conclusion = conclude(narrations, consulted.entries, translated=comparer.saying.is_translation)
    return Weighed(consulted, narrations, conclusion)


def _is_another_hadith(narrations: Sequence[Found], heading: Comparer) -> bool:
    """Whether some narrations hold the translation, and none of them is like the heading that it was taken for."""
    holding = [found.hadith["textArabic"] for found in narrations if found.holds_saying]
    shares = [heading.compare(joined_words(arabic)).found for arabic in holding]
    return bool(shares) and max(shares) < _SHARE_OF_HEADING


def _set_aside(found: Found) -> Found:
    """It is not the heading that was surely meant. If it renders the same, it has all the words, and not a few."""
    likeness = found.likeness
    if likeness and (
        likeness.exact or (likeness.size > 3 and not likeness.lacking and not likeness.misplaced)
    ):
        return found
    return found._replace(wording="other", holds_saying=False)


def _together(
    own: Sequence[Found], of_heading: Sequence[Found], rendered: Entry, comparer: Comparer
) -> list[Found]:
    by_position = {found.position: found for found in own}
    for found in of_heading:
        # The heading's rejection covers a loose rendering of it, but its acceptance does not.
        holds = found.holds_saying and (
            found.soundness > Soundness.DISPUTED or _vouches(found, rendered, comparer)
        )
        kept = by_position.get(found.position)
        if kept is None or holds > kept.holds_saying:
            kept = found._replace(
                wording="close" if found.wording == "same" else found.wording, holds_saying=holds
            )
        by_position[found.position] = kept._replace(is_like_heading=found.wording != "other")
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
