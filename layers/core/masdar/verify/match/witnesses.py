"""A source in each wording that is held of it, to compare with a translation in another language than English."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from masdar.hadith.lookup import TRANSLATED as HADITH
from masdar.hadith.wording import chain_length
from masdar.languages import Language
from masdar.languages.en import LANGUAGE as ENGLISH
from masdar.quran.lookup import TRANSLATED as VERSES
from masdar.ranking.arrays import Floats
from masdar.ranking.translations import translators
from masdar.text.normalise import words
from masdar.verify.match.translations import Translated

LINKED = 0.35  # the strength at which a word of a witness counts as rendered
PAUSE = ""  # It stands among the keys where a clause ends.
_RETELLINGS = 5
_SLIGHT = 3  # words, which make no clause
_DRIFT = 0.02  # what a link loses for each word that it is out of step
_PAUSES = re.compile(r"[.!?۔؟,;:،؛—–]")


class Witnesses(NamedTuple):
    """Each text is a list of keys."""

    arabic: list[str]
    own: list[list[str]]  # in the quotation's language, or in one that is nearly it
    english: list[list[str]]
    retold: Sequence[tuple[list[str], list[str]]] = ()  # other narrations: in its language, and in English
    shared: Sequence[list[str]] = ()  # those of `own` that are one text for a run of verses


def witnesses_of(corpus: Translated, records: range) -> Witnesses:
    snapshot, language, is_quran = corpus.snapshot, corpus.language, corpus.kind == "quran"
    table, arabic_column = (VERSES, "keyboard") if is_quran else (HADITH, "arabic")
    codes = [code for code in (language.code, language.kindred) if code in snapshot.languages]
    names = [name for code in codes for name in translators(snapshot, code)]
    beside = [each for each in (records.start - 1, records.stop) if each in corpus.passage_of(records.start)]
    others = [each.start for each in corpus.retellings(records)[:_RETELLINGS]]
    columns = f"{arabic_column}, {table.texts('en')}, {' || '.join(map(table.texts, codes))}"
    rows = snapshot.rows(columns, [*records, *beside, *others])

    def text(column: int, name: str) -> str:
        return " ".join(dict.fromkeys(rows[position][column].get(name, "") for position in records))

    own = {name: keys_with_pauses(text(2, name), language) for name in names if text(2, name)}
    english = [keys_with_pauses(text(1, name), ENGLISH) for name in rows[records.start][1]]
    arabic = words(" ".join(rows[position][0] for position in records))
    retold = [
        (
            keys_with_pauses(" ".join(rows[each][2].values()), language),
            keys_with_pauses(" ".join(rows[each][1].values()), ENGLISH),
        )
        for each in others
    ]
    shared = [
        keys for name, keys in own.items() if any(rows[each][2].get(name) == text(2, name) for each in beside)
    ]
    return Witnesses(
        arabic if is_quran else arabic[chain_length(arabic) :], [*own.values()], english, retold, shared
    )


def keys_with_pauses(text: str, language: Language) -> list[str]:
    clauses = filter(None, map(language.words, _PAUSES.split(text)))
    return [key for clause in clauses for key in (*clause, PAUSE)][:-1]


def window(links: Floats, width: int) -> slice:
    """The words of a witness that bear out most. `links` has a row for each quoted word, and a column for each of its."""
    size = links.shape[1]
    if size <= width:
        return slice(0, size)
    # Each pass doubles the run of words of which a column holds the strongest link.
    strongest, reach = links, 1
    while reach < width:
        step = min(reach, width - reach)
        strongest, reach = np.maximum(strongest[:, :-step], strongest[:, step:]), reach + step
    totals = strongest.sum(axis=0)
    best = np.flatnonzero(totals >= totals.max() - 1e-4)
    alike = best[best - best[0] == np.arange(len(best))]
    start = int(alike[len(alike) // 2])
    return slice(start, start + width)


def rendered(keys: Sequence[str], links: Floats, within: slice, indexes: Sequence[int], size: int) -> range:
    """The part of a window that a quotation of `size` words renders. Its telling words stand at `indexes`."""
    part = links[:, within]
    linked = np.flatnonzero(part.max(axis=1, initial=0) >= LINKED)
    if not len(linked):
        return range(0)
    # Of the places that a word may have, it takes the one that keeps it in step with the others.
    ours = np.array(indexes)[linked]
    expected = ours + within.start + np.sort(part[linked].argmax(axis=1) - ours)[len(ours) // 2]
    drift = np.abs(np.arange(len(keys)) - expected[:, None])
    places = np.where(links[linked] >= LINKED, links[linked] - _DRIFT * drift, -np.inf).argmax(axis=1)
    first, last = int(places.min()), int(places.max())
    pauses = [-1, *(place for place, key in enumerate(keys) if key == PAUSE), len(keys)]

    def edge(anchor: int, beyond: int, outwards: int) -> int:
        """The pause that ends it, if there is one about `beyond` words out from the last word that is linked."""
        likely, least = anchor + outwards * (beyond + 1), beyond // 2 if beyond > _SLIGHT else 0
        further = [pause for pause in pauses if (pause - anchor) * outwards > least]
        nearest = min(further, key=lambda pause: abs(pause - likely - outwards / 2), default=likely)
        return nearest if abs(nearest - likely) <= 4 + (size + beyond) // 5 else likely + 2 * outwards

    start, stop = edge(first, int(ours[0]), -1) + 1, edge(last, size - 1 - int(ours[-1]), 1)
    return range(max(start, 0), min(stop, len(keys)))
