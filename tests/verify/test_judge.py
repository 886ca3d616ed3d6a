"""Verdicts and differences, over the sample corpora."""

from contextlib import closing

import pytest

from masdar.api import Masdar
from masdar.db.database import Database, connect
from masdar.errors import NotLoaded
from masdar.hadith.store import STORE as HADITH
from masdar.quran.store import STORE as QURAN
from masdar.quran.types import TRANSLATOR
from tests.support.sample_sources import VERSES
from tests.support.verifying import differences, folded, ids, only_quote


@pytest.mark.parametrize("reference", ["2:2", "2:43", "2:153", "112:4"])
@pytest.mark.parametrize("spelling", [0, 1])
def test_a_verse_is_exact_in_either_spelling(assistant, reference, spelling):
    quote = only_quote(assistant, VERSES[reference][spelling])
    assert (quote["verdict"], ids(quote), quote["needsAttention"]) == ("exact", [reference], False)
    assert quote["matches"][0]["text"] == VERSES[reference][0]


@pytest.mark.parametrize(
    ("words", "source"),
    [
        ("واقيموا الصلوة واتوا الزكوة", "2:43"),
        ("يأيها الذين ءامنوا استعينوا", "2:153"),
        ("ياأيها الذين آمنوا استعينوا", "2:153"),
        ("و أقيموا الصلاة و آتوا الزكاة", "2:43"),
        ("أقيموا الصلاة وآتوا الزكاة", "2:43"),
        ("ٱسۡتَعِينُواْ بِٱلصَّبۡرِ وَٱلصَّلَوٰةِۚ", "2:153"),
        ("اِنَّ اللّٰهَ مَعَ الصّٰبِرِیْنَ", "2:153"),
        ("قُلْ هُوَ اللهُ أَحَدْ", "112:1"),
        ("وَلَمۡ يَكُنۡ لَّهٗ كُفُوًا اَحَدٌ", "112:4"),  # IndoPak
        ("يٰۤاَ يُّهَا الَّذِيۡنَ اٰمَنُوا اسۡتَعِيۡنُوۡا بِالصَّبۡرِ", "2:153"),
        ("ذٰلِكَ الْكِتٰبُ لَا رَيْبَ ۛ فِيْهِ ەۙ هُدًى لِّلْمُتَّقِيْنَۙ", "2:2"),  # Indonesian
        ("وَاَقٖيمُوا الصَّلٰوةَ وَاٰتُوا الزَّكٰوةَ", "2:43"),  # Turkish
        ("وَالتّٖينِ وَالزَّيْتُونِۙ", "95:1"),
        ("اِنَّ اللّٰهَ مَعَ الصَّابِر۪ينَ", "2:153"),
        ("فَإِنَّ مَعَ العُسْرِ يُسْراً", "94:5"),
        ("فَإِنَّ مَعَ الْعُسْرِ يُسْرَا", "94:5"),
        ("قل هو الله أحد (١) الله الصمد ﴿٢﴾ لم يلد ۝٣", "112:1-3"),
        ("قل هو الله أحد 1 الله الصمد * لم يلد", "112:1-3"),
        ("قل هو الله أحد ... ولم يكن له كفوا أحد", "112:1-4"),
        ("بسم الله الرحمن الرحيم الحمد لله رب العالمين", "1:1-2"),
    ],
)
def test_other_ways_to_write_the_same_words(assistant, words, source):
    quote = only_quote(assistant, f"﴿{words}﴾")
    assert (quote["verdict"], ids(quote), quote["differences"]) == ("exact", [source], [])


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("ذلك الكتاب ريب فيه هدى للمتقين", ("missing", "", "لا")),
        ("ذلك الكتاب ... ريب فيه هدى للمتقين", ("missing", "", "لا")),
        ("ذلك الكتاب العظيم لا ريب فيه هدى للمتقين", ("added", "العظيم", "")),
        ("ذلك الكتاب لا شك فيه هدى للمتقين", ("replaced", "شك", "ريب")),
        ("وذلك الكتاب لا ريب فيه هدى للمتقين", ("replaced", "وذلك", "ذلك")),
        ("قل هو الله أحد واحد", ("added", "واحد", "")),
        ("يَـٰٓأَيُّهَا ٱلَّذِينَ ءَامَنُوا۟ ٱسْتَعِينُوا۟ بِٱلصَّبْرِ إِنَّ ٱللَّهَ", ("missing", "", "وَٱلصَّلَوٰةِ")),
        ("والصلاة أن الله مع الصابرين", ("replaced", "أن", "إن")),
        ("إِنَّ اللَّهُ مَعَ الصَّابِرِينَ", ("vowels", "الله", "الله")),
        ("لَمْ يَلِدْ وَلَمْ يُولِدْ", ("vowels", "يولد", "يولد")),
        ("وَلَمۡ يَكُنۡ لَّهٖ كُفُوًا اَحَدٌ", ("vowels", "له", "له")),
        ("لَمْ يَلِّدْ وَلَمْ يُولَدْ", ("vowels", "يلد", "يلد")),
    ],
)
def test_one_change_is_named(assistant, words, expected):
    quote = only_quote(assistant, f"﴿{words}﴾")
    assert (quote["verdict"], differences(quote), quote["needsAttention"]) == (
        "differs",
        folded(expected),
        True,
    )


