import pytest

from masdar.errors import InvalidInput
from masdar.hadith.references import parse_reference


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("Bukhari 1", "bukhari:1"),
        ("Sahih al-Bukhari, Hadith No. 6116.", "bukhari:6116"),
        ("bukhari#12", "bukhari:12"),
        ("رواه البخاري ٦١١٦", "bukhari:6116"),
        ("رَوَاهُ الْبُخَارِيُّ (۶۱۱۶)", "bukhari:6116"),
        ("hadith 13 of Bukhari", "bukhari:13"),
        ("Sahih al-Bukhari 622, 623", "bukhari:622,623"),
        ("muslim:8c", "muslim:8c"),
        ("Muslim 2564(a)", "muslim:2564a"),
        ("مسلم ٢٥٦٤ ب", "muslim:2564b"),
        ("hadith 40 of Nawawi", "nawawi40:40"),
        ("Muslim 2564 A", "muslim:2564a"),
        ("Sahih Muslim 1211aa", "muslim:1211aa"),
        ("Sahih Muslim Introduction 69", "muslim:intro-69"),
        ("muslim:intro-69", "muslim:intro-69"),
        ("https://sunnah.com/muslim:2564c?x=1", "muslim:2564c"),
        ("sunnah.com/bukhari/2/24", "bukhari:place/2/24"),
        ("https://sunnah.com/urn/500330", "malik:urn/500330"),
        ("Sunan Abi Dawud 4290 b", "abudawud:4290b"),
        ("Abu Dawood 1", "abudawud:1"),
        ("أخرجه أبو داود برقم 5", "abudawud:5"),
        ("Jami` at-Tirmidhi 2517", "tirmidhi:2517"),
        ("Tirmizi 2517", "tirmidhi:2517"),
        ("Sunan an-Nasa'i 31", "nasai:31"),
        ("ابن ماجة 2018", "ibnmajah:2018"),
        ("ibnmajah:1928~2", "ibnmajah:1928~2"),
        ("Muwatta book 47, hadith 3", "malik:47-3"),
        ("Muwatta Malik, Book 47, Hadith 3", "malik:47-3"),
        ("Malik 47/3", "malik:47-3"),
        ("malik:47-3", "malik:47-3"),
        ("Nawawi 31", "nawawi40:31"),
        ("Nawawi 40", "nawawi40:40"),
        ("nawawi40 31", "nawawi40:31"),
        ("40 Hadith an-Nawawi 31", "nawawi40:31"),
        ("Hadith 31, 40 Hadith an-Nawawi", "nawawi40:31"),
        ("الأربعون النووية ٣١", "nawawi40:31"),
        ("Riyadh us Saliheen 48", "riyadussalihin:48"),
    ],
)
def test_references_as_people_type_them(typed, key):
    assert parse_reference(typed).key == key


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Tabarani 12", 'no collection named "tabarani".*bukhari, muslim'),
        ("12", "collection"),
        ("Bukhari", "collection and a number"),
        ("Muwatta 1638", "Send its book too"),
        ("Bukhari Book 2", "not a number of Sahih al-Bukhari"),
        ("Bukhari vol 2", "not a number of Sahih al-Bukhari"),
        ("Sahih Muslim, Book of Faith, Hadith 1", "not a number of Sahih Muslim"),
        ("صحيح الترمذي ١٠٠", "al-Albani's selection.*tirmidhi:100"),
        ("Sahih Abi Dawud 100", "al-Albani's selection"),
    ],
)
def test_a_bad_reference_names_its_cause(typed, message):
    with pytest.raises(InvalidInput, match=message):
        parse_reference(typed)
