from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.club.holdem.names import hand_name
from bot.language import Language
from bot.rules.fair import Draw
from bot.rules.holdem.button import Positions
from bot.rules.holdem.hand import Opening
from bot.rules.holdem.strategy import computer_move
from tests.rules.holdem.hands import any_move, play
from tests.rules.refusals import refused


def test_p9_after_the_big_blind_busts_the_next_seat_posts_it_and_nobody_the_small():
    positions = Positions(1, 2, 3).following({1, 2, 4, 5})
    hand = play([900, 900, 0, 900, 900], positions=positions)
    assert {seat: p.bet for seat, p in hand.players.items() if p.bet} == {4: 100}


def test_p10_the_button_acts_first_before_the_flop_and_last_after_it():
    assert play([900, 900]).turn == 2
    assert play([900, 900]).players[2].bet == 50
    assert play([900, 900], "call, check").turn == 1


def test_p16_a_short_big_blind_does_not_lower_the_price():
    hand = play([900, 60, 900, 900])
    assert hand.to_call(3) == 100
    assert hand.raises(3) == range(200, 901)


def test_p16_against_all_ins_only_the_largest_is_owed():
    assert play([900, 60, 900], "fold").to_call(1) == 10


def test_p17_a_raise_adds_the_largest_raise_so_far_unless_all_in():
    assert play([5000] * 3, "raise 400").raises(1)[0] == 700
    assert play([500, 5000, 5000], "raise 400").raises(1) == range(500, 501)
    assert play([500, 5000, 5000], "raise 400, raise 500").raises(2)[0] == 800
    with refused("holdem-raise-range", least=700, most=5000):
        play([5000] * 3, "raise 400, raise 699")
    with refused("holdem-raise-range", least=100):
        play([900, 900], "call, check, raise 99")
    with refused("holdem-raise-short"):
        play([400, 5000, 5000], "raise 400, raise 400")


def test_p17_nobody_raises_when_no_rival_could_answer():
    with refused("holdem-raise-unanswerable"):
        play([5000, 5000, 300], "raise 300, fold, raise 900")


def test_p18_short_all_ins_reopen_the_betting_only_once_they_add_up():
    limp = "call, call, call, check, raise 100, raise 160"
    with refused("holdem-raise-closed"):
        play([5000, 260, 290, 5000], f"{limp}, raise 190, call, raise 900")
    assert play([5000, 260, 300, 5000], f"{limp}, raise 200, call").raises(1)[0] == 300


def test_p19_nobody_is_asked_who_has_nothing_to_decide():
    assert play([30, 900]).turn is None
    assert play([900, 900, 80], "call, fold").turn is None


def test_p19_a_time_out_checks_if_that_is_free_and_fold_is_then_refused():
    assert play([900] * 3, "timeout").live == (1, 2)
    assert play([900, 900], "call, timeout").board == ("2c", "7h", "8d")
    with refused("holdem-nothing-owed"):
        play([900, 900], "call, fold")
    with refused("holdem-check-owed", amount=50):
        play([900, 900], "check")


@pytest.mark.parametrize("move", ["raise", "raise -5", "raise 2.5", "bet 200", "hit", "call 100"])
def test_what_is_not_a_move_is_refused(move):
    with refused("holdem-move-unknown"):
        play([900, 900], move)


def test_p20_a_side_pot_does_not_vanish():
    hand = play([100, 1000, 1000], "call, call, check, raise 200, call, check, check, check, check")
    assert [(pot.amount, pot.winners) for pot in hand.awards] == [(300, (1,)), (400, (2,))]
    assert hand.stacks == {1: 300, 2: 1100, 3: 700}


def test_p20_an_uncalled_bet_returns_and_is_no_pot():
    hand = play([900] * 3, "raise 700, fold, fold")
    assert [pot.amount for pot in hand.awards] == [250]
    assert hand.stacks[3] == 1050


def test_p20_odd_chips_go_one_each_from_the_button_s_left():
    moves = "call, call, fold, " + "check, " * 10
    hand = play([900] * 4, moves, holes="2s 3d, 2d 3s, 2h 3h, 2c 3c", board="Ac Kd Qh Js Tc")
    assert [hand.won(seat) for seat in (2, 3, 4)] == [117, 117, 116]


def test_p21_a_showdown_shows_every_live_hand_and_no_other():
    assert play([900] * 3, "raise 900, fold").shown == {}
    assert play([900] * 3, "raise 900, fold, fold").shown == {}
    assert play([900] * 3, "raise 900, fold, call").shown == {2: ("Ks", "Kd"), 3: ("Qs", "Qd")}


def test_a_logged_hand_names_no_card():
    assert not {"As", "Ks", "2c"} & set(repr(play([900, 900])).split("'"))


@pytest.mark.parametrize(
    ("cards", "english", "french"),
    [
        ("Qs 9d 7c 4h 2s", "High card, queen", "Hauteur dame"),
        ("As Ad 7c 4h 2s", "Pair of aces", "Paire d’as"),
        ("Ks Kd 7c 7h 2s 2d As", "Two pair, kings and 7s", "Deux paires, rois et 7"),
        ("2s 2d 2c 4h 3s", "Three of a kind, 2s", "Brelan de 2"),
        ("As 2d 3c 4h 5s Kd", "Straight, 5 high", "Quinte hauteur 5"),
        ("7h 5h 4h 3h 2h", "Flush, 7 high", "Couleur hauteur 7"),
        ("Ts Td Tc Kh Ks Kd", "Full house, kings over 10s", "Full aux rois par les 10"),
        ("Js Jd Jc Jh 2s", "Four of a kind, jacks", "Carré de valets"),
        ("Ks Qs Js Ts 9s", "Straight flush, king high", "Quinte flush hauteur roi"),
        ("As Ks Qs Js Ts", "Royal flush", "Quinte flush royale"),
    ],
)
def test_hands_have_names(cards, english, french):
    assert hand_name(Language.ENGLISH, cards.split()) == english
    assert hand_name(Language.FRENCH, cards.split()) == french


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.integers(1, 1500), min_size=2, max_size=10), st.integers())
def test_chips_are_conserved_and_nobody_wins_more_than_they_covered(stacks, seed):
    seats, chance = dict(enumerate(stacks, 1)), Random(seed)
    hand = Opening(seats, Positions.first(1, seats), 50, 100).dealt_from(Draw(str(seed)))
    while hand.turn:
        assert sum(hand.stacks.values()) + hand.at_stake == sum(stacks)
        hand = hand.after(any_move(hand, chance))
    assert sum(hand.stacks.values()) == sum(stacks)
    for seat, stack in seats.items():
        assert 0 <= hand.stacks[seat] <= sum(min(stack, other) for other in stacks)


def test_a_computer_s_move_does_not_depend_on_cards_that_it_cannot_see():
    for seed in range(10):
        draw = Draw(str(seed))
        ahead = play([900, 900], holes="7s 2d, Qh Th", board="Ah Kh Jh 3c 4c")
        behind = play([900, 900], holes="As Ad, Qh Th", board="Ac 8d 2s 3c 4c")
        assert computer_move(ahead, draw) == computer_move(behind, draw)


def test_a_computer_calls_all_in_with_aces_and_not_with_rags():
    for holes, move in (("As Ad, 9c 9d", "call"), ("7s 2d, 9c 9d", "fold")):
        assert computer_move(play([9000, 9000], "raise 9000", holes=holes), Draw("1")) == move
