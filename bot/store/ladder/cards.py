from dataclasses import asdict, dataclass

from pydantic import Json

from bot.store.members import Member
from bot.store.sql import Sql, Transaction


@dataclass(frozen=True, slots=True)
class Card:
    """What the chess club knows of a member."""

    name: str
    filed_as: str
    rating: int | None = None
    number: str | None = None
    is_vip: bool = False
    in_club: bool = True


@dataclass(frozen=True, slots=True)
class _Held:
    member_id: int
    card: Json[Card]


async def of_club(sql: Sql, guild_id: int) -> dict[int, Card]:
    """By member id."""
    query = """SELECT member_id, json_object('name', name, 'filed_as', filed_as, 'rating', rating,
                   'number', number, 'is_vip', is_vip, 'in_club', in_club) AS card
               FROM ladder_cards WHERE guild_id = ?"""
    return {row.member_id: row.card for row in await sql.all(_Held, query, guild_id)}


async def save(tx: Transaction, member: Member, card: Card) -> None:
    await remove(tx, member)
    await tx.insert("ladder_cards", guild_id=member.guild_id, member_id=member.id, **asdict(card))


async def remove(tx: Transaction, member: Member) -> None:
    statement = "DELETE FROM ladder_cards WHERE guild_id = ? AND member_id = ?"
    await tx.run(statement, member.guild_id, member.id)
