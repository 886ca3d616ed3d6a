"""What must be uploaded to bring a stack up to date, and in which bundles."""

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from masdar.aws.holdings import Holding, holdings
from masdar.aws.index_building import index_versions
from masdar.db import data_sets
from masdar.db.data_sets import Held
from masdar.db.database import Connection
from masdar.errors import InvalidInput, NotLoaded


class Inventory(NamedTuple):
    """A stack, as its loader describes it. The defaults are for a loader that takes no whole corpora."""

    model: str
    holdings: dict[str, Holding]
    corpora: Mapping[str, list[str]] = MappingProxyType({})  # each one's data sets
    unfinished: Collection[str] = ()  # the corpora whose index is outdated
    index_versions: Mapping[str, str] = MappingProxyType({})
    can_build: bool = True

    @classmethod
    def read(cls, answer: Mapping[str, Any]) -> "Inventory":
        known = {field: answer[field] for field in cls._fields if field in answer}
        known["holdings"] = {name: Holding(**held) for name, held in answer["holdings"].items()}
        return cls(**known)

    def has(self, name: str, wanted: Holding) -> bool:
        outdated = any(name in self.corpora[corpus] for corpus in self.unfinished)
        return name in self.holdings and self.holdings[name].covers(wanted) and not outdated


class Plan(NamedTuple):
    changed: dict[str, str | None]  # each name to upload, and the model of its vectors
    unchanged: list[str]
    without_vectors: list[str]  # data sets that the stack will search by words alone
    # The corpora that go whole, each with the model of its vectors. They carry their changed data sets.
    whole: Mapping[str, str | None] = MappingProxyType({})


def chosen(connection: Connection, only: Collection[str]) -> dict[str, Holding]:
    """What is held under these names, or else everything. A corpus's name stands for all its data sets."""
    local, data = holdings(connection), data_sets.held(connection)
    if not local:
        raise NotLoaded("The local database is empty. `masdar load` fills it.")
    names = [
        member
        for name in only
        for member in [n for n, held in data.items() if name in (n, held.corpus)] or [name]
    ]
    if missing := [name for name in names if name not in local]:
        raise InvalidInput(
            f"Not in the local database: {', '.join(missing)}. Name a data set, a corpus or a book's id."
        )
    return {name: local[name] for name in names or local}


def plan_for(connection: Connection, local: Mapping[str, Holding], stack: Inventory, vectors: bool) -> Plan:
    data, model = data_sets.held(connection), stack.model if vectors else None
    plan = Plan({}, [], [])
    for name, holding in local.items():
        if model and holding.models and model not in holding.models:
            raise InvalidInput(
                f"The {name} vectors here are from {' and '.join(holding.models)}, and the stack searches with"
                f" {model}. Set GEMINI_API_KEY and run `masdar load vectors`, or publish with --no-vectors."
            )
        wanted = holding.with_only(model)
        if stack.has(name, wanted):
            plan.unchanged.append(name)
            wanted = stack.holdings[name]
        else:
            plan.changed[name] = model if wanted.models else None
        if name in data and data[name].embeddable and stack.model not in wanted.models:
            plan.without_vectors.append(name)

    everything, whole = holdings(connection), {}
    for corpus in dict.fromkeys(data[name].corpus for name in plan.changed if name in data):
        sent = {name: everything[name].with_only(model) for name in _members(data, corpus)}
        if not (obstacle := _obstacle(corpus, sent, plan, stack)):
            whole[corpus] = model
        elif not stack.can_build:
            raise InvalidInput(
                f"This stack has too little memory to index the {corpus} corpus, so it takes only the whole of it."
                f" But {obstacle}"
            )
    return plan._replace(whole=whole)


def _members(data: Mapping[str, Held], corpus: str) -> list[str]:
    return [name for name, held in data.items() if held.corpus == corpus]


def _obstacle(corpus: str, sent: Mapping[str, Holding], plan: Plan, stack: Inventory) -> str | None:
    """Why the corpus here cannot simply take the place of the stack's."""
    hosted = {name: stack.holdings[name] for name in stack.corpora.get(corpus, [])}
    if stack.index_versions.get(corpus) != index_versions()[corpus]:
        return "it runs another version of Masdar. Deploy this one first."
    if lost := [name for name in hosted if name not in sent]:
        return f"it holds {', '.join(lost)}, which would be lost. Load that here first."
    if lost := [name for name, held in hosted.items() if held.models and not sent[name].models]:
        return f"it holds vectors for {', '.join(lost)}, which would be lost. Publish with vectors."
    if unasked := [name for name in sent if name not in plan.changed and not stack.has(name, sent[name])]:
        return f"that would also publish {', '.join(unasked)}. Name the corpus."
    return None
