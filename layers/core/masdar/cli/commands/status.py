"""`masdar status`."""

import click

from masdar.api import open_with
from masdar.cli.output import json_option, out, print_json
from masdar.ingest.corpora import lacking_from_quran
from masdar.local.environment import embedder_for
from masdar.server.health import health
from masdar.settings import Settings


@click.command()
@json_option
def command(as_json: bool) -> None:
    """Show what is loaded, and what is missing."""
    settings = Settings.from_environment()
    model = embedder_for(settings).model
    with open_with(settings) as services:
        held = health(services)
        vectors: dict[str, int] = dict(
            services.db.rows("SELECT corpus, count(*) FROM vectors WHERE model = %s GROUP BY 1", [model])
        )
        lacking = list(services.db.read(lacking_from_quran).values()) if held["verses"] else []
    database = "MASDAR_DATABASE_URL" if settings.database_url else str((settings.home / "postgres").resolve())
    if as_json:
        details = {"home": str(settings.home), "database": database, "model": model, "vectors": vectors}
        return print_json({**held, **details, "missing": lacking})
    lines = {"Version": held["version"], "Home": settings.home, "Database": database, "Model": model}
    for corpus, count, unit in (("quran", held["verses"], "verses"), ("hadith", held["hadith"], "records")):
        embedded = vectors.get(corpus, 0)
        advice = "" if embedded == count else " (`masdar load vectors` builds the rest)"
        loaded = f"{count:,} {unit}, {embedded:,} with vectors{advice}"
        lines[corpus.title()] = loaded if count else f"not loaded (`masdar load {corpus}`)"
    lines["Library"] = (
        f"{held['books']:,} books" if held["books"] else "no books (`masdar load library --help`)"
    )
    if lacking:
        lines["Missing"] = f"{'; '.join(lacking)} (`masdar load quran`)"
    for label, value in lines.items():
        out.print(f"{label:<9} {value}")
    return None
