import pytest

from bot.rules.coach.chart import TWO_CARDS, chart
from bot.rules.coach.dealer import PIPS, SHOE, counts
from bot.rules.coach.gains import basic_decision, expected_gains, opening_gains
from tests.rules.blackjack.positions import play


# From Hugues Hoppe's analyser, hhoppe/blackjack.
@pytest.mark.parametrize(
    ("cards", "up", "move", "gain", "within"),
    [
        ((1, 1), 2, "stand", -0.28987, 2e-4),
        ((1, 1), 2, "hit", 0.08382, 2e-4),
        ((1, 3), 2, "double", -0.06721, 2e-4),
        ((1, 1), 2, "split", 0.85321, 0.01),
        ((8, 8), 10, "split", -0.61582, 0.01),
        ((10, 10), 5, "split", 0.36872, 0.01),
    ],
)
def test_gains_agree_with_another_analyser(cards, up, move, gain, within):
    assert opening_gains(cards, up)[move] == pytest.approx(gain, abs=within)


def test_the_house_edge_under_best_play_is_three_hundredths_of_a_percent():
    gain = 0
    for up in PIPS:
        shoe = SHOE - counts((up,))
        for low, high in [*TWO_CARDS, (1, 10)]:
            ways = shoe[low - 1] * (shoe[high - 1] - 1 if low == high else 2 * shoe[high - 1])
            if (low, high) == (1, 10):
                gains = expected_gains(play("As Kd", f"{'A23456789T'[up - 1]}h"))
            else:
                gains = opening_gains((low, high), up)
            gain += SHOE[up - 1] / 312 * ways / (311 * 310) * max(gains.values())
    assert gain == pytest.approx(-0.0003, abs=1e-4)


def test_the_very_cards_held_decide_a_close_call():
    assert basic_decision(play("Ts 2d", "4h")) == "hit"
    assert basic_decision(play("7s 5d", "4h")) == "stand"


def test_b20_even_money_gives_up_a_little():
    gains = expected_gains(play("As Kd", "Ah"))
    assert gains["stand"] == pytest.approx(1.5 * (1 - 95 / 309))
    assert gains["even_money"] == 1


def test_b15_a_21_after_a_split_is_worth_less_than_a_natural():
    split = play("As Ad", "6h", draws="Kc", moves="bet 100, split")
    assert expected_gains(split)["stand"] < 1


def test_the_chart_is_shy_against_a_ten_or_an_ace_as_there_is_no_hole_card():
    hard, _, pairs = chart()
    assert hard["10–11"] == ("double",) * 8 + ("hit", "hit")
    assert pairs["8-8"][-3:] == ("split", "surrender", "hit")
    assert hard["17–19"] == ("stand",) * 10
