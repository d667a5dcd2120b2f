"""Hands written as positions."""

from functools import reduce

from bot.rules.holdem.button import Positions
from bot.rules.holdem.hand import Hand, Opening

HOLES = "As Ad, Ks Kd, Qs Qd, Js Jd, Ts Td, 9s 9d"


def play(stacks, moves="", *, holes=HOLES, board="2c 7h 8d 3c 4h", positions=None):
    """Blinds of 50 and 100, the button on the last seat. Lower seats hold better cards."""
    seats = {seat: stack for seat, stack in enumerate(stacks, 1) if stack}
    opening = Opening(seats, positions or Positions.first(len(stacks), seats), 50, 100)
    dealt = {seat: tuple(hole.split()) for seat, hole in enumerate(holes.split(","), 1)}
    hand = opening.deal(dealt, tuple(board.split()))
    return reduce(Hand.after, filter(None, moves.split(", ")), hand)


def any_move(hand, chance):
    """A legal move, with all-ins and smallest raises made likely."""
    moves = ["fold", "call", "call"] if hand.to_call(hand.turn) else ["check", "check"]
    if legal := hand.raises(hand.turn):
        moves.append(f"raise {chance.choice([legal[0], legal[-1], chance.choice(legal)])}")
    return chance.choice(moves)


def played_out(hand, chance):
    while hand.turn:
        hand = hand.after(any_move(hand, chance))
    return hand
