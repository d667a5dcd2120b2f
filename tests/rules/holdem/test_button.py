import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.holdem.busts import bust_places
from bot.rules.holdem.button import Positions

OPENING = Positions(1, 2, 3)


@pytest.mark.parametrize(
    ("occupied", "hands"),
    [
        ({1, 2, 4, 5, 6}, [(2, 3, 4), (3, 4, 5), (4, 5, 6)]),
        ({1, 3, 4, 5, 6}, [(2, 3, 4), (3, 4, 5), (4, 5, 6)]),
        ({1, 4, 5, 6}, [(2, 3, 4), (3, 4, 5), (4, 5, 6)]),
        ({2, 3}, [(3, 3, 2), (2, 2, 3), (3, 3, 2)]),
        ({1, 2}, [(2, 2, 1), (1, 1, 2), (2, 2, 1)]),
    ],
)
def test_p9_p10_the_big_blind_moves_on_and_the_rest_follows(occupied, hands):
    positions = OPENING
    for expected in hands:
        positions = positions.following(occupied)
        assert positions == Positions(*expected)


def test_p10_with_two_players_the_first_button_posts_the_small_blind():
    assert Positions.first(7, {2, 7}) == Positions(7, 7, 2)
    assert Positions.first(7, {2, 4, 7}) == Positions(7, 2, 4)


def test_p14_only_an_arrival_between_button_and_small_blind_waits_and_for_one_hand():
    occupied = {1, 2, 3, 4, 5, 6}
    positions = Positions(1, 3, 5).following(occupied)
    assert positions.dealt_in(occupied) == (5, 6, 1, 2, 3)
    assert 4 in positions.following(occupied).dealt_in(occupied)


def test_p14_a_third_player_puts_small_blind_and_button_before_the_big_blind():
    assert Positions(1, 1, 5).following({1, 3, 5}) == Positions(3, 5, 1)
    assert Positions(1, 1, 5).following({1, 5, 6}) == Positions(1, 5, 6)


@settings(derandomize=True, max_examples=150)
@given(st.lists(st.sets(st.integers(1, 10), min_size=2), min_size=2, max_size=12))
def test_whoever_comes_and_goes_there_is_a_hand_and_nobody_waits_twice(seatings):
    positions, waited = Positions.first(min(seatings[0]), seatings[0]), set()
    for occupied in seatings[1:]:
        before, positions = positions, positions.following(occupied)
        dealt = positions.dealt_in(occupied)
        assert before.big != positions.big
        assert positions.big in dealt
        assert (len(dealt) == 2) == (positions.button == positions.small)
        assert waited & occupied <= set(dealt)
        waited = occupied - set(dealt)


def test_p8_the_bigger_stack_places_higher_and_equal_stacks_share():
    began_with = {"Ana": 400, "Bo": 900, "Cy": 400, "Di": 50}
    assert bust_places(began_with, survivors=5) == {"Bo": 6, "Ana": 7, "Cy": 7, "Di": 9}
