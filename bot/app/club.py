from bot.app.parts import Parts
from cogs.events.organisers import EventCommands
from cogs.events.players import SignUp
from cogs.guide.commands import Guide
from cogs.members.registration import Registration
from cogs.setup.command import SetupCommand
from cogs.standings.commands import Standings
from cogs.tables.buttons import TableButtons


def install(parts: Parts) -> None:
    bot = parts.bot
    bot.features += [
        SetupCommand(bot),
        EventCommands(bot, parts.calendar),
        SignUp(bot, parts.calendar, parts.room, parts.herald),
        Registration(bot),
        TableButtons(parts.screens),
        Standings(bot),
        Guide(bot),
    ]
