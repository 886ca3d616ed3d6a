"""`masdar status`."""

import click

from masdar.api import open_with
from masdar.cli.output import json_option, out, print_json
from masdar.datasets import declared
from masdar.db import data_sets
from masdar.db.data_sets import Held
from masdar.ingest import corpora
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
        summary = health(services)
        held = services.db.read(data_sets.held)
        vectors: dict[str, int] = dict(
            services.db.rows("SELECT data_set, count(*) FROM vectors WHERE model = %s GROUP BY 1", [model])
        )
    wanted = corpora.without(declared().values(), corpora.left_out(settings))
    states = dict.fromkeys(declared(), "left out")
    states |= {each.name: f"not loaded (`masdar load {each.name}`)" for each in wanted}
    states |= dict.fromkeys(summary["loading"], "loading")
    states |= {name: _counted(each, vectors.get(name, 0)) for name, each in held.items()}
    database = "MASDAR_DATABASE_URL" if settings.database_url else str((settings.home / "postgres").resolve())
    if as_json:
        details = {"home": str(settings.home), "database": database, "model": model, "vectors": vectors}
        missing = [each.title for each in wanted if each.name not in held and not each.essential]
        return print_json({**summary, **details, "missing": missing, "dataSets": states})
    books = f"{summary['books']:,} books" if summary["books"] else "no books (`masdar load library --help`)"
    lines = {"Version": summary["version"], "Home": settings.home, "Database": database, "Model": model}
    lines |= {"Library": books} | states
    for label, value in lines.items():
        out.print(f"{label:<{max(map(len, lines))}}  {value}")
    return None


def _counted(held: Held, embedded: int) -> str:
    records = f"{held.records:,} {'verses' if held.corpus == 'quran' else 'records'}"
    advice = "" if embedded == held.embeddable else " (`masdar load vectors` builds the rest)"
    return f"{records}, {embedded:,} with vectors{advice}" if held.embeddable else records
