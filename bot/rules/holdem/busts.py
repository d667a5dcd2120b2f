from collections.abc import Mapping
from typing import TypeVar

from bot.rules.places import places

K = TypeVar("K")


def bust_places(began_with: Mapping[K, int], survivors: int) -> dict[K, int]:
    """P8: the places of players who bust together, by the chips that each began the hand with."""
    among_themselves = places(list(began_with.values()))
    return {
        player: survivors + place
        for player, place in zip(began_with, among_themselves, strict=True)
    }
