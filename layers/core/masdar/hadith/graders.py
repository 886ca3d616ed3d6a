"""The graders whose words are held, by the names that writers give them."""

from collections.abc import Sequence
from functools import cache

from masdar.text.normalise import fold

# The first of each is in the name that the records print.
_NAMES = (
    "albani|albaani|albanee|albaanee|الألباني",
    "arnaut|arnaoot|arnaout|arnauut|arnout|الأرناؤوط|الأرنؤوط|الأرناءوط|شعيب",
    "zubair|zubayr|ali zai|زبير",
    "darussalam|dar us salam|دار السلام",
    "shakir|shaakir|شاكر",
    "ghuddah|ghudda|غدة",
    "abdul hamid|محيي الدين",
    "baqi|عبد الباقي",
    "bashar|bashshar|بشار",
    "hilali|الهلالي",
    "asad|حسين سليم|حسين أسد",
    "nawawi|nawawee|النووي",
    "tirmidhi|tirmidhee|tirmizi|الترمذي|أبو عيسى",
    "hakim|haakim|الحاكم",
)


@cache
def _spellings() -> dict[str, str]:
    return {fold(name): names.partition("|")[0] for names in _NAMES for name in names.split("|")}


def graders_in(keys: Sequence[str]) -> list[str]:
    """One word for each of the graders who are named among these words, in their order."""
    text = f" {' '.join(keys)} ".replace(" وال", " ال")
    places = {grader: text.find(f" {name} ") for name, grader in _spellings().items() if f" {name} " in text}
    return sorted(places, key=places.__getitem__)
