from bot.app.parts import Parts
from cogs.events.changes import EventChanges
from cogs.events.diary import Diary
from cogs.events.missed import MissedStarts
from cogs.events.organisers import EventCommands
from cogs.events.players import SignUp
from cogs.events.scheduling import Scheduling


def install(parts: Parts) -> None:
    bot, calendar, room = parts.bot, parts.calendar, parts.room
    bot.features += [
        Scheduling(bot, calendar, parts.schedulers),
        EventCommands(bot, calendar, room),
        EventChanges(bot, calendar),
        MissedStarts(bot, calendar),
        SignUp(bot, calendar, room, parts.herald),
        Diary(bot, calendar, room),
    ]
