"""Logs, metrics and traces, through Powertools. None of them holds a key, an address or a caller's text."""

import logging
import os
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from aws_lambda_powertools import Logger, Tracer
from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit

from masdar import telemetry

NAMESPACE = "Masdar"
METRICS: dict[telemetry.Event, str] = {
    "memory_cache_hit": "MemoryCacheHits",
    "shared_cache_hit": "SharedCacheHits",
    "cache_miss": "CacheMisses",
    "degraded": "DegradedAnswers",
    "refused": "Refusals",
    "tool_error": "ToolErrors",
    "fault": "Faults",
}


class _Forward(logging.Handler):
    """Sends every other logger's records to Powertools, those of libraries without their words."""

    def __init__(self, logger: Logger) -> None:
        super().__init__(logging.WARNING)
        self._logger = logger

    def emit(self, record: logging.LogRecord) -> None:
        # The MCP SDK, for one, quotes a request that it cannot validate.
        ours = record.name.partition(".")[0] == "masdar"
        fields = {"location": f"{record.name}:{record.lineno}"}
        if record.exc_info and (error := record.exc_info[1]):
            fields |= {
                "error": type(error).__name__,
                "stack": "".join(traceback.format_tb(error.__traceback__)),
            }
        report = self._logger.error if record.levelno >= logging.ERROR else self._logger.warning
        report(record.getMessage() if ours else "A library reported a problem.", extra=fields)


def start_logging() -> Logger:
    logger = Logger("masdar-aws", location=None)
    logging.getLogger(logger.name).propagate = False
    logging.getLogger().handlers = [_Forward(logger)]
    return logger


def _is_sampled() -> bool:
    return "Sampled=1" in os.environ.get("_X_AMZN_TRACE_ID", "")


class Observer:
    def __init__(self) -> None:
        self._logger = start_logging()
        self._counts = EphemeralMetrics(namespace=NAMESPACE)
        self._latency = EphemeralMetrics(namespace=NAMESPACE)
        self._cold = True
        self._times_tools = os.environ.get("MASDAR_MONITORING") != "alarms"  # Each tool's metric is billed.

    def table_failed(self) -> None:
        self._counts.add_metric("TableFailures", MetricUnit.Count, 1)

    def model_failed(self) -> None:
        self._counts.add_metric("ModelFailures", MetricUnit.Count, 1)

    def observe(self, answer: Callable[[], dict[str, Any]], request_id: str, keyed: bool) -> dict[str, Any]:
        """Answer one request, and write its log line and its metrics."""
        self._logger.append_keys(request_id=request_id)
        started = time.perf_counter()
        with telemetry.reporting() as report, self._traced(report):
            response = answer()
        milliseconds = round((time.perf_counter() - started) * 1000, 2)

        fields = {"tool": report.tool, "status": response["statusCode"], "ms": milliseconds, "keyed": keyed}
        self._logger.info("request", extra=fields | {"cold_start": self._cold, "events": report.events})
        self._cold = False
        for event, count in report.events.items():
            self._counts.add_metric(METRICS[event], MetricUnit.Count, count)
        if self._counts.metric_set:
            self._counts.flush_metrics()
        if report.tool and self._times_tools:
            self._latency.add_dimension("tool", report.tool)
            self._latency.add_metric("Latency", MetricUnit.Milliseconds, milliseconds)
            self._latency.flush_metrics()
        return response

    @cached_property
    def tracer(self) -> Tracer:
        return Tracer(patch_modules=["botocore"])

    @contextmanager
    def calling(self, service: str, operation: str) -> Iterator[None]:
        """Trace a call to AWS that does not go through boto3."""
        if not _is_sampled():
            yield
            return
        with self.tracer.provider.in_subsegment(service, namespace="aws") as subsegment:
            subsegment.set_aws({"operation": operation})  # type: ignore[attr-defined]
            yield

    @contextmanager
    def _traced(self, report: telemetry.Report) -> Iterator[None]:
        if not _is_sampled():
            yield  # without importing the X-Ray SDK
            return
        with self.tracer.provider.in_subsegment("request"):
            yield
            self.tracer.put_annotation("tool", report.tool or "none")
