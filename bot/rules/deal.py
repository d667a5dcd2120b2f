"""What a record reveals so that its deal can be checked, whatever the game."""

from pydantic import BaseModel

from bot.rules.fair import Draw, seed_hash
from bot.rules.refusal import InvalidRecord


class Deal(BaseModel, frozen=True):
    seed: str
    hash: str
    nonces: list[str]
    """In seat order."""

    def verified_draw(self, players: int) -> Draw:
        """The table's draw, provided that the seed fits the hash and gives these seats."""
        if seed_hash(self.seed) != self.hash.lower():
            raise InvalidRecord("deal-wrong-hash")
        if len(self.nonces) != players:
            raise InvalidRecord("deal-nonce-count", nonces=len(self.nonces), players=players)
        draw = Draw(self.seed, tuple(self.nonces))
        if draw.seating(self.nonces) != draw.nonces:
            raise InvalidRecord("deal-wrong-seats")
        return draw
