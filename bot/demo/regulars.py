"""Simulated members, who play by pressing the real buttons."""

from collections.abc import Iterable
from typing import Any

from simcord import MemberActor

from bot.club.tables.position import Awaiting
from bot.club.tables.table import Table
from bot.demo.messages import actions
from bot.demo.server import Server
from bot.rules.games import Game
from cogs.blackjack.actions import AskBet
from cogs.holdem.actions import AskRaise
from cogs.kit.actions import Action
from cogs.tables.actions import Play

NAMES = ("Margot", "Théo", "Inès", "Oscar", "Zoé", "Basile", "Lou")
_TYPED_AMOUNT: dict[Game, type[Action]] = {Game.BLACKJACK: AskBet, Game.POKER: AskRaise}


def whose_turn(table: Table[Any], members: Iterable[MemberActor]) -> MemberActor | None:
    seat = table.position.to_act
    if seat is None or table.position.awaiting is not Awaiting.PLAYER:
        return None
    return next((member for member in members if member.id == seat.user_id), None)


async def take_turn(server: Server, table: Table[Any], member: MemberActor) -> None:
    """Makes the move that a computer player would, typing the amount if no button has it."""
    message = server.message_of(table)
    if message is None:
        return
    move = await server.floor.dealers[table.row.game].computer_move(table.row, table.position)
    if ready := [play for play in actions(message, Play) if play.move == move]:
        await member.click(message, custom_id=ready[0].custom_id)
    else:
        other = actions(message, _TYPED_AMOUNT[table.row.game])[0]
        asked = await member.click(message, custom_id=other.custom_id)
        await member.submit_modal(asked, {"amount": move.split()[1]})
