"""python -m bench.faults --kills 200 --json"""

import asyncio
import json
from typing import Annotated

import typer

from bench.faults.run import run
from bench.faults.scene import FAULTS


def main(
    kills: Annotated[int, typer.Option(min=1)] = 20,
    seed: int = 1,
    bots: Annotated[int, typer.Option(min=1, help="Run side by side, to save waiting.")] = 5,
    commit: Annotated[bool, typer.Option(help="Without it, moves must be reported lost.")] = True,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    tally = asyncio.run(run(kills, seed, bots, commit=commit))
    lines = (f"{name}: {count}" for name, count in tally.items())
    typer.echo(json.dumps(tally) if as_json else "\n".join(lines))
    raise typer.Exit(any(tally[fault] for fault in FAULTS))


typer.run(main)
