"""The grade that a writer gives for a hadith: «صححه الألباني», "graded hasan by at-Tirmidhi"."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from masdar.hadith.collections import collection_named
from masdar.hadith.graders import critic_names
from masdar.hadith.types import GradeLabel
from masdar.languages import Language
from masdar.languages.in_use import languages_in_use
from masdar.text.flat import any_of
from masdar.text.normalise import is_arabic
from masdar.verify.detect.quotation import Quotation
from masdar.verify.text.draft import Draft

_REACH = 45  # words on either side of a quotation or its reference
_WIDEST_GAP = 10  # words of a reference that may stand before a grade, in the same sentence
_TITLES = 1  # words before a grader's name: «الشيخ», "al"
_SENTENCE_END = re.compile(r"(?<!\b[^\W\d] )\. (?!\d)|[\n?!] ")
_WORD = re.compile(r"[^\W\d]+")


class Statement(NamedTuple):
    label: GradeLabel
    by: list[str]  # the keys of the grader's name, if one is given
    first: int  # words of the draft
    end: int
    is_the_compilers: bool = False  # «رواه الترمذي وحسنه»


class _Patterns(NamedTuple):
    after: list[re.Pattern[str]]
    before: list[re.Pattern[str]]
    labels: list[tuple[re.Pattern[str], GradeLabel]]
    disclaimers: re.Pattern[str]
    unasserting: re.Pattern[str]
    alone: re.Pattern[str]


@cache
def _patterns(language: Language) -> _Patterns:
    said = language.grade_words
    grade = any_of(f"{said.sahih}|{said.hasan}|{said.weak}|{said.fabricated}")
    verb = any_of(f"{said.called_sahih}|{said.called_hasan}|{said.called_weak}")
    judged = any_of(f"{said.soundness}|{said.weakness}|{said.fabrication}")
    parts = {
        "{judged}": f"(?P<grade>{judged}) ",
        "{grader}": rf"(?P<by>(?:[^\W\d]+ (?:- )?){{0,{_TITLES}}}?و?{any_of(critic_names())} )",
        "{grade}": f"(?P<grade>{grade}) (?:{any_of(said.qualifiers)} )*",
        "{verb}": f"(?P<grade>{verb}) ",
        "{by}": rf"(?P<by>(?:(?!(?:{any_of(said.after_a_name)}|[وف]?{verb}|{grade}|{judged}) )[^\W\d]+ (?:- )?){{0,5}})",
    }

    def compiled(templates: tuple[str, ...]) -> list[re.Pattern[str]]:
        return [
            re.compile("(?<= )" + re.sub(r"\{[a-z]+\}", lambda part: parts[part[0]], t)) for t in templates
        ]

    labels: dict[GradeLabel, str] = {
        "Sahih": f"{said.sahih}|{said.called_sahih}|{said.soundness}",
        "Hasan": f"{said.hasan}|{said.called_hasan}",
        "Da'if": f"{said.weak}|{said.called_weak}|{said.weakness}",
        "Mawdu'": f"{said.fabricated}|{said.fabrication}",
    }
    return _Patterns(
        compiled(said.after),
        compiled(said.before),
        [(re.compile(any_of(phrases)), label) for label, phrases in labels.items()],
        re.compile(f" [وف]?{any_of(said.disclaimers)} "),
        re.compile(rf" {any_of(said.unasserting)} (?:: )?(?:\w+ )?$"),
        re.compile(parts["{grade}"]),
    )


def is_a_grade(keys: list[str]) -> bool:
    """Whether some words in brackets are a grade and no more, as «[صحيح]» is."""
    text = f"{' '.join(keys)} "
    return any(_patterns(language).alone.fullmatch(text) for language in languages_in_use())


class Surroundings:
    """What a writer says around one quotation, up to the quotations on either side."""

    def __init__(self, draft: Draft, quotation: Quotation, floor: int, ceiling: int) -> None:
        self._draft, self._citation = draft, quotation.citation
        self._before = (
            draft.flat_end(max(floor, quotation.first - _REACH)),
            draft.flat_starts[quotation.first],
        )
        self._follows_another = floor > 0 and floor >= quotation.first - _REACH
        self._after = [self._from(quotation.end, ceiling)]
        if self._citation and self._citation.first >= min(ceiling, quotation.end + _REACH):  # in a footnote
            line_end = draft.next_break(
                self._citation.end - 1, "\n", min(draft.size, self._citation.end + _REACH)
            )
            self._after.append(self._from(self._citation.first, line_end))
        near = draft.keys[max(floor, quotation.first - _REACH) : quotation.first]
        near += draft.keys[quotation.end : min(ceiling, quotation.end + _REACH)]
        scripts = {is_arabic(key) for key in near} | ({True, False} if len(self._after) > 1 else set())
        self._patterns = [
            _patterns(each)
            for each in languages_in_use()
            if each.grade_words.sahih and (each.script == "Arab") in scripts
        ]

    def _from(self, word: int, ceiling: int) -> tuple[int, int]:
        """From a word to the sentence or clause that introduces the next quotation."""
        draft = self._draft
        start, stop = draft.flat_end(word), draft.flat_starts[min(ceiling, word + _REACH)]
        if ceiling < draft.size and ceiling <= word + _REACH:
            ends = [end.end() for end in _SENTENCE_END.finditer(draft.flat, start, draft.flat_end(ceiling))]
            stop = ends[-1] if ends and "\n" not in draft.gaps[ceiling].replace(": \n", "") else stop
        return start, stop

    def statements(self) -> list[Statement]:
        """Those after the quotation or, if there are none, one in the sentence that introduces it."""
        found = [each for start, stop in self._after for each in self._chained(start, stop)]
        return found or self._introducing()

    def disclaims(self) -> bool:
        """Whether the writer says, in whatever form, that the hadith is not to be relied on."""
        stretches = [(self._lead_start(), self._before[1]), *self._after]
        return any(
            patterns.disclaimers.search(self._draft.flat, start - 1, stop)
            for patterns in self._patterns
            for start, stop in stretches
        )

    def _lead_start(self) -> int:
        start, stop = self._before
        ends = _SENTENCE_END.finditer(self._draft.flat, start, stop - len(self._last_gap()))
        return max((end.end() for end in ends if self._draft.flat[end.start() - 2] != ":"), default=start)

    def _last_gap(self) -> str:
        return self._draft.gaps[self._draft.word_from_flat(self._before[1])]

    def _introducing(self) -> list[Statement]:
        start = self._lead_start()
        # In one sentence with an earlier quotation, most forms may be about that one.
        count = 1 if self._follows_another and start == self._before[0] else None
        for patterns in self._patterns:
            for found in _matches(patterns.before[:count], self._draft.flat, start, self._before[1]):
                if self._is_a_statement(found, patterns):
                    return [self._statement(found, patterns)]
        return []

    def _chained(self, start: int, stop: int) -> Iterator[Statement]:
        """A grade follows the quotation, its reference or another grade. Further on, the words are a comment's."""
        draft, citation = self._draft, self._citation
        found = [
            (match, patterns)
            for patterns in self._patterns
            for match in _matches(patterns.after, draft.flat, start, stop)
            if self._is_a_statement(match, patterns)
        ]
        for match, patterns in sorted(found, key=lambda pair: (pair[0].start(), -pair[0].end())):
            if match.start() < start:
                continue
            if citation and start <= draft.flat_starts[citation.first] <= match.start():
                start = min(draft.flat_end(citation.end), match.start())
            *earlier, last = _SENTENCE_END.split(draft.flat[start : match.start()])
            gap, new_sentence = len(_WORD.findall(last)), bool(earlier)
            if (
                gap > (2 if new_sentence else _WIDEST_GAP)
                or len(_WORD.findall("".join(earlier))) > _WIDEST_GAP
            ):
                return
            yield self._statement(match, patterns)
            start = match.end()

    def _is_a_statement(self, match: re.Match[str], patterns: _Patterns) -> bool:
        before = self._draft.flat[max(match.start() - 30, 0) : match.start()]
        return not (self._is_a_title(match) or patterns.unasserting.search(before))

    def _is_a_title(self, match: re.Match[str]) -> bool:
        """ "Sahih Muslim" states no grade."""
        following = (
            self._draft.flat[match.end("grade") : match.end("grade") + 40].replace("- ", "").split()[:3]
        )
        named = (
            following and following[0].isalpha() and following[0] not in ("by", "in", "رواه", "اخرجه", "في")
        )
        return bool(named) and any(collection_named(" ".join(following[:n])) for n in (1, 2))

    def _statement(self, match: re.Match[str], patterns: _Patterns) -> Statement:
        draft = self._draft
        label = next(label for pattern, label in patterns.labels if pattern.fullmatch(match["grade"]))
        first, end = draft.word_from_flat(match.start()), draft.word_from_flat(match.end())
        by = match.groupdict().get("by")
        return Statement(label, _WORD.findall(by or ""), first, end, is_the_compilers=by == "")


def _matches(patterns: list[re.Pattern[str]], flat: str, start: int, stop: int) -> Iterator[re.Match[str]]:
    return (found for pattern in patterns for found in pattern.finditer(flat, start, stop))
