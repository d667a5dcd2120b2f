"""The `sabot` command. Each subcommand has a module, which imports the heavy parts late."""

from importlib import import_module
from importlib.util import find_spec

import typer

COMMANDS = "run demo replay doctor backup restore split moderate roster strategy"

app = typer.Typer(
    help="Sabot runs a games club on Discord.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
for name in COMMANDS.split():
    if find_spec(f"bot.cli.{name}"):
        app.command()(getattr(import_module(f"bot.cli.{name}"), name))
