from functools import partial

from bot.club.standings import all_time
from bot.pictures.ranking import RankingRow, RankingScene, draw_ranking
from bot.rules.games import Game
from bot.rules.refusal import Refusal
from cogs.kit.actions import Action
from cogs.kit.audience import Audience
from cogs.kit.feature import Feature, command, on
from cogs.kit.paging import Page
from cogs.kit.post import GOLD, Picture
from cogs.kit.request import Request
from cogs.kit.slash import choice_key
from cogs.kit.voice import joined

ROWS_PER_PAGE = 15


class ShowStandings(Action, name="standings"):
    game: Game
    page: int


class Standings(Feature):
    audience = Audience.EVERYONE

    @command("standings")
    async def standings(self, request: Request, game: Game = Game.BLACKJACK) -> None:
        await self.show(request, ShowStandings(game, 1))

    @on(ShowStandings)
    async def show(self, request: Request, wanted: ShowStandings) -> None:
        say = request.say
        table = await all_time(self.bot.core, request.guild.id, wanted.game)
        if not table:
            raise Refusal("standings-empty")
        page = Page.of(table, wanted.page, ROWS_PER_PAGE)
        scene = RankingScene(
            title=say.plain("standings-title"),
            subtitle=say.plain(choice_key(wanted.game)),
            columns=tuple(say.plain("standings-columns").splitlines()),
            rows=tuple(
                RankingRow(
                    str(s.rank), s.name, tuple(map(say.number, (s.played, s.wins, s.points)))
                )
                for s in page.items
            ),
        )
        lines = (
            say(
                "standings-line",
                rank=s.rank,
                name=s.name,
                points=s.points,
                wins=s.wins,
                played=s.played,
            )
            for s in page.items
        )
        await request.update(
            Picture(await self.bot.paint(draw_ranking, scene), scene.title, "standings.png"),
            joined(lines),
            page.arrows(partial(ShowStandings, wanted.game)),
            colour=GOLD,
        )
