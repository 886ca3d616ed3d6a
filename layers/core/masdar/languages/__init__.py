"""How each language is written. A module here is named by its BCP 47 code, and declares one `LANGUAGE`."""

from masdar.languages.language import Language, declared, get

__all__ = ["Language", "declared", "get"]
