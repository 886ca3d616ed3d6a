"""What a look-up adds on request, from the index."""

from masdar.hadith.index import layout
from masdar.hadith.parallels import parallels_of
from masdar.hadith.types import HadithLookup
from masdar.notices import add_notices, notice
from masdar.ranking.stored_index import Snapshot

_MOST_PARALLELS, _FEWEST = 200, 20  # in one answer, and for one narration


def add_parallels(snapshot: Snapshot, result: HadithLookup) -> None:
    records, cut = layout(snapshot), []
    most = max(_MOST_PARALLELS // len(result["hadith"]), _FEWEST)
    for hadith in result["hadith"]:
        found = [
            other for own in records.positions_of([hadith["id"]]) for other in parallels_of(snapshot, own)
        ]
        hadith["parallels"] = records.mentions(found, most)
        if len(found) > most:
            cut.append(notice("parallels_cut", reference=hadith["reference"], count=len(found), shown=most))
    snapshot.rows("1", [])  # The corpus may have been replaced since its index was read.
    add_notices(result, cut)
