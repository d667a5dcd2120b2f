from bot.app.parts import Parts
from cogs.standings.commands import Standings


def install(parts: Parts) -> None:
    parts.bot.features.append(Standings(parts.bot))
