"""The collections beyond the first nine, in look-up, search and the checker."""

import pytest

from masdar.datasets import Translation
from masdar.db.database import connect
from masdar.hadith.store import STORE
from masdar.ranking.corpus_store import Contents
from tests.support.sample_collections import GIFTS, HEARTS, INTENTIONS, PALM, SEA, sample_collections, told
from tests.support.serving import assistant_for
from tests.support.verifying import only_quote, status


@pytest.fixture(scope="module")
def client(databases, sample_template, tmp_path_factory):
    url = databases.create(copy_of=sample_template)
    french = [{"record": "muslim:55a", "text": "La religion est le bon conseil."}]
    translation = Contents("hadith-fr", french, translation=Translation("fr", "A Sample"))
    with connect(url) as connection:
        STORE.put(connection, [*sample_collections(tmp_path_factory.mktemp("more")), translation])
    with assistant_for(url) as connected:
        yield connected


def get(client, reference, **arguments):
    return client.call("get_hadith", reference=reference, **arguments)["hadith"][0]


def codes(result):
    return [said["code"] for said in result.get("notices", [])]


def ids(records):
    return [record["id"] for record in records]


@pytest.mark.parametrize(
    ("reference", "id_", "grade", "basis"),
    [
        ("Musnad Ahmad 2", "ahmad:2", "Sahih", "Darussalam: Sahih"),
        ("رواه أحمد (٥٠٠٠)", "ahmad:5000", "Unknown", "The source gives no grade"),
        (
            "Darimi 755",
            "darimi:755",
            "Sahih",
            "Husayn Salim Asad: إسناده ضعيف ولكن الحديث صحيح; the label is",
        ),
        ("سنن الدارمي 756", "darimi:756", "Unknown", "The source gives no grade"),
        ("Musannaf Ibn Abi Shaybah 3", "ibnabishayba:3", "Unknown", "The source gives no grade"),
        ("al-Adab al-Mufrad 479", "adab:479", "Sahih", "Al-Albani: صحيح"),
        ("الأدب المفرد 480", "adab:480", "Unknown", "The source gives no grade"),
        ("Shamail Tirmidhi 2", "shamail:2", "Sahih", "Zubair Ali Zai: Sahih"),
        ("Hadith Qudsi 1", "qudsi40:1", "Sahih", "the compiler's own note: رواه مسلم"),
        ("Mishkat 11", "mishkat:11", "Unknown", "The source gives no grade"),
        ("Bulugh al-Maram 12", "bulugh:12", "Sahih", "The editor of Bulugh al-Maram: صحيح"),
        ("sunnah.com/hisn:75a", "hisn:75a", "Unknown", "The source gives no grade"),
    ],
)
def test_each_is_found_by_its_standard_number_with_the_grade_of_its_source(
    client, reference, id_, grade, basis
):
    hadith = get(client, reference)
    assert (hadith["id"], hadith["grade"]) == (id_, grade)
    assert hadith["gradeBasis"].startswith(basis)
    assert hadith["gradeBasis"] == "; ".join(said["text"] for said in hadith["gradeNotices"])


def test_a_text_is_the_authors_alone(client):
    assert get(client, "Ahmad 5000")["textArabic"] == told("أنس", PALM)
    assert get(client, "Darimi 756")["textArabic"] == told("عائشة", "السواك مطهرة للفم ومرضاة للرب")
    assert get(client, "Darimi 755")["textArabic"] == told("أَبِي هُرَيْرَةَ", SEA)
    assert get(client, "Ibn Abi Shayba 1")["textEnglish"] == ""
    bulugh = get(client, "Bulugh 12")
    assert bulugh["textArabic"].endswith("رواه البخاري")
    assert bulugh["editorNotes"].startswith("1 - صحيح")


def test_an_entry_that_the_editors_inserted_is_a_record_of_its_own(client):
    found = client.call("get_hadith", reference="Musnad Ahmad 5002 م")
    assert [hadith["reference"] for hadith in found["hadith"]] == ["Musnad Ahmad 5002", "Musnad Ahmad 5002 م"]
    assert "Risala" in found["numbering"]
    assert "زمزم" not in client.call("fetch", id="hadith:ahmad:5002")["text"]


def test_a_number_in_a_gap_is_not_said_to_be_missing_from_the_book(client):
    assert "lacks numbers 7119 to 10984" in client.error("get_hadith", reference="Ahmad 8000")
    assert "No one record" in client.error("get_hadith", reference="Ahmad 40000")


