from collections import defaultdict

from bot.club.core import Core
from bot.rules.games import Game
from bot.rules.standings import Standing, standings
from bot.store import results


async def all_time(core: Core, guild_id: int, game: Game) -> list[Standing]:
    places_by_name = defaultdict[str, list[int]](list)
    for result in await results.of_game(core.database.reader, guild_id, game):
        places_by_name[result.pseudonym].append(result.place)
    return standings(places_by_name)
