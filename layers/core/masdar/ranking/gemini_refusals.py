"""Reading what Gemini says when it will not embed."""

from typing import Any, NamedTuple

from masdar.errors import Unavailable


class DailyQuotaSpent(Unavailable):
    """`texts_a_day` is None if Gemini did not give the quota, or counts it in something else."""

    def __init__(self, message: str, texts_a_day: int | None) -> None:
        super().__init__(message)
        self.texts_a_day = texts_a_day


class Quotas(NamedTuple):
    """The quotas that a 429 names, such as EmbedContentRequestsPerDayPerProjectPerModel-FreeTier."""

    values: dict[str, int]
    seconds_to_wait: float | None

    @classmethod
    def of(cls, error: BaseException | None) -> "Quotas | None":
        if getattr(error, "code", None) != 429:
            return None
        details: list[dict[str, Any]] = getattr(error, "details", {}).get("error", {}).get("details", [])
        violations = [each for detail in details for each in detail.get("violations", [])]
        delays = [float(detail["retryDelay"].rstrip("s")) for detail in details if "retryDelay" in detail]
        return cls(
            {each.get("quotaId", ""): int(each.get("quotaValue", 0)) for each in violations},
            max(delays, default=None),
        )

    def named(self, words: str) -> list[int]:
        return [value for name, value in self.values.items() if words in name]
