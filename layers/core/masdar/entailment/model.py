"""Which model Masdar uses, and what anything that runs it must offer."""

from typing import NamedTuple, Protocol

from masdar.errors import Unavailable

REPOSITORY = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
# Raise the last number when `graph` builds something else from the same weights.
NAME = f"entailment-{REVISION[:12]}-1"
LANGUAGE = "en"
MOST_TOKENS = 384  # of a premise and its hypothesis together

GRAPH, TOKENIZER = "model.onnx", "tokenizer.json"
FILES = (TOKENIZER, GRAPH)


class Likelihoods(NamedTuple):
    """What is left of 1 is the likelihood that the premise leaves the hypothesis open."""

    entailment: float
    contradiction: float


class ModelMissing(Unavailable):
    """The model has not been downloaded, or has not been published."""


class Entailment(Protocol):
    def compare(self, premise: str, hypothesis: str) -> Likelihoods:
        """A failure raises `Unavailable`."""
