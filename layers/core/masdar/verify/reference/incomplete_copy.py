"""What a copy of a collection lacks is no evidence against a reference to it."""

from masdar.datasets.collection import SUNNAH_COM, Collection
from masdar.hadith import gaps
from masdar.hadith.lookup import numbering_of
from masdar.notices import notice
from masdar.verify.reference.finding import Finding


def as_far_as_held(finding: Finding, collection: Collection, label: str | None, *, arabic: bool) -> Finding:
    """`label` is the number that is cited, and `arabic` says whether the quotation is."""
    if finding.status == "correct":
        return finding
    if in_gap := gaps.in_gap(collection, label or ""):
        return finding._replace(status="unchecked", note=in_gap, should_be=None)
    if finding.status != "wrong":
        return finding
    if not arabic and not collection.translates(label):
        return finding._replace(
            status="unchecked", note=notice("not_translated_there", name=collection.name), should_be=None
        )
    if finding.should_be and collection.numbers_from != SUNNAH_COM:
        return finding._replace(note=numbering_of(collection))
    if finding.should_be or not gaps.lacks_a_stretch(collection):
        return finding
    if not label:
        return Finding("unchecked", notice("not_in_this_copy", lacking=gaps.incomplete(collection)))
    return finding._replace(note=notice("not_under_number", name=collection.name, label=label))
