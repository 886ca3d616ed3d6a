"""The books' rulings in verify_quotes."""

import pytest

from masdar.limits import MAX_RESULT_BYTES, json_size


def quote_in(assistant, text):
    [quote] = assistant.call("verify_quotes", text=text)["quotes"]
    return quote


@pytest.mark.parametrize(
    ("text", "rejected"),
    [
        ("قال رسول الله ﷺ: «حب الوطن من الإيمان»", True),  # Library books print it.
        ("قال رسول الله ﷺ: «إن كان الكلام من فضة فالصمت من ذهب»", True),
        ('The Prophet said: "Seek knowledge even if you must go to China."', True),
        ("قال رسول الله ﷺ: «حب الوطن من الإيمان» وهو حديث موضوع", False),
        ("قال رسول الله ﷺ: «أنا مدينة العلم وعلي بابها»", False),  # disputed
        ("قال رسول الله ﷺ: «أمرت أن أحكم بالظاهر والله يتولى السرائر»", False),  # no plain verdict
        ("قال رسول الله ﷺ: «الصبر مفتاح الفرج والغنى»", False),  # Its entry also speaks for it.
        ("قال رسول الله ﷺ: «اعقلها وتوكل»", False),  # One chain is faulted.
    ],
)
def test_a_saying_is_rejected_if_every_ruling_rejects_it_and_the_writer_does_not(scholar, text, rejected):
    quote = quote_in(scholar, text)
    assert quote["rulings"]
    assert ("rejected" in quote["reasons"]) == rejected


def test_the_rulings_are_those_of_the_trace_and_the_notice_says_whose_they_are(scholar):
    quote = quote_in(scholar, "قال رسول الله ﷺ: «حب الوطن من الإيمان»")
    assert quote["rulings"] == scholar.call("trace_hadith", text="حب الوطن من الإيمان")["rulings"]
    assert "al-Saghani, «موضوع» (Kashf al-Khafa, p. 1/ 11)" in quote["note"]


def test_no_entry_counts_against_the_two_sahihs(scholar):
    quote = quote_in(scholar, "قال رسول الله ﷺ: «الدين النصيحة»")
    assert (quote["rulings"], quote["reasons"]) == ([], [])


def test_rulings_give_way_before_quotations_do(scholar):
    result = scholar.call("verify_quotes", text="قال رسول الله ﷺ: «أنا مدينة العلم وعلي بابها»\n\n" * 20)
    assert (len(result["quotes"]), json_size(result) <= MAX_RESULT_BYTES) == (20, True)
    assert not all(quote["rulings"] for quote in result["quotes"])
