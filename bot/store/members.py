from dataclasses import dataclass
from datetime import datetime

from bot.rules.pseudonyms import folded, likeness
from bot.store.sql import Sql, Transaction


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    guild_id: int
    user_id: int | None
    pseudonym: str


async def add(
    tx: Transaction, guild_id: int, user_id: int | None, pseudonym: str, at: datetime
) -> Member:
    member_id = await tx.insert(
        "members",
        guild_id=guild_id,
        user_id=user_id,
        pseudonym=pseudonym,
        likeness=likeness(pseudonym),
        registered_at=at,
    )
    return Member(member_id, guild_id, user_id, pseudonym)


async def of_user(sql: Sql, guild_id: int, user_id: int) -> Member | None:
    query = "SELECT * FROM members WHERE guild_id = ? AND user_id = ?"
    return await sql.one(Member, query, guild_id, user_id)


async def named_like(sql: Sql, guild_id: int, pseudonym: str) -> Member | None:
    query = "SELECT * FROM members WHERE guild_id = ? AND likeness = ?"
    return await sql.one(Member, query, guild_id, likeness(pseudonym))


async def get(sql: Sql, guild_id: int, member_id: int) -> Member | None:
    query = "SELECT * FROM members WHERE guild_id = ? AND id = ?"
    return await sql.one(Member, query, guild_id, member_id)


async def of_club(sql: Sql, guild_id: int) -> list[Member]:
    """Everyone but the erased, by name."""
    query = "SELECT * FROM members WHERE guild_id = ? AND NOT is_erased"
    return sorted(await sql.all(Member, query, guild_id), key=lambda m: folded(m.pseudonym))
