from bot.club.blackjack.rounds import Rounds
from bot.club.blackjack.stored import Outcome, read_opening, write_opening
from bot.club.tables.position import Position
from bot.rules.blackjack.hand import Hand, shoe
from bot.rules.blackjack.strategy import computer_move
from bot.rules.fair import Draw
from bot.store.sql import Transaction
from bot.store.tables import TableRow


class BlackjackDealer:
    """Blackjack, as the table runner sees it."""

    def __init__(self, rounds: Rounds) -> None:
        self._rounds = rounds

    def deal(self, opening: str, draw: Draw) -> Hand:
        start = read_opening(opening)
        return start.deal(shoe(draw, start.number))

    def outcome(self, hand: Hand) -> str:
        cards = " ".join(hand.shoe[: hand.drawn])
        return Outcome(cards=cards, totals=hand.totals).model_dump_json()

    def next_opening(self, hand: Hand) -> str | None:
        return write_opening(opening) if (opening := hand.next_opening) else None

    async def computer_move(self, table: TableRow, position: Position[Hand]) -> str:
        return computer_move(position.hand, table.draw)

    async def conclude(self, tx: Transaction, table: TableRow, _position: Position[Hand]) -> None:
        if table.event_id:
            await self._rounds.table_finished(tx, table.guild_id, table.event_id)
