"""The `sabot` command. Each subcommand has a module, which imports the heavy parts late."""

import typer

from bot.cli import replay

app = typer.Typer(
    help="Sabot runs a games club on Discord.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.callback()(lambda: None)  # Without a callback, Typer would run a lone command unnamed.
app.command()(replay.replay)
