from dataclasses import replace

import pytest

from bot.rules.blackjack.hand import Opening, shoe
from bot.rules.blackjack.limits import Limits
from bot.rules.coach.gains import basic_decision
from bot.rules.coach.opponents import Level, computer_move
from bot.rules.fair import Draw
from tests.rules.blackjack.positions import play

DRAW = Draw("seed")


def bet(totals, number):
    hand = Opening(Limits(), totals, number).deal(())
    return hand.after(computer_move(hand, DRAW)).bets[0]


@pytest.mark.parametrize(
    ("player", "dealer", "best"),
    [
        ("6s 5d", "7h", "double"),
        ("6s 5d", "Th", "hit"),
        ("8s 8d", "7h", "split"),
        ("8s 8d", "Th", "surrender"),
        ("8s 8d", "Ah", "hit"),
        ("As Ad", "Th", "split"),
        ("As Ad", "Ah", "split"),
        ("9s 9d", "7h", "stand"),
        ("4s 4d", "5h", "split"),
        ("Ts 4d", "Th", "surrender"),
        ("Ts 2d", "2h", "hit"),
        ("Ts 2d", "5h", "stand"),
        ("As 7d", "2h", "stand"),
        ("As 7d", "5h", "double"),
        ("As 7d", "Th", "hit"),
        ("As 5d", "Th", "hit"),
        ("As Kd", "Ah", "stand"),
    ],
)
def test_basic_strategy(player, dealer, best):
    assert basic_decision(play(player, dealer)) == best


@pytest.mark.parametrize(
    ("player", "second_best"), [("As 7d", "stand"), ("6s 5d", "hit"), ("8s 8d", "stand")]
)
def test_a_short_total_falls_back_on_the_next_best(player, second_best):
    assert basic_decision(play(player, "5h", total=150)) == second_best


def test_early_bets_are_small_and_varied():
    bets = {bet((10_000, 12_000), number) for number in range(1, 16)}
    assert len(bets) > 2
    assert max(bets) <= 600


def test_a_trailer_goes_for_the_lead_on_the_last_hand():
    assert bet((10_000, 11_500), 20) > 1_500
    assert bet((11_500, 10_000), 20) < 700


@pytest.mark.parametrize("level", Level)
def test_the_cards_to_come_change_no_move(level):
    hand = Opening(Limits(), (10_000,) * 7, 21).deal(shoe(DRAW, 1))
    while hand.turn is not None:
        move = computer_move(hand, DRAW, level)
        assert computer_move(replace(hand, shoe=()), DRAW, level) == move
        hand = hand.after(move)
