"""The bot in a process that is quick to start again."""

import asyncio
import multiprocessing
import os
import runpy
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from multiprocessing.process import BaseProcess
from pathlib import Path

from bench.loopback import TOKEN, Discord, until
from bench.loopback.process import READY_SECONDS, ROOT

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["bench.faults.preloaded", "bot.app.connection", "bot.cli"])


@dataclass
class Victim:
    """Each life is forked from a process that has only imported the code."""

    discord: Discord
    folder: Path
    command: Sequence[str]
    settings: Mapping[str, object]
    _process: BaseProcess | None = field(default=None, init=False)

    @property
    def output(self) -> str:
        return (self.folder / "log").read_text("utf-8")

    async def start(self) -> None:
        gateway, arguments = self.discord.gateway, [self.discord.address, *self.command]
        before, settings = gateway.identifies, {"token": TOKEN, **self.settings}
        self._process = life = _FORKS.Process(target=_live, args=(self.folder, arguments, settings))
        await asyncio.to_thread(life.start)
        await until(lambda: gateway.identifies > before or not life.is_alive(), 90)
        if not life.is_alive():
            raise RuntimeError(f"The bot did not start:\n{self.output}")
        await asyncio.sleep(READY_SECONDS)

    def kill(self) -> None:
        """With SIGKILL. Its workers end with it."""
        if self._process and self._process.pid:
            self._process.kill()

    async def ended(self) -> None:
        await until(lambda: not (self._process and self._process.is_alive()))


def _live(folder: Path, arguments: Sequence[str], settings: Mapping[str, object]) -> None:
    os.chdir(folder)
    for name in [name for name in os.environ if name.upper().startswith(("SABOT_", "DISCORD_"))]:
        del os.environ[name]
    os.environ.update({f"SABOT_{name.upper()}": str(value) for name, value in settings.items()})
    os.environ["PYTHONPATH"] = str(ROOT)
    with Path("log").open("a", encoding="utf-8") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    sys.argv[1:] = arguments
    runpy.run_module("bench.launcher", run_name="__main__")
