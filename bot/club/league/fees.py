from collections.abc import Mapping, Sequence

from bot.club.attendance import Desk
from bot.club.league.options import options_of
from bot.club.league.season import season_of
from bot.store.events import Event
from bot.store.members import Member
from bot.store.sql import Sql

ENTRY_FEE = 20  # P1


class PokerDesk(Desk):
    async def fees(self, _sql: Sql, event: Event, who: Sequence[Member]) -> Mapping[int, int]:
        return dict.fromkeys((member.id for member in who), options_of(event).fee)

    async def regulars(self, sql: Sql, event: Event) -> Sequence[Member]:
        """P6: a stage tournament's door lists only its qualifiers."""
        options, club = options_of(event), await super().regulars(sql, event)
        if not options.is_final:
            return club
        qualifiers = (await season_of(sql, event.guild_id, options.league_id)).bonuses
        return [member for member in club if member.id in qualifiers]
