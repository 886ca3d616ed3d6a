"""The benchmark runs, and its engines count alike. Its timings are not looked at."""

import random
import sys

import pytest
from click.testing import CliRunner

from tests.support.library_files import write_html


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_the_benchmark_runs_on_a_small_corpus(postgres, tmp_path, monkeypatch):
    pytest.importorskip("tantivy")
    from benchmarks import library

    chance = random.Random(1)
    words = ["".join(chance.choices("سصجحدرزعقمن", k=4)) for _ in range(400)]
    weights = [1 / rank for rank in range(1, 401)]
    for number in range(12):
        pages = [(n, " ".join(chance.choices(words, weights, k=40))) for n in range(1, 4)]
        write_html(tmp_path / "corpus" / f"{number}.htm", pages, title=f"رسالة {number}")
    monkeypatch.setattr(library, "LocalPostgres", lambda *_, **__: postgres)
    monkeypatch.setattr(library, "ROUNDS", 1)

    result = CliRunner().invoke(
        library.main, [str(tmp_path / "corpus"), str(tmp_path), "--phrases=2", "--tsvector"]
    )

    assert result.exit_code == 0, result.output
    assert "| 12 / 36 / 1,440 |" in result.stdout and "large ÷ tenth" in result.stdout
