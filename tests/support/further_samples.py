"""A sample of each corpus that loads behind the Quran and the hadith, so that every tool finds something."""

import tempfile
from pathlib import Path

from masdar.db.database import connect
from masdar.quran.morphology.store import STORE as WORDS
from tests.support.sample_narrators import load_narrators
from tests.support.sample_sayings import load_sayings
from tests.support.sample_tafsir import load_sample_tafsir
from tests.support.sample_words import sample_words


def add_further_samples(url):
    with tempfile.TemporaryDirectory() as name, connect(url) as connection:
        WORDS.replace(connection, sample_words(Path(name)))
        load_sample_tafsir(connection, Path(name))
        load_narrators(connection, Path(name))
        load_sayings(url, Path(name))
    return url
