"""The Musannaf of Ibn Abi Shayba. Its source's English is a machine's, and is not read."""

from collections.abc import Iterator

from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.types import HadithRecord
from masdar.ingest.hadith.records import Draft, Files, read_json, records_of
from masdar.ingest.hadith.sunnah_com import numbered
from masdar.notices import notice

_MUSANNAF = COLLECTIONS["ibnabishayba"]


def read(files: Files) -> Iterator[HadithRecord]:
    texts = sorted(
        (int(row["idInBook"]), row["arabic"]) for path in files.values() for row in read_json(path)
    )
    drafts = [Draft(numbered(_MUSANNAF, number), arabic) for number, arabic in texts]
    return records_of(_MUSANNAF.slug, drafts, notice("numberer_source"))
