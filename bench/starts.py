"""A hundred tournaments that are due in the same second: `python -m bench.starts`.

Nobody plays, so each first turn runs out, which shows how long its clock really was.
"""

import asyncio
import json
import re
import time
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bench.loopback import BotProcess, Channel, Discord, Message, until
from bench.seeding import add_club, add_tournament, stopped_bot

NOTICE = timedelta(seconds=25)
_DEADLINE = re.compile(r"⏱ <t:(\d+):R>")


class FirstTurns:
    """When each table's first turn was shown, what deadline it gave, and when it ran out."""

    def __init__(self) -> None:
        self.shown: dict[Channel, float] = {}
        self.promised: dict[Channel, float] = {}
        self.missed: dict[Channel, float] = {}

    def see(self, message: Message) -> None:
        if deadline := _DEADLINE.search(message.text):
            self.shown.setdefault(message.channel, time.time())
            self.promised.setdefault(message.channel, int(deadline[1]))
            if int(deadline[1]) != self.promised[message.channel]:
                self.missed.setdefault(message.channel, time.time())

    def since_shown(self, moments: dict[Channel, float]) -> list[float]:
        return [moment - self.shown[channel] for channel, moment in moments.items()]


async def measure(folder: Path, tournaments: int, latency: float) -> dict[str, object]:
    async with Discord() as discord, BotProcess(discord, folder) as bot:
        due, turns = datetime.now(UTC) + NOTICE, FirstTurns()
        async with stopped_bot(folder) as parts:
            for _ in range(tournaments):
                await add_tournament(parts, *await add_club(parts, discord), due)
        discord.watchers.append(turns.see)
        discord.faults.latency = latency
        await bot.start()
        if datetime.now(UTC) > due:
            raise RuntimeError("The bot was not up in time, so the starts would be overdue")
        await until(lambda: len(turns.missed) == tournaments, 90 + tournaments / 5)
        return {
            "started": len(turns.shown),
            "seconds_until_shown": _span(at - due.timestamp() for at in turns.shown.values()),
            "seconds_promised": _span(turns.since_shown(turns.promised)),
            "seconds_given": _span(turns.since_shown(turns.missed)),
            "rate_limited": discord.refusals[429, 0],
            "gateway_probes": discord.gateway.member_requests,
        }


def _span(seconds: Iterable[float]) -> tuple[float, float]:
    ordered = sorted(seconds)
    return round(ordered[0], 1), round(ordered[-1], 1)


def main(
    tournaments: Annotated[int, typer.Option(min=1, max=500)] = 100,
    latency_ms: Annotated[int, typer.Option(min=0, help="Added to each REST round trip.")] = 0,
) -> None:
    with TemporaryDirectory() as folder:
        print(json.dumps(asyncio.run(measure(Path(folder), tournaments, latency_ms / 1000))))


if __name__ == "__main__":
    typer.run(main)
