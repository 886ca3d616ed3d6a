"""Whether words that are given as the Prophet's are his in the record."""

from collections.abc import Iterator

from masdar.languages.patterns import Pattern
from masdar.notices import Notice, notice
from masdar.text.normalise import fold, words
from masdar.verify.detect import Quotation
from masdar.verify.judge import are_anothers, as_his
from masdar.verify.match import soundness
from masdar.verify.report.remark import Remark
from masdar.verify.text.stock_phrases import BLESSINGS
from masdar.verify.types import Match

_LEAD = 60  # characters
_SAYS = Pattern(" [وف]?[لبك]?(?:@says_first|@says) ")


def on_speaker(quotation: Quotation) -> Iterator[Remark]:
    claim, judgement = quotation.claim, quotation.judgement
    hits = judgement.hits if judgement.is_a_held_translation else judgement.best
    records = [hit.match for hit in hits if hit.match["source"] == "hadith"]
    if not records or claim.by_another or judgement.faint or judgement.verdict == "misattributed":
        return
    if claim.as_the_prophets:
        yield from (Remark(None, said) for said in _on_both_sides(records))
    if claim.qudsi and not any(hit.divine or hit.match["speaker"] == "allah" for hit in judgement.best):
        yield Remark(None, notice("not_given_as_allahs", reference=records[0]["reference"]))
    # A translation shows its speaker too faintly for one record to outweigh another.
    if not quotation.wording.arabic and any(as_his([record]) for record in records):
        return
    if not are_anothers(records):
        if claim.as_the_prophets and not as_his(records):
            yield Remark(None, notice("speaker_unknown", reference=records[0]["reference"]))
        return
    record = next(record for record in records if record["speaker"] == "other")
    if name := record.get("speakerName"):
        said = notice("words_of_someone_named", reference=record["reference"], name=name)
    else:
        said = notice("words_of_another", reference=record["reference"])
    # A Companion's account is a hadith too, so it is a fault only to put it in the Prophet's mouth.
    tells_of_him = _tells_of_him(record)
    if claim.as_the_prophets and (_follows_a_verb_of_saying(quotation) or not tells_of_him):
        yield Remark("speaker", said)
    elif not (claim.narrated or tells_of_him):
        yield Remark(None, said)


def _on_both_sides(records: list[Match]) -> Iterator[Notice]:
    """Some records may have the words as the Prophet's, while others, that lead or are sounder, do not."""
    his = [record for record in records if record["speaker"] in ("prophet", "allah")]
    anothers = [record for record in records if record["speaker"] == "other"]
    sound = [record for record in anothers if soundness(record).accepted]
    if his and sound and not any(soundness(record).accepted for record in his):
        yield notice("his_only_elsewhere", reference=sound[0]["reference"], other=his[0]["reference"])
    elif his and records[0] in anothers:
        yield notice("his_elsewhere", reference=records[0]["reference"], other=his[0]["reference"])


def _tells_of_him(record: Match) -> bool:
    """Whether the Prophet is named just before the words or among them, as in «أن النبي ﷺ نهى عن ...»."""
    before = words(record["text"].partition(record["matchedText"])[0][-_LEAD:])
    return any(index >= len(before) - 2 for index in BLESSINGS.cover(before + words(record["matchedText"])))


def _follows_a_verb_of_saying(quotation: Quotation) -> bool:
    start = quotation.offsets[0]
    lead = fold(quotation.wording.text[max(start - 2 * _LEAD, 0) : start])
    return _SAYS.search(f" {lead} ") is not None
