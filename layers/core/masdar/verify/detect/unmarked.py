"""The extent of a quotation that has no marks around it."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from masdar.languages import Language
from masdar.languages.ar import LANGUAGE as ARABIC
from masdar.languages.in_use import languages_in_use
from masdar.languages.patterns import Pattern
from masdar.text.normalise import bare, is_arabic, tokens
from masdar.verify.detect.context import ends_sentence
from masdar.verify.detect.outline import Outline
from masdar.verify.detect.quotation import Quotation
from masdar.verify.detect.significance import IN_MARKS, IN_PROSE, WORTH_EXTENDING, meets_threshold
from masdar.verify.match import Corpus, Sources, Step, Translated
from masdar.verify.text.draft import Draft
from masdar.verify.text.stock_phrases import NARRATING, STOCK
from masdar.verify.text.wording import Wording

_SHORTEST_ENGLISH = 8  # words in a row, below which the translations are not even loaded
_WIDEST_SLIP = 3  # words that may differ inside one unmarked quotation
_REACH = 80  # words on either side of a run that may belong with it
_SHORTEST_VERSE = 5  # words after which a writer's next ones are taken for the verse's ending
_OPENING = 4  # words of a clause that show whether it goes on with a verse
_OVERHANG = 2  # words by which a run may stray into the next sentence by chance
# Words with which a writer goes on after a quotation that has no closing mark.
_LEADS_TO_A_REFERENCE = Pattern("@within|@of|@see")
_WRITERS_LEAD = Pattern(
    r" [وف]?@that $| [وف]?[بلك]?(?:@says_first|@exalted|@of_the_quran|@of_a_hadith|@prophet) "
)
_SOMEONE_SAYS = Pattern(r"[وف]?(?:@says_first|@it_is_said) (?:\w+ ){0,4}")
_COMMENT = Pattern("@comment ")
_COMMENT_AFTER_A_PAUSE = Pattern("@comment |(?<=- )|[وف]?@comment_after_pause ")


class SharedRun(NamedTuple):
    """Words `first` to `end` stand in a corpus from `place`."""

    first: int
    end: int
    place: int
    arabic: bool
    corpus: Corpus


class Unmarked:
    def __init__(self, draft: Draft, outline: Outline, sources: Sources) -> None:
        self._draft, self._outline, self._sources = draft, outline, sources
        found = (
            self._trimmed(SharedRun(*run, language is ARABIC, corpus))
            for language in _languages(draft, sources)
            for corpus in (sources.quran(language), sources.hadith(language))
            if corpus
            for run in _runs(corpus, draft, language)
        )
        self.shared_runs = sorted((s for s in found if s.end - s.first >= 3), key=lambda s: s[:2])
        self._firsts = [shared_run.first for shared_run in self.shared_runs]

    @cached_property
    def _stock(self) -> set[int]:
        return STOCK.cover(self._draft.keys)

    def _trimmed(self, shared_run: SharedRun) -> SharedRun:
        """A run may take in the formula before a quotation, or the first word of the next line."""
        first, end = shared_run[:2]
        framing = NARRATING.cover(self._draft.keys[first : first + 16])
        lead = next(i for i in range(17) if i not in framing) + _OVERHANG
        divisions = (w for w in range(min(first + lead, end - 1), first, -1) if self._outline.divides(w))
        first = next(divisions, first)
        end = next((w for w in range(max(end - _OVERHANG, first + 1), end) if self._outline.divides(w)), end)
        return shared_run._replace(first=first, end=end, place=shared_run.place + first - shared_run.first)

    def runs_across(self, word: int) -> bool:
        ahead = bisect_left(self._firsts, word)
        return any(shared_run.end > word for shared_run in self.shared_runs[max(ahead - 3, 0) : ahead])

    def runs_within(self, first: int, end: int) -> list[SharedRun]:
        return self.shared_runs[bisect_left(self._firsts, first) : bisect_left(self._firsts, end)]

    def end_after_formula(self, first: int) -> int:
        """The end of the sentence; earlier if a comment begins, and later if the words of a source run on."""
        draft, outline = self._draft, self._outline
        limit = outline.next_opening(first)
        ahead, shared = bisect_left(self._firsts, first), first
        for word in range(first + 1, limit):
            while ahead < len(self._firsts) and self._firsts[ahead] < word:
                ahead, shared = ahead + 1, max(shared, self.shared_runs[ahead].end)
            if word < shared:
                continue
            if ":" in draft.gaps[word] and not ends_sentence(draft, word):
                # The clause before a colon introduces something else.
                rest = draft.flat[draft.flat_starts[shared] : draft.flat_end(word)]
                says = shared > first and _SOMEONE_SAYS.fullmatch(rest)
                pauses = (w for w in range(word - 1, max(shared - 1, first), -1) if draft.gaps[w])
                return next(pauses, shared if says else word)
            if outline.divides(word) or outline.starts_reference(word):
                return word
            # Dashes stand on either side of a blessing.
            blessed = "-" in draft.gaps[word] and not self._stock.isdisjoint((word - 1, word))
            paused = (word == shared or bool(draft.gaps[word])) and not blessed
            if (_COMMENT_AFTER_A_PAUSE if paused else _COMMENT).match(draft.flat, draft.flat_starts[word]):
                return word
        return limit

    def end_of_source(self, quotation: Quotation) -> int:
        """A quotation goes on past a colon or a stop of its own, for as long as the clauses are its source's."""
        hits = quotation.judgement.hits
        match hits[0].match["source"] if hits else None:
            case "quran":
                return self._end_of_verses(quotation)
            case "hadith":
                return self._end_of_dialogue(quotation)
        return quotation.end

    def _end_of_verses(self, quotation: Quotation) -> int:
        """A clause that begins as the verses go on is a part of the quotation, however it ends."""
        draft, outline, end = self._draft, self._outline, quotation.end
        quran = self._sources.quran(ARABIC) if quotation.wording.arabic else None
        places = [hit.comparison.stop for hit in quotation.judgement.hits if hit.match["source"] == "quran"]
        limit = min(outline.next_opening(end), end + 4 * _REACH)
        while quran and end < limit and draft.gaps[end].count("\n") < 2 and not outline.starts_reference(end):
            ends = (w for w in range(end + 2, limit) if outline.divides(w) or outline.starts_reference(w))
            stop = next(ends, limit)
            clause = quran.concordance.symbols([key for key in draft.keys[end:stop] if not key.isdecimal()])
            opening = clause[:_OPENING]
            following = (range(place, place + len(opening) + 1) for place in places)
            shared = [(quran.concordance.shared(opening, each), each.start) for each in following]
            places = [place + len(clause) for count, place in shared if count >= max(len(opening) - 1, 2)]
            if not places:
                break
            end = stop
        return end

    def _end_of_dialogue(self, quotation: Quotation) -> int:
        draft, outline, end = self._draft, self._outline, quotation.end
        hits = quotation.judgement.hits
        if {".", "\n"} & set(draft.gaps[end]):
            return end
        stop = draft.next_break(end, ".\n", min(outline.next_opening(end), end + 2 * _REACH))
        stop = next((word for word in range(end, stop) if outline.starts_reference(word)), stop)
        hadith = self._sources.hadith(quotation.wording.language)
        if not hadith or stop == end:
            return end
        wording = Wording(draft.text, draft.tokens[quotation.first : stop], quotation.wording.known_language)
        best, gain = end, 0
        for comparison in hadith.near(wording, hits[0].records)[:1]:
            for word in range(end + 1, stop + 1):
                gain += 1 if word - 1 - quotation.first in comparison.covered else -1
                if gain > 1 and (word == stop or draft.gaps[word]) and ":" not in draft.gaps[word]:
                    best, gain = word, 0
        return best

    def around(self, shared_run: SharedRun, floor: int) -> tuple[int, int] | None:
        """The quotation that a run is part of, slips and all, or None if the run shows too little."""
        draft, outline, corpus = self._draft, self._outline, shared_run.corpus
        limit = outline.next_opening(shared_run.first + 1)
        first, end = shared_run.first, min(shared_run.end, limit)
        if isinstance(corpus, Translated) and corpus.language.tokens is not tokens:
            return self._as_it_stands(corpus, shared_run, max(first, floor), end)
        if not meets_threshold(corpus, draft.keys[first:end], shared_run.place, WORTH_EXTENDING[corpus.kind]):
            return None
        if len(set(range(first, end)) - self._stock) < 2:  # The run may start inside a stock phrase.
            return None
        floor, ceiling = max(floor, first - _REACH), min(limit, end + 4 * _REACH)
        low = next((w for w in range(first, floor, -1) if outline.divides(w)), floor)
        high = next(
            (w for w in range(end, ceiling) if outline.divides(w) or outline.starts_reference(w)), ceiling
        )
        if (bracketed := outline.within_brackets(low, first, high))[1] >= end:
            low, high = bracketed
        solid = self._solid(shared_run._replace(end=end), low, high)
        if not solid:
            return None
        first, end = low + solid[0].first, low + solid[-1].end
        cited = outline.starts_reference(high)
        keys = [key for step in solid if step.same for key in draft.keys[low + step.first : low + step.end]]
        threshold = (IN_MARKS if cited and high - end <= 1 else IN_PROSE)[corpus.kind, shared_run.arabic]
        if not meets_threshold(corpus, keys, solid[0].start, threshold):
            return None
        leads_on = (
            end < draft.size and (end == limit or ":" in draft.gaps[end]) and "." not in draft.gaps[end]
        )
        if corpus.kind == "hadith" and leads_on and "\n" not in draft.gaps[end]:
            return None  # the story that leads up to a quotation
        # A line to itself, or a sentence with a reference, is a quotation from end to end.
        own_line = (not low or "\n" in draft.gaps[low]) and (high == draft.size or "\n" in draft.gaps[high])
        if cited and self._is_cited_whole(shared_run, end, high):
            first, end = self._start_of_cited(shared_run, low, first), high
        elif (cited or own_line) and 2 * (end - first) >= high - low:
            whole = first - low <= 1
            first = low if whole and not draft.keys[low].isdecimal() else first
            end = high if whole or cited else end
        elif self._is_another_ending(corpus, solid[-1].stop, end, high) and len(keys) >= _SHORTEST_VERSE:
            end = high
        return self._without_frame(first, end) if corpus.kind == "hadith" else (first, end)

    def _as_it_stands(
        self, corpus: Translated, run: SharedRun, first: int, end: int
    ) -> tuple[int, int] | None:
        """Words that are split by other rules than the draft's: the run, or its sentence if that is little more."""
        draft, outline = self._draft, self._outline
        keys = corpus.language.words(draft.written(first, end)) if first < end else []
        if not meets_threshold(corpus, keys, run.place, IN_PROSE[corpus.kind, False]):
            return None
        limit = min(outline.next_opening(first + 1), end + _REACH)
        high = next(
            (w for w in range(end, limit) if outline.divides(w) or outline.starts_reference(w)), limit
        )
        return first, high if outline.starts_reference(high) else end

    def _is_cited_whole(self, run: SharedRun, end: int, high: int) -> bool:
        """A reference vouches for all the words up to it, unless it is a part of the writer's own sentence."""
        draft = self._draft
        if _LEADS_TO_A_REFERENCE.fullmatch(draft.keys[high - 1]) or _COMMENT_AFTER_A_PAUSE.match(
            draft.flat, draft.flat_starts[end]
        ):
            return end == high
        return run.arabic or (end < high and not any(draft.gaps[end:high]))

    def _start_of_cited(self, run: SharedRun, low: int, first: int) -> int:
        """With no marks, only a pause or a word such as «أن» tells the writer's lead from the words that he cites."""
        draft = self._draft
        clause = draft.last_break(first, ',;-"()', low)
        lead = draft.flat[draft.flat_starts[clause] - 1 : draft.flat_starts[first]]
        takes_up = bare(draft.written(first, first + 1)) == "أن"
        return first if not run.arabic or takes_up or _WRITERS_LEAD.search(lead) else clause

    def _is_another_ending(self, corpus: Corpus, place: int, end: int, high: int) -> bool:
        """The sentence and the verse end together, but in other words: «لعلكم تتقون» for «لعلكم تذكرون»."""
        if corpus.kind != "quran" or not 0 < high - end <= 2 or any(self._draft.gaps[end:high]):
            return False
        concordance = corpus.concordance
        verse_end = concordance.start_of(concordance.document(place - 1) + 1)
        return min(verse_end, concordance.passage(place - 1)[1]) - place == high - end

    def _solid(self, shared_run: SharedRun, low: int, high: int) -> list[Step]:
        """The steps over a run, and outwards for as long as more agrees than differs. They count from `low`."""
        corpus, wording = shared_run.corpus, Wording(self._draft.text, self._draft.tokens[low:high])
        first, end = shared_run.first - low, shared_run.end - low
        passage = corpus.concordance.passage(shared_run.place)
        start = max(shared_run.place - first - _WIDEST_SLIP, passage[0])
        stop = min(shared_run.place + high - shared_run.first + _WIDEST_SLIP, passage[1])
        comparison = corpus.compare(wording, corpus.concordance.symbols(wording.keys), start, stop)
        steps = comparison.steps if comparison else []
        inside = [i for i, step in enumerate(steps) if step.same and step.first < end and step.end > first]
        return steps[_furthest(steps, inside[0], -1) : _furthest(steps, inside[-1], 1) + 1] if inside else []

    def _without_frame(self, first: int, end: int) -> tuple[int, int]:
        framing = NARRATING.cover(self._draft.keys[first:end])
        kept = [first + index for index in range(end - first) if index not in framing] or [first, end - 1]
        return kept[0], kept[-1] + 1


