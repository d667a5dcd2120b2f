"""A tournament's terms, as an organiser types them into a command's options."""

import re
from typing import TypeAlias

from discord.app_commands import Range

from bot.club.league.options import PokerOptions
from bot.rules.league.blinds import BIG_BLINDS, Schedule, read_big_blinds
from bot.rules.refusal import Refusal

Fee: TypeAlias = Range[float, 0, 10_000]
Stack: TypeAlias = Range[int, 100, 1_000_000]
Seconds: TypeAlias = Range[int, 5, 120]

_BETWEEN_LEVELS = re.compile(r";|,\s")  # An option has one line, and a bare comma is in 1,500.
_USUAL_BLINDS = (
    "10/20; 15/30; 25/50; 50/100; 75/150; 100/200; 150/300; 200/400; 300/600; 500/1000",
    "25/50; 50/100; 75/150; 100/200; 150/300; 200/400; 300/600; 500/1000; 750/1500; 1000/2000",
)


def suggest_blinds(typed: str) -> list[tuple[str, str]]:
    """Two schedules for small stacks, which would be long to type on a phone."""
    return [(levels, levels) for levels in _USUAL_BLINDS if levels.startswith(typed.strip())]


def poker_terms(stack: int, blinds: str | None, minutes: int, fee: float) -> PokerOptions:
    levels = read_big_blinds(_BETWEEN_LEVELS.sub("\n", blinds)) if blinds else BIG_BLINDS
    schedule = Schedule(levels, minutes)
    if levels[0] >= stack:  # Which is also how “200 400 800”, read as one number, is caught.
        raise Refusal("event-blind-over-stack", big=levels[0], stack=stack)
    return PokerOptions(stack=stack, schedule=schedule, fee=round(fee * 100))
