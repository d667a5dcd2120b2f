from bot.app.parts import Parts
from cogs.events.organisers import EventCommands
from cogs.events.players import SignUp


def install(parts: Parts) -> None:
    bot = parts.bot
    bot.features += [
        EventCommands(bot, parts.calendar),
        SignUp(bot, parts.calendar, parts.room, parts.herald),
    ]
