from dataclasses import asdict, dataclass, field
from datetime import datetime
from enum import StrEnum

from bot.store.members import Member
from bot.store.sql import Sql, Transaction


class Kind(StrEnum):
    CODE = "code"
    RESULTS = "results"
    NEWSLETTER = "newsletter"


@dataclass(frozen=True, slots=True)
class Letter:
    guild_id: int
    kind: Kind
    recipient: str = field(repr=False)
    subject: str = field(repr=False)
    body: str = field(repr=False)
    member_id: int | None = None
    """Whose address it goes to."""
    event_id: int | None = None
    """Whose results it gives."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Queued(Letter):
    id: int
    token: str
    queued_at: datetime
    expires_at: datetime
    attempts: int
    failure: str | None


async def add(tx: Transaction, letter: Letter, token: str, at: datetime, expiry: datetime) -> None:
    await tx.insert(
        "outbox", **asdict(letter), token=token, queued_at=at, due_at=at, expires_at=expiry
    )


async def of_club(sql: Sql, guild_id: int) -> list[Queued]:
    return await sql.all(Queued, "SELECT * FROM outbox WHERE guild_id = ? ORDER BY id", guild_id)


async def due(sql: Sql, now: datetime, most: int = -1) -> list[Queued]:
    """In every club, the soonest to expire first: a code overtakes a newsletter."""
    query = """SELECT * FROM outbox WHERE due_at <= ?1 AND expires_at > ?1
               ORDER BY expires_at, id LIMIT ?2"""
    return await sql.all(Queued, query, now, most)


async def next_change(sql: Sql, *, can_send: bool) -> datetime | None:
    """When a mail of any club next falls due, or expires."""
    [soonest] = await sql.column("SELECT min(iif(?, due_at, expires_at)) FROM outbox", can_send)
    return datetime.fromisoformat(soonest) if soonest else None


async def postpone(tx: Transaction, mail: Queued, until: datetime, failure: str) -> None:
    statement = """UPDATE outbox SET due_at = min(?, expires_at), failure = ?,
                   attempts = attempts + 1 WHERE guild_id = ? AND id = ?"""
    await tx.run(statement, until, failure, mail.guild_id, mail.id)


async def hasten(tx: Transaction, guild_id: int, now: datetime) -> None:
    await tx.run("UPDATE outbox SET due_at = ? WHERE guild_id = ?", now, guild_id)


async def readdress(tx: Transaction, guild_id: int, kind: Kind, recipient: str) -> None:
    statement = "UPDATE outbox SET recipient = ? WHERE guild_id = ? AND kind = ?"
    await tx.run(statement, recipient, guild_id, kind)


async def reword(tx: Transaction, mail: Queued, body: str) -> None:
    statement = "UPDATE outbox SET body = ? WHERE guild_id = ? AND id = ?"
    await tx.run(statement, body, mail.guild_id, mail.id)


async def remove(tx: Transaction, mail: Queued) -> None:
    await tx.run("DELETE FROM outbox WHERE guild_id = ? AND id = ?", mail.guild_id, mail.id)


async def remove_expired(tx: Transaction, now: datetime) -> int:
    return await tx.run("DELETE FROM outbox WHERE expires_at <= ?", now)


async def recall(tx: Transaction, member: Member, *kinds: Kind) -> None:
    statement = """DELETE FROM outbox WHERE guild_id = ? AND member_id = ?
                   AND kind IN (SELECT value FROM json_each(?))"""
    await tx.run(statement, member.guild_id, member.id, kinds)
