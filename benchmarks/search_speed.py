"""Warm searches through the Lambda handler, beside get_verse and a search by vectors alone.

    python -m benchmarks.search_speed

It runs on the loaded database, with each query's embedding cached. The calls are interleaved, and each
counts by its quickest of a few rounds, so that the ratios survive a busy machine.
"""

import time
from collections import defaultdict
from functools import partial
from unittest.mock import patch

import numpy as np
import psycopg

from benchmarks.handler import local_api, quietly
from benchmarks.ranking_sets import OWN, read_lines
from masdar.db import data_sets
from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.index import layout
from masdar.hadith.lookup import HADITH_COLUMNS, to_hadith
from masdar.hadith.search import ALLOWED_GRADES
from masdar.local.environment import embedder_for
from masdar.quran.search import Ranking, present
from masdar.ranking import vector_store
from masdar.ranking.fusion import OTHER, Candidate
from masdar.settings import Settings
from tests.support.gateway import CONTEXT, json_of, tool_event

ROUNDS = 3
FILTERS = {
    "default": {},
    "all grades": {"grade": "all"},
    "sahih and hasan": {"grade": "sahih-and-hasan"},
    "bukhari": {"collections": "bukhari"},
    "bukhari and muslim": {"collections": "bukhari,muslim"},
    "tirmidhi, all grades": {"collections": "tirmidhi", "grade": "all"},
    "nasai, all grades": {"collections": "nasai", "grade": "all"},
    "ibnmajah": {"collections": "ibnmajah"},
    "nawawi40": {"collections": "nawawi40"},
}


def within(snapshot, collections, grade):
    return layout(snapshot).among(tuple(collections), ALLOWED_GRADES[grade])


def by_cosine(services, snapshot, query, mask=None):
    return sorted(
        services.semantic.nearest(snapshot, query, within=mask).cosines.items(), key=lambda pair: -pair[1]
    )


class VectorsAlone:
    """Stands in for both searches: the same records in the same shape, ranked by cosine and nothing else."""

    def __init__(self, services):
        self._services = services

    def search(self, query, *arguments):
        if len(arguments) == 2:
            return self._services.quran_index.use(lambda snapshot: self._quran(snapshot, query, *arguments))
        return self._services.hadith_index.use(lambda snapshot: self._hadith(snapshot, query, *arguments))

    def _quran(self, snapshot, query, limit, language):
        hits = [
            Candidate(p, OTHER, c, c, c, c, 0) for p, c in by_cosine(self._services, snapshot, query)[:limit]
        ]
        return present(snapshot, query, Ranking(hits, []), language)

    def _hadith(self, snapshot, query, collections, grade, limit):
        found = by_cosine(self._services, snapshot, query, within(snapshot, collections, grade))[:limit]
        rows = snapshot.rows(HADITH_COLUMNS, [position for position, _ in found])
        return {"results": [to_hadith(rows[p]) | {"similarity": c} for p, c in found], "query": query}


def timed(api, event, baseline=None):
    searches = api.services.quran_search, api.services.hadith_search
    if baseline:
        api.services.quran_search = api.services.hadith_search = baseline
    start = time.perf_counter()
    response = api(event, CONTEXT)
    seconds = time.perf_counter() - start
    api.services.quran_search, api.services.hadith_search = searches
    if json_of(response)["result"].get("isError"):
        raise SystemExit(response["body"])
    return seconds * 1000


def round_trips(api, event):
    with patch.object(
        psycopg.Connection, "execute", autospec=True, side_effect=psycopg.Connection.execute
    ) as execute:
        api(event, CONTEXT)
    return execute.call_count


def workloads():
    quran, hadith = (read_lines(OWN / f"{name}.jsonl") for name in ("quran", "hadith"))
    yield "Quran, English", "search_quran", [{"query": line["query"]} for line in quran]
    arabic = [{"query": line["phrases"][0]} for line in hadith]
    yield "Quran, Arabic", "search_quran", arabic
    yield "Hadith, Arabic", "search_hadith", arabic
    for name, filters in FILTERS.items():
        yield f"Hadith, {name}", "search_hadith", [{"query": line["query"]} | filters for line in hadith]


def measure(api, baseline, tool, calls):
    events = [tool_event(tool, arguments) for arguments in calls]
    verses = [tool_event("get_verse", {"reference": f"2:{number}"}) for number in range(1, len(events) + 1)]
    times = defaultdict(list)
    for _ in range(ROUNDS + 1):
        for event, verse in zip(events, verses, strict=True):
            times["verse"].append(timed(api, verse))
            times["ours"].append(timed(api, event))
            times["vectors"].append(timed(api, event, baseline))
    verse, ours, vectors = (np.reshape(each, (ROUNDS + 1, -1))[1:].min(axis=0) for each in times.values())
    unit, median = np.median(verse), np.median(ours)
    trips = max(map(partial(round_trips, api), events))
    ratios = f"{median / unit:.1f} | {np.percentile(ours, 95) / unit:.1f} | {median / np.median(vectors):.2f}"
    return f"{median:.1f} | {ratios} | {trips}", unit


def recall(services, tool, calls):
    """The share of an exact scan's nearest 20 that the filtered vector search returns."""
    index = services.quran_index if tool == "search_quran" else services.hadith_index
    snapshot = index.use(lambda snapshot: snapshot)
    with services.db.connection() as connection:
        stored = {
            held.first + vector.position: np.array(vector.embedding, np.float32)
            for held in data_sets.held(connection, snapshot.corpus).values()
            for vector in vector_store.export(connection, held.name, services.embedder.model)
        }
    positions, vectors = np.array(list(stored)), np.array(list(stored.values()))
    shares = []
    for arguments in calls:
        mask = np.ones(positions.max() + 1, bool)
        if tool == "search_hadith":
            collections = arguments.get("collections", ",".join(COLLECTIONS)).split(",")
            mask = within(snapshot, collections, arguments.get("grade", "sahih-only"))
        cosines = np.full(len(mask), -1, np.float32)
        cosines[positions] = vectors @ np.array(services.embedder.embed_query(arguments["query"]), np.float32)
        truth = np.sort(cosines[mask])[-20:]
        found = [position for position, _ in by_cosine(services, snapshot, arguments["query"], mask)]
        shares.append(min(np.count_nonzero(cosines[found] >= truth[0]) / len(truth), 1))
    return np.mean(shares)


def main():
    settings = Settings.from_environment()
    with local_api(settings) as api:
        api.services.embedder = embedder_for(settings)
        baseline = VectorsAlone(api.services)
        print(
            "| Search | ms | Median, in get_verse calls | p95 | Against vectors alone | Round trips | Recall |"
        )
        print("|---|---|---|---|---|---|---|")
        for name, tool, calls in workloads():
            with quietly():
                figures, unit = measure(api, baseline, tool, calls)
            share = "" if "Arabic" in name else f"{recall(api.services, tool, calls):.1%}"
            print(f"| {name} | {figures} | {share} |", flush=True)
        print(f"\nget_verse: {unit:.2f} ms")


if __name__ == "__main__":
    main()
