"""The `sabot` command. Each subcommand has a module, which imports the heavy parts late."""

from typing import Annotated

import typer

from bot.cli import backup, demo, doctor, moderate, replay, restore, roster, run, split, strategy

app = typer.Typer(
    help="Sabot runs a games club on Discord.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)


@app.callback(invoke_without_command=True)
def _options(
    *,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    if version:
        from importlib import metadata

        typer.echo(f"Sabot {metadata.version('sabot')}")
        raise typer.Exit


for command in (
    run.run,
    demo.demo,
    doctor.doctor,
    backup.backup,
    restore.restore,
    split.split,
    replay.replay,
    moderate.moderate,
    roster.roster,
    strategy.strategy,
):
    app.command()(command)
