"""The manual's links lead somewhere, and its pages of tools and of sources are made from the code."""

import re
from pathlib import Path

import pytest

from masdar.datasets import Wheel, declared
from masdar.server.tools import catalogue
from tests.support.snapshots import assert_matches_snapshot

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def kind(schema):
    if "enum" in schema:
        return ", ".join(f"`{choice}`" for choice in schema["enum"])
    if "anyOf" in schema:
        return " or ".join(map(kind, schema["anyOf"]))
    if "properties" in schema:
        return f"object of {fields(schema)}"
    if schema["type"] == "array":
        return f"list of {kind(schema['items'])}"
    if "maximum" in schema and schema["maximum"] <= 10_000:
        return f"{schema.get('minimum', 0)} to {schema['maximum']}"
    return f"text, to {schema['maxLength']:,} characters" if "maxLength" in schema else schema["type"]


def fields(schema):
    return ", ".join(f"`{name}`" for name in schema["properties"])


def results(schema, path=""):
    """A line for the result and for each object within it."""
    if "properties" in schema:
        yield f"- {f'`{path}`' if path else 'The result'}: {fields(schema)}"
        for name, field in schema["properties"].items():
            yield from results(field, f"{path}.{name}".lstrip("."))
    for inner in schema.get("anyOf", []):
        yield from results(inner, path)
    if "items" in schema:
        yield from results(schema["items"], f"{path}[]")


def tools_page():
    offered = catalogue()
    lines = ["# Tools", "", "Made from the tools' schemas by `tests/test_manual.py`. Every tool only reads."]
    for tool in offered.tools.values():
        schema = tool.input_schema
        lines += [
            "",
            f"## `{tool.name}`",
            "",
            tool.description + " Local servers only." * tool.local_only,
            "",
        ]
        if schema["properties"]:
            lines += ["| Argument | Takes | Default | |", "|---|---|---|---|"]
            for name, field in schema["properties"].items():
                default = "required" if name in schema.get("required", []) else field.get("default", "")
                lines.append(f"| `{name}` | {kind(field)} | {default} | {field.get('description', '')} |")
            lines.append("")
        lines += dict.fromkeys(results(tool.output_schema))
    lines += ["", "## Prompts", "", "| Prompt | Takes | |", "|---|---|---|"]
    lines += [
        f"| `{p.name}` | {', '.join(f'`{a}`' for a in p.arguments)} | {p.description} |"
        for p in offered.prompts.values()
    ]
    return "\n".join(lines) + "\n"


def test_the_page_of_tools_is_current():
    assert_matches_snapshot(ROOT / "docs" / "tools.md", tools_page())


def fetched_from(source):
    if isinstance(source, Wheel):
        return f"the package `{source.name}` {source.version}"
    return f"GitHub, `{source.commit.rpartition('/')[0]}`"


def sources_page():
    lines = [
        "# Sources",
        "",
        "These are the data sets, in the order in which a server loads them. This page is made from their",
        "declarations by `tests/test_manual.py`. [Data and terms](data.md) explains what it means for an operator.",
        "",
        "| Name | What it is | Whose it is | Fetched from | Terms |",
        "|---|---|---|---|---|",
    ]
    for each in declared().values():
        source, url, terms = each.credit
        places = "; ".join(dict.fromkeys(map(fetched_from, each.sources)))
        lines.append(f"| `{each.name}` | {each.title} | [{source}]({url}) | {places} | {terms} |")
    return "\n".join(lines) + "\n"


def test_the_page_of_sources_is_current():
    assert_matches_snapshot(ROOT / "docs" / "sources.md", sources_page())


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_within_the_project_lead_somewhere(page):
    broken = []
    for target, anchor in re.findall(
        r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")
    ):
        path = page.parent / target if target else page
        if not path.exists() or (anchor and anchor not in anchors(path)):
            broken.append(f"{target}#{anchor}")
    assert broken == []
