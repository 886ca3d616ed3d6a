"""The chains that a look-up of hadith adds on request."""

from masdar.errors import NotLoaded
from masdar.hadith.types import HadithLookup
from masdar.narrators.chains import split_chain
from masdar.narrators.links import identify
from masdar.narrators.people import People, people_of
from masdar.notices import add_notices, notice
from masdar.ranking.stored_index import Snapshot, StoredIndex


def add_chains(narrators: StoredIndex, result: HadithLookup) -> None:
    """Without the narrators, a chain is still split."""
    try:
        people = narrators.use(_current_people)
    except NotLoaded:
        people = None
    for hadith in result["hadith"]:
        mentions, end = split_chain(hadith["textArabic"])
        collection = hadith["id"].partition(":")[0]
        linked = identify(people, mentions, collection) if people else [None] * len(mentions)
        hadith["chainText"] = hadith["textArabic"][:end].strip()
        hadith["chain"] = [
            {"name": mention.written, "narratorId": person.id if person else None, "after": mention.lead}
            for mention, person in zip(mentions, linked, strict=True)
        ]
    has_names = any(hadith["chain"] for hadith in result["hadith"])
    remarks = [notice("chain_is_no_grade" if has_names else "no_chain_read")]
    add_notices(result, [*remarks, None if people else notice("narrators_not_loaded")])


def _current_people(snapshot: Snapshot) -> People:
    people = people_of(snapshot)
    snapshot.rows("1", [])  # They may have been replaced since their index was read.
    return people
