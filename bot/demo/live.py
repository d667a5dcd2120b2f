"""`sabot demo`: the simulated server in a browser, running in real time."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from simcord import MemberActor, SetupError
from simcord.preview import Preview

from bot.demo import patches
from bot.demo.ladder import stage_ladder
from bot.demo.messages import actions, text
from bot.demo.regulars import NAMES, take_turn, whose_turn
from bot.demo.server import Server
from bot.language import Language, sentence
from bot.rules.coach.advice import warm_up
from bot.rules.refusal import Refusal
from bot.settings import Settings
from cogs.events.actions import Join

TICK_SECONDS = 0.1
THINKING_SECONDS = 1.0
REGULARS = 3
TURN_SECONDS = 60  # A newcomer reads the page before playing.


async def serve(
    database: Path, language: Language, port: int, ready: Callable[[str], None]
) -> None:
    settings = Settings(database=database, _env_file=None)
    visitor = sentence(language, "demo-you")
    async with Server.running(settings, datetime.now(UTC), language, visitor) as server:
        regulars = [server.member(name) for name in NAMES[:REGULARS]]
        await _set_the_scene(server, regulars)
        async with _page(server, regulars, port) as preview:
            ready(preview.url)
            await _until_closed(preview, _host(server, regulars, preview))


@asynccontextmanager
async def _page(server: Server, regulars: list[MemberActor], port: int) -> AsyncIterator[Preview]:
    preview = server.env.preview(
        server.channel,
        viewers=[server.admin, *regulars],
        layout="channel",
        locale="fr" if server.language is Language.FRENCH else "en-GB",
        port=port or None,
    )
    patches.follow_latest(preview)
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(preview)
        except SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise Refusal("demo-port-busy", port=str(port)) from None
            raise
        yield preview


async def _until_closed(preview: Preview, work: Coroutine[None, None, None]) -> None:
    """The page has a button that ends the demo."""
    async with asyncio.TaskGroup() as tasks:
        working = tasks.create_task(work)
        await preview.wait_closed()
        working.cancel()


async def _host(server: Server, regulars: list[MemberActor], preview: Preview) -> None:
    lock = patches.make_live(preview)
    await asyncio.to_thread(warm_up)  # While the browser opens.
    while not patches.is_watched(preview):  # noqa: ASYNC110 (Preview has no such event)
        await asyncio.sleep(TICK_SECONDS)
    async with lock:
        admin, channel = server.admin, server.channel
        [opener] = await admin.autocomplete(channel, "event start", "event", "blackjack")
        await admin.slash(channel, "event start", event=opener["value"])
    await _keep_time(server, regulars, preview, lock)


async def _set_the_scene(server: Server, regulars: list[MemberActor]) -> None:
    """A Preview shows one channel, so staff reports go there too, and tables get no thread."""
    admin, channel = server.admin, server.channel
    server.env.backend.bot_user.name = "Sabot"
    server.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    await admin.slash(
        channel,
        "setup",
        language=server.language.value,
        games_channel=channel,
        staff_channel=channel,
    )
    for member in (admin, *regulars):
        await server.registered(member, await member.slash(channel, "profile"))
    await stage_ladder(server, regulars)
    await admin.slash(
        channel, "event schedule", game="blackjack", when="in 30 minutes", turn_time=TURN_SECONDS
    )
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
            if patches.is_closing(preview):
                return
            now = time.monotonic()
            await env.advance_time(now - last_tick)
            last_tick = now
            if now - last_move >= THINKING_SECONDS:
                last_move = now
                await _regulars_act(server, regulars)
                _raise_covered_table(server)
            if len(env.http_requests) != requests_shown:
                requests_shown = len(env.http_requests)
                await preview.refresh()
                patches.forget_old_pictures(env)


def _raise_covered_table(server: Server) -> None:
    """Private replies cannot be dismissed here, so each second under one counts as chat."""
    shown = [server.screens.of(table) for table in server.floor.in_club(server.guild.id)]
    latest = {message.id for message in server.channel.history(viewer=server.admin)[-1:]}
    # A poker player's private panel belongs under the table.
    if shown and not shown[-1].panels and not latest & {screen.message_id for screen in shown}:
        with patches.as_bot(server.env):
            shown[-1].note_later_message()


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
