"""The club's member list: ratings, federation numbers and VIP status."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from bot.club.ladder.office import Office
from bot.club.ladder.season import load
from bot.club.members.register import Members
from bot.rules.games import Game
from bot.rules.pseudonyms import folded
from bot.rules.refusal import Refusal
from bot.rules.roster.reading import FaultyRows, Listed
from bot.store import events, members
from bot.store.ladder import cards, seasons
from bot.store.ladder.cards import Card
from bot.store.members import Member
from bot.store.sql import Sql, Transaction


@dataclass(frozen=True, slots=True)
class Change:
    member: Member | None
    """None for someone whom the club does not know yet."""
    old: Card | None
    new: Card


class Roster:
    def __init__(self, office: Office, register: Members) -> None:
        self._office, self._register = office, register
        self._database = office.core.database

    async def preview(
        self, guild_id: int, rows: Mapping[int, Listed], sql: Sql | None = None
    ) -> list[Change]:
        """A row is a known member if it has their federation number, or else their name."""
        sql = sql or self._database.reader
        club = await members.of_club(sql, guild_id)
        index = _Index(club, await cards.of_club(sql, guild_id), rows.values())
        changes, faults = [], []
        for number, listed in rows.items():
            try:
                changes.append(change := index.change(number, listed))
                if change.member is None:
                    await self._register.free_pseudonym(sql, guild_id, listed.name)
            except Refusal as fault:
                unusable = Refusal("roster-row-unusable", row=number, text=listed.name)
                faults.append(fault if "row" in fault.facts else unusable)
        if faults:
            raise FaultyRows(faults)
        return changes

    async def store(self, guild_id: int, rows: Mapping[int, Listed]) -> list[Change]:
        """Members whom the list leaves out are left as they are."""
        async with self._database.transaction() as tx:
            changes = await self.preview(guild_id, rows, tx)
            for change in changes:
                if change.new != change.old:
                    member = change.member or await self._enrol(tx, guild_id, change.new.name)
                    await cards.save(tx, member, change.new)
            await self._reprice(tx, guild_id)
        return changes

    async def edit(self, member: Member, **facts: Any) -> Card:
        async with self._database.transaction() as tx:
            return await self._edit(tx, member, facts)

    async def add(self, guild_id: int, name: str, **facts: Any) -> tuple[Member, Card]:
        """Someone who walks in, with no account. A member of that very name is not added twice."""
        async with self._database.transaction() as tx:
            [change] = await self.preview(guild_id, {1: Listed(name, name, None, None, None)}, tx)
            member = change.member or await self._enrol(tx, guild_id, name)
            names = {} if change.old else {"name": name, "filed_as": name}
            return member, await self._edit(tx, member, names | facts)

    async def _edit(self, tx: Transaction, member: Member, facts: dict[str, Any]) -> Card:
        listed = await cards.of_club(tx, member.guild_id)
        card = replace(listed.pop(member.id, Card(member.pseudonym, member.pseudonym)), **facts)
        if card.number and any(other.number == card.number for other in listed.values()):
            raise Refusal("ladder-number-taken", number=card.number)
        await cards.save(tx, member, card)
        await self._reprice(tx, member.guild_id)
        return card

    async def _enrol(self, tx: Transaction, guild_id: int, name: str) -> Member:
        pseudonym = await self._register.free_pseudonym(tx, guild_id, name)
        return await self._register.add(tx, guild_id, pseudonym)

    async def _reprice(self, tx: Transaction, guild_id: int) -> None:
        """VIP status counts from the round in progress."""
        for event in await events.unfinished(tx, guild_id):
            if event.game is Game.LADDER:
                await self._office.attendance.reprice_all(tx, event)


class _Index:
    """Finds the member whom a row describes, once each."""

    def __init__(
        self, club: list[Member], listed: Mapping[int, Card], rows: Iterable[Listed]
    ) -> None:
        self._listed = listed
        self._by_number = {c.number: m for m in club if (c := listed.get(m.id)) and c.number}
        self._spoken_for = {self._by_number.get(row.number or "") for row in rows}
        self._by_pseudonym = {_words(member.pseudonym): member for member in club}
        self._by_name: defaultdict[tuple[str, ...], list[Member]] = defaultdict(list)
        for member in club:
            if card := listed.get(member.id):
                self._by_name[_words(card.name)].append(member)
        self._taken: set[Member] = set()

    def change(self, row: int, listed: Listed) -> Change:
        member, *others = self._candidates(listed) or [None]
        if others or (member and (member in self._taken or self._is_another(member, listed))):
            raise Refusal("roster-row-two-members", row=row, text=listed.name)
        self._taken.update(filter(None, [member]))
        old = self._listed.get(member.id) if member else None
        known = old or Card(listed.name, listed.filed_as)
        is_vip = known.is_vip if listed.vip is None else listed.vip
        new = Card(
            listed.name, listed.filed_as, listed.rating, listed.number or known.number, is_vip
        )
        return Change(member, old, new)

    def _candidates(self, listed: Listed) -> Sequence[Member | None]:
        words = _words(listed.name)
        namesakes = self._by_name[words]
        if numbered := self._by_number.get(listed.number or ""):
            return [numbered] if numbered in namesakes else [numbered, *namesakes]
        # "Jean Martin" and "Martin Jean" may both be members.
        exact = [m for m in namesakes if folded(self._listed[m.id].name) == folded(listed.name)]
        named = exact or namesakes or filter(None, [self._by_pseudonym.get(words)])
        return [member for member in named if member not in self._spoken_for]

    def _is_another(self, member: Member, listed: Listed) -> bool:
        """A mistyped number must not give one member's rank and games to someone else."""
        card = self._listed.get(member.id)
        if card is None:
            return False
        if card.number and listed.number and card.number != listed.number:
            return True
        is_unnamed = member.user_id is not None and card.name == member.pseudonym
        return not is_unnamed and not set(_words(card.name)) & set(_words(listed.name))


def _words(name: str) -> tuple[str, ...]:
    """The same for "Côté, Jean-Luc" and "Jean Luc COTE"."""
    return tuple(sorted(map(folded, name.replace("-", " ").replace(",", " ").split())))


async def exported(sql: Sql, member: Member) -> object:
    card = (await cards.of_club(sql, member.guild_id)).get(member.id)
    played = []
    for row in await seasons.of_club(sql, member.guild_id):
        season, player = await load(sql, row), str(member.id)
        played += [
            {
                "season": row.name,
                "round": round_.number,
                "colour": "white" if game.white == player else "black",
                "result": game.result,
                "overrides": [o.reason for o in round_.overrides if o.player == player],
            }
            for round_ in season.rounds
            if round_.is_public and (game := round_.game_of(player))
        ]
    return {"card": card and asdict(card), "games": played}


async def erase(tx: Transaction, member: Member) -> None:
    await cards.remove(tx, member)
    await seasons.forget(tx, member)
