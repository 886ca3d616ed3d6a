"""Every file in events/, with the environment that `sam local invoke` and `masdar sam` give a function."""

import json
import os
import signal
import stat
import subprocess
import sys
from contextlib import ExitStack

import pytest
from psycopg.conninfo import conninfo_to_dict

from masdar.aws.sam_local import from_container
from masdar.server.tools import catalogue
from tests.support.aws.lambdas import Instance
from tests.support.aws.templates import ROOT, Template
from tests.support.further_samples import add_further_samples
from tests.support.gateway import KEYED, json_of, result_of, tool_event

EVENTS = {
    path.stem: json.loads(path.read_text()) for path in ROOT.glob("events/*.json") if path.stem != "env"
}
FOUND = ("results", "passages", "hadith", "quotes", "commentaries", "narrators")
TOOLS = list(catalogue(hosted=True).tools)
# Stands for Docker's bridge: an address of this computer on which Postgres does not listen.
BRIDGE = "127.0.0.2" if sys.platform == "linux" else "127.0.0.1"


class _Unresolved(dict):
    """SAM puts a resource's logical id where the template refers to it."""

    def __missing__(self, name):
        return name

    def __or__(self, other):
        return _Unresolved({**self, **other})


@pytest.fixture(scope="module")
def invoke(live, databases, source_template, tmp_path_factory):
    path = tmp_path_factory.mktemp("sam") / "env.json"
    command = [sys.executable, "-m", "masdar", "sam", "--env-file", path, "--bridge", BRIDGE]
    environment = os.environ | {
        "MASDAR_DATABASE_URL": add_further_samples(databases.create(copy_of=source_template))
    }
    with (
        subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as offering,
        ExitStack() as stack,
    ):
        stack.callback(offering.send_signal, signal.SIGTERM)
        assert offering.stderr.readline().startswith("Ready")
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
        overrides = json.loads(path.read_text())["Parameters"]
        assert conninfo_to_dict(overrides["MASDAR_DATABASE_URL"])["host"] == BRIDGE
        template, instances = Template(), {}
        template.values = _Unresolved(template.values)

        def invoke(function, event):
            if function not in instances:
                variables = {
                    name: overrides.get(name, value) for name, value in template.environment(function).items()
                }
                variables |= live.aws.environment("root") | {"AWS_SAM_LOCAL": "true"}
                instances[function] = stack.enter_context(
                    Instance(function, variables, template.property(function, "Timeout"))
                )
            return instances[function].invoke(event)

        yield invoke
    assert not path.exists()


def test_every_tool_has_an_event_and_every_event_a_test():
    others = {"initialize", "tools-list", "health", "preflight", "bad-request"}
    others |= {"authorizer-anonymous", "authorizer-key", "loader-inventory", "loader-bundle"}
    others |= {"model-compare"}  # in test_model_function.py
    assert set(EVENTS) == {*TOOLS, *others}


@pytest.mark.parametrize("tool", TOOLS)
def test_a_tool_finds_something(invoke, tool):
    assert json.loads(EVENTS[tool]["body"])["params"]["name"] == tool
    result = result_of(invoke("ApiFunction", EVENTS[tool]))
    assert all(result[name] for name in FOUND if name in result)


def test_every_tool_works_as_the_read_only_role_on_one_connection(live):
    with live.fresh("ApiFunction", PGAPPNAME="every tool") as api:
        for tool in TOOLS:
            result_of(
                api.invoke(
                    EVENTS[tool] | {"requestContext": tool_event(tool, authorizer=KEYED)["requestContext"]}
                )
            )
        assert live.sql("SELECT usename FROM pg_stat_activity WHERE application_name = 'every tool'") == [
            ("masdar_reader",)
        ]


def test_the_other_requests(invoke):
    assert json_of(invoke("ApiFunction", EVENTS["initialize"]))["result"]["serverInfo"]["name"] == "masdar"
    assert [
        tool["name"] for tool in json_of(invoke("ApiFunction", EVENTS["tools-list"]))["result"]["tools"]
    ] == TOOLS
    assert json_of(invoke("ApiFunction", EVENTS["health"]))["semantic"] == "off"

    preflight = invoke("ApiFunction", EVENTS["preflight"])
    assert (preflight["statusCode"], preflight["headers"]["access-control-allow-origin"]) == (200, "*")
    assert "mcp-protocol-version" in preflight["headers"]["access-control-allow-headers"]
    bad = invoke("ApiFunction", EVENTS["bad-request"])
    assert (bad["statusCode"], json_of(bad)["error"]["code"]) == (400, -32700)


@pytest.mark.parametrize(
    ("event", "caller"), [("authorizer-anonymous", "anonymous"), ("authorizer-key", "keyed")]
)
def test_the_authorizer(invoke, event, caller):
    assert invoke("AuthorizerFunction", EVENTS[event])["context"] == {"caller": caller}


def test_the_loader(invoke, live):
    held = invoke("LoaderFunction", EVENTS["loader-inventory"])["holdings"]
    assert {"quran", "hadith", "words", "book-1681"} <= set(held)
    event = json.loads(json.dumps(EVENTS["loader-bundle"]).replace("your-bucket", live.name))
    assert invoke("LoaderFunction", event) == {"batchItemFailures": []}


def test_docker_desktop_needs_no_relay():
    """192.0.2.1, an address kept for examples, is not this computer's. It is only bound, never called."""
    with from_container("postgresql://masdar:pw@127.0.0.1:54329/postgres", "192.0.2.1") as inside:
        assert conninfo_to_dict(inside) | {
            "host": "host.docker.internal",
            "port": "54329",
        } == conninfo_to_dict(inside)
    with from_container("postgresql://db.example.org/masdar", BRIDGE) as inside:
        assert inside == "postgresql://db.example.org/masdar"
