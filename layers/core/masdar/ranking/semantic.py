"""The records nearest in meaning to a query, by pgvector's cosine."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from masdar import telemetry
from masdar.db.database import Database, int_array
from masdar.notices import Notice, notice
from masdar.ranking.arrays import Mask
from masdar.ranking.query_vectors import QueryVectors
from masdar.ranking.sketch import Sketch
from masdar.ranking.stored_index import Snapshot
from masdar.ranking.vector_store import sketch_part

# Long enough to hold the nearest 20, the most that a search returns.
SHORTLIST = 28

# Vectors have unit length, so the inner product is the cosine.
_COSINES = """
SELECT position + %s::int, -(embedding <#> %s::halfvec) FROM vectors
WHERE data_set = %s AND model = %s AND position = ANY (%s::int[])
"""


class Nearest(NamedTuple):
    cosines: dict[int, float]
    usual_cosine: float = 0
    caveat: Notice | None = None


class Semantic:
    def __init__(self, db: Database, vectors: QueryVectors | None) -> None:
        self._db, self._vectors = db, vectors

    @property
    def multilingual(self) -> bool:
        return self._vectors is not None and self._vectors.embedder.multilingual

    def nearest(
        self, snapshot: Snapshot, query: str, also: Sequence[int] = (), within: Mask | None = None
    ) -> Nearest:
        """The cosines of the nearest records `within` a filter, and of the records `also`."""
        if self._vectors is None:
            return Nearest({}, caveat=notice("no_embedding_model"))
        model = self._vectors.embedder.model
        sketch = snapshot.part_if_built(sketch_part(model), Sketch)
        if sketch is None:
            telemetry.record("degraded")
            return Nearest({}, caveat=notice("vectors_not_built"))
        vector = self._vectors.get(query)
        if vector is None:
            return Nearest({}, caveat=notice("embedding_failed"))
        positions = {*also, *sketch.shortlist(vector.values, SHORTLIST, within).tolist()}
        return Nearest(self._cosines(sketch, model, vector.text, positions), sketch.usual_cosine)

    def _cosines(self, sketch: Sketch, model: str, vector: str, positions: Iterable[int]) -> dict[int, float]:
        """A vector is stored by its place in its data set. One statement asks each data set concerned."""
        starts: list[int] = sketch.data_set_starts.tolist()
        places: dict[int, list[int]] = {}
        for position in positions:
            number = max(bisect_right(starts, position) - 1, 0)
            places.setdefault(number, []).append(position - starts[number])
        parameters = [
            value
            for number, own in places.items()
            for value in (starts[number], vector, sketch.data_sets[number], model, int_array(own))
        ]
        return dict(self._db.rows("UNION ALL".join([_COSINES] * len(places)), parameters)) if places else {}
