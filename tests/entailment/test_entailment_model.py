"""Building, fetching and running the entailment model."""

import hashlib
import math
import os
import subprocess

import numpy as np
import pytest
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from masdar.entailment import MOST_TOKENS, NAME, ModelMissing
from masdar.entailment.model import GRAPH, REPOSITORY, REVISION
from masdar.entailment.runner import OnnxEntailment
from masdar.errors import Unavailable
from tests.support.commands import MASDAR
from tests.support.serving import serving
from tests.support.tiny_model import CONFIG, WORDS, random_weights, tiny_model, write_repository


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return tiny_model(tmp_path_factory.mktemp("model"))


def by_the_paper(tokens):
    """DeBERTa's forward pass, a pair of tokens at a time and with no rounding."""
    weights, buckets, places = random_weights(), CONFIG["position_buckets"], range(len(tokens))

    def dense(name, x):
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(name, x):
        x = (x - x.mean(-1, keepdims=True)) / x.std(-1, keepdims=True)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    def gelu(x):
        return x * (1 + np.vectorize(math.erf)(x / 2**0.5)) / 2

    def softmax(x):
        return np.exp(x) / np.exp(x).sum(-1, keepdims=True)

    def row(distance):
        near = buckets // 2
        if abs(distance) > near:
            far = math.ceil(math.log(abs(distance) / near) / math.log(511 / near) * (near - 1)) + near
            distance = int(math.copysign(far, distance))
        return distance + buckets

    hidden = norm("deberta.embeddings", weights["deberta.embeddings.word_embeddings.weight"][tokens])
    apart = norm("deberta.encoder", weights["deberta.encoder.rel_embeddings.weight"])
    for layer in ("deberta.encoder.layer.0", "deberta.encoder.layer.1"):
        heads = []
        for head in (slice(0, 8), slice(8, 16)):
            q, k, v, far_q, far_k = (
                dense(f"{layer}.attention.self.{part}_proj", x)[:, head]
                for part, x in zip(
                    ["query", "key", "value", "query", "key"], [hidden] * 3 + [apart] * 2, strict=True
                )
            )
            scores = [
                [q[i] @ (k[j] + far_k[row(i - j)]) + k[j] @ far_q[row(i - j)] for j in places] for i in places
            ]
            heads.append(softmax(np.array(scores) / 24**0.5) @ v)
        hidden = norm(
            f"{layer}.attention.output", hidden + dense(f"{layer}.attention.output.dense", np.hstack(heads))
        )
        inner = gelu(dense(f"{layer}.intermediate.dense", hidden))
        hidden = norm(f"{layer}.output", hidden + dense(f"{layer}.output.dense", inner))
    return softmax(dense("classifier", gelu(dense("pooler.dense", hidden[0]))))


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        ("deeds count by intentions", "tie your camel"),
        ("camel your tie", "by deeds by deeds count intentions"),
    ],
)
def test_the_graph_computes_what_the_architecture_defines(model, premise, hypothesis):
    tokens = [WORDS.index(word) for word in f"[CLS] {premise} [SEP] {hypothesis} [SEP]".split()]
    entailment, _, contradiction = by_the_paper(tokens)

    # The graph rounds its weights to bytes.
    assert model.compare(premise, hypothesis) == pytest.approx((entailment, contradiction), abs=0.03)


def test_a_long_premise_is_cut_but_a_long_hypothesis_is_never_entailed(tmp_path):
    model, long = tiny_model(tmp_path, always="entailment"), "camel " * MOST_TOKENS

    assert model.compare(long, "tie").entailment > 0.99
    assert model.compare("tie", long).entailment == 0


def test_a_model_is_missing_until_its_files_arrive_and_a_damaged_one_fails(tmp_path):
    with pytest.raises(ModelMissing):
        OnnxEntailment(tmp_path).compare("tie", "tie")
    model = tiny_model(tmp_path)
    (tmp_path / GRAPH).write_bytes(b"half a file")
    with pytest.raises(Unavailable, match="cannot be opened"):
        model.compare("tie", "tie")


def test_load_model_fetches_the_weights_and_keeps_only_the_graph(model, tmp_path, database_url):
    write_repository(tmp_path / "hub")

    def resolve(request):
        data = (tmp_path / "hub" / request.path_params["name"]).read_bytes()
        return Response(
            data, headers={"ETag": f'"{hashlib.sha256(data).hexdigest()}"', "X-Repo-Commit": REVISION}
        )

    with serving(Starlette(routes=[Route(f"/{REPOSITORY}/resolve/{REVISION}/{{name}}", resolve)])) as hub:
        given = {"HF_ENDPOINT": hub, "MASDAR_HOME": str(tmp_path), "MASDAR_DATABASE_URL": database_url}
        subprocess.run([*MASDAR, "load", "model"], env=os.environ | given, check=True)

    loaded = OnnxEntailment(tmp_path / "models" / NAME)
    assert loaded.compare("tie your camel", "deeds") == model.compare("tie your camel", "deeds")
    assert list(loaded.folder.rglob("*.safetensors")) == []
