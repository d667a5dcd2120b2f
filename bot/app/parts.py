from concurrent.futures import Executor
from dataclasses import dataclass, field

import discord

from bot.club.core import Core
from bot.club.events.calendar import Calendar
from bot.club.events.room import Room
from bot.club.members.register import Members
from bot.club.tables.floor import Floor
from bot.pictures.fonts import undrawable
from bot.rules.games import Game
from bot.settings import Settings
from cogs.events.booking import Scheduler
from cogs.events.herald import EventHerald
from cogs.kit.bot import Sabot
from cogs.tables.screens import Screens


@dataclass(frozen=True)
class Parts:
    """What the features share, and plug themselves into."""

    settings: Settings
    core: Core
    bot: Sabot
    calendar: Calendar
    room: Room
    herald: EventHerald
    floor: Floor
    screens: Screens
    schedulers: dict[Game, Scheduler] = field(default_factory=dict)
    """The games to which `/event schedule` hands over."""


def assemble(settings: Settings, intents: discord.Intents, painter: Executor | None) -> Parts:
    core = Core(settings.database, discord.utils.utcnow, settings.shards)
    bot = Sabot(core, Members(core, undrawable), intents, painter)
    calendar, floor = Calendar(core), Floor(core)
    room = Room(core, calendar)
    calendar.herald = herald = EventHerald(bot, calendar, room)
    floor.display = screens = Screens(bot, floor)
    bot.recoveries += [floor.recover, calendar.recover, herald.recover]
    return Parts(settings, core, bot, calendar, room, herald, floor, screens)
