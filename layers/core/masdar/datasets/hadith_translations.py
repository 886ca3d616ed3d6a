"""Translations of the hadith into languages other than English. None has al-Bukhari, and all have gaps."""

from masdar.datasets.declaration import Credit, DataSet, GitHub, Translation
from masdar.datasets.hadith import STORE
from masdar.languages.names import NAMES

_COMMIT = "GibreelAbdullah/hadith-db/76e590f103321277c409afa9c67539ff7c0ddf63"

DATA_SETS = [
    DataSet(
        f"hadith-{code}",
        f"Part of the hadith in {NAMES[code].english}",
        f"ترجمة بعض كتب الحديث إلى {NAMES[code].arabic}",
        STORE,
        "masdar.ingest.hadith.translations:read_translations",
        (GitHub(_COMMIT, f"hadith-{code}.sha256"),),
        Credit(
            "The hadith-db repository of GibreelAbdullah",
            "https://github.com/GibreelAbdullah/hadith-db",
            "It names no translator and states no licence.",
        ),
        order=60,
        translation=Translation(code, "hadith-db (translator not named)"),
        joiner="masdar.ingest.hadith.joins:join_to_records",
    )
    for code in ("ur", "id", "tr", "fr")
]
