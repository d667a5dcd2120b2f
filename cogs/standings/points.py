from bot.club.standings import all_time
from bot.rules.games import Game
from bot.rules.standings import Standing
from cogs.kit.audience import Audience
from cogs.kit.feature import Feature
from cogs.kit.request import Request
from cogs.standings.board import Board, Line, board


class PointsBoards(Feature):
    audience = Audience.EVERYONE

    @board(Game.BLACKJACK)
    async def blackjack(self, request: Request, _scope: str) -> Board[Standing]:
        say = request.say

        def line(s: Standing) -> Line:
            facts = {"points": s.points, "wins": s.wins, "played": s.played}
            text = say("standings-line", rank=s.rank, name=s.name, **facts)
            return Line(s.rank, s.name, (s.played, s.wins, s.points), text)

        return Board(
            say.plain("standings-title"),
            say.plain("choice-game-blackjack"),
            say.plain("standings-columns").splitlines(),
            await all_time(self.bot.core, request.guild.id, Game.BLACKJACK),
            line,
        )
