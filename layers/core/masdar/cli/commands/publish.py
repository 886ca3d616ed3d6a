import sys

import click

from masdar.aws.holdings import BOOK
from masdar.aws.publish import Plan, Publisher
from masdar.aws.stack import Stack
from masdar.cli.output import err, out, progress_bars
from masdar.cli.stack_options import with_stack
from masdar.db.database import connect
from masdar.errors import SourceError
from masdar.ingest import corpora
from masdar.ingest.corpora import MODEL
from masdar.local.entailment_download import download
from masdar.local.environment import database_url, entailment_for
from masdar.settings import Settings


@click.command("publish")
@click.argument("names", nargs=-1)
@click.option("--no-vectors", is_flag=True, help="Publish the texts alone.")
@click.option("--dry-run", is_flag=True, help="List what would be uploaded.")
@click.option(
    "--patience",
    type=click.FloatRange(min=0),
    default=20,
    show_default=True,
    help="Stop waiting when nothing has gone live for this many minutes.",
)
@with_stack
def command(stack: Stack, names: tuple[str, ...], no_vectors: bool, dry_run: bool, patience: float) -> None:
    """Copy the local database to a deployed stack, and wait until it is live.

    NAMES are data sets, corpora such as quran, books' ids, or model; without any, everything is published. What the
    stack already has is skipped, and nothing is removed from it.
    """
    only = dict.fromkeys(f"{BOOK}{int(name)}" if name.isdecimal() else name.lower() for name in names)
    settings, data = Settings.from_environment(), [name for name in only if name != MODEL]
    with database_url(settings) as url, connect(url) as connection:
        publisher = Publisher(stack, connection)
        plan = publisher.plan(data, vectors=not no_vectors) if data or not only else Plan({}, [], [])
        wants_model = MODEL in only if only else corpora.wants_model(settings.left_out)
        uploads = [*plan.changed, *([MODEL] if wants_model and publisher.lacks_model() else [])]
        if dry_run:
            for name in uploads:
                out.print(name)
            err.print(f"{len(uploads)} to upload, {len(plan.unchanged)} unchanged.")
            return
        failures = {}
        if plan.changed:
            publisher.announce(plan)
            with progress_bars() as bars:
                for name, model in bars.track(publisher.bundles(plan).items(), description="Uploaded"):
                    publisher.upload(name, model)
                live = bars.add_task("Live", total=len(plan.changed))
                failures = publisher.wait(
                    patience * 60, lambda name: bars.advance(live, name in plan.changed)
                )
        if any(name.startswith(BOOK) and name not in failures for name in plan.changed):
            publisher.tidy()
        if MODEL in uploads:
            failures |= _publish_model(publisher, settings)
    for name, reason in failures.items():
        err.print(f"{name}: {reason}")
    if plan.without_vectors and not no_vectors:
        err.print(
            f"No vectors for {' or '.join(plan.without_vectors)}, so search is by words alone. Set GEMINI_API_KEY,"
            " run `masdar load vectors`, and publish again."
        )
    published = len([name for name in uploads if name not in failures])
    out.print(
        f"{published} published, {len(plan.unchanged)} unchanged, {len(failures)} failed: {stack.outputs['McpUrl']}"
    )
    sys.exit(1 if failures else 0)


def _publish_model(publisher: Publisher, settings: Settings) -> dict[str, str]:
    """Return why it failed, if it did."""
    model = entailment_for(settings)
    try:
        download(model)
    except SourceError as error:
        return {MODEL: str(error)}
    with err.status("Uploading the model"):
        publisher.upload_model(model.folder)
    return {}
