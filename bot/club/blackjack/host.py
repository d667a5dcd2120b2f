from collections.abc import Sequence

from bot.club.blackjack.dealer import write_opening
from bot.club.blackjack.options import BlackjackOptions
from bot.club.tables.floor import Floor
from bot.rules.blackjack.hand import Opening
from bot.rules.blackjack.limits import MAX_PLAYERS
from bot.rules.fair import Draw
from bot.store.entries import Entrant
from bot.store.events import Event
from bot.store.sql import Transaction
from bot.store.tables import Seat, TablePlan


class BlackjackHost:
    """Blackjack, as the calendar sees it."""

    def __init__(self, floor: Floor) -> None:
        self._floor = floor

    def capacity(self, _event: Event) -> int:
        return MAX_PLAYERS

    async def begin(self, tx: Transaction, event: Event, entrants: Sequence[Entrant]) -> None:
        options = BlackjackOptions.model_validate_json(event.options)
        seated = Draw(event.seed, tuple(entrant.nonce for entrant in entrants)).seating(entrants)
        plan = TablePlan(
            guild_id=event.guild_id,
            event_id=event.id,
            game=event.game,
            channel_id=event.channel_id,
            seed=event.seed,
            nonces=tuple(entrant.nonce for entrant in seated),
            turn_seconds=options.turn_seconds,
        )
        seats = [Seat(n, who.id, who.user_id, who.pseudonym) for n, who in enumerate(seated, 1)]
        opening = write_opening(Opening.first(options.limits, len(seats)))
        await self._floor.open(tx, plan, seats, opening)

    async def abort(self, event: Event) -> None:
        for table in self._floor.of_event(event.guild_id, event.id):
            await table.abort()
