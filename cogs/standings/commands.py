import asyncio
from collections.abc import Callable
from functools import cached_property
from typing import Any

from discord.app_commands import Range

from bot.rules.games import Game
from bot.rules.refusal import Refusal
from cogs.kit.audience import Audience
from cogs.kit.feature import Feature, command, on, suggests
from cogs.kit.post import GOLD, button, row
from cogs.kit.request import Request
from cogs.standings.board import Board, ExportBoard, ShowBoard

LONGEST_SCOPE = 60


class Standings(Feature):
    """Shows, pages and exports every feature's boards."""

    audience = Audience.EVERYONE

    @command("standings")
    async def standings(
        self,
        request: Request,
        game: Game = Game.BLACKJACK,
        period: Range[str, 1, LONGEST_SCOPE] | None = None,
    ) -> None:
        await self.show(request, ShowBoard(game, 1, period or ""))

    @suggests("period")
    async def suggest_periods(self, request: Request, typed: str) -> list[tuple[str, str]]:
        scopes = self._scopes.get(request.options.get("game", Game.BLACKJACK))
        offered = await scopes(request) if scopes else []
        return [entry for entry in offered if typed.casefold() in entry[0].casefold()]

    @on(ShowBoard)
    async def show(self, request: Request, wanted: ShowBoard) -> None:
        board, say = await self._board(request, wanted), request.say
        export = button(ExportBoard(wanted.board, wanted.scope), say.plain("standings-export"))
        await request.update(
            *await board.blocks(self.bot, say, wanted.page),
            board.page(wanted.page).arrows(lambda n: ShowBoard(wanted.board, n, wanted.scope)),
            row(*board.buttons, export),
            colour=GOLD,
        )

    @on(ExportBoard)
    async def export(self, request: Request, wanted: ExportBoard) -> None:
        board = await self._board(request, wanted)
        await request.reply(await asyncio.to_thread(board.download, request.say))

    async def _board(self, request: Request, wanted: ShowBoard | ExportBoard) -> Board[Any]:
        if wanted.board not in self._boards:
            raise Refusal("standings-empty")
        await request.defer()
        board: Board[Any] = await self._boards[wanted.board](request, wanted.scope)
        if not board.rows:
            raise Refusal("standings-empty")
        return board

    @cached_property
    def _boards(self) -> dict[str, Callable[..., Any]]:
        return self._supplied("board")

    @cached_property
    def _scopes(self) -> dict[str, Callable[..., Any]]:
        return self._supplied("board_scopes")

    def _supplied(self, kind: str) -> dict[str, Callable[..., Any]]:
        features = (cog for cog in self.bot.features if isinstance(cog, Feature))
        return {name: method for cog in features for name, method in cog.marked(kind)}
