from contextlib import suppress
from dataclasses import replace
from enum import StrEnum

from discord import ButtonStyle

from bot.club.events.calendar import Calendar
from bot.club.league.leagues import Leagues
from bot.club.league.options import PokerOptions, options_of
from bot.rules.refusal import Refusal
from bot.store.events import Plan
from cogs.events.booking import book
from cogs.kit.prompts import Option
from cogs.kit.request import Request


class Format(StrEnum):
    LIVE = "live"
    ONLINE = "online"


async def schedule_poker(
    calendar: Calendar, leagues: Leagues, request: Request, plan: Plan
) -> None:
    """Takes over from `/event schedule`: a tournament on its own, or one more for the league."""
    say, own = request.say, PokerOptions.model_validate_json(plan.options)

    def option(label: str, options: PokerOptions, name: str = "") -> Option:
        async def choose(request: Request) -> None:
            chosen = replace(plan, options=options.model_dump_json(), name=plan.name or name)
            await book(request, calendar, chosen)

        return Option(label, choose, ButtonStyle.primary)

    choices = [
        option(say.plain("choice-format-online"), own),
        option(say.plain("choice-format-live"), own.but(is_live=True)),
    ]
    if own == PokerOptions():  # A league's night is played on the league's terms.
        with suppress(Refusal):
            league = (await leagues.current(plan.guild_id)).league
            online, live = (options_of(league).but(is_live=is_live) for is_live in (False, True))
            choices += [
                option(say.plain("league-extra-online"), online, league.name),
                option(say.plain("league-extra-live"), live, league.name),
            ]
    await request.bot.prompts.ask(request, say("league-which-kind"), options=tuple(choices))
