import pytest

from masdar.library.words import name_words
from masdar.text.names import name_key
from masdar.text.normalise import fold, words
from masdar.text.prefixes import prefixed_forms, without_article, without_article_and_particles
from masdar.text.roots import arabic_root
from masdar.text.stems import arabic_stem


@pytest.mark.parametrize("written", ["الله", "والله", "بالله", "لله", "ولله", "فلله", "تالله"])
def test_the_name_of_god_keeps_its_article_through_every_door(written):
    key = fold(written)

    assert arabic_stem(key) == arabic_root(key) == without_article_and_particles(key) == "الله"
    assert name_words(written) == {"الله"}


def test_the_name_of_god_is_not_the_article_and_a_pronoun():
    assert (without_article("الله"), without_article("اللهم"), without_article("الصبر")) == (
        "الله",
        "اللهم",
        "صبر",
    )
    assert name_key("عبد الله") == name_key("عبدالله")
    assert "لله" in prefixed_forms("الله")
    assert not {"الله", "لله", "بالله"} & set(prefixed_forms("له", article=True))
    assert "اللهم" not in prefixed_forms("لهم", article=True)


def test_every_form_with_the_article_goes_back_to_its_word():
    forms = prefixed_forms("الصبر")

    assert {"للصبر", "وبالصبر", "فكالصبر"} <= set(forms)
    assert {arabic_stem(form) for form in forms if "لال" not in form} == {"صبر"}


def test_the_article_and_the_future_are_added_only_on_request():
    assert not {"الصبر", "سصبر"} & set(prefixed_forms("صبر"))
    assert "وللصبر" in prefixed_forms("صبر", article=True)
    assert "فسيعلم" in prefixed_forms("يعلم", future=True)


@pytest.mark.parametrize(
    ("root", "forms"),
    [
        ("امن", "مؤمنون بالمؤمنين مؤمن يؤمنون آمنوا الإيمان"),
        ("اذن", "استأذن يستأذنك مؤذن"),
        ("اكل", "يأكلون مأكول"),
        ("وعد", "موعد وعد"),
        ("وثق", "ميثاق"),
        ("قول", "قال يقول قيل يقولون"),
        ("صوم", "صيام يصوم الصوم"),
        ("سول", "يسألونك سؤال سئل"),
        ("دعي", "دعا الدعاء"),
        ("صبر", "يصبرون صابر"),
        ("نصر", "ناصر نصير"),
        ("يوم", "اليوم يومين"),
    ],
)
def test_forms_with_hamza_or_a_weak_letter_share_their_root(root, forms):
    assert {arabic_root(key) for key in words(forms)} == {root}
