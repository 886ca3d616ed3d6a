import pytest

from masdar.db.database import connect
from masdar.narrators.chains import split_chain
from masdar.narrators.links import identify
from masdar.narrators.lookup import people_named
from masdar.narrators.people import SIX_BOOKS, People, index_lines
from masdar.narrators.store import STORE
from tests.support.serving import assistant_for


@pytest.fixture(scope="module")
def assistant(databases, sample_template, records):
    url = databases.create(copy_of=sample_template)
    with connect(url) as connection:
        STORE.replace(connection, records)
    with assistant_for(url) as connected:
        yield connected


def ids(result):
    return [narrator["id"] for narrator in result["narrators"]]


def codes(result):
    return [notice["code"] for notice in result["notices"]]


@pytest.mark.parametrize(
    ("number", "queries"),
    [
        (30, ["الزُّهْرِيّ", "ابن شهاب", "الإمام الزهري", "al-Zuhrī", "Az-Zuhri", "taqrib:30", "kashif:4", "٣٠"]),
        (21, ["عبدالله بن عمر بن الخطاب", "Ibn 'Umar", "Abdullah bin Omar ibn al-Khattab"]),
        (50, ["عائشة رضي الله عنها", "Aisha", "ʿĀʾishah bint Abī Bakr"]),
        (25, ["Amr"]),
        (24, ["Umar", "who was Umar r.a.?", "من هو عمر بن الخطاب؟", "ترجمة سيدنا عمر رضي الله عنه"]),
        (10, ["Sufyan ath-Thawri", "Sufyaan Sauri"]),
    ],
)
def test_a_narrator_is_found_however_he_is_named(assistant, number, queries):
    for query in queries:
        assert ids(assistant.call("get_narrator", query=query))[:1] == [f"taqrib:{number}"], query


def test_a_famous_name_leads_a_look_up_and_links_no_chain(records):
    [umar] = [each for each in records if each["id"] == "taqrib:24"]

    def narrator(id_, lineage, collections):
        return umar | {
            "id": id_,
            "collections": collections,
            "identity": umar["identity"] | {"lineage": lineage},
        }

    both = [
        narrator("taqrib:1", ["مسلم", "صبيح"], SIX_BOOKS),
        narrator("taqrib:2", ["مسلم", "حجاج"], ["tirmidhi"]),
    ]
    people = People(index_lines(both))
    assert [person.id for person in people_named(people, "الإمام مسلم", None)] == ["taqrib:2", "taqrib:1"]
    assert identify(people, split_chain("عن مسلم").mentions, "tirmidhi") == [None]


def test_a_narrator_comes_with_both_scholars_words(assistant):
    [narrator] = assistant.call("get_narrator", query="سفيان الثوري")["narrators"]
    assert (narrator["died"], narrator["generation"], len(narrator["collections"])) == (161, 7, 6)
    assert [each["scholar"] for each in narrator["judgements"]] == ["Ibn Hajar", "al-Dhahabi"]


def test_a_shared_name_gives_all_who_have_it(assistant):
    first = assistant.call("get_narrator", query="سفيان", limit=2)
    rest = assistant.call("get_narrator", query="سفيان", offset=2)
    assert (first["total"], codes(first)) == (3, ["name_is_shared", "more_narrators"])
    assert (sorted(ids(first)), ids(rest)) == (["taqrib:10", "taqrib:11"], ["taqrib:12"])


@pytest.mark.parametrize("query", ["جالينوس", "Galen", "بن", "al", "؟"])
def test_an_unknown_name_says_which_books_were_searched(assistant, query):
    assert codes(assistant.call("get_narrator", query=query)) == ["no_such_narrator"]


def test_an_unknown_id_is_an_error(assistant):
    assert "No narrator has that id" in assistant.error("get_narrator", query="taqrib:9999")


def test_a_hadith_has_its_chain_only_on_request(assistant):
    assert "chain" not in assistant.call("get_hadith", reference="Bukhari 1")["hadith"][0]
    [hadith] = assistant.call("get_hadith", reference="Bukhari 1", include=["chain"])["hadith"]
    assert hadith["textArabic"].startswith(hadith["chainText"])
    assert "taqrib:24" in [name["narratorId"] for name in hadith["chain"]]


def test_without_the_books_a_chain_is_split_and_not_linked(databases, sample_template):
    with assistant_for(databases.create(copy_of=sample_template)) as assistant:
        found = assistant.call("get_hadith", reference="Bukhari 1", include=["chain"])
        assert {name["narratorId"] for name in found["hadith"][0]["chain"]} == {None}
        assert "narrators_not_loaded" in codes(found)
        assert "masdar load narrators" in assistant.error("get_narrator", query="نافع")
