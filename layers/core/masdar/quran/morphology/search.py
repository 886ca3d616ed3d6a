"""Every occurrence of a root."""

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from masdar.limits import MAX_RESULT_BYTES, json_size
from masdar.notices import Notice, add_notices, notice
from masdar.quran.morphology.index import RootIndex, root_index
from masdar.quran.morphology.queries import roots_meant
from masdar.quran.morphology.types import Occurrence, RootResults
from masdar.ranking.stored_index import Snapshot
from masdar.text.normalise import fold
from masdar.text.roots import arabic_root


def search_root(snapshot: Snapshot, query: str, limit: int, offset: int) -> RootResults:
    index = root_index(snapshot)
    meant = roots_meant(query, index)
    roots = list(filter(None, dict.fromkeys(meant)))
    found: RootResults = {
        "query": query,
        "roots": [index.summary(root) for root in roots],
        "results": [],
        "total": 0,
        "has_more": False,
        "next_offset": None,
    }
    if roots:
        found["results"], found["total"] = _page(snapshot, roots, limit, offset)
    else:
        snapshot.rows("1", [])  # to be sure that the index is current
    while len(found["results"]) > 1 and json_size(found) > MAX_RESULT_BYTES:
        del found["results"][-1 - len(found["results"]) // 10 :]
    if (end := offset + len(found["results"])) < found["total"]:
        found["has_more"], found["next_offset"] = True, end
    add_notices(found, [_remark(query, meant, roots, index)])
    return found


def _page(snapshot: Snapshot, roots: list[str], limit: int, offset: int) -> tuple[list[Occurrence], int]:
    """Some of the verses, and how many there are."""
    index = root_index(snapshot)
    uses = index.uses(roots)
    verses = index.verses(uses)
    starts = [*np.flatnonzero(np.diff(verses, prepend=-1)).tolist(), len(uses)]
    bounds = starts[offset : offset + limit + 1]
    positions = verses[bounds[:-1]].tolist()
    rows = snapshot.rows("surah || ':' || ayah, uthmani", positions)
    page: list[Occurrence] = []
    for position, start, stop in zip(positions, bounds, bounds[1:], strict=False):
        words, lemmas = map(list, zip(*index.words_and_lemmas(uses[start:stop]), strict=True))
        reference, text = rows[position]
        page.append({"reference": reference, "words": words, "lemmas": lemmas, "textArabic": text})
    return page, len(starts) - 1


def _remark(query: str, meant: list[str], roots: list[str], index: RootIndex) -> Notice | None:
    if len(roots) > 1:
        return notice("several_roots", roots=roots)
    if "" in meant:
        return notice("also_a_word_without_root") if roots else notice("word_without_root")
    if roots:
        return None
    guess = arabic_root(fold(query).replace(" ", ""))
    nearest = process.extract(guess, list(index.numbers), scorer=OSA.distance, score_cutoff=1, limit=5)
    if nearest:
        return notice("no_such_root_but_near", roots=[root for root, _, _ in nearest])
    return notice("no_such_root")
