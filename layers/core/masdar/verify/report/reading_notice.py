"""What is said of a verse that is quoted in another reading than Hafs, and when its words must not be mended."""

from masdar.notices import Notice, notice
from masdar.quran.readings import OTHER_READINGS, reading_called
from masdar.quran.readings.likeness import has_sign_of_a_reading
from masdar.verify.detect import Quotation
from masdar.verify.match import Hit, Sources, VersesInReadings
from masdar.verify.text.named_readings import readings_named


def on_reading(quotation: Quotation, sources: Sources) -> Notice | None:
    if _differing_verse(quotation) and _claims_one_not_held(quotation, sources):
        return notice("reading_not_held")
    match = quotation.judgement.hits[0].match if quotation.judgement.hits else None
    if not match or "reading" not in match:
        return None
    readings = reading_called(*dict.fromkeys([match["reading"], *match.get("readings", [])]))
    if match["exact"]:
        return notice("in_another_reading", readings=readings)
    return notice("compared_with_another_reading", readings=readings)


def may_be_a_reading(quotation: Quotation, sources: Sources) -> bool:
    """Whether a verse that differs may be meant in a reading that would mend it otherwise, or not at all."""
    hit, quran = _differing_verse(quotation), sources.quran(quotation.wording.language)
    if not hit or not isinstance(quran, VersesInReadings):
        return False
    return _claims_one_not_held(quotation, sources) or quran.has_another_mend(hit)


def _differing_verse(quotation: Quotation) -> Hit | None:
    judgement = quotation.judgement
    is_verse = judgement.verdict == "differs" and judgement.hits[0].match["source"] == "quran"
    return judgement.hits[0] if is_verse and quotation.wording.arabic else None


def _claims_one_not_held(quotation: Quotation, sources: Sources) -> bool:
    wording = quotation.wording
    named = readings_named(wording)
    if "not_held" in named or sources.readings.numbering:
        return "not_held" in named
    quoted = wording.text[slice(*wording.offsets(0, len(wording.keys)))]
    return not named.isdisjoint(OTHER_READINGS) or bool(has_sign_of_a_reading(quoted))
