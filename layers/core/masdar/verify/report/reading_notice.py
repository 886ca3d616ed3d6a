"""What is said of a verse that is quoted in another reading than Hafs."""

from masdar.notices import Notice, notice
from masdar.quran.readings import reading_called
from masdar.verify.judge import Judgement


def on_reading(judgement: Judgement) -> Notice | None:
    match = judgement.hits[0].match if judgement.hits else None
    if not match or "reading" not in match:
        return None
    readings = reading_called(*dict.fromkeys([match["reading"], *match.get("readings", [])]))
    if match["exact"]:
        return notice("in_another_reading", readings=readings)
    return notice("compared_with_another_reading", readings=readings)