def test_a_collection_that_is_not_loaded_says_so(assistant):
    assert "masdar load ahmad" in assistant.error("get_hadith", reference="Ahmad 5000")


def test_a_compilation_shows_the_grades_of_its_source(client):
    hadith = get(client, "Mishkat 10")
    assert (hadith["grade"], hadith["disputed"], ids(hadith["sources"])) == ("Hasan", True, ["abudawud:2178"])
    assert hadith["gradeBasis"].startswith("Disputed: rejected by Al-Albani: Da'if (on Sunan Abi Dawud 2178)")
    assert "grade Hasan or Da'if (Disputed" in client.call("fetch", id="hadith:mishkat:10")["title"]
    assert not get(client, "Mishkat 12")["disputed"]


def test_parallels_come_on_request_and_the_ungraded_last(client):
    assert "parallels" not in get(client, "Bukhari 1")
    found = ids(get(client, "Bukhari 1", include=["parallels"])["parallels"])
    assert found[:2] == ["abudawud:2201", "bulugh:12"]
    assert sorted(found[2:]) == ["ahmad:5001", "ibnabishayba:2"]
    assert "parallels" in client.error("get_hadith", reference="Bukhari 1", include=["everything"])


def test_a_translation_comes_with_its_translator(client):
    hadith = get(client, "Muslim 55a", language="FR")
    assert (hadith["translation"], hadith["translationBy"]) == ("La religion est le bon conseil.", "A Sample")
    assert codes(client.call("get_hadith", reference="Bukhari 1", language="fr")) == ["hadith_not_translated"]
    assert "fr" in client.error("get_hadith", reference="Bukhari 1", language="xx")


@pytest.mark.parametrize("query", [PALM, "فسيلة يغرسها الساعة"])
def test_ungraded_narrations_are_listed_under_a_graded_one(client, query):
    results = client.call("search_hadith", query=query, grade="all")["results"]
    assert results[0]["id"] == "adab:479"
    assert sorted(ids(results[0]["parallels"])) == ["ahmad:5000", "ibnabishayba:1"]
    assert {"ahmad:5000", "ibnabishayba:1"}.isdisjoint(ids(results))


def test_a_search_says_what_the_chosen_copies_lack(client):
    def notices(query, **arguments):
        return codes(client.call("search_hadith", query=query, grade="all", **arguments))

    assert notices(PALM) == []
    assert notices(PALM, collections="ahmad") == ["copy_has_gaps"]
    assert "arabic_only_collections" in notices("seedling", collections="darimi,adab")


@pytest.mark.parametrize(
    ("words", "reference", "outcome", "code"),
    [
        (PALM, "رواه أحمد (5000)", ("correct", None), None),
        (PALM, "رواه البخاري في الأدب المفرد (479)", ("correct", None), None),
        (PALM, "رواه أحمد (5002)", ("wrong", "Musnad Ahmad 5000"), "hadith_numbering"),
        (PALM, "رواه أحمد (8000)", ("unchecked", None), "hadith_in_gap"),
        (HEARTS, "رواه أحمد (8000)", ("unchecked", None), "hadith_in_gap"),
        (HEARTS, "رواه أحمد", ("unchecked", None), "not_in_this_copy"),
        (HEARTS, "رواه أحمد (5000)", ("wrong", "Sahih Muslim 2564b"), "not_under_number"),
        (GIFTS, "رواه الدارمي", ("wrong", "Musannaf Ibn Abi Shayba 3"), "not_in_collection"),
    ],
)
def test_a_reference_is_judged_only_as_far_as_the_copy_goes(client, words, reference, outcome, code):
    quote = only_quote(client, f"قال رسول الله ﷺ: «{words}» {reference}")
    assert status(quote) == outcome
    assert codes(quote["citation"]) == [code] * bool(code)


def test_a_translation_is_not_faulted_by_a_collection_that_has_none(client):
    text = 'The Prophet said: "Allah looks at hearts and deeds, not at faces and wealth." (Darimi 757)'
    assert status(only_quote(client, text)) == ("unchecked", None)


def test_the_checker_leads_with_a_graded_record(client):
    assert only_quote(client, f"قال رسول الله ﷺ: «{INTENTIONS}»")["matches"][0]["id"] == "bukhari:1"
    assert only_quote(client, f"قال رسول الله ﷺ: «{PALM}»")["matches"][0]["id"] == "adab:479"
