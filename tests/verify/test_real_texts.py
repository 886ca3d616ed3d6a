"""Texts as people write, paste and forward them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from masdar.verify.detect import PlainText
from tests.support.verifying import only_quote, quotes_in, status

VERSE = "استعينوا بالصبر والصلاة إن الله مع الصابرين"
SAYING = "الدين النصيحة"
INVENTED = "من شرب القهوة كل صباح طال عمره"
INVENTED_ENGLISH = "Whoever drinks coffee every morning will live long"


@pytest.mark.parametrize(
    "words",
    [
        'استعينوا <b>بالصبر</b> والصلاة <span class="x" style="color: red">إن الله</span> مع الصابرين',
        "استعينوا بالصبر<sup>1</sup> والصلاة<br/>إن&nbsp;الله مع الصابرين",
        "استعينوا ب<em>الصبر</em> و**الصلاة** &#1573;&#x646; الله مع الصابرين",
        "استعينوا [b]بالصبر[/b] [والصلاة](https://example.org/prayer) إن الله مع الصابرين",
        "استعينوا بالصبر[^note] والصلاة<!-- check --> إن الله مع الصابرين",
    ],
)
def test_markup_is_no_word_of_a_quotation(assistant, words):
    quote = only_quote(assistant, f"<p>قال تعالى: ﴿{words}﴾ <i>[البقرة: 153]</i></p>")
    assert (quote["text"], quote["verdict"], status(quote)) == (words, "exact", ("correct", None))


def test_a_difference_and_its_mend_point_into_the_text_that_was_sent(assistant):
    text = "<p>قال&nbsp;تعالى: ﴿استعينوا <b>بالصبر</b> والصلاة إن الله مع <i>الصادقين</i>﴾ (2:153)</p>"
    quote = only_quote(assistant, text)
    assert [text[each["start"] : each["end"]] for each in quote["differences"] + quote["edits"]] == [
        "الصادقين"
    ] * 2


PIECES = [
    "<b>",
    "</b>",
    "<p>",
    "&amp;",
    "&#1573;",
    "\n",
    " ",
    "[^1]",
    "[^1]: ",
    "[10:45] Ali: ",
    "(1)",
    "word",
    "كلمة",
]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_words_are_traced_back_in_order(pieces):
    sent = "".join(pieces)
    plain = PlainText(sent)
    spans = [plain.sent_offsets(token.start, token.end) for token in plain.draft.tokens]
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges)
    for token, (start, end) in zip(plain.draft.tokens, spans, strict=True):
        if token.key == "word":
            assert sent[start:end] == "word"


@pytest.mark.parametrize(
    "header",
    [
        "[10:45] أم أحمد: ", "12/03/2024, 10:45 - Ahmad: ", "[3/12/24, 2:15:07 PM] Umm Yusuf: ",
        "[٢:١٥ م، ٢٠٢٤/٣/١٢] أبو علي: ", "Ahmad, [12.03.2024 10:45]\n",
    ],
)  # fmt: skip
def test_the_time_of_a_message_is_no_reference(assistant, header):
    quote = only_quote(assistant, f"{header}﴿{VERSE}﴾\n{header}جزاك الله خيرا")
    assert (quote["verdict"], quote["citation"]) == ("exact", None)


def test_a_number_before_a_formula_is_still_a_reference(assistant):
    assert status(only_quote(assistant, f"[2:15] قال تعالى: ﴿{VERSE}﴾")) == ("wrong", "2:153")


@pytest.mark.parametrize(
    ("text", "words", "claimed"),
    [
        ("*قال رسول الله ﷺ* 👇\n*{}*", INVENTED, "hadith"),
        ("🌹 قال تعالى 🌹\n\n{}\n\nانشرها", INVENTED, "quran"),
        ("قال رسول الله ﷺ: {} 🌸🌸 انشرها ولك الأجر", INVENTED, "hadith"),
        ("✨ حديث اليوم ✨\n{}\n📚 رواه مسلم", INVENTED, "hadith"),
        ("صباح الخير\n\n{}\n- النبي محمد ﷺ", INVENTED, "hadith"),
        ("صباح الخير\n\n{}\n\nصدق رسول الله ﷺ\nانشر تؤجر", INVENTED, "hadith"),
        ("نسمع كثيرا «{}» هكذا قال رسول الله ﷺ. فلنحرص عليها.", INVENTED, "hadith"),
        ('Good morning.\n\n> "{}"\n> — Prophet Muhammad ﷺ', INVENTED_ENGLISH, "hadith"),
        ('We hear it often. "{}" - Quran', INVENTED_ENGLISH, "quran"),
        ('We hear it often. "{}" said the Prophet (peace be upon him). Remember it.', INVENTED_ENGLISH, "hadith"),
        ('مقال في الطعام. عن عائشة رضي الله عنها قالت: "{}". وبعد.', "كان رسول الله يشرب القهوة كل صباح", "hadith"),
        ('On food. Aisha (ra) said: "{}" A good habit.', "The Prophet drank coffee every morning", "hadith"),
        ("تمهيد في الباب. قال تعالى: **{}. وبعد.", "إن الله** مع النائمين في النهار", "quran"),
        ("تمهيد. قال تعالى: {}. وبعد.", "يا أيها الذين آمنوا: استعينوا بالصبر والصلاة وازرعوا النخل في الشتاء", "quran"),
        ("سورة الإخلاص:\n1. {}\nوبعد.", "قل هو الله أحد\n2. الله الصمد\n3. لم يلد ولم يتزوج", "quran"),
        ('قال ابن القيم: "والصبر أصل كل خير، وفيه ﴿{}﴾ وهو أعظم المنازل".', INVENTED, "quran"),
        ("تمهيد في الباب. قال تعالى: ){}( وبعد.", INVENTED, "quran"),
        ("تمهيد في الباب.\n```\n{}\n```\n(سورة البقرة، الآية 5)", INVENTED, "quran"),
        ("تمهيد في الباب. قال تعالى: &amp;quot;{}&amp;quot; وبعد.", INVENTED, "quran"),
        ("قال رسول الله ﷺ: {} رواه مسلم", f"{SAYING}. ومن شرب القهوة كل صباح طال عمره", "hadith"),
        ("{}. (البقرة: 153)", "ازرعوا النخل واحفروا الآبار في الشتاء إن الله مع الصابرين ولا يحب من نام في النهار", "quran"),
    ],
)  # fmt: skip
def test_all_that_is_claimed_is_checked(assistant, text, words, claimed):
    quote = only_quote(assistant, text.format(words))
    assert (quote["text"], quote["claimedAs"], quote["needsAttention"]) == (words, claimed, True)


@pytest.mark.parametrize(
    "text",
    [
        'قال تعالى: "{}... الآية" (2:153)', 'قال تعالى: "{} سورة البقرة 153" وبعد.', "قال تعالى: »{}« (2:153)",
        'ومعنى <span class="aya">{}</span> (2:153) اصبروا.', "| الآية | السورة |\n|---|---|\n| {} | البقرة 153 |",
        "- فضل شرب القهوة في الصباح (الإخلاص: 2)\n- {} (البقرة: 153)", 'قال تعالى: \\"{}\\"\\n(2:153)',
    ],
)  # fmt: skip
def test_what_surrounds_a_verse_is_no_part_of_it(assistant, text):
    quote = only_quote(assistant, f"تمهيد في الباب.\n{text.format(VERSE)}")
    assert (quote["text"], quote["verdict"], status(quote)) == (VERSE, "exact", ("correct", None))


@pytest.mark.parametrize("text", ['"{} (2:153). وقال: "{}" (94:6).', '"{} [البقرة: 153] {} [الشرح: 6]"'])
def test_marks_that_run_past_a_reference_hold_two_quotations(assistant, text):
    verses = [VERSE, "إن مع العسر يسرا"]
    quotes = quotes_in(assistant, f"قال تعالى: {text.format(*verses)}")
    assert [(quote["text"], status(quote)) for quote in quotes] == [
        (verse, ("correct", None)) for verse in verses
    ]


def test_words_on_both_sides_of_their_speaker_are_his(assistant):
    text = 'We hear it often. "Coffee is for the righteous," the Prophet said, "and tea is for the patient."'
    assert [quote["claimedAs"] for quote in quotes_in(assistant, text)] == ["hadith", "hadith"]


@pytest.mark.parametrize(
    "text",
    [
        f'We hear it often. "{INVENTED_ENGLISH}" - Benjamin Franklin. He said it long ago.',
        "هذا تمهيد.\nوكان هذا هو هدي نبينا - صلى الله عليه وسلم -.\nفلنتبعه.",
        "هذا تمهيد.\nوأخلص كل ذلك لخالقك - عز وجل -.\nولا تنس.",
        "هذا تمهيد.\nويوضح ذلك أيضا خبر آخر رواه مسلم عن أنس في هذا الباب.\nفلنتبعه.",
        "A word first.\nWe follow the best of all men — the Prophet Muhammad ﷺ.\nSo should you.",
    ],
)
def test_a_writers_own_words_are_left_alone(assistant, text):
    assert quotes_in(assistant, text) == []


@pytest.mark.parametrize(
    "text",
    [
        "﴿{verse}﴾ [البقرة:\n{n}]",
        ">> قال تعالى: ﴿{verse}﴾ (سورة\n>> البقرة، الآية {n})",
        "﴿{verse}﴾[^a] وبعد.\n\n[^a]: Quran 2:{n}",
    ],
)
def test_a_verse_reference_over_lines_or_in_a_note(assistant, text):
    assert status(only_quote(assistant, text.format(verse=VERSE, n=153))) == ("correct", None)
    assert status(only_quote(assistant, text.format(verse=VERSE, n=43))) == ("wrong", "2:153")


@pytest.mark.parametrize(
    ("marker", "notes"),
    [
        ("[^6]", "[^6]: Muslim (#{})"), ("[1]", "[1] Muslim {}."), ("(١).", "______\n(١) أخرجه مسلم ({})."),
        (".¹", "¹ رواه مسلم {}"), ("[2]", "References\n1. Bukhari 1\n2. Sahih Muslim, {}"),
        ("[[1]](#_ftn1)", "[[1]](#_ftnref1) رواه مسلم {}"), ("([1])", "([1]) انظر: صحيح مسلم ({})"),
        ("<sup>3</sup>", '<ol><li id="fn3">Muslim {}</li></ol>'),
        ("1", "Notes\n1 Muslim ibn al-Hajjaj, Sahih Muslim, no. {}."),
        ("[^2]", "[^1]: Muslim 1.\n[^2]: Ibid., {}."), ("(2)", "(1) صحيح مسلم ({}).\n(2) المصدر السابق."),
    ],
)  # fmt: skip
def test_a_hadith_reference_in_a_note(assistant, marker, notes):
    def checked(number):
        return status(only_quote(assistant, f"قال ﷺ: «{SAYING}»{marker} وهذا أصل.\n\n{notes.format(number)}"))

    assert (checked(55), checked(2564)) == (("correct", None), ("wrong", "Sahih Muslim 55a"))


def test_a_numbered_list_is_not_taken_for_notes(assistant):
    text = f"قال ﷺ: «{SAYING}» رواه مسلم (55)\n\n55. ثم نعود إلى الكلام."
    assert status(only_quote(assistant, text)) == ("correct", None)
