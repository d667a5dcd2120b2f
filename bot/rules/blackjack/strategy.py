"""How computer players bet and play.

The charts are basic strategy for B12 to B21. With no hole card, a dealer's natural takes doubles
and splits in full, so they are shyer against a ten or an ace than American charts.
"""

from collections.abc import Container, Iterator, Mapping
from typing import TypeAlias

from bot.rules.blackjack.hand import Hand
from bot.rules.blackjack.holding import Decision, Holding, is_soft, pips, value
from bot.rules.fair import Draw
from bot.rules.refusal import IllegalMove

_Chart: TypeAlias = Mapping[int, Container[int]]
"""For each value held, the dealer's cards against which a decision is right. An ace is 11."""


def _against(lowest: int, highest: int) -> range:
    return range(lowest, highest + 1)


_SURRENDER: _Chart = {14: (10,), 15: (10,), 16: (9, 10)}
_SPLIT_BY_CARD: _Chart = {
    2: _against(2, 7),
    3: _against(2, 7),
    4: _against(5, 6),
    6: _against(2, 6),
    7: _against(2, 7),
    8: _against(2, 9),
    9: (*_against(2, 6), 8, 9),
    11: _against(2, 10),
}
_DOUBLE_HARD: _Chart = {9: _against(3, 6), 10: _against(2, 9), 11: _against(2, 9)}
_DOUBLE_SOFT: _Chart = {
    13: _against(5, 6),
    14: _against(5, 6),
    15: _against(4, 6),
    16: _against(4, 6),
    17: _against(3, 6),
    18: _against(3, 6),
}
_STAND_HARD: _Chart = {
    12: _against(4, 6),
    **dict.fromkeys(range(13, 17), _against(2, 6)),
    **dict.fromkeys(range(17, 22), _against(2, 11)),
}
_STAND_SOFT: _Chart = {18: _against(2, 8), **dict.fromkeys(range(19, 22), _against(2, 11))}

_USUAL_PERCENTS = (1, 2, 2, 3, 3, 4, 5, 6)
_CLOSING_HANDS = 4


def basic_decision(hand: Hand) -> Decision:
    """The best legal decision for the player to act."""
    held = hand.holding
    if held is None:
        raise IllegalMove("bet-first" if hand.is_betting else "hand-over")
    legal = hand.decisions
    return next(wish for wish in _wishes(held, value(hand.dealer)) if wish in legal)


def computer_move(hand: Hand, draw: Draw) -> str:
    """A legal move, as records write it. It looks at the table, never at the shoe."""
    if hand.is_betting:
        return f"bet {_bet(hand, draw)}"
    return basic_decision(hand).value


def _wishes(held: Holding, dealer: int) -> Iterator[Decision]:
    """What the charts advise, best first. The last is always legal."""
    soft = is_soft(held.cards)
    is_pair = len(set(map(pips, held.cards))) == 1
    if is_pair and dealer in _SPLIT_BY_CARD.get(value(held.cards[:1]), ()):
        yield Decision.SPLIT
    if dealer in _SURRENDER.get(held.value, ()):
        yield Decision.SURRENDER
    if dealer in (_DOUBLE_SOFT if soft else _DOUBLE_HARD).get(held.value, ()):
        yield Decision.DOUBLE
    stands = dealer in (_STAND_SOFT if soft else _STAND_HARD).get(held.value, ())
    yield Decision.STAND if stands else Decision.HIT


def _bet(hand: Hand, draw: Draw) -> int:
    """A few percent of the total, plus a share of the leader's lead as the end nears."""
    opening = hand.opening
    seat = hand.order[len(hand.bets)]
    total = opening.totals[seat - 1]
    percent = draw.shuffled(_USUAL_PERCENTS, f"bet {opening.number} {seat}")[0]
    asked = max(total * percent // 100, opening.limits.min_bet)
    hands_left = opening.last_number - opening.number + 1
    if hands_left <= _CLOSING_HANDS:
        asked += (max(opening.totals) - total) // hands_left
    return opening.limits.accepted_bet(asked, total)
