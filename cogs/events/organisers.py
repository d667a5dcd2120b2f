from datetime import datetime

from discord.app_commands import Range

from bot.club.blackjack.options import TURN_SECONDS, BlackjackOptions
from bot.club.events.calendar import Calendar
from bot.rules.blackjack.limits import Limits
from bot.rules.games import Game
from bot.rules.refusal import Refusal
from bot.store.events import UPCOMING, Event, Stage
from cogs.events.notice import title
from cogs.events.times import local_time, suggest_times, with_time
from cogs.kit import permissions
from cogs.kit.audience import Audience
from cogs.kit.bot import Sabot
from cogs.kit.feature import Feature, command, suggests
from cogs.kit.request import Request
from cogs.kit.voice import channel_mention, countdown

DEFAULTS = Limits()


class EventCommands(Feature):
    audience = Audience.ORGANISERS

    def __init__(self, bot: Sabot, calendar: Calendar) -> None:
        super().__init__(bot)
        self._calendar = calendar

    @command("event schedule")
    async def schedule(
        self,
        request: Request,
        game: Game,
        when: str,
        bankroll: int = DEFAULTS.bankroll,
        min_bet: int = DEFAULTS.min_bet,
        max_bet: int = DEFAULTS.max_bet,
        turn_time: Range[int, 5, 120] = TURN_SECONDS,
    ) -> None:
        limits = Limits(bankroll, min_bet, max_bet)
        options = BlackjackOptions(limits=limits, turn_seconds=turn_time).model_dump_json()
        channel_id = request.setup.games_channel_id or request.channel_id
        permissions.require(request, channel_id)

        async def schedule_at(request: Request, start: datetime) -> None:
            event = await self._calendar.schedule(
                request.guild.id, game, start, channel_id, options
            )
            await request.update(
                request.say(
                    "event-scheduled",
                    title=title(request.say, event),
                    when=start,
                    starts=countdown(start),
                    channel=channel_mention(channel_id),
                    timezone=request.setup.timezone.key,
                )
            )

        await with_time(request, when, schedule_at)

    @command("event start")
    async def start(self, request: Request, event: int | None = None) -> None:
        chosen = await self._chosen(request, event, UPCOMING)
        await self._calendar.start_now(chosen.guild_id, chosen.id)
        await request.reply(
            request.say("event-started", channel=channel_mention(chosen.channel_id))
        )

    @command("event cancel")
    async def cancel(self, request: Request, event: int | None = None) -> None:
        chosen = await self._chosen(request, event, (*UPCOMING, Stage.RUNNING))
        say = request.say

        async def cancel(request: Request) -> None:
            await self._calendar.cancel(chosen.guild_id, chosen.id)
            await request.update(say("event-cancelled"))

        key = "event-abort-question" if chosen.stage is Stage.RUNNING else "event-cancel-question"
        question = say(key, title=title(say, chosen), when=chosen.starts_at)
        await self.bot.prompts.confirm(
            request, question, label=say.plain("event-cancel"), act=cancel
        )

    @suggests("when")
    async def suggest_when(self, request: Request, typed: str) -> list[tuple[str, str]]:
        return suggest_times(request, typed)

    @suggests("event")
    async def suggest_events(self, request: Request, typed: str) -> list[tuple[str, int]]:
        labelled = (
            (f"{title(request.say, event)} · {local_time(request, event.starts_at)}", event.id)
            for event in await self._calendar.unfinished(request.guild.id)
        )
        return [entry for entry in labelled if typed.casefold() in entry[0].casefold()]

    async def _chosen(
        self, request: Request, event_id: int | None, stages: tuple[Stage, ...]
    ) -> Event:
        """The event named, or else the soonest one that the command could be about."""
        if event_id is not None:
            return await self._calendar.get(request.guild.id, event_id)
        for event in await self._calendar.unfinished(request.guild.id):
            if event.stage in stages:
                return event
        raise Refusal("event-none")
