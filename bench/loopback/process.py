"""The bot in a process of its own."""

import asyncio
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import mkstemp
from typing import Self

from bench.loopback.server import Discord
from bench.loopback.wire import TOKEN, until

ROOT = Path(__file__).parents[2]
READY_SECONDS = 2.2
"""discord.py waits two seconds after the last server's arrival before it calls itself ready."""


class BotProcess:
    """Works in `folder`, where its database is `sabot.db`. It can be started again and again.

    Settings are given as in `.env` without the prefix, such as `smtp_port=2525`.
    """

    process: asyncio.subprocess.Process

    def __init__(
        self,
        discord: Discord,
        folder: Path,
        command: Sequence[str] = ("bot", "run"),
        **settings: object,
    ) -> None:
        self._discord, self.folder, self._command = discord, folder, command
        self.settings = {"token": TOKEN, **settings}
        self._log, self._log_path = mkstemp(".log", dir=folder)
        self._started: list[asyncio.subprocess.Process] = []

    @property
    def output(self) -> str:
        """All that it has printed and logged, over every start."""
        return Path(self._log_path).read_text("utf-8")

    async def launch(self) -> None:
        """Starts the process, and waits for nothing."""
        ours = ("SABOT_", "DISCORD_")
        environment = {k: v for k, v in os.environ.items() if not k.upper().startswith(ours)}
        environment |= {f"SABOT_{k.upper()}": str(v) for k, v in self.settings.items() if v}
        self.process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bench.launcher", self._discord.address, *self._command),
            cwd=self.folder,
            env=environment | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"},
            stdout=self._log,
            stderr=self._log,
        )
        self._started.append(self.process)

    async def start(self, *, wait_until_ready: bool = True) -> None:
        """Once it has identified it takes clicks. Its clocks and alarms run once it is ready."""
        gateway = self._discord.gateway
        before = gateway.identifies
        await self.launch()
        await until(lambda: gateway.identifies > before or self.process.returncode is not None, 90)
        if self.process.returncode is not None:
            raise RuntimeError(f"The bot did not start:\n{self.output}")
        if wait_until_ready:
            await asyncio.sleep(READY_SECONDS)

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self.process.send_signal(how)
        return await self.ended()

    async def kill(self) -> int:
        return await self.stop(signal.SIGKILL)

    async def ended(self, seconds: float = 60) -> int:
        """Its exit code."""
        return await asyncio.wait_for(self.process.wait(), seconds)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_error: object) -> None:
        for process in self._started:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
        os.close(self._log)
