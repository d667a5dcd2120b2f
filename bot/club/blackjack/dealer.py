from pydantic import BaseModel, TypeAdapter

from bot.club.events.calendar import Calendar
from bot.club.tables.position import Position
from bot.rules.blackjack.hand import Hand, Opening, shoe
from bot.rules.blackjack.strategy import computer_move
from bot.rules.fair import Draw
from bot.rules.places import places
from bot.store.results import Result
from bot.store.sql import Transaction
from bot.store.tables import TableRow

_OPENING = TypeAdapter(Opening)


def write_opening(opening: Opening) -> str:
    return _OPENING.dump_json(opening).decode()


def read_opening(stored: str) -> Opening:
    return _OPENING.validate_json(stored)


class Outcome(BaseModel):
    cards: str
    totals: tuple[int, ...]


class BlackjackDealer:
    """Blackjack, as the table runner sees it."""

    def __init__(self, calendar: Calendar) -> None:
        self._calendar = calendar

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

    async def conclude(self, tx: Transaction, table: TableRow, position: Position[Hand]) -> None:
        """B26: leavers are ranked by their totals like anyone else."""
        if table.event_id is None:
            return
        totals = position.hand.totals
        ranking = [
            Result(seat.member_id, seat.name, place, total)
            for seat, place, total in zip(
                position.seats.values(), places(totals), totals, strict=True
            )
            if seat.member_id
        ]
        await self._calendar.finish(tx, table.guild_id, table.event_id, ranking)
