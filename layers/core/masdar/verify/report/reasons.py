"""Everything that is to be said about a quotation. Whether it needs attention is decided here alone."""

from collections.abc import Callable, Iterator

from masdar.notices import notice
from masdar.sayings.types import Ruled
from masdar.verify.detect import Quotation
from masdar.verify.match import Sources
from masdar.verify.report.edits import restored_negation
from masdar.verify.report.grade import on_grade
from masdar.verify.report.grade_limits import on_grade_limits
from masdar.verify.report.negation import exception_left_off, negation_left_off
from masdar.verify.report.reading_notice import on_reading
from masdar.verify.report.remark import Remark
from masdar.verify.report.speaker import on_speaker
from masdar.verify.report.verdict_notices import is_of_another_kind, is_qudsi, verdict_notices
from masdar.verify.text.diacritics import without_vowels
from masdar.verify.types import CitationCheck, Reason


def remarks_on(
    quotation: Quotation,
    citation: CitationCheck | None,
    ruled: Ruled,
    text: str,
    sources: Sources,
    disclaimed: Callable[[], bool],
    *,
    contradicted: bool,
) -> Iterator[Remark]:
    """`disclaimed` tells whether the writer calls the hadith weak; `contradicted`, that a grader is misreported."""
    if not quotation.judgement.unread:
        yield Remark(_of_the_verdict(quotation))
    if doubt := quotation.judgement.unconfirmed:
        yield Remark("unconfirmed", doubt)
    if quotation.judgement.unread:
        yield Remark("wrong_reference" if citation and citation["status"] == "wrong" else None)
        return
    if negation := negation_left_off(quotation, text):
        said = notice("negation_left_off", word=without_vowels(negation))
        # In a translation the negation seldom stands alone: "do not".
        mend = restored_negation(quotation, negation, text) if quotation.wording.arabic else None
        yield Remark("cut_short", said, mend)
    if exception := exception_left_off(quotation, text):
        yield Remark("cut_short", notice("exception_left_off", words=exception))
    yield from on_speaker(quotation)
    yield from on_grade(quotation, ruled, disclaimed)
    if contradicted:
        yield Remark("stated_grade")
    if citation and citation["status"] == "wrong":
        yield Remark("wrong_reference")
    if reading := on_reading(quotation, sources):
        yield Remark(None, reading)
    for said in (*on_grade_limits(quotation.judgement), *verdict_notices(quotation, sources.searched)):
        yield Remark(None, said)


def _of_the_verdict(quotation: Quotation) -> Reason | None:
    match quotation.judgement.verdict:
        case "exact":
            return None
        case "differs":
            return "words_differ"
        case "paraphrase":
            return "misattributed" if is_of_another_kind(quotation) and not is_qudsi(quotation) else None
        case "not_found":  # A scholar's words may be in any of thousands of books that are not held.
            return None if quotation.claim.kind == "book" else "not_found"
        case verdict:
            return verdict
