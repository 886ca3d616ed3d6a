"""The translator that a caller means, by any part of the name: "Pickthall", "hilali-khan", "yusufali"."""

from typing import NamedTuple

from masdar.datasets.absence import no_translation
from masdar.db.database import Database
from masdar.errors import InvalidInput, NotFound, NotLoaded
from masdar.notices import notice
from masdar.text.names import name_key
from masdar.text.normalise import words


class Translator(NamedTuple):
    language: str
    name: str


def find_translator(db: Database, given: str, language: str, verse: tuple[int, int]) -> Translator:
    """Among those who have this verse. English is the default, so under it a name may be of any language."""
    query = (
        "SELECT language, translator FROM translations WHERE corpus = 'quran' AND record = %s ORDER BY 1, 2"
    )
    held = [Translator(*row) for row in db.rows(query, [f"{verse[0]}:{verse[1]}"])]
    if not held:
        raise NotLoaded(notice("quran_not_loaded"))
    own = [each for each in held if each.language == language]
    if not own:
        raise no_translation(db, "quran", language)
    for among in (own, held) if language == "en" else (own,):
        whole = [each for each in among if name_key(each.name) == name_key(given)]
        found = whole or [each for each in among if _is_called(each.name, given)]
        if len(found) > 1:
            names = [f"{each.name} ({each.language})" for each in found]
            raise InvalidInput(notice("several_translators", translator=given, names=names), "translator")
        if found:
            return found[0]
    names = [each.name for each in own]
    raise NotFound(notice("translator_not_held", translator=given, language=language, names=names))


def _is_called(name: str, given: str) -> bool:
    parts, wanted = words(name), {name_key(word) for word in words(given)}
    keys = {name_key(" ".join(parts[at : at + size])) for at in range(len(parts)) for size in (1, 2)}
    return bool(wanted) and wanted <= keys
