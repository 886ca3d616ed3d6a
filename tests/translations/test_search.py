from contextlib import closing

import pytest

from masdar.api import Masdar
from masdar.db.database import Database, connect
from masdar.errors import NotLoaded
from tests.support.sample_translations import HADITH, QURAN, add_translations
from tests.support.serving import assistant_for


@pytest.fixture(scope="module")
def url(databases, sample_template):
    return add_translations(databases.create(copy_of=sample_template))


@pytest.fixture
def masdar(url):
    with closing(Database.from_url(url)) as db:
        yield Masdar(db)


def codes(result):
    return [each["code"] for each in result.get("notices", [])]


@pytest.mark.parametrize(
    ("query", "code", "translator"),
    [
        ("نمازوں سے مدد", "ur", "Awwal"),
        ("ثابت قدمی اور دعا", "ur", "Doyam"),
        ("شکیبایی", "fa", "Yekom"),
        ("kesabaran dan sholat", "id", "Pertama"),
        ("bantuan", "id", "Pertama"),
        ("sembahyang", "ms", "Kedua"),
        ("SABIR VE NAMAZ", "tr", "Birinci"),
        ("les prières et la patience", "fr", "Premier"),
        ("ধৈর্য", "bn", "Prothom"),
        ("忍耐", "zh", "Diyi"),
        ("धीरज", "hi", "Pahla"),
    ],
)
def test_a_query_is_answered_in_its_own_language(masdar, query, code, translator):
    found = masdar.search_quran(query)
    first = found["results"][0]
    assert (first["reference"], first["translationBy"]) == ("2:153", translator)
    assert first["translation"] == QURAN[code, translator]["2:153"]
    assert "read_as_language" in codes(found)


def test_a_given_language_settles_a_word_that_two_have(masdar):
    assert masdar.search_quran("bantuan", language="Malay")["results"][0]["translationBy"] == "Kedua"


def test_a_query_in_another_language_than_the_given_one_is_still_read(masdar):
    found = masdar.search_quran("fig and olive", language="tr")
    assert found["results"][0]["translation"] == QURAN["tr", "Birinci"]["95:1"]
    assert "read_as_language" not in codes(found)


def test_english_and_arabic_read_no_other_index(masdar):
    for query in ("the name of Allah", "الصبر", "ان اللہ مع الصابرین"):
        assert "translation" not in masdar.search_quran(query)["results"][0]
    read = masdar.quran_index.use(lambda quran: [*map(str, quran._made), *quran._made_of])
    assert {part.split()[0] for part in read} & {"en", "sk", *(code for code, _ in QURAN)} == {"en"}


def test_the_languages_least_lately_used_leave_memory_and_can_come_back(masdar):
    for query in ("忍耐", "ধৈর্য", "धीरज", "شکیبایی", "نمازوں سے مدد", "sabır ve namaz", "la prière"):
        masdar.search_quran(query)
    assert masdar.quran_index.use(lambda quran: [*quran._made_of]) == ["bn", "hi", "fa", "ur", "tr", "fr"]
    assert masdar.search_quran("忍耐")["results"][0]["reference"] == "2:153"


def test_a_language_that_is_not_held_is_named(masdar):
    assert "query_language_not_held" in codes(masdar.search_hadith("دین خیر خواہی کا نام ہے"))
    with pytest.raises(NotLoaded, match="masdar load hadith-ur"):
        masdar.search_hadith("religion", language="ur")


def test_hadith_are_found_in_indonesian_or_from_malay(masdar):
    for query in ("agama adalah nasihat", "agama itu nasihat sahaja"):
        first = masdar.search_hadith(query)["results"][0]
        assert (first["id"], first["translation"]) == ("muslim:55a", HADITH["id", "Pertama"]["muslim:55a"])


def test_a_hadith_without_the_translation_says_so(masdar):
    found = masdar.search_hadith("deeds count by intentions", language="id")
    assert "translation" not in found["results"][0]
    assert "hadith_not_translated" in codes(found)


def test_the_search_tool_shows_the_translation_under_its_name(url):
    with assistant_for(url) as assistant:
        first = assistant.call("search", query="صبر اور نماز")["results"][0]
    assert first["text"] == QURAN["ur", "Awwal"]["2:153"]
    assert first["title"].endswith("translation: Awwal")


def test_a_text_that_verses_share_is_marked_and_given_once(masdar):
    verse = masdar.get_verse("112:4", language="tr")
    assert (verse["translationSharedBy"], codes(verse)) == ("112:3-4", ["translation_repeated"])
    assert masdar.get_verse("112:3-4", language="tr")["translation"] == verse["translation"]
    assert "translation_repeated" in codes(masdar.search_quran("dengi yoktur"))
    assert "translationSharedBy" not in masdar.get_verse("94:6", language="tr")


def test_a_damaged_text_is_not_shown_as_whole(masdar):
    verse = masdar.get_verse("2:2", language="tr")
    assert (verse["translationComplete"], codes(verse)) == (False, ["translation_cut"])


def test_a_translations_arrival_leaves_the_other_indexes_unwritten(sample_url):
    query = "SELECT corpus, part, xmin::text FROM corpus_indexes"
    with connect(sample_url) as connection:
        before = set(connection.execute(query))
        add_translations(sample_url)
        assert before < set(connection.execute(query))
