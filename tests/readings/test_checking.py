"""The checker, on verses in other readings than Hafs."""

import pytest

from masdar.text.normalise import tokens
from masdar.verify.text.diacritics import hamza_contradicts
from masdar.verify.text.regional import respelt
from tests.support.sample_readings import BAZZI, DURI, HAFS, WARSH
from tests.support.serving import assistant_for
from tests.support.verifying import differences, folded, only_quote, quotes_in, status


def codes(noted):
    return [notice["code"] for notice in noted.get("notices", [])]


@pytest.mark.parametrize(
    ("reading", "reference", "text"),
    [
        (reading, reference, text)
        for reading, verses in {"warsh": WARSH, "duri": DURI, "bazzi": BAZZI}.items()
        for reference, text in verses.items()
    ],
)
def test_every_verse_of_a_reading_is_exact_with_its_own_number(reader, reading, reference, text):
    quote = only_quote(reader, f"﴿{text}﴾ ({reference}, {reading})")
    assert (quote["verdict"], status(quote), quote["needsAttention"]) == ("exact", ("correct", None), False)


@pytest.mark.parametrize(
    ("text", "reading", "hafs", "own"),
    [
        (WARSH["1:3"], "warsh", "1:4", "1:3"),
        ("مَلِكِ يَوْمِ الدِّينِ", "warsh", "1:4", "1:3"),
        ("ملك يوم الدين", "warsh", "1:4", "1:3"),
        (WARSH["1:2"], "warsh", "1:3", "1:2"),  # Hafs's words, but as only another mushaf prints them
        ("الذين يومنون بالغيب ويُقيمون الصّلاة", "warsh", "2:3", "2:2"),
        ("وانظر إلى العظام كيف ننشرها ثم نكسوها لحما", "warsh", "2:259", "2:258"),
        ("كيف ننشرها", "warsh", "2:259", "2:258"),
        (DURI["2:258"], "duri", "2:259", "2:258"),
        ("وَنُكَفِّرْ عَنْكُمْ مِنْ سَيِّئَاتِكُمْ", "warsh", "2:271", "2:270"),
        ("وَنُكَفِّرُ عَنْكُمْ مِنْ سَيِّئَاتِكُمْ", "duri", "2:271", "2:270"),
        ("ومن يتول فإن الله الغني الحميد", "warsh", "57:24", "57:23"),
        ("وأعد لهم جنات تجري من تحتها الأنهار", "bazzi", "9:100", "9:101"),
    ],
)
def test_words_that_show_a_reading_name_it_and_excuse_its_number(reader, text, reading, hafs, own):
    quote = only_quote(reader, f"قال تعالى: ﴿{text}﴾ ({own})")
    match = quote["matches"][0]
    assert (quote["verdict"], status(quote)) == ("exact", ("correct", None))
    assert (match["reading"], match["id"], match["readingReference"]) == (reading, hafs, own)
    [both] = quote["citation"]["notices"]
    assert (both["code"], both["values"]["own"], both["values"]["hafs"]) == ("numbered_in_reading", own, hafs)
    assert "in_another_reading" in codes(quote)
    assert status(only_quote(reader, f"﴿{text}﴾ ({hafs})")) == ("correct", None)


def test_one_word_for_two_of_hafss_may_open_a_quotation(reader):
    quote = only_quote(reader, "﴿لأقسم بيوم القيامة﴾")
    assert (quote["verdict"], quote["matches"][0]["reading"]) == ("exact", "bazzi")


def test_a_match_shows_the_readings_own_text(reader):
    match = only_quote(reader, "﴿كيف ننشرها﴾")["matches"][0]
    assert (match["text"], match["matchedText"]) == (WARSH["2:258"], "كَيْفَ نُنشِرُهَا")
    assert match["readings"] == ["warsh", "duri"]


@pytest.mark.parametrize("text", [text for spellings in HAFS.values() for text in spellings])
def test_hafs_names_no_reading(reader, text):
    quote = only_quote(reader, f"﴿{text}﴾")
    assert quote["verdict"] == "exact"
    assert not any("reading" in match for match in quote["matches"])


@pytest.mark.parametrize(
    "text",
    [
        "سَيَصْلَى نَارًا ذَاتَ لَهَبٍ وَامْرَأَتُهُ حَمَّالَةِ الْحَطَبِ",  # no reading's vowel
        "وَأَعَدَّ لَهُمْ جَنَّاتٍ تَجْرِي تَحْتِهَا الْأَنْهَارُ",  # al-Bazzi's vowel without his «من»
        "وَيُكَفِّرْ عَنكُم مِّن سَيِّئَاتِكُمْ",  # Hafs's first letter and Warsh's ending
        WARSH["2:258"].replace("نُنشِرُهَا", "نُنشِزُهَا"),  # Hafs's word in Warsh's mushaf
        "وقولوا حطة تغفر لكم خطاياكم",  # a reading that is not held
    ],
)
def test_what_no_reading_has_differs(reader, text):
    assert only_quote(reader, f"﴿{text}﴾")["verdict"] == "differs"


def test_a_slip_in_a_reading_is_named_against_that_reading(reader):
    quote = only_quote(reader, f"﴿{WARSH['2:258'].replace('ثُمَّ', 'حَتَّىٰ')}﴾ (2:258)")
    assert differences(quote) == folded(("replaced", "حتى", "ثم"))
    assert (quote["matches"][0]["reading"], status(quote)) == ("warsh", ("correct", None))
    assert "compared_with_another_reading" in codes(quote)


