from collections.abc import Sequence
from datetime import datetime

from bot.pictures.podium import Finisher, PodiumScene, draw_podium
from cogs.kit.bot import Sabot
from cogs.kit.post import Block, Picture
from cogs.kit.voice import joined

NAMES_IN_TEXT = 20


async def podium(
    bot: Sabot,
    guild_id: int,
    title: str,
    played_at: datetime,
    ranking: Sequence[tuple[int, str, int]],
) -> tuple[Block, ...]:
    """The picture and the text for a ranking of (place, name, score), best first."""
    say = bot.voice(guild_id)
    day = say.day(played_at.astimezone(bot.core.setup(guild_id).timezone).date())
    finishers = tuple(Finisher(place, name, say.number(score)) for place, name, score in ranking)
    png = await bot.paint(draw_podium, PodiumScene(title, day, finishers))
    winners = [name for place, name, _ in ranking if place == 1]
    lines = (
        say("result-line", place=place, name=name, score=score)
        for place, name, score in ranking[:NAMES_IN_TEXT]
    )
    return (
        say("podium-winners", names=say.listed(winners[:NAMES_IN_TEXT]), count=len(winners)),
        Picture(png, say.plain("podium-alt", title=title), "podium.png"),
        joined(lines),
    )
