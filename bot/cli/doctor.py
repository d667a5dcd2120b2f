"""`sabot doctor`."""

import typer

from bot.cli.console import load_settings
from bot.language import sentence


def doctor() -> None:
    """Check the settings, the database, the backups and mail. Discord is not contacted."""
    settings = load_settings()

    from bot.club.checkup import Health, findings

    is_well = True
    for finding in findings(settings):
        words = sentence(settings.language, finding.key, **finding.facts)
        typer.echo(sentence(settings.language, "doctor-line", health=finding.health, words=words))
        is_well &= finding.health is not Health.FAULT
    raise typer.Exit(0 if is_well else 1)
