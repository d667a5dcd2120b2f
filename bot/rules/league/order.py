"""A finishing order as a director types it: a name on each line, the winner first."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

from bot.rules.league.seating import MAX_PLAYERS
from bot.rules.pseudonyms import likeness
from bot.rules.refusal import Refusal

T = TypeVar("T")

MIN_PLAYERS = 2

_MARKED = re.compile(
    r"(?:(?P<tie>=)\s*|[-•*]\s+|(?P<number>[0-9]{1,3})(?:st|nd|rd|th|er|re|e)?\s*[\s.):=,;–-]+)"
    r"(?P<name>.+)"
)


def places_of(levels: Iterable[Sequence[T]]) -> dict[T, int]:
    """From the best down. Those who are level share the better place: 1, 2, 2, 4."""
    places: dict[T, int] = {}
    for level in levels:
        places |= dict.fromkeys(level, len(places) + 1)
    return places


def write_order(places: Mapping[str, int]) -> str:
    """Unnumbered, so that lines can be moved about."""
    ranked = sorted(places, key=places.__getitem__)
    ties = {name for above, name in pairwise(ranked) if places[above] == places[name]}
    return "\n".join(f"= {name}" if name in ties else name for name in ranked)


def read_order(typed: str, known: Collection[str]) -> dict[str, int]:
    """Each name's place. A line ties with the one above if it starts with = or the same number.

    A `known` name is never taken apart, though it may look like a number and a name.
    """
    lines = [line for line in map(str.strip, typed.splitlines()) if line]
    if not MIN_PLAYERS <= len(lines) <= MAX_PLAYERS:
        raise Refusal("order-length", least=MIN_PLAYERS, most=MAX_PLAYERS)
    levels: list[list[str]] = []
    seen, previous = set[str](), None
    for line in lines:
        marked = None if line in known else _MARKED.fullmatch(line)
        name = marked["name"] if marked else line
        number = int(marked["number"]) if marked and marked["number"] else None
        if likeness(name) in seen:
            raise Refusal("order-twice", name=name[:40])
        if levels and marked and (marked["tie"] or (number and number == previous)):
            levels[-1].append(name)
        elif number in (None, len(seen) + 1, len(levels) + 1):
            levels.append([name])
        else:
            raise Refusal("order-misnumbered", line=line[:40], place=len(seen) + 1)
        seen.add(likeness(name))
        previous = number
    return places_of(levels)
