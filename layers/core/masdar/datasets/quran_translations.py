"""Translations of the Quran into languages other than English."""

from masdar.datasets.declaration import Credit, DataSet, GitHub, Translation
from masdar.datasets.quran import STORE

DATA_SETS = [
    DataSet(
        "quran-sk-sbenaty",
        "The Slovak translation",
        "الترجمة السلوفاكية",
        STORE,
        "masdar.ingest.quran:read_translation",
        (
            GitHub(
                "BalajSaleem/criterion/95541a824cf784825856fc7558fb1ffa7a16edfc",
                {"data/quran-slovak.txt": "123afb2f855f42297becd714352aa9931780a76f81f30c943f38d01d12bb3a9c"},
            ),
        ),
        Credit(
            "Abdulwahab Al-Sbenaty (2015), through Criterion",
            "https://github.com/BalajSaleem/criterion",
            "It states no licence.",
        ),
        order=10,
        translation=Translation("sk", "Abdulwahab Al-Sbenaty"),
    )
]
