from collections.abc import Iterable

from bot.rules.cards import Card

_SYMBOLS = str.maketrans({"T": "10", "c": "♣", "d": "♦", "h": "♥", "s": "♠"})


def written(cards: Iterable[Card]) -> str:
    """A♠ 10♥."""
    return " ".join(cards).translate(_SYMBOLS)
