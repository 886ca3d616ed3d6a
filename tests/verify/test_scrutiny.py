"""Each word of a translation against its source, with a lexicon and texts that are made up."""

import numpy as np
import pytest

from masdar import languages
from masdar.ranking.arrays import pack_terms
from masdar.ranking.lexicon import Lexicon, Links
from masdar.text.normalise import words
from masdar.text.stems import arabic_stem
from masdar.verify.match.meanings import Meanings
from masdar.verify.match.polarity import is_kept, negations_in
from masdar.verify.match.scrutiny import Scrutiny
from masdar.verify.match.support import is_telling, stem_of
from masdar.verify.match.witnesses import Witnesses, keys_with_pauses
from masdar.verify.text.wording import Wording

FRENCH, ENGLISH = languages.get("fr"), languages.get("en")
ARABIC = "الدنيا سجن المؤمن وجنة الكافر ولا يدوم نعيم"
IN_FRENCH = (
    "monde=دنيا prison=سجن cachot=حبس croyant=مؤمن paradis=جنة mécréant=كافر dure=يدوم délice=نعيم marché=سوق"
)
IN_ENGLISH = (
    "world=دنيا prison=سجن prison=حبس believer=مؤمن garden=جنة denier=كافر lasts=يدوم bliss=نعيم market=سوق"
)


def lexicon_of(language, pairs):
    ours, theirs = zip(*(pair.split("=") for pair in pairs.split()), strict=True)
    stems = [stem_of(*language.words(word), language) for word in ours]
    distinct = list(dict.fromkeys(stems))
    arrays = {
        "stems": pack_terms(distinct),
        "arabic_stems": pack_terms(arabic_stem(*words(word)) for word in theirs),
        "words": np.array([distinct.index(stem) for stem in stems]),
        "arabic_words": np.arange(len(stems)),
        "links": np.full(len(stems), 30.0),
    }
    return Lexicon([Links(arrays)])


def scrutiny_of(text):
    own = "Ce monde est la prison du croyant et le paradis du mécréant. Un délice ne dure pas."
    english = "The world is the believer's prison and the denier's garden. Bliss lasts not."
    witnesses = Witnesses(
        words(ARABIC), [keys_with_pauses(own, FRENCH)], [keys_with_pauses(english, ENGLISH)]
    )
    meanings = Meanings(lexicon_of(FRENCH, IN_FRENCH), lexicon_of(ENGLISH, IN_ENGLISH), None)
    wording = Wording(text, FRENCH.tokens(text), FRENCH)
    indexes = [index for index, key in enumerate(wording.keys) if is_telling(key, FRENCH)]
    return Scrutiny(wording, indexes, witnesses, meanings)


def test_a_word_that_means_something_else_is_doubted_and_one_with_the_same_english_is_not():
    same, unknown, other = (
        scrutiny_of(f"Ce monde est le {word} du croyant et le paradis du mécréant")
        for word in ("cachot", "bagne", "marché")
    )

    assert same.doubt < unknown.doubt < other.doubt
    assert same.doubt < FRENCH.leeway < other.doubt
    assert other.doubts.argmax() == 1


def test_two_words_that_change_places_are_found():
    assert scrutiny_of("Ce monde est le paradis du croyant et la prison du mécréant").exchanged == [1, 3]
    assert scrutiny_of("Pour le croyant ce monde est une prison, pour le mécréant un paradis").exchanged == []


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Ce monde est la prison du croyant et le paradis du mécréant", True),
        ("Ce monde n'est pas la prison du croyant ni le paradis du mécréant", False),
        ("Jamais un délice ne dure", True),
        ("Un délice dure", False),
    ],
)
def test_negations_are_counted_in_the_part_that_is_quoted(text, kept):
    assert scrutiny_of(text).keeps_polarity == kept


def test_words_that_are_strewn_among_others_cover_little():
    assert (
        scrutiny_of("Le monde est un délice").coverage < 0.5 < scrutiny_of("Ce monde est une prison").coverage
    )


@pytest.mark.parametrize(
    ("code", "quoted", "own", "english", "kept"),
    [
        ("ur", "صرف اللہ کی عبادت کرو", "اللہ کے سوا کسی کی عبادت نہ کرو", "worship none except God", True),
        ("ur", "اللہ کے سوا کسی کی عبادت کرو", "صرف اللہ کی عبادت کرو", "worship only God", False),
        ("id", "Tiada penolong selain Dia", "Hanya Dia penolong", "only He helps", True),
        (
            "id",
            "Mereka tidak tidur dan tidak makan",
            "Mereka tidak tidur dan makan",
            "they sleep not, and eat",
            False,
        ),
        ("tr", "Şeytana kulluk etme", "Şeytana tapmayın", "do not serve Satan", True),
        ("tr", "Şeytana kulluk et", "Şeytana tapma", "do not serve Satan", False),
        ("tr", "Ne sapar ne de üzülür", "Sapmaz ve üzülmez", "he will not stray nor grieve", True),
        ("tr", "Onları yok ettik", "Onları helak ettik", "We destroyed them", True),
        ("fr", "Il ne nuit à personne", "Il ne fait pas de tort", "He does not harm", True),
    ],
)
def test_a_negation_may_be_put_in_other_ways(code, quoted, own, english, kept):
    language = languages.get(code)
    ours, theirs = (negations_in(language.words(text), language) for text in (quoted, own))

    assert is_kept(ours, [theirs], [negations_in(ENGLISH.words(english), ENGLISH)]) == kept
