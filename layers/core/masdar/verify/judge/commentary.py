"""The verdict on words that are given as a commentator's.

The copies held are other editions than a writer's, with gaps, and one is abridged. So what they lack is not blamed.
"""

from collections.abc import Iterator
from dataclasses import replace

from masdar.notices import Notice, notice
from masdar.tafsir.lookup import named
from masdar.verify.judge.judgement import Judgement
from masdar.verify.match import CommentaryHit, Hit, Sources
from masdar.verify.text.claim import Commentator
from masdar.verify.text.wording import Wording

_SHORTEST_BORROWING = 8  # words. Commentators share shorter phrases
_SAME_TRANSLATION = 0.8  # the similarity above which English was copied from the translation held
_CLAUSE = 4  # words


def on_commentary(
    wording: Wording, commentator: Commentator, usual: Judgement, sources: Sources
) -> Judgement:
    """`usual` is the judgement against the verses, the hadith and the library."""
    slug, held = commentator.tafsir, sources.commentaries
    own, others = held.near(wording, slug)
    editions = held.editions(slug) if wording.arabic and sources.books.held else None
    pages = [hit for hit in sources.books.exact(wording, editions) if hit.exact] if editions else []
    his = [hit for hit in pages if hit.match["matchedIn"] != "footnote"][:2]
    his += [found.hit for found in own[:1] if found.hit.exact and not found.in_heading]
    scripture = [hit for hit in usual.hits if hit.match["source"] in ("quran", "hadith")]
    if his:
        return Judgement("exact", his + [hit for hit in scripture if hit.exact][:2])
    if scripture and (usual.verdict == "exact" or not own):
        return usual
    if pages:
        return Judgement("quoted_only", pages, about=notice("not_in_his_own_text", **named(slug)))
    if not held.holds(slug, wording.language.code):
        return usual
    if own:
        return _inexact(wording, own[0])
    if borrowed := _anothers(wording, commentator, others, sources):
        return borrowed
    if usual.hits and commentator.in_his_tafsir:
        verdict = "quoted_only" if usual.verdict == "exact" else usual.verdict
        return replace(usual, verdict=verdict, about=notice("not_in_his_own_text", **named(slug)))
    return usual if usual.hits else Judgement("not_found", about=_not_found(slug, wording))


def _not_found(slug: str, wording: Wording) -> Notice:
    return notice("not_in_commentary" if wording.arabic else "not_in_translated_commentary", **named(slug))


def _inexact(wording: Wording, found: CommentaryHit) -> Judgement:
    hit, passage = found.hit, found.passage
    values, comparison = named(passage.tafsir), hit.comparison
    if not passage.complete and found.reaches_the_end and comparison.changes == comparison.steps[-1:]:
        return Judgement("not_found", about=notice("runs_past_the_cut", **values, covers=str(passage.covers)))
    if found.in_heading:
        return _unconfirmed(hit, notice("words_of_a_heading", **values))
    if not wording.arabic and comparison.similarity < _SAME_TRANSLATION:
        return _unconfirmed(hit, notice("other_translation_of_commentary", **values))
    only_longer = all(
        step.end - step.first >= step.stop - step.start + _CLAUSE for step in comparison.changes
    )
    if only_longer:
        return _unconfirmed(hit, notice("more_than_the_copy", **values))
    return Judgement("differs", [hit], about=notice("commentary_copy_differs", **values))


def _unconfirmed(hit: Hit, why: Notice) -> Judgement:
    hit.match["exact"] = False
    return Judgement("paraphrase", [hit], unconfirmed=why)


def _anothers(
    wording: Wording, commentator: Commentator, others: Iterator[CommentaryHit], sources: Sources
) -> Judgement | None:
    """They copy from each other, so the words are misattributed only if his own passage on the verse is all there."""
    if len(wording.keys) - len(wording.stock) < _SHORTEST_BORROWING:
        return None
    if not (found := next((each for each in others if each.hit.exact), None)):
        return None
    slug, passage = commentator.tafsir, found.passage
    values = {**named(slug), "reference": found.hit.match["reference"]}
    # Two translators do not hit on the same sentence, so in English his own passage need not be there.
    if commentator.in_his_tafsir and (
        not wording.arabic or sources.commentaries.is_whole_on(slug, passage.language, passage.covers)
    ):
        return Judgement("misattributed", [found.hit], about=notice("words_of_another_commentary", **values))
    return Judgement("not_found", about=notice("also_in_another_commentary", **values))
