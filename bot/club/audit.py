"""The log of what staff did, which forgets a member's personal text when they are erased."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from bot.club.core import Core
from bot.store import audit, members
from bot.store.audit import Detail, Entry, Form
from bot.store.members import Member
from bot.store.sql import Sql, Transaction

LONGEST_TEXT = 1000

_ADDRESS = re.compile(r"[^\s<>@]+@[^\s<>@]+\.\w+")
_MENTION = re.compile(r"<@!?([0-9]{1,18}|[1-8][0-9]{18})>")
_PERSONAL = (Form.TEXT, Form.LABEL, Form.USER)


class Audit:
    def __init__(self, core: Core) -> None:
        self._database = core.database

    async def subjects(
        self, guild_id: int, details: Collection[Detail], user_ids: Iterable[int] = ()
    ) -> set[Member]:
        """The members whom these details name, by account, by id or by pseudonym."""
        sql = self._database.reader
        accounts = {*user_ids, *_accounts(details)}
        found = [await members.of_user(sql, guild_id, user_id) for user_id in accounts]
        for detail in details:
            if detail.name == "member_id":
                found.append(await members.get(sql, guild_id, int(detail.value)))
            elif detail.form is Form.TEXT:
                found.append(await members.named_like(sql, guild_id, detail.value))
        return set(filter(None, found)) | await self._quoted(guild_id, details)

    async def record(self, entry: Entry, before: set[Member], user_ids: Collection[int]) -> None:
        """`before` holds its subjects as they were, since the action may have erased one."""
        entry = replace(entry, details=tuple(map(_without_addresses, entry.details)))
        subjects = before | await self.subjects(entry.guild_id, entry.details, user_ids)
        async with self._database.transaction() as tx:
            erasures = await audit.erasures(tx, entry.guild_id, (member.id for member in subjects))
            if any(erasures.values()):
                await audit.add(tx, _nameless(entry, subjects), erasures, ())
            else:
                await audit.add(tx, entry, erasures, {*user_ids, *_accounts(entry.details)})

    async def ids(self, guild_id: int, actor_id: int | None) -> list[int]:
        return await audit.ids(self._database.reader, guild_id, actor_id)

    async def entries(self, guild_id: int, ids: Iterable[int]) -> list[Entry]:
        return await audit.by_ids(self._database.reader, guild_id, ids)

    async def _quoted(self, guild_id: int, details: Collection[Detail]) -> set[Member]:
        """By today's pseudonyms. Going by a later one, anybody could pick a word and erase it."""
        texts = "\n".join(d.value for d in details if d.form in (Form.TEXT, Form.LABEL)).lower()
        everyone = await members.of_club(self._database.reader, guild_id) if texts else []
        return {m for m in everyone if m.pseudonym.lower() in texts and _name(m).search(texts)}


async def export(sql: Sql, member: Member) -> list[dict[str, str]]:
    """What the member did as staff, and what staff did about them. Details may name others."""
    about = await audit.ids_about(sql, member)
    own = await audit.ids(sql, member.guild_id, member.user_id) if member.user_id else []
    return [
        {
            "at": entry.at.isoformat(),
            "action": entry.action,
            "role": "actor" if entry.actor_id == member.user_id else "subject",
        }
        for entry in await audit.by_ids(sql, member.guild_id, {*about, *own})
    ]


async def erase(tx: Transaction, member: Member) -> None:
    """Staff stay answerable for their actions, so an actor's account id is kept."""
    about = set(await audit.ids_about(tx, member))
    own = await audit.ids(tx, member.guild_id, member.user_id) if member.user_id else []
    changed = []
    for entry in await audit.by_ids(tx, member.guild_id, {*about, *own}):
        kept = _wiped(entry) if entry.id in about else entry
        if entry.actor_id == member.user_id:
            kept = replace(kept, actor_name="")
        if kept != entry:
            changed.append(kept)
    await audit.rewrite(tx, changed)
    await audit.forget_account(tx, member)


def _accounts(details: Collection[Detail]) -> set[int]:
    texts = " ".join(detail.value for detail in details if detail.form is Form.TEXT)
    picked = (detail.value for detail in details if detail.form is Form.USER)
    return set(map(int, [*picked, *_MENTION.findall(texts)]))


def _without_addresses(detail: Detail) -> Detail:
    """Nobody could tell later whose address it was, so none is ever kept."""
    return replace(detail, value=_ADDRESS.sub("…@…", detail.value[:LONGEST_TEXT]))


def _name(member: Member) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(member.pseudonym)}(?!\w)", re.IGNORECASE)


def _nameless(entry: Entry, subjects: Iterable[Member]) -> Entry:
    """The entry of an erasure keeps its reason, without the names in it."""
    reason = next((detail.value for detail in entry.details if detail.name == "reason"), "")
    for pattern in (_MENTION, *map(_name, subjects)):
        reason = pattern.sub("…", reason)
    details = (
        Detail("reason", Form.TEXT, reason) if detail.name == "reason" else detail
        for detail in _wiped(entry).details
    )
    return replace(entry, details=tuple(details))


def _wiped(entry: Entry) -> Entry:
    details = (
        Detail(detail.name, Form.PHRASE, "audit-erased") if detail.form in _PERSONAL else detail
        for detail in entry.details
    )
    return replace(entry, details=tuple(details))
