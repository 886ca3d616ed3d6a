"""Embeddings from Gemini."""

from __future__ import annotations

import time
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from masdar.errors import Unavailable
from masdar.ranking.gemini_refusals import DailyQuotaSpent, Quotas

if TYPE_CHECKING:
    from google.genai import Client
    from google.genai.types import ContentDict, HttpOptionsDict

_BATCH = 100  # the API's limit; the SDK does not split
_MAX_CHARACTERS = 8000  # safely under the model's 8,192 tokens

# The SDK would send a short timeout on as the server's deadline, which Gemini refuses under 10 s.
_FOR_A_QUERY: HttpOptionsDict = {"timeout": 2_000, "headers": {"X-Server-Timeout": "10"}}
_FOR_A_LOAD: HttpOptionsDict = {
    "timeout": 120_000,
    "retry_options": {
        "attempts": 7,
        "initial_delay": 2,
        "max_delay": 60,
        "http_status_codes": [408, 500, 502, 503, 504],
    },
}
_WAITS_FOR_QUOTA = 8
_QUOTA_SECONDS = 60


class GeminiEmbedder:
    model = "gemini-embedding-2"
    dimensions = 768
    multilingual = True

    def __init__(self, api_key: str) -> None:
        self._api_key = api_key

    def warm_up(self) -> None:
        self._client.models  # noqa: B018 - importing the SDK takes most of a second

    def embed_query(self, query: str) -> Sequence[float]:
        return self._embed([f"task: search result | query: {query}"], _FOR_A_QUERY)[0]

    def embed_documents(self, texts: Sequence[str]) -> Sequence[Sequence[float]]:
        inputs = [f"title: none | text: {text[:_MAX_CHARACTERS]}" for text in texts]
        batches = (inputs[start : start + _BATCH] for start in range(0, len(inputs), _BATCH))
        return [vector for batch in batches for vector in self._embed_within_quota(batch)]

    def _embed_within_quota(self, inputs: list[str], waits: int = _WAITS_FOR_QUOTA) -> list[list[float]]:
        """Wait out a quota for the minute, but not one for the day."""
        try:
            return self._embed(inputs, _FOR_A_LOAD)
        except Unavailable as error:
            # Only here, since what Gemini says of a query could quote it, and would be logged.
            said = str(getattr(error.__cause__, "message", None) or "").replace(self._api_key, "KEY")
            message, quotas = f"{error} {said}".strip(), Quotas.of(error.__cause__)
            if quotas and quotas.named("PerDay"):
                raise DailyQuotaSpent(
                    message, min(quotas.named("RequestsPerDay"), default=0) or None
                ) from error
            if not (quotas and waits):
                raise Unavailable(message) from error
        time.sleep(min(quotas.seconds_to_wait or _QUOTA_SECONDS, 2 * _QUOTA_SECONDS))
        # A whole batch may hold more tokens than a minute allows.
        half = len(inputs) // 2 if quotas.named("Tokens") else 0
        parts = [part for part in (inputs[:half], inputs[half:]) if part]
        return [vector for part in parts for vector in self._embed_within_quota(part, waits - 1)]

    @cached_property
    def _client(self) -> Client:
        from google.genai import Client

        return Client(api_key=self._api_key, vertexai=False)

    def _embed(self, inputs: list[str], http_options: HttpOptionsDict) -> list[list[float]]:
        # Bare strings would be merged into one input, with one vector.
        contents: list[ContentDict] = [{"role": "user", "parts": [{"text": text}]} for text in inputs]
        try:
            response = self._client.models.embed_content(
                model=self.model,
                contents=contents,
                config={"output_dimensionality": self.dimensions, "http_options": http_options},
            )
        except Exception as error:  # the SDK's own, or its HTTP client's
            cause = getattr(error, "status", None) or type(error).__name__
            raise Unavailable(f"Gemini did not embed the text ({cause}).") from error
        vectors = [embedding.values or [] for embedding in response.embeddings or []]
        if [len(vector) for vector in vectors] != [self.dimensions] * len(inputs):
            raise Unavailable("Gemini returned vectors of the wrong number or size.")
        return vectors