@pytest.mark.parametrize(
    ("text", "cut"),
    [
        ("﴿ريب فيه هدى للمتقين﴾", True),
        ("قال ﷺ: «ينظر إلى صوركم وأموالكم»", True),
        ("فالله لا «ينظر إلى صوركم وأموالكم» رواه مسلم", False),
        ("قال ﷺ: «ينظر إلى قلوبكم وأعمالكم»", False),
    ],
)
def test_a_fragment_that_leaves_off_a_negation_needs_attention(assistant, text, cut):
    quote = only_quote(assistant, text)
    assert (quote["verdict"], quote["needsAttention"], "«لا»" in quote.get("note", "")) == ("exact", cut, cut)


def test_a_small_alif_may_stand_for_one_that_the_mushaf_writes(assistant):
    assert only_quote(assistant, "﴿فَبِاَىِّ اٰلَاۤءِ رَبِّكُمَا تُكَذِّبٰنِ﴾")["verdict"] == "exact"


def test_words_in_many_places_have_each_of_them(assistant):
    assert ids(only_quote(assistant, "﴿فبأي آلاء ربكما تكذبان﴾")) == ["55:13", "55:16", "55:18"]


def test_a_blend_shows_both_verses_and_neither_as_exact(assistant):
    quote = only_quote(assistant, "﴿يا أيها الذين آمنوا استعينوا بالصبر والصلاة ولم يكن له كفوا أحد﴾")
    assert (quote["verdict"], sorted(ids(quote))) == ("differs", ["112:4", "2:153"])
    assert not any(match["exact"] for match in quote["matches"])
    assert "mixes" in quote["note"]


def test_a_hadith_has_its_grades_and_its_parallels(assistant):
    quote = only_quote(assistant, "قال ﷺ: «إنما الأعمال بالنيات، وإنما لكل امرئ ما نوى»")
    assert (quote["verdict"], ids(quote)) == ("exact", ["bukhari:1", "abudawud:2201"])
    assert [parallel["id"] for parallel in quote["matches"][0]["parallels"]] == ["abudawud:2201"]
    assert quote["matches"][1]["grades"] == [{"grader": "Al-Albani", "grade": "Sahih", "label": "Sahih"}]


def test_each_narration_has_its_own_wording(assistant):
    assert ids(only_quote(assistant, "«أبغض الحلال إلى الله الطلاق»")) == ["ibnmajah:2018"]
    assert ids(only_quote(assistant, "«أبغض الحلال إلى الله تعالى الطلاق»")) == ["abudawud:2178"]


def test_a_whole_blessing_may_come_or_go_but_not_a_part_of_one(assistant):
    story = "«قال رسول الله {} إن بلالا يؤذن بليل فكلوا واشربوا»"
    for blessing in ("", "ﷺ", "عليه الصلاة والسلام"):
        assert only_quote(assistant, story.format(blessing))["verdict"] == "exact"
    assert differences(only_quote(assistant, story.format("صلى الله عليه"))) == folded(
        ("missing", "", "وسلم")
    )


