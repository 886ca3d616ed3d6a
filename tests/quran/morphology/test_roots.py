import pytest

from masdar.db.database import connect
from masdar.errors import SourceError
from masdar.ingest.morphology import read_words
from masdar.quran.morphology.index import RootIndex, build_index
from masdar.quran.morphology.store import STORE
from tests.support.sample_sources import VERSES
from tests.support.sample_words import sample_words, write_words_sources
from tests.support.serving import assistant_for


@pytest.fixture(scope="module")
def assistant(databases, sample_template, tmp_path_factory):
    url = databases.create(copy_of=sample_template)
    with connect(url) as connection:
        STORE.replace(connection, sample_words(tmp_path_factory.mktemp("words")))
    with assistant_for(url) as connected:
        yield connected


def roots(assistant, query):
    return [root["root"] for root in assistant.call("search_root", query=query)["roots"]]


@pytest.mark.parametrize(
    "query",
    ["صبر", "ص ب ر", "ص-ب-ر", "«صَبْر»", "s-b-r", "S B R", "ṣ-b-r", "Sbr", "sbr", "بالصبر", "الصبر", "والصبر", "الصابرين",
     "ٱلصَّـٰبِرِينَ", "صابر", "صابرين"],
)  # fmt: skip
def test_a_root_is_found_from_its_letters_or_from_any_word(assistant, query):
    assert roots(assistant, query) == ["صبر"]


@pytest.mark.parametrize(
    ("query", "root"),
    [("ء م ن", "أمن"), ("امن", "أمن"), ("'-m-n", "أمن"), ("الصلاة", "صلو"), ("ه د ى", "هدي")],
)
def test_hamza_and_weak_letters_are_read_as_people_type_them(assistant, query, root):
    assert roots(assistant, query) == [root]


def test_a_lemma_is_found_in_everyday_spelling():
    word = {"text": "بِإِيمَٰنٍ", "root": "أمن", "lemma": "إِيمَٰن", "partOfSpeech": "noun", "gloss": "in faith"}
    _, arrays = next(build_index([{"words": [word], "spellings": [["بايمان"]]}]))
    assert RootIndex(arrays).as_lemma("ايمان") == ["أمن"]


def test_occurrences_are_counted_by_lemma_and_listed_with_their_verse(assistant):
    found = assistant.call("search_root", query="صبر")
    [root] = found["roots"]
    assert (root["count"], root["verseCount"]) == (2, 1)
    assert [
        (each["lemma"], each["partOfSpeech"], each["gloss"], each["count"]) for each in root["lemmas"]
    ] == [
        ("صَبْر", "noun", "by endurance", 1),
        ("صَابِر", "noun (active participle)", "those who endure", 1),
    ]
    [verse] = found["results"]
    assert (verse["reference"], verse["textArabic"]) == ("2:153", VERSES["2:153"][0])
    assert [word in verse["textArabic"].split() for word in verse["words"]] == [True, True]


def test_paging_gives_each_verse_once_in_the_mushafs_order(assistant):
    pages = [assistant.call("search_root", query="الله", limit=3, offset=offset) for offset in (0, 3, 9)]
    assert [[verse["reference"] for verse in page["results"]] for page in pages] == [
        ["1:1", "2:153", "112:1"],
        ["112:2"],
        [],
    ]
    assert [(page["has_more"], page["next_offset"]) for page in pages] == [
        (True, 3),
        (False, None),
        (False, None),
    ]


@pytest.mark.parametrize(
    ("query", "code"),
    [("مع", "word_without_root"), ("صبغ", "no_such_root_but_near"), ("ظغظغ", "no_such_root")],
)
def test_an_empty_result_says_why(assistant, query, code):
    found = assistant.call("search_root", query=query)
    assert (found["roots"], found["results"], [each["code"] for each in found["notices"]]) == ([], [], [code])


@pytest.mark.parametrize("query", ["patience", "الصبر والصلاة", "?!"])
def test_what_is_no_root_is_refused_with_an_example(assistant, query):
    assert "s-b-r" in assistant.error("search_root", query=query)


def test_a_verse_comes_with_its_words_on_request(assistant):
    assert "words" not in assistant.call("get_verse", reference="94:6")
    assert "words" in assistant.call("get_verse", reference="94:6", include="words")
    passage = assistant.call("get_verse", reference="94:5-6", include=["words"])
    for verse in passage["verses"]:
        assert [word["text"] for word in verse["words"]] == verse["textArabic"].split()
    assert passage["verses"][1]["words"][2] == {
        "text": VERSES["94:6"][0].split()[2],
        "root": "عسر",
        "lemma": "عُسْر",
        "partOfSpeech": "noun",
        "gloss": "hardship",
    }


def test_a_file_that_lacks_a_line_is_refused_rather_than_shifted(tmp_path):
    wheel, files = write_words_sources(tmp_path)
    files["morphology.txt"].write_text(files["morphology.txt"].read_text().partition("\n")[2])
    with pytest.raises(SourceError, match="one line for each word"):
        list(read_words(wheel, files))


def test_without_the_data_set_the_error_says_how_to_load_it(sample_url):
    with assistant_for(sample_url) as assistant:
        assert "masdar load words" in assistant.error("search_root", query="صبر")
        assert "masdar load words" in assistant.error("get_verse", reference="94:6", include=["words"])
