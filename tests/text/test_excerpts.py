from hypothesis import given
from hypothesis import strategies as st

from masdar.text.excerpts import excerpt, opening


def test_an_excerpt_is_whole_words_around_the_match():
    assert excerpt("one two three four five six", 16, 8, 13) == "two three four"


def test_an_opening_says_that_it_was_cut():
    assert opening("one two three", 13) == "one two three"
    assert opening("one two three", 12) == "one two …"
    assert opening("one two three", 12, ellipsis="") == "one two"


def test_a_text_with_no_spaces_is_not_cut_to_nothing():
    assert len(opening("x" * 100, 40, ellipsis="")) >= 19


@given(st.text("ab \n", max_size=80), st.integers(1, 40), st.data())
def test_an_excerpt_is_verbatim_and_keeps_a_match_that_fits(text, length, data):
    start = data.draw(st.integers(0, len(text)))
    end = data.draw(st.integers(start, len(text)))
    cut = excerpt(text, length, start, end)

    assert cut in text
    assert len(cut) <= length
    assert end - start > length or text[start:end].strip() in cut
