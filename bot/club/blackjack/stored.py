"""A blackjack hand's opening and outcome, as the store keeps them."""

from pydantic import BaseModel, TypeAdapter

from bot.rules.blackjack.hand import Opening

_OPENING = TypeAdapter(Opening)


def write_opening(opening: Opening) -> str:
    return _OPENING.dump_json(opening).decode()


def read_opening(stored: str) -> Opening:
    return _OPENING.validate_json(stored)


class Outcome(BaseModel):
    cards: str
    totals: tuple[int, ...]
