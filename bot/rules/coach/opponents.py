"""Computer players. They look at the table, never at the shoe."""

from enum import StrEnum

from bot.rules.blackjack.hand import Hand
from bot.rules.blackjack.holding import Decision
from bot.rules.coach.advice import expert_move
from bot.rules.coach.gains import basic_decision
from bot.rules.fair import Draw

_USUAL_PERCENTS = (1, 2, 2, 3, 3, 4, 5, 6)
_CATCH_UP_HANDS = 4


class Level(StrEnum):
    BEGINNER = "beginner"
    """Copies the dealer, and never looks at the scores."""
    BASIC = "basic"
    EXPERT = "expert"


def computer_move(
    hand: Hand, draw: Draw, level: Level = Level.BASIC, previous: Hand | None = None
) -> str:
    """A legal move, as records write it."""
    if level is Level.EXPERT:
        return str(expert_move(hand, previous))
    if hand.holding is None:
        return f"bet {_bet(hand, draw, catches_up=level is Level.BASIC)}"
    if level is Level.BASIC:
        return basic_decision(hand).value
    return (Decision.HIT if hand.holding.value < 17 else Decision.STAND).value


def _bet(hand: Hand, draw: Draw, *, catches_up: bool) -> int:
    """A few percent of the total, plus a share of the leader's lead as the end nears."""
    opening = hand.opening
    seat = hand.order[len(hand.bets)]
    total = opening.totals[seat - 1]
    percent = draw.shuffled(_USUAL_PERCENTS, f"bet {opening.number} {seat}")[0]
    asked = max(total * percent // 100, opening.limits.min_bet)
    if catches_up and opening.hands_left <= _CATCH_UP_HANDS:
        asked += (max(opening.totals) - total) // opening.hands_left
    return opening.limits.accepted_bet(asked, total)
