from collections.abc import Awaitable, Callable

from bot.club.core import Core
from bot.rules.pseudonyms import candidates, likeness, tidied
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
        async with self._core.database.transaction() as tx:
            if member := await members.of_user(tx, guild_id, user_id):
                return member
            return await self.add(tx, guild_id, typed_name, user_id)

    async def add(
        self, tx: Transaction, guild_id: int, typed_name: str, user_id: int | None = None
    ) -> Member:
        """A new member, who need have no Discord account."""
        name = await self._available(tx, guild_id, typed_name)
        return await members.add(tx, guild_id, user_id, name, self._core.now())

    async def free_pseudonym(self, sql: Sql, guild_id: int, full_name: str) -> str:
        """Fits a real name to a pseudonym that `add` accepts, by initials or else a number."""
        if not likeness(full_name):
            raise Refusal("pseudonym-unreadable")
        names = candidates(full_name)
        while True:
            try:
                return await self._available(sql, guild_id, next(names))
            except Refusal as refusal:
                if refusal.reason != "pseudonym-taken":
                    raise

    async def _available(self, sql: Sql, guild_id: int, typed_name: str) -> str:
        name = tidied(typed_name)
        self._check_drawable(name)
        if namesake := await members.named_like(sql, guild_id, name):
            raise Refusal("pseudonym-taken", name=namesake.pseudonym)
        return name

    def _check_drawable(self, name: str) -> None:
        if characters := self._undrawable(name):
            raise Refusal("pseudonym-undrawable", characters=characters)
