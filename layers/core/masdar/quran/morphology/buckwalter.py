"""Buckwalter's transliteration, with the Corpus's additions for the mushaf's small signs."""

_LETTERS = str.maketrans(
    "'|>&<}AbptvjHxd*rzs$SDTZEg_fqklmnhwYyFNKaui~o^#`{@[,.",
    "ءآأؤإئابةتثجحخدذرزسشصضطظعغـفقكلمنهوىي"
    "\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u0653\u0654\u0670\u0671\u06df\u06e2\u06e5\u06e6",
)


def in_arabic(latin: str) -> str:
    return latin.translate(_LETTERS)


def root_in_arabic(latin: str) -> str:
    """In a root, "A" is a hamza."""
    return in_arabic(latin.replace("A", ">"))
