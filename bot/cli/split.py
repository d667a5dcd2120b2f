"""`sabot split`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import load_settings, refusals_told
from bot.language import sentence


def split(source: Annotated[Path, typer.Argument(help="The database to take them from.")]) -> None:
    """Make this process's database from another, with only the servers of its own shards."""
    settings = load_settings()

    from bot.store import splitting

    with refusals_told(settings.language):
        count = splitting.split(source, settings.database, settings.shards)
    typer.echo(sentence(settings.language, "split-done", path=str(settings.database), count=count))
