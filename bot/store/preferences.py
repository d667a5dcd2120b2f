from dataclasses import dataclass

from bot.store.sql import Sql, Transaction


@dataclass(frozen=True, slots=True)
class Document:
    guild_id: int
    topic: str
    document: str


async def everything(sql: Sql) -> list[Document]:
    return await sql.all(Document, "SELECT * FROM preferences")


async def save(tx: Transaction, guild_id: int, topic: str, document: str) -> None:
    await tx.run("INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)", guild_id, topic, document)
