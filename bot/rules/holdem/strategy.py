"""Computer players. They decide from a `View`, which has no card that their seat cannot see."""

from dataclasses import dataclass
from random import Random
from typing import Self

from bot.rules.cards import DECK, Card
from bot.rules.fair import Draw
from bot.rules.holdem.hand import Hand
from bot.rules.holdem.player import Street
from bot.rules.holdem.showdown import strength
from bot.rules.refusal import IllegalMove

_TRIALS = 60
_BLUFFS = 0.1
_SHORT_STACK_BLINDS = 10


@dataclass(frozen=True, slots=True)
class View:
    hole: tuple[Card, ...]
    board: tuple[Card, ...]
    rivals: int
    pot: int
    owed: int
    stack: int
    price: int
    big_blind: int
    raises: range

    @classmethod
    def of(cls, hand: Hand, seat: int) -> Self:
        return cls(
            hole=hand.players[seat].hole,
            board=hand.board,
            rivals=len(hand.live) - 1,
            pot=hand.at_stake,
            owed=hand.to_call(seat),
            stack=hand.players[seat].stack,
            price=hand.price,
            big_blind=hand.opening.big_blind,
            raises=hand.raises(seat),
        )

    def raise_by(self, share: float) -> int:
        """The legal total nearest to a raise by this share of the pot, counting the call."""
        total = self.price + round(share * (self.pot + self.owed))
        return min(max(total, self.raises[0]), self.raises[-1])


def computer_move(hand: Hand, draw: Draw) -> str:
    """The same position always gets the same move, so a restart changes nothing."""
    if hand.turn is None:
        raise IllegalMove("hand-over")
    moment = f"{hand.opening.table} {hand.opening.number} {len(hand.acts)}"
    return decide(View.of(hand, hand.turn), Random(f"{draw.seed} {moment}"))


def decide(view: View, chance: Random) -> str:
    """Raises with the best of it, calls when the pot pays for it, and now and then bluffs."""
    # Someone who has put in much of our stack is likely to hold more than a random hand.
    pressure = min(1, view.owed / min(view.stack, 12 * view.big_blind))
    equity = _equity(view, chance) ** (1 + 0.25 * min(view.rivals, 4) + 0.5 * pressure)
    is_bluff = bool(view.board) and not view.owed and chance.random() < _BLUFFS
    if view.raises and (is_bluff or equity > 0.42 + 0.25 * pressure):
        is_short = view.stack <= _SHORT_STACK_BLINDS * view.big_blind
        total = view.raises[-1] if is_short else view.raise_by(chance.choice((0.5, 1)))
        return f"raise {total}"
    if not view.owed:
        return "check"
    return "call" if equity * (view.pot + view.owed) > 0.8 * view.owed else "fold"


def _equity(view: View, chance: Random) -> float:
    """How often the hand beats one dealt at random."""
    unseen = [card for card in DECK if card not in view.hole + view.board]
    wins = 0.0
    for _ in range(_TRIALS):
        first, second, *to_come = chance.sample(unseen, 2 + Street.RIVER - len(view.board))
        board = (*view.board, *to_come)
        ours, theirs = strength(view.hole + board), strength((first, second, *board))
        wins += (ours > theirs) + (ours == theirs) / 2
    return wins / _TRIALS
