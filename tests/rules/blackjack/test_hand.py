import pytest

from bot.rules.blackjack.holding import Decision
from tests.rules.blackjack.positions import play
from tests.rules.refusals import refused


def cards_of(hand):
    return [" ".join(holding.cards) for holding in hand.holdings]


def test_b11_a_total_waits_for_the_settlement():
    hand = play("8s 8d", "7h Td", draws="Tc Ts Kd", moves="bet 100, split, hit")
    assert hand.holdings[0].is_bust
    assert hand.totals == (1_000, 0)


def test_b13_the_dealer_has_no_hole_card():
    assert play("Ts 9d", "Ah Kd").dealer == ("Ah",)


@pytest.mark.parametrize(
    ("dealer", "kept"), [("Ah 6d 4c", 2), ("Th 7d 4c", 2), ("Th 6d 4c", 3), ("Ah Ad Tc 9s 2c", 4)]
)
def test_b13_the_dealer_draws_to_any_17(dealer, kept):
    assert play("Ts 9d", dealer, moves="bet 100, stand").dealer == tuple(dealer.split()[:kept])


@pytest.mark.parametrize(
    ("player", "dealer", "total"),
    [
        ("Ts 8d", "Th 8c", 1_000),
        ("Ts 9d", "Th 8c", 1_100),
        ("Ts 7d", "Th 8c", 900),
        ("Ts 2d", "Th 6c Kd", 1_100),
        ("As Kd", "Th Qc", 1_150),
    ],
)
def test_b14_payouts(player, dealer, total):
    assert play(player, dealer, moves="bet 100, stand").totals[0] == total


def test_b14_a_bust_loses_before_the_dealer_draws():
    hand = play("Ts 6d", "6h Td Kc", draws="Qs", moves="bet 100, hit")
    assert (hand.gain(1), hand.dealer) == (-100, ("6h",))


def test_b14_aces_count_one_when_eleven_would_bust():
    hand = play("As Ad", "Th 7c", draws="Tc 9d", moves="bet 100, hit")
    assert hand.holdings[0].value == 12
    assert hand.after("hit").holdings[0].value == 21


@pytest.mark.parametrize(
    ("player", "draws", "moves", "gain"),
    [
        ("As Kd", "", "stand", 0),
        ("7s 7d", "7c", "hit", -100),
        ("6s 5d", "Tc", "double", -200),
        ("8s 8d", "Tc Td", "split, stand, stand", -200),
    ],
)
def test_b15_a_dealer_natural_ties_a_natural_and_takes_all_else(player, draws, moves, gain):
    assert play(player, "Kh As", draws, f"bet 100, {moves}").gain(1) == gain


def test_b15_21_after_a_split_is_no_natural():
    assert play("As Ad", "9h Td", "Kc Qc", "bet 100, split, stand, stand").gain(1) == 200


def test_b16_a_double_takes_exactly_one_card():
    hand = play("2s 3d", "6h Td Kc", draws="2c", moves="bet 100, double")
    assert (cards_of(hand), hand.gain(1)) == (["2s 3d 2c"], 200)


def test_b16_double_after_a_split():
    assert play("8s 8d", "7h Td", "3c Kc Qd", "bet 100, split, double, stand").gain(1) == 300


def test_b16_no_double_on_three_cards():
    with refused("double-two-cards"):
        play("2s 3d", "6h", draws="4c", moves="bet 100, hit, double")


def test_b17_equal_values_split_and_each_waits_for_its_second_card():
    hand = play("Ks Td", "6h", draws="5c 4c", moves="bet 100, split")
    assert cards_of(hand) == ["Ks 5c", "Td"]
    assert [holding.stake for holding in hand.holdings] == [100, 100]


def test_b17_a_further_split_plays_next():
    hand = play("8s 8d", "6h", draws="8c 2c 3c", moves="bet 100, split, split, stand")
    assert cards_of(hand) == ["8s 2c", "8c 3c", "8d"]


