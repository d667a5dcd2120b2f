from asyncio import Lock
from weakref import WeakValueDictionary

from bot.club.core import Core
from bot.club.events.ports import Herald, Host
from bot.store import entries, events, reminders
from bot.store.entries import Standing
from bot.store.events import ADMITTING, Event, Stage


class News:
    """Tells members whatever the database says that they have yet to hear of an event.

    Each item is marked once it is told, so a crash loses none.
    """

    def __init__(self, core: Core) -> None:
        self._core = core
        self._telling: WeakValueDictionary[int, Lock] = WeakValueDictionary()

    async def tell(self, about: Event, host: Host, herald: Herald) -> None:
        async with self._telling.setdefault(about.id, Lock()):
            if event := await events.get(self._core.database.reader, about.guild_id, about.id):
                await self._tell_move(event, herald)
                await self._tell_stage(event, host, herald)
                await self._tell_places(event, herald)
                await self._remind(event, host, herald)

    async def _tell_move(self, event: Event, herald: Herald) -> None:
        if event.moved_from:
            await herald.announce_move(event)
            async with self._core.database.transaction() as tx:
                await events.set_move_told(tx, event)

    async def _tell_stage(self, event: Event, host: Host, herald: Herald) -> None:
        if event.told is not event.stage:
            if event.stage is Stage.CANCELLED:
                await host.abort(event)
            await herald.announce(event)
            async with self._core.database.transaction() as tx:
                await events.change(tx, event, told=event.stage)

    async def _tell_places(self, event: Event, herald: Herald) -> None:
        seated = await entries.of_event(self._core.database.reader, event)
        if promoted := [who for who in seated if who.standing is Standing.PROMOTED]:
            await herald.announce_places(event, promoted)
            async with self._core.database.transaction() as tx:
                await entries.set_standing(tx, event, promoted, Standing.SEATED)

    async def _remind(self, event: Event, host: Host, herald: Herald) -> None:
        is_due = self._core.now() >= event.starts_at - host.timetable(event).reminder
        if is_due and event.stage in ADMITTING and not event.is_reminded:
            await herald.remind(event, await reminders.of_event(self._core.database.reader, event))
            async with self._core.database.transaction() as tx:
                await events.change(tx, event, is_reminded=True)
