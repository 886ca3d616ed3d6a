import json

import httpx2
import pytest

from masdar.db import data_sets
from masdar.db.database import connect
from masdar.limits import MAX_RESULT_BYTES, json_size
from masdar.ranking.corpus_store import Contents
from masdar.sayings.store import STORE
from tests.support.sample_sayings import records_of
from tests.support.serving import assistant_for


def trace(assistant, text, **arguments):
    return assistant.call("trace_hadith", text=text, **arguments)


def codes(result):
    return [each["code"] for each in result.get("notices", [])]


@pytest.mark.parametrize(
    ("text", "standing"),
    [
        ("إنما الأعمال بالنيات", "accepted"),
        ("الدين النصيحة", "accepted"),  # It is in Muslim, whatever an entry says.
        ("اعقلها وتوكل", "accepted"),  # Ibn al-Jawzi's verdict is on another chain.
        ("الرفق لا يكون في شيء إلا زانه", "accepted"),  # a part of a sound hadith
        ("أبغض الحلال إلى الله الطلاق", "disputed"),
        ("أنا مدينة العلم وعلي بابها", "disputed"),
        ("لا يعزل عن الحرة إلا بإذنها", "weak"),
        ("حب الوطن من الإيمان", "fabricated"),
        ("اطلبوا العلم ولو في الصين", "fabricated"),
        ("لا تغضب ولك ألف قصر في الجنة", "fabricated"),
        ("إن كان الكلام من فضة فالصمت من ذهب", "not_the_prophets"),
        ("أمرت أن أحكم بالظاهر", "see_rulings"),
        ("العدس يرقق القلب", "see_rulings"),  # One entry answers the other.
        ("لكل ظاهر باطن يدل عليه", "see_rulings"),  # It is within another entry.
        ("إنما الأعمال بالنيات والأموال والأنساب", "not_found"),
        ("حب الوطن ليس من الإيمان", "not_found"),
        ("النصيحة", "not_found"),
        ("إنما النيات بالأعمال وإنما لكل نوى ما امرئ", "not_found"),
        ("Actions are judged by intentions", "accepted"),
        ("Seek knowledge, even if you must travel to China", "fabricated"),
        ("Tie your camel and trust in God", "accepted"),
        ("Never tie your camel", "not_found"),
        ("Actions are by intentions", "accepted"),  # The keys' "judged" is not in the Arabic.
        ("Allah looks at hearts and deeds", "accepted"),
    ],
)
def test_the_standing_is_of_these_very_words(scholar, text, standing):
    assert trace(scholar, text)["standing"] == standing


@pytest.mark.parametrize(
    "text",
    [
        "ما صحة حديث: حب الوطن من الإيمان؟",
        "هل حديث حب الوطن من الايمان صحيح",
        "قال رسول الله ﷺ: «حُبُّ الوَطَنِ مِنَ الإِيمَانِ» رواه الديلمي",
        "عن أنس رضي الله عنه قال: قال رسول الله صلى الله عليه وسلم حب الوطن من الإيمان",
        'Is "حب الوطن من الإيمان" a real hadith or is it not?',
    ],
)
def test_the_question_around_a_saying_changes_nothing(scholar, text):
    asked, plain = trace(scholar, text), trace(scholar, "حب الوطن من الإيمان")
    assert asked | {"saying": ""} == plain | {"saying": ""}


def test_a_ruling_is_verbatim_with_its_page_and_the_basis_names_who_gave_it(scholar):
    result = trace(scholar, "حب الوطن من الإيمان")
    [ruling] = result["rulings"]
    assert (ruling["scholar"], ruling["book"], ruling["entry"], ruling["printedPage"]) == (
        "al-Ajluni",
        "Kashf al-Khafa",
        "1",
        "1/ 11",
    )
    assert ruling["text"] == "حب الوطن من الإيمان1.\nقال الصغاني: موضوع، ومعناه صحيح."
    assert [(v["words"], v["class"], v["by"]) for v in ruling["verdicts"]] == [
        ("موضوع", "fabricated", "al-Saghani")
    ]
    assert result["basis"] == "On the word of al-Saghani, «موضوع» (Kashf al-Khafa, p. 1/ 11)."
    assert result["searched"]["books"] == ["al-Maqasid al-Hasana", "Kashf al-Khafa", "al-Mawdu'at"]


def test_a_verdict_on_a_longer_heading_names_that_heading(scholar):
    assert "on «اطلبوا العلم ولو بالصين فإن طلب" in trace(scholar, "اطلبوا العلم ولو بالصين")["basis"]


def test_a_rejection_beside_a_word_in_favour_is_named_and_not_concluded(scholar):
    result = trace(scholar, "الصبر مفتاح الفرج والغنى")
    assert (result["standing"], result["basisNotice"]["code"]) == ("see_rulings", "basis_also_in_favour")
    assert "al-Nawawi, «لا يصح»" in result["basis"]


def test_an_entry_that_refers_to_another_brings_it_but_not_its_verdict(scholar):
    result = trace(scholar, "أمرت بالحكم على الظاهر")
    assert {"7", "6"} <= {each["entry"] for each in result["rulings"]}
    assert result["basisNotice"]["code"] == "basis_see_rulings"


def test_a_verse_that_is_asked_about_is_named(scholar):
    assert "112:3" in trace(scholar, "ما صحة حديث: لم يلد ولم يولد")["note"]


