"""Replacements in the input that mend a quotation's words, where there is one right mend."""

import re

from masdar.text.normalise import fold, tokens
from masdar.verify.detect import Quotation
from masdar.verify.judge import is_a_witness
from masdar.verify.match import Hit, alike
from masdar.verify.text.diacritics import has_vowels, without_vowels
from masdar.verify.types import Difference, Edit

_LEAST_SIMILAR = 0.7  # Below this the writer may mean another text, or a narration that is not held.
# Marks that come in pairs, in the source or in the writer's markup. To add or cut one would break its pair.
_PAIRED_MARK = re.compile(r'["«»{}()\[\]<>*_]')


def word_edits(quotation: Quotation, cited: list[Hit], text: str) -> list[Edit]:
    """`cited` holds the matches at the places that a correct reference names."""
    judgement = quotation.judgement
    if judgement.verdict != "differs" or not quotation.wording.arabic:
        return []
    best = judgement.hits[0]
    if best.match["source"] == "tafsir":  # The copy is as likely to be at fault.
        return []
    comparison = best.comparison
    if comparison.similarity < _LEAST_SIMILAR and comparison.changed_words > 1:
        return []
    # A reference settles which of several sources the writer meant.
    meant = cited if any(hit.match["id"] == best.match["id"] for hit in cited) else None
    if (judgement.blended and not meant) or any(
        _is_a_rival(other, best) for other in meant or judgement.hits
    ):
        return []
    if any(_PAIRED_MARK.search(found["source"] + found["quoted"]) for found in best.differences):
        return []
    if any(_is_further_on(found, best) for found in best.differences):
        return []
    return [_edit(found, quotation, text) for found in best.differences]


def restored_negation(quotation: Quotation, negation: str, text: str) -> Edit:
    start = quotation.wording.tokens[0].start
    return {"start": start, "end": start, "text": f"{_in_the_writers_style(negation, quotation, text)} "}


def _is_a_rival(other: Hit, best: Hit) -> bool:
    """Whether another source is as near, and would mend the words otherwise."""
    if best.match["source"] == "hadith" and is_a_witness(best.match) > is_a_witness(other.match):
        return False
    return other.comparison.changed_words <= best.comparison.changed_words and _mends(other) != _mends(best)


def _is_further_on(found: Difference, hit: Hit) -> bool:
    """Closing words that the source has later are an abridgement's end. To cut them would leave half a sentence."""
    wording, after = hit.comparison.wording, hit.match["text"].partition(hit.match["matchedText"])[2]
    closes = found["kind"] == "added" and found["end"] >= wording.tokens[-1].end
    return closes and any(alike(wording.keys[-1], later.key) for later in tokens(after))


def _mends(hit: Hit) -> list[tuple[int, int, str]]:
    return [(found["start"], found["end"], fold(found["source"])) for found in hit.differences]


def _edit(found: Difference, quotation: Quotation, text: str) -> Edit:
    start, end = found["start"], found["end"]
    words = _in_the_writers_style(found["source"], quotation, text)
    opens = start == quotation.wording.tokens[0].start
    if found["kind"] == "missing":
        words = f"{words} " if opens else f" {words}"
    elif found["kind"] == "added" and opens:
        end = next(token.start for token in quotation.wording.tokens if token.start >= end)
    elif found["kind"] == "added":
        before = text[max(start - 4, 0) : start]
        start -= len(before) - len(before.rstrip(" \u00a0،,"))
    return {"start": start, "end": end, "text": words}


def _in_the_writers_style(words: str, quotation: Quotation, text: str) -> str:
    return words if has_vowels(text[slice(*quotation.offsets)]) else without_vowels(words)
