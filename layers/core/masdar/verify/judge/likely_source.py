"""Which record a free translation is taken to render. The search begins from the cited place."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from masdar.verify.match import Comparison, Corpus, Rendering, Translated, is_as_likely, is_partly_there
from masdar.verify.text.wording import Wording

# The records of a corpus that the writer's reference names.
CitedRecords: TypeAlias = Callable[[Corpus], Sequence[range]]

# How much nearer the other corpus must be than the one that is claimed, or than a place that is cited.
_CLAIMED_LEAD, _CITED_LEAD = 0.18, 0.35
_AS_NEAR, _IN_THE_RUNNING = 0.06, 0.15
_MOST_OTHERS = 2
_SLIGHT = 3  # words on either side of those that match
# Less similar than a close record, or than a plausible citation, but enough if the model confirms it.
_FAINT, FAINT_IF_CITED = 0.5, 0.25
_FEW = 10  # records, which a reference names as one place
_SHOWN = 3


class LikelySource(NamedTuple):
    corpus: Translated
    comparisons: list[Comparison]  # the likeliest, then other places that have the same text
    cited: bool = False  # whether the likeliest is the place cited
    rival: Comparison | None = None  # another text that is about as near
    faintly_cited: Rendering | None = (
        None  # the place cited, if it is not the likeliest but has some of the words
    )
    others: Sequence[Comparison] = ()  # further texts that only a model could tell from the likeliest


def likely_source(
    wording: Wording,
    corpora: Iterable[Corpus | None],
    near: Callable[[Corpus], list[Comparison]],
    cited: CitedRecords,
) -> LikelySource | None:
    """In the first of the corpora, unless another fits clearly better."""
    best, to_beat = None, -1.0
    for corpus in corpora:
        if isinstance(corpus, Translated) and to_beat < 1:
            anywhere, places = near(corpus), cited(corpus)
            if (
                not (best or places)
                and anywhere
                and isinstance(anywhere[0], Rendering)
                and not anywhere[0].covered
            ):
                anywhere = sorted([*anywhere, *corpus.further(wording)], key=lambda each: -each.similarity)
            found = _in_corpus(corpus, anywhere, best_at(corpus, wording, places))
            score = max((each.similarity for each in (*found.comparisons, found.rival) if each), default=0)
            if (found.comparisons or found.faintly_cited) and score > to_beat:
                best, to_beat = found, score + (_CITED_LEAD if found.cited else _CLAIMED_LEAD)
    return best


def best_at(corpus: Translated, wording: Wording, cited: Sequence[range]) -> Comparison | None:
    """In a whole surah or collection, some record has a few of any words."""
    found = (
        each
        for records in cited
        for each in corpus.near(wording, records)
        if (len(records) <= _FEW or corpus.is_close(each))
        and not set(corpus.records(each)).isdisjoint(records)
    )
    return max(found, key=lambda each: each.similarity, default=None)


def _in_corpus(corpus: Translated, anywhere: list[Comparison], meant: Comparison | None) -> LikelySource:
    if anywhere and not anywhere[0].changes:
        return LikelySource(corpus, anywhere)
    least = max(anywhere[0].similarity - _AS_NEAR, _FAINT) if anywhere else 0
    likely = [each for each in anywhere if each.similarity >= least]
    if meant and (corpus.may_be_meant(meant) or is_partly_there(meant)):
        retold = [each for each in likely if _retells(corpus, each, meant)]
        if not likely or retold or is_as_likely(meant, anywhere[0]):
            shown = _apart(corpus, [meant, *_soundest_first(corpus, retold)])
            return LikelySource(corpus, shown, cited=True, rival=_rival(corpus, likely, meant))
    faint = meant if isinstance(meant, Rendering) and meant.similarity >= FAINT_IF_CITED else None
    if not likely:
        return LikelySource(corpus, [], faintly_cited=faint)
    # Of two that have the same words, the one that has them in order is meant.
    nearest = max(likely, key=lambda each: (round(each.similarity, 2), bool(each.covered)))
    same = _soundest_first(corpus, [each for each in likely if _retells(corpus, each, nearest)])
    rival = _rival(corpus, likely, same[0])
    is_open = corpus.kind == "hadith" and not nearest.covered
    others = _others(corpus, anywhere, [same[0], *filter(None, [rival])]) if is_open else []
    return LikelySource(corpus, _apart(corpus, same), rival=rival, faintly_cited=faint, others=others)


def _retells(corpus: Translated, other: Comparison, one: Comparison) -> bool:
    """Whether they are one text: parallel narrations, or places whose wording the quotation follows alike."""
    if other is one or corpus.records(other) in corpus.retellings(corpus.records(one)):
        return True
    return bool(one.covered and other.covered) and abs(other.similarity - one.similarity) <= _AS_NEAR / 2


def _soundest_first(corpus: Corpus, comparisons: list[Comparison]) -> list[Comparison]:
    return sorted(comparisons, key=lambda each: (not corpus.is_close(each), corpus.precedence(each.start)))


def _rival(corpus: Translated, likely: list[Comparison], first: Comparison) -> Comparison | None:
    judged = _narrations(corpus, first)
    others = (each for each in likely if judged.isdisjoint(corpus.records(each)))
    return next((each for each in others if each.similarity >= first.similarity - _AS_NEAR), None)


def _others(corpus: Translated, anywhere: list[Comparison], tried: list[Comparison]) -> list[Comparison]:
    """Telling words may meet by chance. Slight ones, such as "every" and "your", then show which text is meant."""
    concordance, keys = corpus.concordance, anywhere[0].wording.keys
    symbols, least = concordance.symbols(keys), max(anywhere[0].similarity - _IN_THE_RUNNING, _FAINT)

    def nearness(each: Comparison) -> float:
        around = range(max(each.start - _SLIGHT, 0), each.stop + _SLIGHT)
        return each.similarity + concordance.shared(symbols, around) / len(keys) / 2

    judged = {position for each in tried for position in _narrations(corpus, each)}
    found: list[Comparison] = []
    for each in sorted((each for each in anywhere if each.similarity >= least), key=nearness, reverse=True):
        if len(found) < _MOST_OTHERS and judged.isdisjoint(corpus.records(each)):
            found.append(each)
            judged |= _narrations(corpus, each)
    return found


def _narrations(corpus: Translated, comparison: Comparison) -> set[int]:
    records = corpus.records(comparison)
    return set().union(records, *corpus.retellings(records))


def _apart(corpus: Corpus, comparisons: list[Comparison]) -> list[Comparison]:
    """The first few that share no record."""
    kept: list[Comparison] = []
    taken: set[int] = set()
    for comparison in comparisons:
        if taken.isdisjoint(records := corpus.records(comparison)):
            kept.append(comparison)
            taken.update(records)
    return kept[:_SHOWN]
