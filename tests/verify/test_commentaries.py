"""Verses as a commentary quotes them: a few words at a time, among its own."""

import pytest

from tests.support.verifying import only_quote, quotes_in

INVENTED = "وَمَنْ يَزْرَعْ نَخْلًا فِي الشِّتَاءِ فَلَهُ أَجْرٌ"


def found(assistant, text):
    return [(quote["text"], quote["verdict"]) for quote in quotes_in(assistant, text)]


@pytest.mark.parametrize(
    ("text", "fragments"),
    [
        ("نبدأ الكلام. قال تعالى: {} على أموركم كلها، {} بعونه وتوفيقه.", ["اسْتَعِينُوا بِالصَّبْرِ", "مَعَ الصَّابِرِينَ"]),
        ("نبدأ الكلام. ثم نقرأ {{ {} }} وهم أهل الثبات.", ["مع الصابرين"]),
        ("نبدأ الكلام. وقوله ( {} ) يعني بالمعونة.", ["مع الصابرين"]),
        ("نبدأ الكلام في هذا الباب. ( {} ) على الطاعة ( {} ) بعونه.", ["استعينوا بالصبر والصلاة", "مع الصابرين"]),
        ("نبدأ الكلام. قوله تعالى : {} قال مقاتل : هي الفريضة.", ["يا أيها الذين آمنوا استعينوا بالصبر والصلاة"]),
        ("نبدأ الكلام. قال الله لعباده: أهل الإيمان ({}", ["اسْتَعِينُوا بِالصَّبْرِ وَالصَّلَاةِ إِنَّ اللَّهَ مَعَ الصَّابِرِينَ"]),
    ],
)  # fmt: skip
def test_the_commentators_words_are_no_part_of_the_verse(assistant, text, fragments):
    assert found(assistant, text.format(*fragments)) == [(fragment, "exact") for fragment in fragments]


def test_a_clause_added_to_a_pasted_verse_is_still_judged(assistant):
    quote = only_quote(assistant, "قال تعالى: اسْتَعِينُوا بِالصَّبْرِ وَالصَّلَاةِ إِنَّ اللَّهَ مَعَ الصَّابِرِينَ والنائمين")
    assert quote["verdict"] == "differs"


@pytest.mark.parametrize("between", ["إلى قوله", "- إلى قوله تعالى -", "إلى قوله:"])
def test_up_to_his_words_is_an_ellipsis(assistant, between):
    words = f"يا أيها الذين آمنوا استعينوا {between} إن الله مع الصابرين"
    assert found(assistant, f"قال تعالى: ﴿{words}﴾") == [(words, "exact")]


def test_a_printed_pages_number_is_no_verse_of_sad(assistant):
    quote = only_quote(assistant, "قال تعالى: ﴿استعينوا بالصبر [ ص: 276 ] والصلاة﴾ [ ص: 277 ]")
    assert (quote["verdict"], quote["citation"]) == ("exact", None)


def test_dashes_around_a_blessing_do_not_end_a_narrative(assistant):
    words = "رأيت النبي - صلى الله عليه وسلم - يشرب القهوة كل صباح"
    assert found(assistant, f"نبدأ الكلام. عن أنس رضي الله عنه قال: {words}.") == [(words, "not_found")]


@pytest.mark.parametrize(
    ("text", "claimed"), [("وتأمل {{{}}} جيدا.", "quran"), ('والدليل على ذلك: "{}" فتأمل.', None)]
)
def test_vowelled_words_that_are_given_as_scripture_are_checked(assistant, text, claimed):
    quote = only_quote(assistant, f"نبدأ الكلام. {text.format(INVENTED)}")
    assert (quote["claimedAs"], quote["verdict"]) == (claimed, "not_found")


def test_vowelled_verse_of_a_poet_is_left_alone(assistant):
    assert found(assistant, f'نبدأ الكلام. وما أجمل هذا البيت: "{INVENTED}" فتأمل.') == []


@pytest.mark.parametrize(
    ("between", "claims"), [("", ["quran", "quran"]), ("\n**أقوال الحكماء**\n", ["quran"])]
)
def test_the_items_of_a_list_share_its_heading(assistant, between, claims):
    text = f'من القرآن الكريم:\n- "إن الله مع الصابرين"\n  وهذا وعد.\n{between}- "من شرب القهوة طال عمره"\n  وهذا أيضا.'
    assert [quote["claimedAs"] for quote in quotes_in(assistant, text)] == claims
