from collections import Counter

import pytest

from bot.rules.blackjack.hand import Opening, shoe
from bot.rules.blackjack.limits import Limits, hand_count
from bot.rules.cards import DECK
from bot.rules.fair import Draw
from bot.rules.places import places
from tests.rules.blackjack.positions import LIMITS, after, play
from tests.rules.refusals import refused


def tied_hand(opening):
    hand = opening.deal(("Ts",) * 20)
    while hand.turn is not None:
        hand = hand.after("timeout")
    return hand


def test_b6_hand_counts():
    assert [hand_count(players) for players in range(2, 8)] == [20, 21, 20, 20, 24, 21]


def test_b6_the_last_hand_ends_the_tournament():
    assert tied_hand(Opening(LIMITS, (500, 500, 0), number=20)).next_opening.number == 21
    assert tied_hand(Opening(LIMITS, (500, 500, 0), number=21)).next_opening is None


def test_b7_everyone_starts_with_the_bankroll():
    assert Limits() == Limits(10_000, 50, 2_500)
    assert Opening.first(Limits(), 3).totals == (10_000,) * 3


@pytest.mark.parametrize(
    ("limits", "reason"),
    [
        ({"min_bet": 25}, "limits-minimum-odd"),
        ({"min_bet": 0}, "limits-minimum-odd"),
        ({"max_bet": 120}, "limits-maximum"),
        ({"max_bet": 0}, "limits-maximum"),
        ({"bankroll": 1_010}, "limits-bankroll"),
        ({"bankroll": -50}, "limits-bankroll"),
        ({"bankroll": 10**9 + 50}, "limits-too-large"),
        ({"max_bet": 10**9 + 50}, "limits-too-large"),
    ],
)
def test_b7_unplayable_limits(limits, reason):
    with refused(reason):
        Limits(**limits)


def test_b8_the_button_starts_at_seat_1_and_goes_round():
    opening, orders = Opening.first(LIMITS, 3), []
    for _ in range(4):
        hand = tied_hand(opening)
        orders.append(hand.order)
        opening = hand.next_opening
    assert orders == [(1, 2, 3), (2, 3, 1), (3, 1, 2), (1, 2, 3)]


def test_b8_the_button_passes_to_the_next_player_still_in():
    assert tied_hand(Opening(LIMITS, (500, 0, 500))).next_opening.button == 3


def test_b9_the_deal_starts_at_the_button_with_the_dealer_in_the_middle():
    opening = Opening(LIMITS, (1_000, 1_000), button=2)
    hand = after(opening.deal(("2c", "3c", "4c", "5c", "6c")), "bet 100, bet 200")
    dealt = [(holding.seat, holding.stake, holding.cards) for holding in hand.holdings]
    assert dealt == [(2, 100, ("2c", "5c")), (1, 200, ("3c", "6c"))]
    assert (hand.dealer, hand.turn) == (("4c",), 2)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("hit", "bet-first"),
        ("bet 100, bet 100", "bets-closed"),
        ("bet 100, stand, hit", "hand-over"),
    ],
)
def test_b9_each_move_has_its_moment(moves, reason):
    with refused(reason):
        play("Ts 9d", "Th 8c", moves=moves)


@pytest.mark.parametrize(
    ("asked", "total", "accepted"),
    [(100, 1_000, 100), (149, 1_000, 100), (9_999, 1_000, 500), (500, 275, 250), (1, 1_000, 50)],
)
def test_b10_a_bet_is_capped_then_rounded_down(asked, total, accepted):
    assert play("Ts 9d", "Th", moves=f"bet {asked}", total=total).bets == (accepted,)


def test_b10_a_bet_is_compulsory():
    with refused("bet-compulsory"):
        play("Ts 9d", "Th", moves="bet 0")


def test_b12_each_hand_has_six_fresh_decks():
    first, second = (shoe(Draw("seed"), number) for number in (1, 2))
    assert Counter(first) == Counter(second) == dict.fromkeys(DECK, 6)
    assert first != second


def test_b25_a_seat_under_the_minimum_gets_neither_cards_nor_button():
    hand = tied_hand(Opening(LIMITS, (1_000, 25, 50)))
    assert hand.holdings_of(2) == ()
    assert hand.next_opening.button == 3


def test_b25_a_lone_survivor_plays_on():
    assert tied_hand(Opening(LIMITS, (50, 0))).next_opening == Opening(LIMITS, (50, 0), number=2)


def test_b25_the_tournament_ends_when_nobody_can_bet():
    assert play("Ts 7d", "Th 9c", moves="bet 100, stand", total=125).next_opening is None


def test_b26_equal_totals_share_a_place():
    assert places([500, 900, 0, 900]) == (3, 1, 4, 1)
