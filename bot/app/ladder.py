from bot.app.parts import Parts
from bot.club.attendance import Attendance, exported
from cogs.attendance.desk import DeskScreen
from cogs.attendance.ledger import Ledger


def desk_screen(parts: Parts) -> DeskScreen:
    """Shared with the poker league: whichever is installed first sets it up."""
    bot = parts.bot
    if known := next((cog for cog in bot.features if isinstance(cog, DeskScreen)), None):
        return known
    screen = DeskScreen(bot, parts.calendar, Attendance(bot.members, parts.room))
    bot.features += [screen, Ledger(bot)]
    bot.members.exporters["attendance"] = exported
    return screen


def attendance(parts: Parts) -> Attendance:
    return desk_screen(parts).book


def install(parts: Parts) -> None:
    attendance(parts)
