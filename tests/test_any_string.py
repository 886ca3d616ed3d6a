"""No string ends in an internal error: every call gives a result that fits its schema, or a MasdarError."""

import contextlib

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic_core import to_json

from masdar.api import Masdar
from masdar.db.database import Database, connect
from masdar.errors import InvalidInput, NotLoaded
from masdar.hadith import references as hadith_references
from masdar.library.model import Book, Copy, Page
from masdar.library.store import store_book
from masdar.quran import references as quran_references
from masdar.server.tools import catalogue

_WORDS = """
    2 : - 255 ٢ ۵ 0 99999999999999999999 ² ½ , / . ~ % %s _ & | ! * ' " \\ ( ) { } [ ] « » ﴿ ﴾ … ﷺ ﷽ و
    \u0640 \u064e \u06da \0 \u200f \u202e İ ß 😀 中 library: quran: 1681
    bukhari muslim: malik book hadith intro nawawi 40 a sunnah.com/ quran.com/ surah baqarah to of verse البقرة رواه
    الله قال تعالى إنما الأعمال بالنيات قل هو أحد the olive sabr three times
"""
PIECES = _WORDS.split()
strings = (
    st.text(max_size=40)
    | st.lists(st.sampled_from([*PIECES, " ", "\n"]), max_size=10).map("".join)
    | st.lists(st.sampled_from(PIECES), max_size=10).map(" ".join)
)


def values(schema):
    """Arguments of the right shapes, with any string and any number in them."""
    if "enum" in schema:
        return st.sampled_from(schema["enum"])
    if "anyOf" in schema:
        return st.one_of(*map(values, schema["anyOf"]))
    match schema.get("type"):
        case "object":
            fields = {name: values(field) for name, field in schema.get("properties", {}).items()}
            required = {name: fields.pop(name) for name in schema.get("required", [])}
            return st.fixed_dictionaries(required, optional=fields)
        case "array":
            return st.lists(values(schema["items"]), max_size=3)
        case "integer":
            return st.sampled_from([1, 2, 10, 1681, 1681, 0, -1, 2**31, 10**30])
        case _:
            return strings


@pytest.fixture(scope="module")
def services(databases, sample_template):
    url = databases.create(copy_of=sample_template)
    with connect(url) as connection:
        pages = [Page(10, "1", 6, "قال رسول الله إنما الأعمال بالنيات", "قل هو الله أحد")]
        store_book(connection, Copy(Book(1681, "كتاب التجربة", "dump"), "", pages))
    with contextlib.closing(Database.from_url(url)) as db:
        yield Masdar(db)


@pytest.mark.parametrize("name", catalogue().tools)
def test_any_arguments_to_any_tool(services, name):
    tool = catalogue().tools[name]
    fits = jsonschema.Draft202012Validator(tool.output_schema)

    @settings(max_examples=200)
    @given(values(tool.input_schema))
    def call(arguments):
        with contextlib.suppress(InvalidInput, NotLoaded):
            result = tool(services, arguments)
            assert b"NaN" not in to_json(result)
            fits.validate(result)

    call()


@pytest.mark.parametrize("parse", [quran_references.parse_reference, hadith_references.parse_reference])
@settings(max_examples=1000)
@given(text=strings)
def test_any_string_to_a_reference_parser(parse, text):
    with contextlib.suppress(InvalidInput):
        assert parse(text)
