import pytest
from hypothesis import given
from hypothesis import strategies as st

from masdar import languages
from masdar.languages.names import NAMES, code_of
from masdar.languages.recognition import recognise


@pytest.mark.parametrize(
    ("code", "one", "other"),
    [
        ("tr", "IŞIK İMAN", "ışık iman"),
        ("tr", "sabir oruc", "sabır oruç"),
        ("tr", "Allah’ın", "Allahın"),
        ("fr", "L’homme au cœur", "l' homme au coeur"),
        ("id", "rahmat-Nya", "rahmatnya"),
        ("ur", "اسکے لئے ہوگا", "اس کے لیے ہو گا"),
        ("fa", "می‌کنند کتاب‌ها", "مي كنند كتابها"),
        ("bn", "দুনি\u09dfা", "দুনি\u09af\u09bcা"),
        ("ru", "Её", "ее"),
    ],
)
def test_ways_of_typing_the_same_words_agree(code, one, other):
    assert languages.get(code).words(one) == languages.get(code).words(other)


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        ("tr", "namaz namazı NAMAZLARINI"),
        ("tr", "Allah Allah'ın"),
        ("fr", "aimer aimée aimèrent"),
        ("id", "sabar kesabaran bersabarlah"),
        ("ms", "shalat sholat solat"),
        ("ur", "رحمت رحمتیں رحمتوں"),
        ("fa", "کتاب کتاب‌ها"),
        ("bn", "নামায নামাজের"),
        ("ru", "молитва молитвой"),
        ("es", "creer creían"),
        ("de", "gläubig Gläubigen glaeubig"),
    ],
)
def test_forms_of_a_word_share_a_stem(code, forms):
    language = languages.get(code)
    assert len({language.stem(key) for key in language.words(forms)}) == 1


@pytest.mark.parametrize(
    ("code", "text", "keys"),
    [
        ("bn", "কিতাব পড়ো। ২৫", ["কিতাব", "পড়ো", "25"]),
        ("hi", "किताबें हैं।", ["किताबें", "हैं"]),
        ("zh", "真主，Allah", ["真", "主", "allah"]),
    ],
)
def test_a_script_is_split_by_its_own_rules(code, text, keys):
    assert languages.get(code).words(text) == keys


@given(st.sampled_from([*NAMES, "sw"]), st.text("aIıl'’- nyaمیہوگاےں\u200cকি্真。\u0301", max_size=20))
def test_tokens_point_into_the_text_and_have_stems(code, text):
    language = languages.get(code)
    tokens = language.tokens(text)
    assert all(key and language.stem(key) and 0 <= start < end <= len(text) for key, start, end in tokens)
    assert [token.start for token in tokens] == sorted(token.start for token in tokens)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("صبر کا پھل میٹھا ہے", "ur"),
        ("خدا با شکیبایان است", "fa"),
        ("ان اللہ مع الصابرین", "ar"),
        ("بر الوالدين", "ar"),
        ("orang yang sabar", "id"),
        ("sesiapa yang sabar", "ms"),
        ("anne ve babaya iyilik", "tr"),
        ("l'amour du prochain", "fr"),
        ("a verse on patience", "en"),
        ("la ilaha illa allah", "en"),
        ("терпение", "ru"),
        ("धीरज", None),
        ("kesabaran", None),
    ],
)
def test_a_language_is_recognised_by_its_signs(text, code):
    assert recognise(text) == code


@pytest.mark.parametrize("name", ["ur", " UR", "ur-PK", "ur_PK", "Urdu", "اردو"])
def test_a_language_may_be_named_in_several_ways(name):
    assert code_of(name) == "ur"
