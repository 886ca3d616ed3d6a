"""Whose the quoted words are, when the records that have them may disagree."""

from masdar.hadith.collections import collection_of
from masdar.verify.match import Soundness, soundness
from masdar.verify.types import Match


def is_a_witness(record: Match) -> bool:
    """A compilation retells its sources, and a record with no grade is vouched for by no one."""
    return soundness(record) != Soundness.UNGRADED and not collection_of(record["id"]).is_compilation


def as_his(records: list[Match]) -> list[Match]:
    """Those that have the words as the Prophet's, unless none is a witness and a sound witness says otherwise."""
    his = [record for record in records if record["speaker"] in ("prophet", "allah")]
    denying = (record for record in records if record["speaker"] == "other" and soundness(record).accepted)
    return his if any(map(is_a_witness, his)) or not any(map(is_a_witness, denying)) else []


def are_anothers(records: list[Match]) -> bool:
    """Whether none is left that has them as his, and as many say whose they are as leave it in doubt."""
    heard = list(filter(is_a_witness, records))
    roles = [record["speaker"] for record in (heard if _name_a_speaker(heard) else records)]
    return not as_his(records) and roles.count("other") >= max(roles.count("unknown"), 1)


def _name_a_speaker(records: list[Match]) -> bool:
    return any(record["speaker"] != "unknown" for record in records)
