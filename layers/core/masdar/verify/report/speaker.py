"""Whether words that are given as the Prophet's are his in the record."""

from collections.abc import Iterator

from masdar.notices import notice
from masdar.verify.detect import Quotation
from masdar.verify.report.remark import Remark


def on_speaker(quotation: Quotation) -> Iterator[Remark]:
    claim, judgement = quotation.claim, quotation.judgement
    records = [hit.match for hit in judgement.best if hit.match["source"] == "hadith"]
    roles = [record["speaker"] for record in records]
    if not records or claim.by_another or judgement.verdict == "misattributed":
        return
    if his := [record for record in records if record["speaker"] in ("prophet", "allah")]:
        if claim.as_the_prophets and roles[0] == "other":
            yield Remark(
                None, notice("his_elsewhere", reference=records[0]["reference"], other=his[0]["reference"])
            )
        return
    if roles[0] != "other" and 2 * roles.count("other") <= len(roles):
        if claim.as_the_prophets:
            yield Remark(None, notice("speaker_unknown", reference=records[0]["reference"]))
        return
    record = records[roles.index("other")]
    if name := record.get("speakerName"):
        said = notice("words_of_someone_named", reference=record["reference"], name=name)
    else:
        said = notice("words_of_another", reference=record["reference"])
    # A Companion's account is a hadith too, so it is a fault only to put it in the Prophet's mouth.
    if claim.as_the_prophets:
        yield Remark("speaker", said)
    elif not claim.narrated:
        yield Remark(None, said)
