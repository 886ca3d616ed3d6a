"""Exact words that are cut from what reverses them: a negation before, or an exception after."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from masdar.languages import Language
from masdar.text.normalise import Token, bare, tokens, words
from masdar.verify.detect import CitedHadith, CitedVerses, Quotation
from masdar.verify.match import Hit

_NEAR = 80  # characters on either side of some words, in a source or in the writer's own text
_SHOWN = 5  # words of an exception
_SENTENCE_BREAK = re.compile('[.:؟?!"«»{}]')
_PAUSE = re.compile(
    "[\u06d6-\u06d8\u06da]"
)  # A mushaf's sentences start after these, but an exception may too.
_MARKED_AS_CUT = re.compile(r"""[\s"»”﴾﴿})]*(?:…|\.\.|الآية|الحديث|إلخ|etc\b)""")


class _Setting(NamedTuple):
    """The source's words on either side of the matched ones, within their sentence."""

    before: str
    after: str


def negation_left_off(quotation: Quotation, text: str) -> str | None:
    """The negation as the source writes it, if one stands before every match and the writer has none."""
    language, start = quotation.wording.language, quotation.offsets[0]
    settings = list(_settings(quotation))
    if not settings or quotation.wording.keys[0] in language.clause_openers:
        return None
    negations = language.leading_negations | language.opening_negations
    if not negations.isdisjoint(words(text[max(start - _NEAR // 2, 0) : start])[-2:]):
        return None
    if not all(_ends_in_negation(words(setting.before), language) for setting in settings):
        return None
    return _written(settings[0].before, tokens(settings[0].before)[-1:])


def _ends_in_negation(keys: list[str], language: Language) -> bool:
    last = keys[-1] if keys else None
    return last in language.leading_negations or (len(keys) == 1 and last in language.opening_negations)


def exception_left_off(quotation: Quotation, text: str) -> str | None:
    """The first words of an exception that follows every match, unless the writer shows that there is more."""
    wording, end = quotation.wording, quotation.offsets[1]
    settings, language = list(_settings(quotation)), wording.language
    if not settings or _MARKED_AS_CUT.match(text, wording.tokens[-1].end):
        return None
    negated = not (language.negations | language.negative_words).isdisjoint(wording.keys[-8:])
    if not all(_limits(setting.after, language, negated=negated) for setting in settings):
        return None
    following = tokens(settings[0].after)[:_SHOWN]
    if following[0].key in words(text[end : end + _NEAR // 2])[:4]:
        return None
    return _written(settings[0].after, following)


def _limits(after: str, language: Language, *, negated: bool) -> bool:
    first = tokens(after)[:1]
    if not first or bare(_written(after, first)).startswith("أ"):  # «ألا» has the key of «إلا».
        return False
    return first[0].key in language.trailing_exceptions or (
        negated and first[0].key in language.negation_limits
    )


def _settings(quotation: Quotation) -> Iterator[_Setting]:
    if quotation.judgement.verdict == "exact" and len(quotation.wording.keys) >= 2:
        for hit in quotation.judgement.best[: 1 if _cites_one_place(quotation) else None]:
            yield from _each_place(hit)


def _cites_one_place(quotation: Quotation) -> bool:
    """The writer then means that place, whatever the words may mean elsewhere."""
    cited = quotation.citation.cited if quotation.citation and quotation.judgement.leads_with_cited else []
    match list(cited):
        case [CitedHadith(label=str()) | CitedVerses(runs=[_])]:
            return True
    return False


def _each_place(hit: Hit) -> Iterator[_Setting]:
    text = hit.match["text"]
    for found in re.finditer(re.escape(hit.match["matchedText"]), text):
        before, after = (
            text[max(found.start() - _NEAR, 0) : found.start()],
            text[found.end() : found.end() + _NEAR],
        )
        yield _Setting(_PAUSE.split(_SENTENCE_BREAK.split(before)[-1])[-1], _SENTENCE_BREAK.split(after)[0])


def _written(text: str, some: list[Token]) -> str:
    return text[some[0].start : some[-1].end]
