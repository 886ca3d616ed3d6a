"""The Quran's other readings, its IndoPak script and its look-alike verses."""

from masdar.datasets.declaration import Credit, DataSet, GitHub
from masdar.datasets.quran import ARABIC

DATA_SETS = [
    DataSet(
        "readings",
        "Seven other readings of the Quran",
        "سبع روايات أخرى للقرآن الكريم",
        "masdar.quran.readings.store:STORE",
        "masdar.ingest.readings:read_readings",
        (
            ARABIC,
            GitHub(
                "thetruetruth/quran-data-kfgqpc/281dbbe8eed1370daa5a023b6cd81655cbfd6473",
                "thetruetruth+quran-data-kfgqpc.sha256",
            ),
        ),
        Credit(
            "King Fahd Glorious Quran Printing Complex",
            "https://qurancomplex.gov.sa",
            "The copy that is fetched states no licence.",
        ),
        order=40,
    ),
    DataSet(
        "indopak",
        "The Quran in IndoPak script",
        "القرآن الكريم بخط المصاحف الهندية والباكستانية",
        "masdar.quran.additions:INDOPAK",
        "masdar.ingest.indopak:read_indopak",
        (
            GitHub(
                "hablullah/data-quran/a045c2317cdb77a26938ecfd984ef90446c6f50d",
                {
                    "ayah-text/indopak-qurancom.md": "b3349546dcdb9c22a8c80352679b5f3c76c65763930405e89ed2d94665693610"
                },
            ),
        ),
        Credit(
            "Quran.com, through hablullah/data-quran",
            "https://github.com/hablullah/data-quran",
            "CC BY-NC-ND 4.0: with credit, not for commercial use, and with its wording unchanged.",
        ),
    ),
    DataSet(
        "similar-verses",
        "Look-alike verses",
        "الآيات المتشابهات",
        "masdar.quran.additions:SIMILAR",
        "masdar.ingest.similar_verses:read_similar_verses",
        (
            GitHub(
                "Waqar144/Quran_Mutashabihat_Data/8337b41732f3d15f6052444517b29e3f68cb9c72",
                {"mutashabiha_data.json": "e6857688a5a2083ff9bab4500fcbe2faa3ea7d652bbd8541449d981d44ad239a"},
            ),
        ),
        Credit(
            "Waqar144/Quran_Mutashabihat_Data",
            "https://github.com/Waqar144/Quran_Mutashabihat_Data",
            "Free to use. Credit is asked for.",
        ),
    ),
]
