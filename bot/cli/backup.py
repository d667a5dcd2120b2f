"""`sabot backup`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import load_settings, refusals_told
from bot.language import sentence
from bot.rules.refusal import Refusal


def backup(
    file: Annotated[
        Path | None,
        typer.Argument(help="A new file to write, instead of one in the backup folder."),
    ] = None,
) -> None:
    """Copy the database, even while the bot runs."""
    settings = load_settings()

    from bot.club.backups import Backups, Occasion
    from bot.store.backups import copy

    with refusals_told(settings.language):
        if file is None:
            file = Backups(settings).take(Occasion.MANUAL, datetime.now(UTC))
        elif file.exists():
            raise Refusal("backup-exists", path=str(file))
        else:
            copy(settings.database, file)
    typer.echo(sentence(settings.language, "backup-done", path=str(file)))
