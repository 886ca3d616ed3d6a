"""Settings from the environment, read once."""

import os
from dataclasses import dataclass, field
from pathlib import Path


def _variable(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


@dataclass(frozen=True)
class Settings:
    home: Path
    database_url: str | None = field(default=None, repr=False)
    mirror: str | None = None
    gemini_api_key: str | None = field(default=None, repr=False)
    left_out: tuple[str, ...] = ()  # names of data sets
    languages: str | None = None  # the only ones to load translations into, with commas between

    @classmethod
    def from_environment(cls) -> "Settings":
        from platformdirs import user_data_dir

        return cls(
            home=Path(_variable("MASDAR_HOME") or user_data_dir("masdar")).expanduser().absolute(),
            database_url=_variable("MASDAR_DATABASE_URL"),
            mirror=_variable("MASDAR_MIRROR"),
            gemini_api_key=_variable("GEMINI_API_KEY"),
            left_out=tuple((_variable("MASDAR_WITHOUT") or "").replace(",", " ").split()),
            languages=_variable("MASDAR_LANGUAGES"),
        )
