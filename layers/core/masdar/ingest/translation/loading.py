"""Checking an operator's translation against the Quran, and storing it if nothing is amiss."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from masdar import languages
from masdar.datasets import Translation, declared
from masdar.db.database import Connection
from masdar.errors import InvalidInput, NotLoaded
from masdar.ingest.translation.formats import Entry
from masdar.ingest.translation.shifts import shifts_in
from masdar.languages.names import NAMES, code_of
from masdar.languages.recognition import script_of
from masdar.notices import notice
from masdar.quran.flaws import flaws_in
from masdar.quran.references import Span
from masdar.quran.store import STORE
from masdar.quran.surahs import SURAHS
from masdar.quran.types import VerseRecord
from masdar.ranking.corpus_store import Contents, digest_of
from masdar.text.normalise import fold

_MOST_NAMED, _LONGEST_NAME, _LONGEST_VERSE = 12, 100, 20_000


def add_translation(
    connection: Connection,
    entries: Sequence[Entry],
    language: str,
    translator: str,
    *,
    trust_numbers: bool = False,
) -> list[str]:
    """It replaces one that was added under the same names. The result is what to tell the operator."""
    translation = _translation(language, translator, entries)
    name = _data_set_name(connection, translation)
    verses = list(STORE.export(connection))
    if not verses:
        raise NotLoaded(notice("quran_not_loaded"))
    keys = [(verse["surah"], verse["ayah"]) for verse in verses]
    by_key = {(entry.surah, entry.verse): entry.text for entry in entries}
    faults = list(_faults_of_numbers(entries, keys))
    if not faults and not trust_numbers:
        faults += _faults_of_order(verses, [by_key[key] for key in keys], translation.language)
    if faults:
        raise InvalidInput("\n".join([*faults, "Nothing was changed."]))
    records = [{"record": f"{surah}:{ayah}", "text": by_key[surah, ayah]} for surah, ayah in keys]
    STORE.put(connection, [Contents(name, records, translation=translation)])
    said = [f"Loaded {len(records):,} verses by {translation.translator}, as the data set {name}."]
    flaws = flaws_in(verses, [record["text"] for record in records])
    for kind, what in (("shared_by", "share one text with a neighbour"), ("cut", "look cut short")):
        if flawed := [keys[position] for position, flaw in flaws.items() if kind in flaw]:
            said.append(f"These {what}, and answers will say so: {_listed(flawed)}.")
    return said


def _translation(language: str, translator: str, entries: Sequence[Entry]) -> Translation:
    code, translator = code_of(language), " ".join(translator.split())
    if not re.fullmatch("[a-z]{2,3}", code) or code == "ar":
        raise InvalidInput(
            f'"{language[:40]}" is not the code of a language to translate into, such as sw or ur.'
        )
    if not fold(translator) or len(translator) > _LONGEST_NAME:
        raise InvalidInput(f"Name the translator, in up to {_LONGEST_NAME} characters.")
    sample = " ".join(entry.text[:100] for entry in entries[:: len(entries) // 20 + 1])
    if code in NAMES and sample.strip() and script_of(sample) != NAMES[code].script:
        raise InvalidInput(
            f'The text is not in the script of {NAMES[code].english}: "{sample[:40]}". Check --language, the'
            " file's encoding, and that the translation's column is the one called text or translation."
        )
    return Translation(code, translator)


def _data_set_name(connection: Connection, translation: Translation) -> str:
    key = fold(translation.translator)
    label = re.sub("[^a-z0-9]+", "-", key)[:30] if key.isascii() else digest_of(key)[:8]
    name = f"quran-{translation.language}-own-{label}"
    query = "SELECT data_set FROM translations WHERE (corpus, record, language, translator) = ('quran', '1:1', %s, %s)"
    holders = {holder for (holder,) in connection.execute(query, translation)}
    holders |= {each.name for each in declared().values() if each.translation == translation}
    if others := holders - {name}:
        raise InvalidInput(f"The data set {min(others)} has that translator's name. Give this one another.")
    return name


def _faults_of_numbers(entries: Sequence[Entry], keys: Sequence[tuple[int, int]]) -> Iterator[str]:
    counts = Counter((entry.surah, entry.verse) for entry in entries)
    filled = {(entry.surah, entry.verse) for entry in entries if entry.text}
    unreal = [
        (surah, ayah) for surah, ayah in counts if surah not in SURAHS or not 0 < ayah <= SURAHS[surah].verses
    ]
    for what, found in (
        ("Missing or empty", [key for key in keys if key not in filled]),
        ("Given more than once", [key for key, count in counts.items() if count > 1]),
        ("Not in Hafs's numbering, in which only al-Fatihah counts its basmala", unreal),
        (
            "Too long for a verse",
            [(each.surah, each.verse) for each in entries if len(each.text) > _LONGEST_VERSE],
        ),
    ):
        if found:
            yield f"{what}: {_listed(found)}."


def _faults_of_order(verses: Sequence[VerseRecord], texts: Sequence[str], code: str) -> list[str]:
    faults = []
    for positions, by in shifts_in(verses, texts, languages.get(code)):
        first, last = ((verses[at]["surah"], verses[at]["ayah"]) for at in (positions[0], positions[-1]))
        whose = f"{abs(by)} {'after' if by > 0 else 'before'}"
        faults.append(
            f"Shifted: at about {Span(first, last)}, each verse has the text of the verse {whose} it."
        )
    return [*faults[:_MOST_NAMED], "If these are right as they are, add --trust-numbers."] if faults else []


def _listed(keys: Iterable[tuple[int, int]]) -> str:
    """As runs: "2:5-7, 3:1"."""
    numbered = list(enumerate(sorted(keys)))
    runs = [
        [key for _, key in run]
        for _, run in groupby(numbered, lambda pair: (pair[1][0], pair[1][1] - pair[0]))
    ]
    named = [f"{run[0][0]}:{run[0][1]}" + (f"-{run[-1][1]}" if len(run) > 1 else "") for run in runs]
    more = sum(map(len, runs[_MOST_NAMED:]))
    return ", ".join(named[:_MOST_NAMED]) + (f" and {more:,} more" if more else "")
