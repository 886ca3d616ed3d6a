"""Who says some words of a record's translation."""

from masdar.datasets.collection import Marking
from masdar.hadith.speaker.arabic import arabic_turns
from masdar.hadith.speaker.english import english_turns
from masdar.hadith.speaker.turns import OTHER, PROPHET, UNKNOWN, Speaker, speaker_between
from masdar.hadith.wording import chain_length, english_matn
from masdar.text.phrasing import joined_tokens

_DRIFT = 0.08  # how far, as a share of the record, a translation may run ahead of its Arabic or behind it


def speaker_in_translation(
    arabic: str, text: str, start: int, end: int, language: str = "en", marking: Marking = "his_words"
) -> Speaker:
    """The speaker of `text[start:end]`. The translation's verbs and the same part of the Arabic must agree."""
    turns = arabic_turns(arabic, marking)
    said = speaker_between(english_turns(text), start, end) if language == "en" else UNKNOWN
    if all(turn.speaker.role in ("other", "allah") for turn in turns) and said.role in ("other", "unknown"):
        return said if said.role == "other" else OTHER
    there = speaker_between(turns, *_same_part(arabic, text, start, end))
    if said.role in ("prophet", "allah"):
        return said
    if said.role == "other":
        # A name is firmer evidence than a pronoun, so it is enough that the Arabic agrees at the very place.
        if said.name and there.role != "other":
            there = speaker_between(turns, *_same_part(arabic, text, start, end, drift=0))
        return said if there.role == "other" else UNKNOWN
    if language != "en" or there.role == "unknown":  # Nothing shows that it keeps the Arabic's proportions.
        return UNKNOWN
    return OTHER if there.role == "other" else PROPHET


def _same_part(arabic: str, text: str, start: int, end: int, drift: float = _DRIFT) -> tuple[int, int]:
    """Translations leave out most of the chain of narrators, so both texts are measured from its end."""
    tokens = joined_tokens(arabic)
    chain = chain_length([token.key for token in tokens])
    origin = tokens[chain].start if chain < len(tokens) else 0
    opening = max(text.find(english_matn(text)[:12]), 0)

    def offset(translated: int, shift: float) -> int:
        share = (translated - opening) / max(len(text) - opening, 1) + shift
        return origin + round(min(max(share, 0), 1) * (len(arabic) - origin))

    return offset(start, -drift), offset(end, drift)
