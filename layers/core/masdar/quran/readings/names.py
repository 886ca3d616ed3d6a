"""The eight readings that are held, each under the name of its transmitter."""

from typing import Literal, NamedTuple, TypeAlias

from masdar.notices import Notice, notice

ReadingName: TypeAlias = Literal["hafs", "shuba", "warsh", "qalun", "duri", "susi", "bazzi", "qunbul"]


class Reading(NamedTuple):
    name: str
    arabic: str
    # What writers call it, with "|" between: its transmitter, and the reader from whom he had it. Most of these
    # are also other people's names, or ordinary words.
    called: str
    surely_called: str = ""


# The most widely recited come first, and are named first when several have the same words.
READINGS: dict[ReadingName, Reading] = {
    "hafs": Reading("Hafs", "حفص", "hafs|حفص|asim|aasim|عاصم"),
    "warsh": Reading("Warsh", "ورش", "ورش|nafi|naafi|نافع", "warsh|warch"),
    "qalun": Reading("Qalun", "قالون", "nafi|naafi|نافع", "qalun|qaloon|qaloun|قالون"),
    "duri": Reading("al-Duri", "الدوري", "duri|doori|douri|الدوري|abu amr|أبي عمرو|أبو عمرو"),
    "shuba": Reading("Shu'ba", "شعبة", "shuba|shubah|shouba|شعبة|asim|aasim|عاصم"),
    "susi": Reading("al-Susi", "السوسي", "susi|soosi|sousi|السوسي|abu amr|أبي عمرو|أبو عمرو"),
    "bazzi": Reading("al-Bazzi", "البزي", "bazzi|ibn kathir|ibn katheer|ابن كثير", "البزي"),
    "qunbul": Reading("Qunbul", "قنبل", "ibn kathir|ibn katheer|ابن كثير", "qunbul|qumbul|قنبل"),
}
# The rest of the ten readers, their transmitters, and the Companions whose own readings are reported.
READERS_NOT_HELD = (
    "حمزة|الكسائي|ابن عامر|أبي جعفر|أبو جعفر|يعقوب|خلف|خلاد|هشام|ابن ذكوان|أبي الحارث|ابن وردان|ابن جماز|رويس"
    "|ابن مسعود|ابن عباس|بن كعب|hamza|hamzah|kisai|ibn amir|abu jafar|yaqub|khalaf|khallad|hisham|ibn dhakwan"
    "|ruways|ibn masud|ibn abbas|ubayy"
)
OTHER_READINGS: tuple[ReadingName, ...] = tuple(name for name in READINGS if name != "hafs")


def reading_called(*names: ReadingName) -> list[Notice]:
    """The names, for a notice to give in its reader's language."""
    return [notice("reading_name", name=READINGS[name].name, arabic=READINGS[name].arabic) for name in names]
