"""What moderation needs from Discord, and from a game."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from bot.club.tables.position import Position
from bot.rules.chat import LiveHand
from bot.store.cases import Case, Failure


class Bailiff(Protocol):
    """Acts on a member. Each method returns what could not be done.

    The two that lift a sanction raise `OutOfReach` in an outage, so as to be tried again.
    """

    async def delete(self, guild_id: int, channel_id: int, message_id: int) -> Failure | None: ...

    async def tell(self, case: Case, *, may_mention: bool) -> Failure | None: ...

    async def time_out(self, case: Case) -> Failure | None: ...

    async def end_time_out(self, case: Case, remaining: Case | None) -> Failure | None: ...

    async def ban(self, case: Case) -> Failure | None: ...

    async def unban(self, case: Case) -> Failure | None: ...


class Noticeboard(Protocol):
    """The staff channel."""

    async def post(self, case: Case) -> tuple[int, int] | None:
        """Replaces the case's card with a new one, and returns its channel and message ids.

        Raises `OutOfReach` in an outage.
        """

    async def redraw(self, case: Case) -> None: ...

    async def digest(self, guild_id: int, cases: Sequence[Case]) -> None: ...


@runtime_checkable
class DescribesHand(Protocol):
    """C5: a `Dealer` that has this method adds what only its game knows of a live hand.

    It must never pass on a card, or a verdict could leak it.
    """

    def describe(self, position: Position[Any], seen: LiveHand) -> LiveHand: ...
