"""The catalogue, the source and the output schemas agree."""

import ast
import re
import tomllib
from collections import Counter
from pathlib import Path

import pytest

import masdar
from masdar.notices import catalogue, notice
from masdar.server.rest.openapi import openapi
from masdar.server.tools import catalogue as tool_catalogue

PACKAGE = Path(masdar.__file__).parent
NODES = [node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]
CALLS = [n for n in NODES if isinstance(n, ast.Call) and getattr(n.func, "id", None) == "notice"]
SCRIPTS = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.js"))


def placeholders(wording):
    return set(re.findall(r"\{(\w+)", wording))


def literals(node):
    """The codes in `"a"`, or in `"a" if test else "b"`."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_every_code_is_worded_in_both_languages_with_the_same_placeholders():
    for code, wordings in catalogue().items():
        assert set(wordings) == {"en", "ar"}, code
        # Where the data has an Arabic title, the Arabic takes `{title_arabic}` for `{title}`.
        assert placeholders(wordings["en"]) == placeholders(
            wordings["ar"].replace("_arabic", "").replace("{arabic}", "{name}")
        ), code
        if re.search("[a-z]{2}", re.sub(r"\{.*?\}", "", wordings["en"])):
            assert re.search("[ء-ي]", wordings["ar"]), code


def test_no_code_is_in_two_files():
    files = (PACKAGE / "notices" / "catalogue").glob("*.toml")
    counts = Counter(code for path in files for code in tomllib.loads(path.read_text(encoding="utf-8")))

    assert [code for code, count in counts.items() if count > 1] == []


def test_every_call_names_a_code_of_the_catalogue_and_gives_its_values():
    calls = [
        (code, {word.arg for word in call.keywords}) for call in CALLS for code in literals(call.args[0])
    ]

    assert len(calls) > 50
    for code, given in calls:
        assert code in catalogue()
        assert None in given or placeholders("".join(catalogue()[code].values())) <= given, code


def test_no_code_is_unused():
    strings = {node.value for node in NODES if isinstance(node, ast.Constant)}

    assert set(catalogue()) - strings == set()


def test_the_codes_that_the_page_reads_are_in_the_catalogue():
    readers = re.findall(r"withoutNotices\([^)]*|INCOMPLETE = [^]]*|\.code === \S+|{ code: \S+", SCRIPTS)
    codes = set(re.findall(r'"(\w+)"', "".join(readers)))

    assert len(codes) > 3
    assert codes <= set(catalogue())


def test_english_nouns_agree_with_their_number():
    said = [notice("no_match_in_books", count=count)["text"] for count in (1, 1200)]

    assert said == ["No match in the 1 book searched.", "No match in the 1,200 books searched."]


def fields_of_each_object(schema):
    if isinstance(schema, dict):
        yield set(schema.get("properties", ()))
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from fields_of_each_object(part)


@pytest.mark.parametrize("name", [*tool_catalogue().tools, "REST"])
def test_every_output_with_a_note_has_notices(name):
    schema = openapi() if name == "REST" else tool_catalogue().tools[name].output_schema

    assert [
        fields for fields in fields_of_each_object(schema) if "note" in fields and "notices" not in fields
    ] == []
