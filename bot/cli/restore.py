"""`sabot restore`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import load_settings, refusals_told
from bot.language import sentence
from bot.rules.refusal import Refusal


def restore(
    file: Annotated[
        Path | None, typer.Argument(help="The backup to restore. Leave it out to list them.")
    ] = None,
) -> None:
    """Put a backup in place of the database, which is kept. Stop the bot first."""
    settings = load_settings()

    from bot.club.backups import Backups

    backups, language = Backups(settings), settings.language
    with refusals_told(language):
        if file is None:
            if not (paths := [str(backup.path) for backup in backups.listed()]):
                raise Refusal("restore-none", folder=str(backups.folder.absolute()))
            typer.echo(sentence(language, "restore-which", paths="\n".join(paths)))
            return
        aside = backups.restore(file, datetime.now(UTC))
    typer.echo(sentence(language, "restore-done", path=str(file)))
    if aside:
        typer.echo(sentence(language, "restore-kept", path=str(aside)))
