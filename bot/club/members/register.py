from collections.abc import Awaitable, Callable

from bot.club.core import Core
from bot.rules.pseudonyms import tidied
from bot.rules.refusal import Refusal
from bot.store import members
from bot.store.members import Member
from bot.store.sql import Sql, Transaction


class Unregistered(Refusal):
    """Whoever catches this can offer the registration form instead."""


class Members:
    """B1: the club's register."""

    def __init__(self, core: Core, undrawable: Callable[[str], str]) -> None:
        self._core = core
        self._undrawable = undrawable
        self.gates: list[Callable[[Member], Awaitable[None]]] = []
        """Checks that stand before every sign-up, and raise a refusal to bar it."""
        self.exporters: dict[str, Callable[[Sql, Member], Awaitable[object]]] = {}
        """By section of a member's download: what a feature holds on them, fit for JSON."""
        self.erasers: list[Callable[[Transaction, Member], Awaitable[None]]] = []
        """Each removes what a feature holds on a member, before their record loses its name."""

    async def of_user(self, guild_id: int, user_id: int) -> Member | None:
        return await members.of_user(self._core.database.reader, guild_id, user_id)

    async def player(self, guild_id: int, user_id: int) -> Member:
        """The member behind an account, provided that they may play."""
        member = await self.of_user(guild_id, user_id)
        if member is None:
            raise Unregistered("register-first")
        await self.admit(member)
        return member

    async def admit(self, member: Member) -> None:
        for gate in self.gates:
            await gate(member)

    async def register(self, guild_id: int, user_id: int, typed_name: str) -> Member:
        name = tidied(typed_name)
        if characters := self._undrawable(name):
            raise Refusal("pseudonym-undrawable", characters=characters)
        async with self._core.database.transaction() as tx:
            if member := await members.of_user(tx, guild_id, user_id):
                return member
            if namesake := await members.named_like(tx, guild_id, name):
                raise Refusal("pseudonym-taken", name=namesake.pseudonym)
            return await members.add(tx, guild_id, user_id, name, self._core.now())
