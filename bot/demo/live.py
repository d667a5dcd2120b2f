"""`sabot demo`: the simulated server in a browser, running in real time."""

import asyncio
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from simcord import MemberActor
from simcord.preview import Preview

from bot.demo import patches
from bot.demo.messages import actions, text
from bot.demo.regulars import NAMES, take_turn, whose_turn
from bot.demo.server import Server
from bot.language import Language, sentence
from bot.settings import Settings
from cogs.events.actions import Join

TICK_SECONDS = 0.1
THINKING_SECONDS = 1.0
REGULARS = 3


async def serve(
    database: Path, language: Language, port: int, ready: Callable[[str], None]
) -> None:
    settings = Settings(database=database, _env_file=None)
    visitor = sentence(language, "demo-you")
    async with Server.running(settings, datetime.now(UTC), language, visitor) as server:
        regulars = [server.member(name) for name in NAMES[:REGULARS]]
        await _set_the_scene(server, regulars)
        async with server.env.preview(
            server.channel,
            viewers=[server.admin, *regulars],
            layout="channel",
            locale="fr" if language is Language.FRENCH else "en-GB",
            port=port or None,
        ) as preview:
            lock = patches.make_live(preview)
            ready(preview.url)
            while not patches.is_watched(preview):  # noqa: ASYNC110 (Preview has no such event)
                await asyncio.sleep(TICK_SECONDS)
            async with lock:
                await server.admin.slash(server.channel, "event start")
            await _keep_time(server, regulars, preview, lock)


async def _set_the_scene(server: Server, regulars: list[MemberActor]) -> None:
    """A Preview shows one channel, so staff reports go there too."""
    admin, channel = server.admin, server.channel
    await admin.slash(channel, "setup", language=server.language.value, staff_channel=channel)
    await admin.slash(channel, "event schedule", game="blackjack", when="in 30 minutes")
    await server.join(admin, *regulars)
    await regulars[0].send(channel, sentence(server.language, "demo-welcome"))


async def _keep_time(
    server: Server, regulars: list[MemberActor], preview: Preview, lock: asyncio.Lock
) -> None:
    env = server.env
    last_tick = last_move = time.monotonic()
    requests_shown = 0
    while True:
        await asyncio.sleep(TICK_SECONDS)
        async with lock:
            now = time.monotonic()
            await env.advance_time(now - last_tick)
            last_tick = now
            if now - last_move >= THINKING_SECONDS:
                last_move = now
                await _regulars_act(server, regulars)
            if len(env.http_requests) != requests_shown:
                requests_shown = len(env.http_requests)
                await preview.refresh()


async def _regulars_act(server: Server, regulars: list[MemberActor]) -> None:
    for table in server.floor.in_club(server.guild.id):
        if regular := whose_turn(table, regulars):
            await take_turn(server, table, regular)
    await _fill_open_room(server, regulars)


async def _fill_open_room(server: Server, regulars: list[MemberActor]) -> None:
    """The regulars join whatever the visitor schedules, so that it can start."""
    for message in server.channel.history(viewer=regulars[0])[-3:]:
        for join in actions(message, Join):
            listed = text(message)
            if absent := [regular for regular in regulars if regular.name not in listed]:
                click = await absent[0].click(message, custom_id=join.custom_id)
                await server.registered(absent[0], click)
