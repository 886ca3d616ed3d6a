"""Arguments: validated once, with messages that say what to send instead."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from masdar.errors import InvalidInput
from masdar.languages.names import code_of

# For a choice among lower-case words.
ANY_CASE = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
# A query string, and many an assistant, gives a list as one string.
AS_LIST = BeforeValidator(
    lambda value: value.replace(",", " ").split() if isinstance(value, str) else value or []
)
LanguageCode = Annotated[
    str,
    BeforeValidator(lambda value: code_of(value) if isinstance(value, str) else value),
    Field(
        pattern=r"^[a-z]{2,3}$", description='A held language\'s code, such as "ur", adds a `translation`.'
    ),
]


class Arguments(BaseModel):
    # An unknown argument is refused: a misspelt filter that was dropped would widen a search silently.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        # Many clients send null for an argument that they mean to leave out.
        return {name: _without_nul(value) for name, value in given.items() if value is not None}


def _without_nul(value: Any) -> Any:
    """Postgres refuses NUL. A space in its place keeps offsets true."""
    if isinstance(value, list):
        return [item.replace("\0", " ") if isinstance(item, str) else item for item in value]
    return value.replace("\0", " ") if isinstance(value, str) else value


A = TypeVar("A", bound=Arguments)


def parse(model: type[A], given: Mapping[str, Any], named: Callable[[str], str] = str) -> A:
    """`named` gives the name by which the caller knows an argument."""
    try:
        return model.model_validate(given)
    except ValidationError as error:
        problems = error.errors(include_url=False, include_input=False)[:5]
        message = " ".join(_explain(model, problem, named) for problem in problems)
        raise InvalidInput(message, field=_path(problems[0]) or None) from error


def _path(problem: ErrorDetails) -> str:
    return ".".join(str(step)[:40] for step in problem["loc"])


def _explain(model: type[Arguments], problem: ErrorDetails, named: Callable[[str], str]) -> str:
    path = _path(problem)
    if problem["type"] == "extra_forbidden":
        known = f" The arguments are: {', '.join(model.model_fields) or 'none'}."
        return f"There is no argument `{path}`." + (known if len(problem["loc"]) == 1 else "")
    message = problem["msg"].removeprefix("Value error, ").rstrip(".")
    if not path:
        return f"{message}."
    schema = model.model_json_schema()["properties"].get(path, {})
    advice = schema.get("description", "")
    if problem["type"] == "missing":
        choices = f" One of: {', '.join(schema['enum'])}." if "enum" in schema else ""
        return f"`{named(path)}` is required.{choices} {advice}".rstrip()
    return f"`{named(path)}`: {message}. {advice}".rstrip()
