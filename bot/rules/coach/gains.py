"""The expected gain of each move per unit bet, under B12 to B21, for the very cards held."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from bot.rules.blackjack.hand import MAX_HOLDINGS, Hand
from bot.rules.blackjack.holding import Decision, pips
from bot.rules.cards import Card
from bot.rules.coach.dealer import (
    PIPS,
    SHOE,
    Pips,
    counts,
    ending_odds,
    plus,
    standing_gain,
    total,
)


class _Worth(NamedTuple):
    stand: float
    hit: float
    double: float


def as_pips(cards: Iterable[Card]) -> Pips:
    return tuple(sorted(map(pips, cards)))


def expected_gains(hand: Hand) -> dict[Decision, float]:
    """For each legal move of the holding to act, with best play after it."""
    held = hand.holdings[hand.playing]
    cards, up = as_pips(held.cards), pips(hand.dealer[0])
    gains = _plain_gains(cards, up) | {Decision.EVEN_MONEY: 1.0}
    if held.is_natural:
        shoe = SHOE - counts((*cards, up))
        gains[Decision.STAND] = 1.5 * (1 - ending_odds(up, shoe[None])[0, -1])
    if Decision.SPLIT in hand.decisions:
        room = MAX_HOLDINGS - len(hand.holdings_of(held.seat)) + 1
        gains[Decision.SPLIT] = _split_gain(cards[0], up, room)
    return {decision: float(gains[decision]) for decision in hand.decisions}


def basic_decision(hand: Hand) -> Decision:
    """The legal move with the highest expected gain."""
    gains = expected_gains(hand)
    return max(gains, key=gains.__getitem__)


def opening_gains(cards: Pips, up: int) -> dict[Decision, float]:
    """For any first two cards but a natural, with chips enough for every move."""
    gains = _plain_gains(cards, up)
    if up == 1 or 1 in cards:  # B19
        del gains[Decision.SURRENDER]
    if cards[0] == cards[1]:
        gains[Decision.SPLIT] = _split_gain(cards[0], up, MAX_HOLDINGS)
    return gains


def _plain_gains(cards: Pips, up: int) -> dict[Decision, float]:
    worth = _unsplit(up)[cards]
    return {
        Decision.STAND: worth.stand,
        Decision.HIT: worth.hit,
        Decision.DOUBLE: worth.double,
        Decision.SURRENDER: -0.5,
    }


@cache
def _unsplit(up: int) -> dict[Pips, _Worth]:
    return _worths((), up, removed=())


@cache
def _split_gain(card: int, up: int, most: int) -> float:
    """Splitting into `most` hands at most, and again whenever the cards allow.

    Each hand is valued with one other card of the pair out of the shoe, and no more. Further
    cards would move the result by thousandths, for many times the work.
    """
    worths = _worths((card,), up, removed=(card,))

    def played(second: int) -> float:
        return max(worths[plus((card,), second)])

    def from_here(hands: int, waiting: int) -> float:
        if not waiting:
            return 0.0
        shoe = SHOE - counts((up, *[card] * hands))
        odds = shoe / shoe.sum()
        rest = from_here(hands, waiting - 1)
        gains = [played(second) + rest for second in PIPS]
        if hands < most:
            gains[card - 1] = from_here(hands + 1, waiting + 1)
        return float(odds @ gains)

    return from_here(hands=2, waiting=2)


def _worths(start: Pips, up: int, removed: Pips) -> dict[Pips, _Worth]:
    """Every hand that can grow from `start` without busting, from the longest back."""
    holdings, grown = list[Pips](), {start}
    while grown:
        grown = {plus(cards, card) for cards in grown for card in PIPS if sum(cards) + card <= 21}
        holdings[:0] = grown

    shoes = SHOE - counts((up, *removed)) - np.array([counts(cards) for cards in holdings])
    payoffs = np.array([standing_gain(value) for value in range(22)])
    stands = (ending_odds(up, shoes) * payoffs[[total(cards) for cards in holdings]]).sum(axis=1)
    draws = shoes / shoes.sum(axis=1, keepdims=True)

    worths: dict[Pips, _Worth] = {}
    bust = _Worth(-1.0, -1.0, -1.0)
    for cards, stand, odds in zip(holdings, stands.tolist(), draws.tolist(), strict=True):
        hit = one_card = 0.0
        for card, chance in zip(PIPS, odds, strict=True):
            after = worths[plus(cards, card)] if sum(cards) + card <= 21 else bust
            hit += chance * max(after.stand, after.hit)
            one_card += chance * after.stand
        worths[cards] = _Worth(stand, hit if total(cards) < 21 else -np.inf, 2 * one_card)  # B21
    return worths