def test_a_translated_verse_is_named_too(scholar):
    english = scholar.call("get_verse", reference="2:153")["textEnglish"]
    assert "These words are in the Quran: 2:153" in trace(scholar, english)["note"]


def test_an_entry_on_other_words_is_cited_with_its_heading(scholar):
    result = trace(scholar, "إذا استأجرت أجيرا فأعلمه عمله")
    assert result["standing"] == "see_rulings"
    assert "on «إذا استأجرت أجيرا فأعلمه أجره" in result["basis"]


def test_books_that_cannot_be_searched_for_a_saying_are_not_said_to_be(scholar):
    result = trace(scholar, "hubbul watan minal iman")
    assert (codes(result), result["searched"]["books"]) == (["sayings_not_searched"], [])


def test_narrations_come_soundest_first_with_who_says_the_words(scholar):
    narrations = trace(scholar, "إنما الأعمال بالنيات")["narrations"]
    assert [(each["id"], each["wording"], each["speaker"], each["companion"]) for each in narrations] == [
        ("bukhari:1", "same", "prophet", "'Umar bin Al-Khattab"),
        ("abudawud:2201", "same", "prophet", "Umar"),
    ]
    assert len(trace(scholar, "إنما الأعمال بالنيات", limit=1)["narrations"]) == 1


def test_english_finds_the_arabic_and_never_shows_its_keys(scholar):
    result = trace(scholar, "The Prophet (pbuh) said: if speech is silver then silence is golden")
    assert result["rulings"][0]["saying"] == "إن كان الكلام من فضة فالصمت من ذهب"
    assert (result["rulings"][0]["wording"], codes(result)) == ("close", ["traced_through_heading"])
    assert "silver" not in json.dumps(result | {"saying": ""})


def test_al_albanis_page_comes_before_those_that_only_quote_the_saying(scholar):
    result = trace(scholar, "حب الوطن من الإيمان")
    first = result["libraryPages"][0]
    assert (first["bookId"], first["printedPage"], first["text"][-6:]) == (12762, "1", "موضوع.")
    assert (len(result["libraryPages"]), result["searched"]["libraryBooks"]) == (4, 2)


def test_without_the_books_it_says_what_it_lacks(assistant, sample_url):
    result = trace(assistant, "حب الوطن من الإيمان")
    assert (result["standing"], codes(result), result["searched"]["books"]) == (
        "not_found",
        ["sayings_not_loaded"],
        [],
    )
    with connect(sample_url) as connection:
        data_sets.expect(connection, {"sayings-kashf": "sayings"})
    with assistant_for(sample_url) as waiting:
        result = trace(waiting, "الدين النصيحة")
    assert (result["standing"], "still_loading" in codes(result)) == ("accepted", True)


def test_a_rendering_must_be_of_the_whole_heading(sample_url, tmp_path):
    text = "### | حرف الدال\n### | 1-\n# الدعاء مخ العبادة.\n# لا يصح.\n"
    text += "### | 2-\n# من تشبه بقوم فهو منهم.\n# صححه ابن حبان.\n"
    keys = ["Supplication is the essence of worship", "Whoever imitates a people is one of them"]
    records = records_of("kashf", text, tmp_path)
    with connect(sample_url) as connection:
        keyed = [record | {"english_keys": english} for record, english in zip(records, keys, strict=True)]
        STORE.put(connection, [Contents("sayings-kashf", keyed)])
    expected = {
        "Supplication is the essence of worship": "weak",
        "Supplication is worship": "not_found",
        "Whoever imitates a people is one of them": "accepted",  # nearly all function words
        "Whoever opposes a people is one of them": "not_found",
        "Whoever imitates an angel is one of them": "not_found",
    }
    with assistant_for(sample_url) as connected:
        assert {saying: trace(connected, saying)["standing"] for saying in expected} == expected


def test_long_entries_are_cut_to_fit_and_keep_their_verdicts(sample_url, tmp_path):
    entry = "# حب الوطن من الإيمان.\n# قال الصغاني: موضوع. " + "وهذا شرح طويل. " * 2000 + "\n"
    text = "### | حرف الحاء\n" + "".join(f"### | {number}-\n{entry}" for number in range(1, 21))
    with connect(sample_url) as connection:
        STORE.put(connection, [Contents("sayings-kashf", records_of("kashf", text, tmp_path))])
    with assistant_for(sample_url) as connected:
        result = trace(connected, "حب الوطن من الإيمان", limit=20)
    assert (len(result["rulings"]), codes(result)) == (20, ["trace_shortened"])
    assert json_size(result) <= MAX_RESULT_BYTES
    assert all(
        each["truncated"] and each["verdicts"][0]["words"] in each["text"] for each in result["rulings"]
    )


@pytest.mark.parametrize(
    ("arguments", "said"),
    [({"text": "؟ !"}, "no words"), ({"text": "ب" * 1001}, "1000"), ({"text": "الدين", "limit": 21}, "20")],
)
def test_bad_input_says_what_to_send(scholar, arguments, said):
    assert said in scholar.error("trace_hadith", **arguments).replace(",", "")


def test_the_rest_route_gives_the_same(scholar):
    url = scholar.url.removesuffix("/mcp") + "/api/v1/hadith/trace"
    body = httpx2.get(url, params={"text": "حب الوطن من الإيمان"}).json()
    assert body["standing"] == "fabricated"
