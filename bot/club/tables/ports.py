"""What a table needs from its game, and from whoever shows it."""

from typing import TYPE_CHECKING, Any, Protocol

from bot.club.tables.position import H, Position
from bot.rules.fair import Draw
from bot.store.sql import Transaction
from bot.store.tables import Seat, TableRow

if TYPE_CHECKING:
    from bot.club.tables.table import Table


class Dealer(Protocol[H]):
    """One card game. Openings and outcomes are JSON that only the game reads."""

    def deal(self, opening: str, draw: Draw) -> H: ...

    def outcome(self, hand: H) -> str: ...

    def next_opening(self, hand: H) -> str | None:
        """None when play is over."""

    async def computer_move(self, table: TableRow, position: Position[H]) -> str: ...

    async def conclude(self, tx: Transaction, table: TableRow, position: Position[H], /) -> None:
        """Stores what follows from the end of play, in the transaction that ends it."""


class Display(Protocol):
    def show(self, table: "Table[Any]") -> None:
        """Puts the table before its players, then calls `Table.shown`."""

    async def missed_turn(self, table: "Table[Any]", seat: Seat) -> None: ...

    async def deserted(self, table: "Table[Any]") -> None: ...

    async def interrupted(self, table: "Table[Any]") -> None:
        """Asks staff to resume a table that paused itself."""

    async def can_hear(self, guild_id: int) -> bool:
        """Whether a click made just now would have arrived."""
