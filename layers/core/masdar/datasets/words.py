"""The morphology of the Quran."""

from masdar.datasets.declaration import Credit, DataSet, GitHub
from masdar.datasets.quran import ARABIC

_FOLDER = "src/main/resources/data"

WORDS = DataSet(
    "words",
    "The Quranic Arabic Corpus (roots and words)",
    "المدونة القرآنية (الجذور والكلمات)",
    "masdar.quran.morphology.store:STORE",
    "masdar.ingest.morphology:read_words",
    (
        ARABIC,
        GitHub(
            "kaisdukes/quranic-corpus-api/17a9062416eccc332111ef3e84f74072d709e187",
            {
                f"{_FOLDER}/morphology.txt": "f1d3417be9aac22d54fff9ddc34db0818d7f490d836471a0d9163b3a2c11c065",
                f"{_FOLDER}/translation/word-by-word.txt": (
                    "f732efe12ed56c36c2f94525ed28f4b4e9a4290bdf31a2640bc210d6a9e015d5"
                ),
            },
        ),
    ),
    Credit(
        "The Quranic Arabic Corpus, by Kais Dukes",
        "https://corpus.quran.com",
        "GNU GPL: verbatim only, with credit and a link. This is known at second hand, as its repository has no"
        " licence file.",
    ),
    order=15,
)
DATA_SETS = [WORDS]
