"""`/arbiter`: the season's paperwork."""

from bot.rules.games import Game
from bot.rules.refusal import Refusal
from bot.store.ladder import cards, seasons
from cogs.attendance.actions import ShowLedger
from cogs.kit.audience import Audience
from cogs.kit.feature import command, reads_only, suggests
from cogs.kit.request import Request
from cogs.ladder.common import LadderFeature, suggest_seasons
from cogs.ladder.files import crosstable, federation_report, record
from cogs.ladder.words import some


class LadderExport(LadderFeature):
    audience = Audience.ORGANISERS

    @command("arbiter export")
    @reads_only
    async def export(self, request: Request, season: int | None = None) -> None:
        say, guild_id = request.say, request.guild.id
        chosen = await self.office.season(guild_id, season)
        if not chosen.played:
            raise Refusal("ladder-not-started", season=chosen.row.name)
        listed = await cards.of_club(self.bot.core.database.reader, guild_id)
        officials = [await self.bot.members.of_user(guild_id, user) for user in chosen.officials]
        arbiters = [listed[m.id].name if m.id in listed else m.pseudonym for m in officials if m]
        numbered = {str(member_id) for member_id, card in listed.items() if card.number}
        lacking = [chosen.name(player) for player in chosen.ladder.order if player not in numbered]
        await request.reply(
            say("ladder-export", season=chosen.row.name, round=len(chosen.played)),
            say("ladder-caution-federation", names=some(say, lacking)) if lacking else None,
            federation_report(chosen, listed, arbiters, request.setup.timezone),
            crosstable(say, chosen),
            record(chosen),
        )

    @command("arbiter ledger")
    @reads_only
    async def ledger(self, request: Request, season: int | None = None) -> None:
        """Seasons never overlap, so the ladder's events between these two are all this one's."""
        chosen = await self.office.season(request.guild.id, season)
        first, last = await seasons.event_span(self.bot.core.database.reader, chosen.row)
        await self.bot.router.follow(request, ShowLedger(Game.LADDER, first, last))

    @suggests("season")
    async def suggest_season(self, request: Request, typed: str) -> list[tuple[str, int]]:
        return await suggest_seasons(request, typed)
