from bot.app.parts import Parts
from cogs.faults.access import Access
from cogs.faults.caretaker import Caretaker
from cogs.faults.storage import Storage


def install(parts: Parts) -> None:
    parts.bot.features += [
        Access(parts.bot),
        Caretaker(parts.screens, parts.calendar),
        Storage(parts.bot, parts.floor, parts.calendar),
    ]
