"""A member's rights over their data: to have a copy, and to have it erased."""

import asyncio

from pydantic_core import to_json

from bot.club.core import Core
from bot.club.events.room import Room
from bot.club.members.register import Members, check_not_seated, current
from bot.store import erasures, history, visitors
from bot.store.ledger import Ledger, Wish
from bot.store.members import Member, membership


class Privacy:
    def __init__(self, core: Core, members: Members, room: Room) -> None:
        self._core, self._members, self._room = core, members, room
        self._ledger = Ledger(core.database.path)
        members.exporters |= {
            "membership": membership,
            "results": history.finishes,
            "entries": history.entries,
            "seats": history.seats,
            "moves": history.moves,
        }

    async def export(self, member: Member) -> bytes:
        sections: dict[str, object] = {"member": member}
        for name, exporter in self._members.exporters.items():
            sections[name] = await exporter(self._core.database.reader, member)
        return await asyncio.to_thread(to_json, sections, indent=1)

    async def erase(self, member: Member) -> None:
        await check_not_seated(self._core.database.reader, member)
        await self._room.withdraw_everywhere(member)
        await self._erase(member, is_new=True)

    async def recover(self) -> None:
        """Erases again whoever a restore from backup has brought back."""
        reader = self._core.database.reader
        erased = await asyncio.to_thread(self._ledger.read, Wish.ERASED)
        for listed in erasures.listed, visitors.listed:
            for member in await listed(reader, erased):
                await self._erase(member, is_new=False)

    async def _erase(self, member: Member, *, is_new: bool) -> None:
        async with self._core.database.transaction() as tx:
            if member.id != visitors.NO_RECORD:
                member = await current(tx, member)
            whose = await erasures.fingerprints(tx, member) + await visitors.fingerprints(
                tx, member
            )
            if is_new:
                await check_not_seated(tx, member)
            await erasures.overwrite_deletions(tx)
            for eraser in self._members.erasers:
                await eraser(tx, member)
            await erasures.anonymise(tx, member)
            if is_new:  # Before the commit: after a crash between the two, the next start finishes.
                await asyncio.to_thread(self._ledger.add, Wish.ERASED, whose)
