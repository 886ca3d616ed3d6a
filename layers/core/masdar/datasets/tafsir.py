"""The commentaries on the Quran. Each language of each is a data set."""

from typing import NamedTuple

from masdar.datasets.declaration import Credit, DataSet, GitHub, Wheel
from masdar.datasets.quran import ARABIC


class Commentary(NamedTuple):
    title: str
    title_arabic: str
    author: str
    author_arabic: str
    names: tuple[str, ...]  # by which people cite it or its author, besides its slug
    short: bool = False


class Edition(NamedTuple):
    tafsir: str
    language: str
    folder: str = ""  # in tafsir_api
    translator: str | None = None
    abridged: bool = False

    @property
    def name(self) -> str:
        """Of its data set."""
        return f"tafsir-{self.tafsir}" + ("" if self.language == "ar" else f"-{self.language}")


# In the order in which they are shown: the short ones, and then the earliest first.
COMMENTARIES = {
    "muyassar": Commentary(
        "al-Tafsir al-Muyassar",
        "التفسير الميسر",
        "King Fahd Complex",
        "مجمع الملك فهد",
        ("الميسر", "Moyassar", "Muyasar"),
        short=True,
    ),
    "jalalayn": Commentary(
        "Tafsir al-Jalalayn",
        "تفسير الجلالين",
        "al-Mahalli and al-Suyuti",
        "المحلي والسيوطي",
        ("الجلالين", "الجلالان", "Jalalain"),
        short=True,
    ),
    "saadi": Commentary(
        "Taysir al-Karim al-Rahman",
        "تيسير الكريم الرحمن",
        "al-Sa'di",
        "السعدي",
        ("السعدي", "ابن سعدي", "تيسير الكريم الرحمن", "Sadi", "Saadi", "Sadee", "Taysir al-Karim"),
        short=True,
    ),
    "tabari": Commentary(
        "Jami' al-Bayan",
        "جامع البيان",
        "al-Tabari",
        "الطبري",
        ("الطبري", "ابن جرير", "جامع البيان", "Tabaree", "Ibn Jarir", "Ibn Jareer", "Jami al-Bayan"),
    ),
    "wahidi": Commentary(
        "Asbab al-Nuzul",
        "أسباب النزول",
        "al-Wahidi",
        "الواحدي",
        ("الواحدي", "أسباب النزول", "Asbab al-Nuzul"),
    ),
    "baghawi": Commentary(
        "Ma'alim al-Tanzil",
        "معالم التنزيل",
        "al-Baghawi",
        "البغوي",
        ("البغوي", "معالم التنزيل", "Baghawee", "Maalim al-Tanzil"),
    ),
    "qurtubi": Commentary(
        "al-Jami' li-Ahkam al-Qur'an",
        "الجامع لأحكام القرآن",
        "al-Qurtubi",
        "القرطبي",
        ("القرطبي", "الجامع لأحكام القرآن", "Qurtubee", "Qortobi"),
    ),
    "ibn-kathir": Commentary(
        "Tafsir al-Qur'an al-'Azim",
        "تفسير القرآن العظيم",
        "Ibn Kathir",
        "ابن كثير",
        ("ابن كثير", "Ibn Katheer", "Ibn Kaseer", "Ibn Kasir"),
    ),
}

EDITIONS = {
    (edition.tafsir, edition.language): edition
    for edition in [
        Edition("muyassar", "ar", "ar-tafsir-muyassar"),
        Edition("jalalayn", "ar"),
        Edition("jalalayn", "en", "en-al-jalalayn", "Feras Hamza"),
        Edition("saadi", "ar", "ar-tafseer-al-saddi"),
        Edition("tabari", "ar", "ar-tafsir-al-tabari"),
        Edition("wahidi", "ar"),
        Edition("wahidi", "en", "en-asbab-al-nuzul-by-al-wahidi", "Mokrane Guezzou"),
        Edition("baghawi", "ar", "ar-tafsir-al-baghawi"),
        Edition("qurtubi", "ar", "ar-tafseer-al-qurtubi"),
        Edition("ibn-kathir", "ar", "ar-tafsir-ibn-kathir"),
        Edition("ibn-kathir", "en", "en-tafisr-ibn-kathir", "Darussalam", abridged=True),
    ]
}

_JALALAYN = GitHub(
    "ZaheeriOS/QuranTrans/7a796e297a725d65dcffba9716e2788c6da51cf8",
    {"ar.jalalayn.xml": "a451d3d307613b176c8d79c6917e3e86838334696451f5bfd1e53d8c81e5878d"},
)
_ASBAB = GitHub(
    "OpenITI/0475AH/16b6847cb92ce3512aab3e87b3f28b6dc28879a0",
    {
        "data/0468IbnAhmadWahidiNaysaburi/0468IbnAhmadWahidiNaysaburi.AsbabNuzul/"
        "0468IbnAhmadWahidiNaysaburi.AsbabNuzul.Shamela0011314-ara1": (
            "a829fcdc760d9c8672234fda377c38d8dfe7a430a982e8d0a464e0043b865dd4"
        )
    },
)
_TAFSIR_API = Credit(
    "quran.com and altafsir.com, through tafsir_api",
    "https://github.com/spa5k/tafsir_api",
    "The repository is under the MIT licence. The texts state no licence.",
)
_OTHER_CREDITS = {
    ("jalalayn", "ar"): Credit("Tanzil Project", "https://tanzil.net", "For non-commercial use."),
    ("wahidi", "ar"): Credit(
        "OpenITI, from Isam al-Humaydan's edition", "https://github.com/OpenITI", "CC BY-NC-SA 4.0."
    ),
}


def _files(edition: Edition) -> GitHub:
    return GitHub(
        "spa5k/tafsir_api/0d94afb9dbcffbc3568156f08c4e9d589c4a72c6",
        f"spa5k+tafsir_api+{edition.folder}.sha256",
    )


def _reading(edition: Edition) -> tuple[str, tuple[Wheel | GitHub, ...]]:
    """The reader, and its sources: the text, and then what the text is checked against."""
    files = _files(edition)
    special: dict[tuple[str, str], tuple[str, tuple[Wheel | GitHub, ...]]] = {
        ("jalalayn", "ar"): ("read_jalalayn", (_JALALAYN,)),
        ("jalalayn", "en"): ("read_english_jalalayn", (files, _JALALAYN)),
        ("ibn-kathir", "ar"): ("read_ibn_kathir", (files, ARABIC, _files(EDITIONS["qurtubi", "ar"]))),
        ("wahidi", "ar"): ("read_asbab", (_ASBAB, ARABIC)),
        ("wahidi", "en"): ("read_english_asbab", (files,)),
    }
    return special.get((edition.tafsir, edition.language), ("read_commentary", (files, ARABIC)))


def _declared(edition: Edition) -> DataSet:
    commentary, english = COMMENTARIES[edition.tafsir], edition.language == "en"
    reader, sources = _reading(edition)
    return DataSet(
        edition.name,
        f"{commentary.title} ({commentary.author})" + ", in English" * english,
        f"{commentary.title_arabic} ({commentary.author_arabic})" + " بالإنجليزية" * english,
        "masdar.tafsir.store:STORE",
        f"masdar.ingest.tafsir.readers:{reader}",
        sources,
        _OTHER_CREDITS.get((edition.tafsir, edition.language), _TAFSIR_API),
        order=40 if commentary.short else 70,
    )


DATA_SETS = [_declared(edition) for edition in EDITIONS.values()]