def test_b17_split_aces_may_draw_double_and_split_again():
    hand = play("As Ad", "6h", draws="Ac", moves="bet 100, split")
    assert hand.decisions == (Decision.HIT, Decision.STAND, Decision.DOUBLE, Decision.SPLIT)


def test_b17_no_fifth_hand():
    hand = play("8s 8d", "6h", draws="8c 8h 8s", moves="bet 100, split, split, split")
    with refused("split-four-hands"):
        hand.after("split")


@pytest.mark.parametrize(("player", "moves"), [("9s Td", "bet 100"), ("6s 6d", "bet 100, hit")])
def test_b17_only_a_pair_splits(player, moves):
    hand = play(player, "6h", draws="6c", moves=moves)
    with refused("split-pairs-only"):
        hand.after("split")


@pytest.mark.parametrize("decision", [Decision.SPLIT, Decision.DOUBLE])
def test_b18_the_total_must_cover_the_new_stake(decision):
    assert decision in play("8s 8d", "6h", total=200).decisions
    short = play("8s 8d", "6h", total=150)
    assert decision not in short.decisions
    with refused("stake-not-covered"):
        short.decide(decision)


def test_b18_a_busted_stake_still_counts():
    hand = play("8s 8d", "6h", "Tc Kc 3d", "bet 100, split, hit", total=250)
    with refused("stake-not-covered"):
        hand.after("double")


def test_b19_surrender_costs_half_even_before_a_natural():
    assert play("Ts 6d", "Kh As", moves="bet 150, surrender").gain(1) == -75


@pytest.mark.parametrize(("player", "dealer"), [("Ts 6d", "Ah"), ("As 5d", "Kh")])
def test_b19_no_surrender_with_an_ace_on_either_side(player, dealer):
    with refused("surrender-ace"):
        play(player, dealer, moves="bet 100, surrender")


@pytest.mark.parametrize("first", ["hit", "split"])
def test_b19_surrender_is_for_the_first_two_cards(first):
    with refused("surrender-first-cards"):
        play("7s 7d", "Kh", draws="2c", moves=f"bet 100, {first}, surrender")


@pytest.mark.parametrize("dealer", ["Ah Kd", "Ah 9d"])
def test_b20_even_money_pays_whatever_the_dealer_draws(dealer):
    assert play("As Kd", dealer, moves="bet 100, even_money").gain(1) == 100


@pytest.mark.parametrize(("player", "dealer"), [("As Kd", "Kh"), ("Ts Kd", "Ah")])
def test_b20_even_money_needs_a_natural_against_an_ace(player, dealer):
    with refused("even-money-natural"):
        play(player, dealer, moves="bet 100, even_money")


def test_b20_there_is_no_insurance():
    with refused("move-unknown"):
        play("Ts Kd", "Ah", moves="bet 100, insurance")


def test_b21_nobody_hits_on_21():
    with refused("hit-on-21"):
        play("As Kd", "7h", moves="bet 100, hit")
    soft = play("As 5d", "7h Td", draws="5c", moves="bet 100, hit")
    assert soft.gain(1) == 100  # Settled, with no further question.


def test_b21_a_doubled_natural_is_an_ordinary_hand():
    assert play("As Kd", "7h Td", draws="Qc", moves="bet 100, double").gain(1) == 200


def test_b21_a_forced_stand_is_not_asked_for():
    assert play("7s 7d", "9h Td", draws="7c", moves="bet 100, hit").turn is None
    assert play("As Kd", "9h", total=100).turn is None


def test_b22_a_time_out_bets_the_minimum():
    assert play("Ts 2d", "9h", moves="timeout").bets == (50,)


def test_b22_a_time_out_stands_on_the_current_hand_only():
    hand = play("8s 8d", "9h", draws="2c 3c", moves="bet 100, split, timeout")
    assert hand.holdings[0].ended_by is Decision.STAND
    assert hand.holding.cards == ("8d", "3c")
