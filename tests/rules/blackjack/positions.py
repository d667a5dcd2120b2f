"""Blackjack positions, written as the cards that each side is dealt."""

from bot.rules.blackjack.hand import Hand, Opening, shoe
from bot.rules.blackjack.limits import Limits
from bot.rules.blackjack.record import BlackjackRecord, RecordedHand
from bot.rules.coach.opponents import computer_move
from bot.rules.deal import Deal
from bot.rules.fair import Draw, seed_hash

LIMITS = Limits(bankroll=1_000, min_bet=50, max_bet=500)


def after(hand: Hand, moves: str) -> Hand:
    for move in filter(None, moves.split(", ")):
        hand = hand.after(move)
    return hand


def play(
    player: str, dealer: str, draws: str = "", moves: str = "bet 100", total: int = 1_000
) -> Hand:
    """One player against the dealer, the other seat being out. `draws` go to the player."""
    first, second = player.split()
    shown, *dealer_draws = dealer.split()
    cards = (first, shown, second, *draws.split(), *dealer_draws)
    return after(Opening(LIMITS, (total, 0)).deal(cards), moves)


def computer_tournament(seed: str = "a seed", players: int = 3) -> BlackjackRecord:
    """A whole tournament between computer players, with a deal that can be checked."""
    draw = Draw(seed, tuple(f"{entrant:08x}" for entrant in range(players)))
    hands = []
    opening: Opening | None = Opening.first(Limits(), players)
    while opening:
        hand, moves = opening.deal(shoe(draw, opening.number)), []
        while hand.turn is not None:
            moves.append(computer_move(hand, draw))
            hand = hand.after(moves[-1])
        hands.append(RecordedHand(cards=" ".join(hand.shoe[: hand.drawn]), moves=moves))
        opening = hand.next_opening
    return BlackjackRecord(
        rules=Limits(),
        players=[f"Player {seat}" for seat in range(1, players + 1)],
        hands=hands,
        deal=Deal(seed=seed, hash=seed_hash(seed), nonces=list(draw.seating(draw.nonces))),
    )
