from dataclasses import replace

import pytest

from bot.rules.blackjack.hand import Opening
from bot.rules.blackjack.holding import Decision
from bot.rules.blackjack.limits import Limits
from bot.rules.coach.advice import expert_move, hint
from bot.rules.coach.chances import compare_decisions, standing_chances
from bot.rules.coach.gains import basic_decision
from bot.rules.coach.review import Choice, judge
from bot.rules.refusal import IllegalMove
from tests.rules.blackjack.positions import after


def heads_up(totals, cards="", moves="", number=20):
    return after(Opening(Limits(), totals, number).deal(tuple(cards.split())), moves)


def exact_chance(hand, move):
    """Seat 1's, over every card that six decks can bring, with seat 2 on basic strategy."""
    try:
        hand = hand.after(move)
    except IllegalMove:  # It needs another card.
        seen = [card[0] for card in hand.shoe]
        left = {rank: (96 if rank == "T" else 24) - seen.count(rank) for rank in "A23456789T"}
        return sum(
            count * exact_chance(replace(hand, shoe=(*hand.shoe, f"{rank}c")), move)
            for rank, count in left.items()
        ) / sum(left.values())
    if hand.turn:
        return exact_chance(hand, basic_decision(hand))
    mine, theirs = hand.totals
    return (mine > theirs) + (mine == theirs) / 2


@pytest.mark.parametrize("move", [Decision.STAND, Decision.DOUBLE, Decision.SURRENDER])
def test_the_two_player_last_hand_agrees_with_an_exact_calculation(move):
    hand = heads_up((10_300, 10_000), "Ts 9h Td 3s 7h", "bet 400, bet 1000")
    estimate = compare_decisions(hand, None).chance(move)
    assert estimate.margin < 0.015
    assert estimate.value == pytest.approx(exact_chance(hand, move), abs=estimate.margin + 0.005)


def test_chances_add_up_and_follow_the_totals():
    chances = [c.value for c in standing_chances(Opening(Limits(), (14_000, 10_000, 6_000, 0), 15))]
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > chances[1] > chances[2] > chances[3] == 0


def test_a_lead_counts_for_more_as_the_hands_run_out():
    early, late = (standing_chances(Opening(Limits(), (13_000, 10_000), n))[0] for n in (2, 20))
    assert late.value > early.value + early.margin + late.margin


def test_betting_last_on_the_last_hand_is_an_advantage():
    first, last = (standing_chances(Opening(Limits(), (10_000, 10_200), 20, b))[0] for b in (1, 2))
    assert last.value > first.value + first.margin + last.margin


def test_the_leader_who_bets_last_covers_both_a_shared_win_and_a_shared_loss():
    bet = int(expert_move(heads_up((10_000, 10_300), moves="bet 2000"), None).split()[1])
    assert 1_700 < bet < 2_300


@pytest.fixture
def must_double():
    """Seat 2 holds 19, and is caught only by winning twice its bet."""
    return heads_up((11_500, 10_000), "Ts Th 7d 9s 9h 2c Kc", "bet 50, bet 1000, stand")


def test_the_expert_doubles_when_nothing_else_can_win(must_double):
    advice = hint(must_double, None)
    assert advice.move == expert_move(must_double, None) == "double"
    assert advice.chances["stand"].value == 0
    assert max(advice.gains, key=advice.gains.get) == "stand"


def test_a_departure_that_raised_the_chance_of_winning_is_no_mistake(must_double):
    assert judge([Choice(must_double, None, "double")]).mistakes == ()
    [mistake] = judge([Choice(must_double, None, "stand")]).mistakes
    assert mistake.better == "double"
    assert mistake.chance.value == pytest.approx(2 / 13, abs=0.03)


def test_mistakes_come_costliest_first_and_early_bets_are_not_judged():
    def choice(bet, move):
        return Choice(
            heads_up((10_000,) * 2, "Ts Th 6d Ks 9h", f"bet {bet}, bet 50", 3), None, move
        )

    wild_bet = Choice(heads_up((10_000,) * 2, number=3), None, "bet 2500")
    judged = judge([choice(100, "hit"), choice(1000, "hit"), choice(500, "stand"), wild_bet])
    assert judged.decisions == 3
    assert [mistake.points for mistake in judged.mistakes] == pytest.approx([1555, 156], abs=5)
