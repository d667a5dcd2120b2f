from bot.app.parts import Parts
from cogs.standings.commands import Standings
from cogs.standings.points import PointsBoards


def install(parts: Parts) -> None:
    parts.bot.features += [Standings(parts.bot), PointsBoards(parts.bot)]