@pytest.mark.parametrize(
    ("text", "source"),
    [("قال تعالى: «إنما الأعمال بالنيات»", "bukhari:1"), ("قال النبي ﷺ: «إن الله مع الصابرين»", "2:153")],
)
def test_misattributed(assistant, text, source):
    quote = only_quote(assistant, text)
    assert (quote["verdict"], ids(quote)[0], quote["needsAttention"]) == ("misattributed", source, True)


@pytest.mark.parametrize(
    "text",
    [
        "قال تعالى: «يا أيها الذين آمنوا اشربوا القهوة»",
        "«حدثنا محمد، حدثنا سفيان، عن يحيى، عن عمر قال قال رسول الله صلى الله عليه وسلم القهوة شراب»",
    ],
)
def test_stock_phrases_and_chains_make_nothing_close(assistant, text):
    quote = only_quote(assistant, text)
    assert quote["verdict"] == "not_found"
    assert "Sahih al-Bukhari" in quote["note"]


@pytest.mark.parametrize(
    ("english", "verdict", "source", "translator"),
    [
        ("find help in patience and prayer", "exact", "2:153", TRANSLATOR),
        ("lean on endurance and worship", "exact", "2:153", "Second Sample"),
        ("Believers, find help in patience and prayers: God stands with the patient", "paraphrase", "2:153", TRANSLATOR),
        ("Believers, find no help in patience and prayer: Allah stands with the patient", "differs", "2:153", TRANSLATOR),
        ("Qul huwallahu ahad", "paraphrase", "112:1", TRANSLATOR),
    ],
)  # fmt: skip
def test_english(assistant, english, verdict, source, translator):
    quote = only_quote(assistant, f'The Quran says: "{english}"')
    assert (quote["verdict"], ids(quote), quote["matches"][0]["translator"]) == (
        verdict,
        [source],
        translator,
    )


def test_english_with_an_opposite_word_differs(assistant):
    english = "Disbelievers, find help in patience and prayer: Allah stands with the patient"
    quote = only_quote(assistant, f'The Quran says: "{english}" (2:153)')
    assert (quote["verdict"], differences(quote)) == ("differs", [("replaced", "disbelievers", "believers")])


def test_english_that_only_shares_some_words_is_not_a_paraphrase(assistant):
    assert (
        only_quote(assistant, 'The Quran says: "Patience with prayer makes you rich"')["verdict"]
        == "not_found"
    )


def test_a_corpus_that_is_not_loaded_is_never_said_to_be_searched(database_url, samples):
    with closing(Database.from_url(database_url)) as db, connect(database_url) as connection:
        verify = Masdar(db).verifier.verify
        with pytest.raises(NotLoaded):
            verify("قل هو الله أحد")
        QURAN.replace(connection, samples[0])
        result = verify("قال ﷺ: «الدين النصيحة» رواه مسلم، وقال ﷺ: «إن الله مع الصابرين»")
        assert result["searched"] == {"quran": True, "collections": [], "books": 0}
        assert "hadith collections are not loaded" in result["note"]
        unknown, verse = result["quotes"]
        assert (unknown["verdict"], unknown["citation"]["status"]) == ("not_found", "unchecked")
        assert "Muslim" not in unknown["note"]
        assert verse["verdict"] != "misattributed"


def test_a_reloaded_corpus_is_noticed_even_when_nothing_matches(database_url, samples):
    with closing(Database.from_url(database_url)) as db, connect(database_url) as connection:
        verify = Masdar(db).verifier.verify
        HADITH.replace(connection, samples[1][:2])
        assert verify("«الدين النصيحة»")["quotes"][0]["verdict"] == "not_found"
        HADITH.replace(connection, samples[1])
        assert verify("«الدين النصيحة»")["quotes"][0]["verdict"] == "exact"


def test_a_quotation_needs_attention_just_when_it_has_reasons(assistant):
    text = '﴿قل هو الله أحد﴾ [الفلق: 1] ﴿قل هو الله واحد﴾ (112:1). The Quran says: "find help in patience and prayer"'
    quotes = assistant.call("verify_quotes", text=text)["quotes"]
    assert [(quote["reasons"], quote["needsAttention"], quote["language"]) for quote in quotes] == [
        (["wrong_reference"], True, "ar"),
        (["words_differ"], True, "ar"),
        ([], False, "en"),
    ]