@pytest.mark.parametrize(
    ("text", "should_be", "code"),
    [
        (f"﴿{HAFS['2:3'][1]}﴾ [البقرة: 2]", "2:3", "number_of_another_count"),
        ("﴿الذين يومنون بالغيب ويقيمون الصلاه﴾ [البقرة: 2]", "2:3", "number_of_another_count"),
        ("﴿مالك يوم الدين﴾ [الفاتحة: 3]", "1:4", "number_of_other_words"),
        ("﴿مالك يوم الدين﴾ [الفاتحة: 3] برواية ورش", "1:4", "number_of_other_words"),
        ("أقيمت ورش عمل عن ﴿إياك نعبد وإياك نستعين﴾ [الفاتحة: 4]", "1:5", "number_of_another_count"),
        ("﴿إياك نعبد وإياك نستعين﴾ [الفاتحة: 4] برواية حفص", "1:5", "number_of_another_count"),
        ("﴿ملك يوم الدين﴾ [الفاتحة: 2]", "1:4", None),
        (f"﴿{WARSH['1:7']}﴾ [الفاتحة: 6]", "1:7", None),  # Warsh's 6 is the other half of Hafs's 7.
    ],
)
def test_any_other_number_is_wrong(reader, text, should_be, code):
    quote = only_quote(reader, text)
    assert status(quote) == ("wrong", should_be)
    said = {"number_of_another_count", "number_of_other_words"}.intersection(codes(quote["citation"]))
    assert said == ({code} if code else set())


@pytest.mark.parametrize(
    "text",
    [
        "﴿{}﴾ [الفاتحة: 4] برواية ورش",
        "﴿{}﴾ [الفاتحة: 4، ورش]",
        "﴿{}﴾ (الفاتحة 4 برواية ورش عن نافع)",
        "وفي قراءة نافع: ﴿{}﴾ [الفاتحة: 4]",
        "الآيات في هذا المقال برواية ورش.\n\nقال تعالى: ﴿{}﴾ [الفاتحة: 4]",
        "In the Warsh mushaf we read ﴿{}﴾ (1:4).",
        "In Warsh: ﴿{}﴾ (1:4).",
    ],
)
def test_naming_the_reading_excuses_its_number(reader, text):
    assert status(only_quote(reader, text.format("إياك نعبد وإياك نستعين"))) == ("correct", None)


def test_a_name_beside_one_quotation_does_not_excuse_the_next(reader):
    text = (
        "﴿إياك نعبد وإياك نستعين﴾ [الفاتحة: 4] برواية ورش.\nوقال تعالى: ﴿اهدنا الصراط المستقيم﴾ [الفاتحة: 5]."
    )
    assert [status(quote)[0] for quote in quotes_in(reader, text)] == ["correct", "wrong"]


def test_a_translation_has_a_readings_number_only_by_naming_it(reader):
    text = 'The Quran says: "Those who trust in what is hidden and keep up the prayer" (2:2{}).'
    assert status(only_quote(reader, text.format(", Warsh"))) == ("correct", None)
    assert status(only_quote(reader, text.format(""))) == ("wrong", "2:3")


@pytest.mark.parametrize(
    ("text", "mends"),
    [
        ("﴿وانظر إلى العظام كيف ننشرها حتى نكسوها لحما﴾", ["ثم"]),  # The reading's own word stays.
        ("﴿وانظر إلى العظام كيف ننشزها حتى نكسوها لحما﴾", ["ثم"]),
        ("﴿وانظر إلى العظام كيف نرفعها ثم نكسوها لحما﴾", ["ننشزها"]),
        ("﴿وانظر إلى العظام كيف نرفعها ثم نكسوها لحما﴾ برواية ورش", []),
        ("﴿وَيُكَفِّرْ عَنكُم مِّن سَيِّئَاتِكُمْ﴾", ["وَيُكَفِّرُ"]),
        (f"﴿{WARSH['2:258'].replace('نُنشِرُهَا', 'نُنشِزُهَا')}﴾", []),  # a mixture, which may be mended either way
        ("وفي قراءة ابن عامر: ﴿وقولوا حطة تغفر لكم خطاياكم﴾", []),
    ],
)
def test_no_edit_turns_one_reading_into_another(reader, text, mends):
    quote = only_quote(reader, text)
    assert (quote["verdict"], [edit["text"] for edit in quote["edits"]]) == ("differs", mends)
    assert ("reading_not_held" in codes(quote)) == ("ابن عامر" in text)


def test_until_the_readings_are_loaded_only_hafs_is_known(databases, hafs_template):
    with assistant_for(databases.create(copy_of=hafs_template)) as assistant:
        quote = only_quote(assistant, "﴿وانظر إلى العظام كيف ننشرها ثم نكسوها لحما﴾ (2:258)")
        assert (quote["verdict"], status(quote)) == ("differs", ("wrong", "2:259"))
        printed = only_quote(assistant, f"﴿{WARSH['2:258']}﴾")
        assert (printed["edits"], "reading_not_held" in codes(printed)) == ([], True)
        for arguments in ({"reading": "warsh"}, {"script": "indopak"}, {"include": ["similar"]}):
            assert "masdar load" in assistant.error("get_verse", reference="1:1", **arguments)


def test_the_seat_of_a_last_hamza_is_spelling_and_not_a_reading():
    assert (hamza_contradicts("بنبأ", "بِنَبَإٍ"), hamza_contradicts("أن", "إِنَّ")) == (False, True)


def test_an_eased_hamza_is_not_respelt_as_a_regional_mushafs_long_alif():
    word = "أَٰى۪ذَا"
    assert respelt(word, tokens(word), {"ااذا", "ايذا"}) == tokens(word)