def _languages(draft: Draft, sources: Sources) -> list[Language]:
    """Arabic if the text has any, and the main language of the rest."""
    words = [key for key in draft.keys if not key.isdecimal()]
    stretches = [(arabic, len(list(group))) for arabic, group in groupby(words, is_arabic)]
    found = [ARABIC] if any(arabic for arabic, _ in stretches) else []
    if any(not arabic and size >= _SHORTEST_ENGLISH for arabic, size in stretches):
        rest = " ".join(key for key in words if not is_arabic(key))
        found.append(sources.languages.language_of(rest))
    return found + [
        each for each in languages_in_use() if each.script == ARABIC.script and each is not ARABIC
    ]


def _runs(corpus: Corpus, draft: Draft, language: Language) -> Iterable[tuple[int, int, int]]:
    """A language may part or join the draft's words. A run then starts and ends where both have a word's edge."""
    if language is ARABIC or language.tokens is tokens:
        return corpus.concordance.runs(draft.keys)
    own = language.tokens(draft.text)
    return (
        (draft.word_from(own[first].start), draft.word_from(own[end - 1].end), place)
        for first, end, place in corpus.concordance.runs([token.key for token in own])
    )


def _furthest(steps: list[Step], index: int, direction: int) -> int:
    best, gain = index, 0
    while 0 <= (index := index + direction) < len(steps):
        step = steps[index]
        if not step.same and step.end - step.first > _WIDEST_SLIP:
            break
        size = max(step.end - step.first, step.stop - step.start)
        gain += step.end - step.first if step.same else -min(size, _WIDEST_SLIP)
        at_edge = index in (0, len(steps) - 1)
        if step.same and gain + at_edge > 0:
            best, gain = index, 0
    return best
