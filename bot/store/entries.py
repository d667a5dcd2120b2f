from dataclasses import dataclass

from bot.store.events import Event
from bot.store.members import Member
from bot.store.sql import Sql, Transaction


@dataclass(frozen=True, slots=True)
class Entrant(Member):
    nonce: str


async def of_event(sql: Sql, event: Event) -> list[Entrant]:
    """In order of sign-up."""
    query = """SELECT members.*, nonce FROM entries JOIN members ON members.id = member_id
               WHERE entries.guild_id = ? AND event_id = ? ORDER BY entries.id"""
    return await sql.all(Entrant, query, event.guild_id, event.id)


async def add(tx: Transaction, event: Event, member: Member, nonce: str) -> None:
    await tx.insert(
        "entries", guild_id=event.guild_id, event_id=event.id, member_id=member.id, nonce=nonce
    )


async def remove(tx: Transaction, event: Event, member: Member) -> bool:
    statement = "DELETE FROM entries WHERE guild_id = ? AND event_id = ? AND member_id = ?"
    return await tx.run(statement, event.guild_id, event.id, member.id) > 0
