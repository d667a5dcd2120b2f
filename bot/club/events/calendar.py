from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from bot.club.core import Core
from bot.club.events.ports import Herald, Host
from bot.club.events.timetable import next_change, stage_due
from bot.rules.games import Game
from bot.rules.refusal import Refusal
from bot.store import entries, events, results
from bot.store.events import UNFINISHED, UPCOMING, Event, Stage
from bot.store.results import Result
from bot.store.sql import Sql, Transaction

MIN_ENTRANTS = 2  # B4
MIN_NOTICE = timedelta(seconds=30)


class Calendar:
    """Moves each event through its stages. Every step is safe to run twice."""

    herald: Herald
    """Set when the bot is wired, since the herald needs the calendar too."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self.hosts: dict[Game, Host] = {}
        self.on_finish: list[Callable[[Transaction, Event], Awaitable[None]]] = []
        """Called once an event's results are in, within the transaction that stores them."""

    async def get(self, guild_id: int, event_id: int, sql: Sql | None = None) -> Event:
        if event := await events.get(sql or self._core.database.reader, guild_id, event_id):
            return event
        raise Refusal("event-unknown")

    async def unfinished(self, guild_id: int) -> list[Event]:
        return await events.unfinished(self._core.database.reader, guild_id)

    async def results(self, event: Event) -> list[Result]:
        return await results.of_event(self._core.database.reader, event)

    async def schedule(
        self, guild_id: int, game: Game, starts_at: datetime, channel_id: int, options: str
    ) -> Event:
        if starts_at < self._core.now() + MIN_NOTICE:
            raise Refusal("event-too-soon")
        async with self._core.database.transaction() as tx:
            seed = self._core.new_seed()
            event_id = await events.add(tx, guild_id, game, starts_at, channel_id, options, seed)
            return await self._advance(tx, await self.get(guild_id, event_id, tx))

    async def start_now(self, guild_id: int, event_id: int) -> Event:
        async with self._core.database.transaction() as tx:
            event = await self.get(guild_id, event_id, tx)
            if event.stage not in UPCOMING:
                raise Refusal("event-not-upcoming")
            if (count := len(await entries.of_event(tx, event))) < MIN_ENTRANTS:
                raise Refusal("event-too-few", count=count, least=MIN_ENTRANTS)
            return await self._start(tx, replace(event, starts_at=self._core.now()))

    async def cancel(self, guild_id: int, event_id: int) -> Event:
        async with self._core.database.transaction() as tx:
            event = await self.get(guild_id, event_id, tx)
            if event.stage not in UNFINISHED:
                raise Refusal("event-over")
            return await self._enter(tx, event, Stage.CANCELLED)

    async def finish(
        self, tx: Transaction, guild_id: int, event_id: int, ranking: Iterable[Result]
    ) -> None:
        """B27: stores the results, unless the event was cancelled in the meantime."""
        event = await self.get(guild_id, event_id, tx)
        if event.stage is Stage.RUNNING:
            await results.add(tx, event, ranking)
            event = await self._enter(tx, event, Stage.FINISHED)
            for hook in self.on_finish:
                await hook(tx, event)

    async def remember_message(self, event: Event, message_id: int) -> None:
        async with self._core.database.transaction() as tx:
            await events.set_message(tx, event, message_id)

    async def recover(self) -> None:
        for event in await events.needing_attention(self._core.database.reader):
            self._wake_at(event, self._core.now())

    async def _wake(self, guild_id: int, event_id: int) -> None:
        async with self._core.database.transaction() as tx:
            event = await events.get(tx, guild_id, event_id)
            if event is None:  # The transaction that set this alarm was rolled back.
                return
            latest = await self._advance(tx, event) if event.stage in UPCOMING else event
        if latest.stage is event.stage and event.told is not event.stage:
            await self._tell(event)

    async def _advance(self, tx: Transaction, event: Event) -> Event:
        now = self._core.now()
        due = stage_due(event.starts_at, now)
        if due is Stage.RUNNING:
            return await self._start(tx, event)
        self._wake_at(event, next_change(event.starts_at, now))
        return event if due is event.stage else await self._enter(tx, event, due)

    async def _start(self, tx: Transaction, event: Event) -> Event:
        entrants = await entries.of_event(tx, event)
        if len(entrants) < MIN_ENTRANTS:
            return await self._enter(tx, event, Stage.UNATTENDED)
        event = await self._enter(tx, event, Stage.RUNNING)
        await self.hosts[event.game].begin(tx, event, entrants)
        return event

    async def _enter(self, tx: Transaction, event: Event, stage: Stage) -> Event:
        event = await events.set_stage(tx, event, stage)

        async def tell_soon() -> None:
            self._core.background.start(partial(self._tell, event))

        tx.then(tell_soon)
        return event

    async def _tell(self, event: Event) -> None:
        if event.stage is Stage.CANCELLED:
            await self.hosts[event.game].abort(event)
        await self.herald.announce(event)
        async with self._core.database.transaction() as tx:
            await events.set_told(tx, event)

    def _wake_at(self, event: Event, at: datetime) -> None:
        wake = partial(self._wake, event.guild_id, event.id)
        self._core.alarms.set(f"event {event.id}", at, wake)
