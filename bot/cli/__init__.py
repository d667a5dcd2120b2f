"""The `sabot` command. Each subcommand has a module, which imports the heavy parts late."""

import typer

from bot.cli import demo, replay, run

app = typer.Typer(
    help="Sabot runs a games club on Discord.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.command()(run.run)
app.command()(demo.demo)
app.command()(replay.replay)
