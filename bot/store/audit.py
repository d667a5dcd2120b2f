from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import datetime
from enum import StrEnum

from pydantic import Json

from bot.store.members import Member
from bot.store.sql import Sql, Transaction


class Means(StrEnum):
    COMMAND = "command"
    MESSAGE_MENU = "message-menu"
    CONTROL = "control"
    """A button, a menu or a form."""


class Form(StrEnum):
    """How a detail's value is to be read."""

    TEXT = "text"
    NUMBER = "number"
    PHRASE = "phrase"
    """A key of the catalogues."""
    LABEL = "label"
    """A button's words, in the language of whoever pressed it."""
    USER = "user"
    ROLE = "role"
    CHANNEL = "channel"


@dataclass(frozen=True, slots=True)
class Detail:
    name: str
    form: Form
    value: str


@dataclass(frozen=True, slots=True)
class Entry:
    guild_id: int
    at: datetime
    actor_id: int
    actor_name: str
    means: Means
    action: str
    details: Json[tuple[Detail, ...]]
    was_interrupted: bool = False
    id: int = 0


async def add(
    tx: Transaction, entry: Entry, member_ids: Iterable[int], user_ids: Iterable[int]
) -> None:
    columns = asdict(entry)
    del columns["id"]
    entry_id = await tx.insert("audit", **columns)
    subjects = [*((known, None) for known in member_ids), *((None, user) for user in user_ids)]
    rows = ((entry.guild_id, entry_id, *subject) for subject in subjects)
    await tx.run_many("INSERT INTO audit_subjects VALUES (?, ?, ?, ?)", rows)


async def by_ids(sql: Sql, guild_id: int, ids: Iterable[int]) -> list[Entry]:
    query = """SELECT * FROM audit WHERE guild_id = ? AND id IN (SELECT value FROM json_each(?))
               ORDER BY id DESC"""
    return await sql.all(Entry, query, guild_id, list(ids))


async def ids(sql: Sql, guild_id: int, actor_id: int | None = None) -> list[int]:
    """Newest first."""
    query = """SELECT id FROM audit WHERE guild_id = ? AND actor_id = coalesce(?, actor_id)
               ORDER BY id DESC"""
    return await sql.column(query, guild_id, actor_id)


async def ids_about(sql: Sql, member: Member) -> list[int]:
    query = """SELECT DISTINCT entry_id FROM audit_subjects
               WHERE guild_id = ? AND (member_id = ? OR user_id = ?)"""
    return await sql.column(query, member.guild_id, member.id, member.user_id)


async def rewrite(tx: Transaction, entries: Iterable[Entry]) -> None:
    await tx.run_many(
        "UPDATE audit SET actor_name = ?, details = ? WHERE guild_id = ? AND id = ?",
        ((e.actor_name, [asdict(d) for d in e.details], e.guild_id, e.id) for e in entries),
    )


async def forget_account(tx: Transaction, member: Member) -> None:
    statement = "DELETE FROM audit_subjects WHERE guild_id = ? AND user_id = ?"
    await tx.run(statement, member.guild_id, member.user_id)


async def erasures(sql: Sql, guild_id: int, member_ids: Iterable[int]) -> dict[int, bool]:
    """For each of these records that still exists, whether it has been erased."""
    query = """SELECT id FROM members WHERE guild_id = ? AND is_erased = ?
               AND id IN (SELECT value FROM json_each(?))"""
    wanted = list(member_ids)
    return {
        member_id: is_erased
        for is_erased in (False, True)
        for member_id in await sql.column(query, guild_id, is_erased, wanted)
    }
