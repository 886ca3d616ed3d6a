"""A small copy of a corpus's vectors that picks which of them pgvector should compare with a query.

It does the work of an HNSW index. At this size it is several times quicker for the same recall, and a
filter costs it nothing, where a filtered walk of a graph slows down and loses neighbours.
"""

from collections.abc import Mapping

import numpy as np

from masdar.ranking.arrays import Arrays, Floats, Ints, Mask, pack_terms, unpack_terms

# Every record is compared on the first few axes, and about this many on the rest.
_SEMIFINALISTS = 1500
_SAMPLE_STEP = 25


def build(
    vectors: Floats, positions: Ints | None = None, data_sets: Mapping[str, int] | None = None
) -> Arrays:
    """Keep two thirds of the principal axes, at a byte each. `data_sets` gives the first position of each."""
    mean = vectors.mean(axis=0)
    centred = vectors - mean
    axes = np.linalg.eigh(centred.T @ centred).eigenvectors[:, ::-1][:, : len(mean) * 2 // 3]
    coordinates = centred @ axes
    step = np.abs(coordinates).max(axis=0) / 127 + 1e-9
    small = np.rint(coordinates / step).astype(np.int8)
    first = len(mean) // 5
    return {
        "axes": (axes * step).astype(np.float32),
        "first": small[:, :first].T.copy(),
        "rest": small[:, first:].copy(),
        "usual_cosine": np.array(mean @ mean),
        "positions": np.arange(len(vectors)) if positions is None else positions,
        "data_sets": pack_terms(data_sets or {}),
        "data_set_starts": np.array(list((data_sets or {}).values()), np.int32),
    }


class Sketch:
    def __init__(self, arrays: Arrays) -> None:
        self._axes: Floats = arrays["axes"]
        self._first: Floats = arrays["first"].astype(np.float32)
        self._rest: Ints = arrays["rest"]
        # A record with nothing to embed, or whose data set is not embedded yet, is not in the sketch.
        self._positions: Ints = arrays["positions"]
        self.data_sets, self.data_set_starts = unpack_terms(arrays["data_sets"]), arrays["data_set_starts"]
        # The mean cosine between two records. Models differ in how alike they find unrelated texts.
        self.usual_cosine = float(arrays["usual_cosine"])

    def shortlist(self, query: Floats, count: int, within: Mask | None = None) -> Ints:
        along = query @ self._axes
        nearness = along[: len(self._first)] @ self._first
        within = np.ones(len(nearness), bool) if within is None else within.take(self._positions)
        sample = np.sort(nearness[::_SAMPLE_STEP][within[::_SAMPLE_STEP]])
        kept = _SEMIFINALISTS // _SAMPLE_STEP
        positions = np.flatnonzero(within & (nearness >= sample[-kept]) if len(sample) > kept else within)
        closer = (
            nearness[positions]
            + self._rest.take(positions, axis=0).astype(np.float32) @ along[len(self._first) :]
        )
        return self._positions[positions[np.argsort(-closer)[:count]]]
