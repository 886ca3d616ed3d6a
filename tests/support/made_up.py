"""A made-up translation and a made-up collection, each declared in a copy of the package."""

import hashlib
import json
import shutil
from pathlib import Path

import masdar.datasets
from tests.support.sample_sources import VERSES

FIG = "Mi ĵuras je la figarbo kaj je la verda olivarbo"
SAYING = "مَنْ غَرَسَ نَخْلَةً فِي أَرْضٍ جَدْبَةٍ كَانَ لَهُ ظِلُّهَا"
FILES = {
    "eo.txt": "".join(f"{r.replace(':', '|')}|{FIG if r == '95:1' else f'Verso {r}'}\n" for r in VERSES),
    "made-up.json": json.dumps([[7, SAYING, "Whoever plants a palm in barren land has its shade."]]),
}
PINS = {name: {name: hashlib.sha256(text.encode()).hexdigest()} for name, text in FILES.items()}

TRANSLATION = f"""
from masdar.datasets.declaration import Credit, DataSet, GitHub, Translation

DATA_SETS = [
    DataSet(
        "quran-eo", "The Esperanto translation", "الترجمة الإسبرانتية", "masdar.quran.store:STORE",
        "masdar.ingest.quran:read_translation", (GitHub("made/up/1", {PINS["eo.txt"]}),),
        Credit("A test", "https://example.org", "Free."), translation=Translation("eo", "A Sample"),
    )
]
"""
COLLECTION = f"""
import json

from masdar.datasets.collection import Collection
from masdar.datasets.declaration import Credit, DataSet, GitHub


def read(files):
    for number, arabic, english in json.loads(files["made-up.json"].read_text()):
        yield dict(
            id=f"bustani:{{number}}", lookup_keys=[f"bustani:{{number}}"], collection="bustani",
            reference=f"Musnad al-Bustani {{number}}", book_number="1", book_english="Trees", book_arabic="الشجر",
            arabic=arabic, english=english, narrator=None, url="", grade="Unknown", grade_basis="No grade is held",
            grades=[], disputed=False, numbering_note=None,
        )


DATA_SETS = [
    DataSet(
        "bustani", "Musnad al-Bustani", "مسند البستاني", "masdar.hadith.store:STORE", read,
        (GitHub("made/up/1", {PINS["made-up.json"]}),), Credit("A test", "https://example.org", "Free."),
        collections=(Collection("bustani", "Musnad al-Bustani", "البستاني"),),
    )
]
"""


def extend_package(tmp_path):
    """The settings for a copy of the package that has two more files."""
    package = shutil.copytree(Path(masdar.__file__).parent, tmp_path / "code" / "masdar")
    (package / "datasets" / "esperanto.py").write_text(TRANSLATION, encoding="utf-8")
    (package / "datasets" / "bustani.py").write_text(COLLECTION, encoding="utf-8")
    for name, text in FILES.items():
        (path := tmp_path / "mirror/made/up/1" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return {
        "PYTHONPATH": str(package.parent),
        "MASDAR_HOME": str(tmp_path / "home"),
        "MASDAR_MIRROR": str(tmp_path / "mirror"),
        "MASDAR_WITHOUT": ",".join(
            ["model", *(name for name, each in masdar.datasets.declared().items() if not each.essential)]
        ),
        "GEMINI_API_KEY": "test-key",
    }
