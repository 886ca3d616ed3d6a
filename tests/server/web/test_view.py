"""The view as an MCP client meets it. test_view_in_host.py has it in a browser."""

import json
import re
import subprocess
import sys
from contextlib import closing

import pytest
from mcp import MCPError

from masdar.aws.api import Api
from masdar.limits import json_size
from masdar.server.view.document import document
from masdar.server.web.bundle import script
from tests.support.browsing import SERMON
from tests.support.gateway import CONTEXT, json_of, rpc_event
from tests.support.serving import connected

URI = "ui://masdar/view.html"
MEDIA_TYPE = "text/html;profile=mcp-app"


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_two_tools_name_the_view_and_it_can_be_read(base, mode):
    with connected(f"{base}/mcp", mode) as assistant:
        tools = assistant.request("list_tools").tools
        [listed] = assistant.request("list_resources").resources
        [read] = assistant.request("read_resource", URI).contents
        assert assistant.request("list_resource_templates").resource_templates == []
        with pytest.raises(MCPError, match="No such resource"):
            assistant.request("read_resource", "ui://masdar/view.css")

    assert {tool.name: tool.meta for tool in tools if tool.meta} == {
        name: {"ui": {"resourceUri": URI}} for name in ("verify_quotes", "trace_hadith")
    }
    assert (listed.uri, listed.mime_type) == (read.uri, read.mime_type) == (URI, MEDIA_TYPE)
    assert read.text == document()
    assert "csp" not in read.meta["ui"]
    dumped = [tool.model_dump(by_alias=True, exclude_none=True, exclude={"output_schema"}) for tool in tools]
    assert json_size(dumped) <= 20 * 1024


def test_only_an_endpoint_with_those_tools_declares_the_extension(base):
    with connected(f"{base}/mcp") as everything, connected(f"{base}/mcp/shamela") as library:
        assert everything.client.server_capabilities.extensions == {"io.modelcontextprotocol/ui": {}}
        assert library.client.server_capabilities.extensions is None
        assert library.client.server_capabilities.resources is None


def test_the_view_is_given_what_the_page_is_and_the_model_is_given_no_more(base, ask):
    with connected(f"{base}/mcp") as assistant:
        result = assistant.request("call_tool", "verify_quotes", {"text": SERMON})

    assert [json.loads(block.text) for block in result.content] == [result.structured_content]
    assert result.structured_content == ask("verify_quotes", text=SERMON)
    assert result.meta["masdar/view"] == [
        {
            "finding": quote["finding"],
            "matches": [
                {key: match[key] for key in ("cut", "edition", "standsAlone")} for match in quote["matches"]
            ],
        }
        for quote in ask("check", text=SERMON)["quotes"]
    ]


def test_it_comes_through_lambda_whole(database_url, monkeypatch):
    monkeypatch.setenv("MASDAR_DATABASE_URL", database_url)
    with closing(Api()) as api:
        [read] = json_of(api(rpc_event("resources/read", {"uri": URI}), CONTEXT))["result"]["contents"]
    assert (read["mimeType"], read["text"]) == (MEDIA_TYPE, document())


def test_a_start_builds_none_of_it_and_a_check_imports_none_of_the_pages_answers():
    code = "import sys, masdar.server.app, masdar.server.web.presentation; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "masdar.server.view" in imported
    assert {"masdar.server.view.document", "masdar.server.web.answers"}.isdisjoint(imported)


def test_its_script_can_stand_inside_a_document():
    source = script("parts", "view").decode()
    declared = re.findall(r"^(?:export )?(?:async )?(?:function|const|let|class) (\w+)", source, re.MULTILINE)
    assert len(declared) == len(set(declared)) > 50
    assert re.findall(r"(?im)^import |</script|<!--", source) == []
