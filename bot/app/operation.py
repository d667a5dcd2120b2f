from bot.app.parts import Parts
from bot.club.backups import DailyBackups


def install(parts: Parts) -> None:
    parts.bot.recoveries.append(DailyBackups(parts.core, parts.settings).recover)
