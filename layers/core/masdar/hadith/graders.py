"""The graders whose words are held, by the names that writers give them."""

from collections.abc import Sequence
from functools import cache

from masdar.text.normalise import fold

# The first of each is in the name that the records print.
_CRITICS = (
    "albani|albaani|albanee|albaanee|elbani|الألباني|البانی",
    "arnaut|arnaoot|arnaout|arnauut|arnout|arnauth|arnavut|الأرناؤوط|الأرنؤوط|الأرناءوط|شعيب",
    "zubair|zubayr|ali zai|زبير",
    "darussalam|dar us salam|دار السلام",
    "shakir|shaakir|syakir|chakir|شاكر",
    "ghuddah|ghudda|غدة",
    "abdul hamid|محيي الدين",
    "baqi|عبد الباقي",
    "bashar|bashshar|بشار",
    "hilali|الهلالي",
    "asad|حسين سليم|حسين أسد",
)
_COMPILERS = (
    "nawawi|nawawee|النووي",
    "tirmidhi|tirmidhee|tirmizi|tirmidzi|ترمذی|الترمذي|أبو عيسى",
    "hakim|haakim|الحاكم",
)


@cache
def _spellings() -> dict[str, str]:
    return {
        fold(name): names.partition("|")[0] for names in _CRITICS + _COMPILERS for name in names.split("|")
    }


def critic_names() -> str:
    """The spellings of those whose names do not also stand for a collection, with "|" between them."""
    return "|".join(_CRITICS)


def graders_in(keys: Sequence[str]) -> list[str]:
    """One word for each of the graders who are named among these words, in their order."""
    text = f" {' '.join(keys)} ".replace(" وال", " ال")
    places = {grader: text.find(f" {name} ") for name, grader in _spellings().items() if f" {name} " in text}
    return sorted(places, key=places.__getitem__)
