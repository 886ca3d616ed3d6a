"""A reading's printed word, as it is typed."""

import pytest

from masdar.ingest.readings.everyday import everyday_spelling
from masdar.text.normalise import bare


@pytest.mark.parametrize(
    ("printed", "uthmani", "keyboard", "typed"),
    [
        ("مَلِكِ", "مَـٰلِكِ", "مَالِكِ", "ملك"),
        ("يُومِنُونَ", "يُؤْمِنُونَ", "يُؤْمِنُونَ", "يؤمنون"),
        ("أَٰى۪نَّكُمۡ", "أَئِنَّكُمْ", "أَئِنَّكُمْ", "أئنكم"),  # two hamzas, parted and eased
        ("اَ۟نزِلَ", "أَءُنزِلَ", "أَأُنزِلَ", "أأنزل"),
        ("أَٰ۟نَّكُمۡ", "إِنَّكُمْ", "إِنَّكُمْ", "أئنكم"),  # a question, where Hafs has none
        ("لَإِاْلَى", "لَإِلَى", "لَإِلَى", "لإلى"),  # a silent letter
        ("وَالْأُذْنَ", "وَٱلْأُذُنَ", "وَالْأُذُنَ", "والأذن"),
        ("اِ۪سْرِ", "أَسْرِ", "أَسْرِ", "اسر"),  # a joining alif
        ("فَاَتَّبَعَ", "فَأَتْبَعَ", "فَأَتْبَعَ", "فاتبع"),
        ("نِعْمَةٗ", "نِعَمَهُۥ", "نِعَمَهُ", "نعمة"),
        ("بِضظَنِينٖ", "بِضَنِينٍ", "بِضَنِينٍ", "بظنين"),
    ],
)
def test_letters(printed, uthmani, keyboard, typed):
    assert bare(everyday_spelling(printed, uthmani, keyboard, before_hamza=False)) == typed
