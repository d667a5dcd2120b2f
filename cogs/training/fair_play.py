from bot.club.tables.floor import Floor
from bot.rules.refusal import Refusal
from cogs.kit.request import Request


def refuse_during_ranked_play(request: Request, floor: Floor) -> None:
    """In any club, or a second server would be the way round it."""
    for guild in request.bot.guilds:
        for table in floor.of_user(guild.id, request.user.id):
            if not table.row.is_practice and not table.position.status.is_over:
                raise Refusal("coach-ranked")
