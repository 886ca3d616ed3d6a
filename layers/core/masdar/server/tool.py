"""A tool is a typed function; a prompt is a template. Each tool calls a method of the API."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar, get_type_hints

from masdar import telemetry
from masdar.api import Masdar
from masdar.operations.arguments import A, parse
from masdar.server.schemas import json_schema

R = TypeVar("R", bound=Mapping[str, Any])


@dataclass(frozen=True)
class Get:
    """A REST route that takes a tool's arguments as parameters, and returns its result as it is."""

    path: str
    example: str  # of its required argument


@dataclass(frozen=True)
class Tool(Generic[A, R]):
    run: Callable[[Masdar, A], R]
    title: str
    local_only: bool
    rest: Get | None = None

    @property
    def name(self) -> str:
        return self.run.__name__

    @property
    def description(self) -> str:
        return " ".join((inspect.getdoc(self.run) or "").split())

    @cached_property
    def arguments(self) -> type[A]:
        model: type[A] = get_type_hints(self.run)["arguments"]
        return model

    @cached_property
    def input_schema(self) -> dict[str, Any]:
        return json_schema(self.arguments)

    @property
    def result(self) -> type[R]:
        shape: type[R] = get_type_hints(self.run)["return"]
        return shape

    @cached_property
    def output_schema(self) -> dict[str, Any]:
        return json_schema(self.result)

    def __call__(self, services: Masdar, given: Mapping[str, Any]) -> R:
        telemetry.record_tool(self.name)
        return self.run(services, parse(self.arguments, given))


def tool(
    title: str, *, local_only: bool = False, rest: Get | None = None
) -> Callable[[Callable[[Masdar, A], R]], Tool[A, R]]:
    """Make a tool of `name(services, arguments: Model) -> TypedDict`. Assistants read its docstring."""
    return lambda run: Tool(run, title, local_only, rest)


@dataclass(frozen=True)
class Prompt:
    name: str
    title: str
    description: str
    arguments: Mapping[str, str]  # name: description; all are required
    template: str  # for str.format
