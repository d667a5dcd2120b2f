"""`sabot run`."""

import asyncio
from contextlib import suppress

from bot.cli.console import load_settings, refusals_told


def run() -> None:
    """Connect to Discord with the settings in .env."""
    settings = load_settings()

    from bot.app.connection import connect, log_to_console

    log_to_console()
    with refusals_told(settings.language), suppress(KeyboardInterrupt):
        asyncio.run(connect(settings))
