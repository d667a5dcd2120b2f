from typing import TypeAlias

Card: TypeAlias = str
"""A rank and a suit, as records write it: `Ah`, `Tc`."""

RANKS = "A23456789TJQK"
SUITS = "cdhs"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
