from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.blackjack.hand import MAX_HOLDINGS, Opening, shoe
from bot.rules.blackjack.holding import Decision
from bot.rules.coach.gains import basic_decision
from bot.rules.fair import Draw
from bot.rules.refusal import IllegalMove
from tests.rules.blackjack.positions import LIMITS

seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)


@st.composite
def hand_histories(draw):
    """Every state of one hand of random legal play. Shoes of few ranks are rich in splits."""
    others = draw(st.lists(st.integers(0, 60), min_size=1, max_size=6))
    totals = tuple(25 * halves for halves in (draw(st.integers(2, 60)), *others))
    ranks = draw(st.sampled_from(["A23456789TJQK", "ATJQK", "A288TK"]))
    cards = tuple(card for card in shoe(Draw(str(draw(st.integers()))), 1) if card[0] in ranks)
    states = [Opening(LIMITS, totals).deal(cards * 3)]
    while (hand := states[-1]).turn is not None:
        if hand.is_betting:
            states.append(hand.bet(draw(st.integers(1, 700))))
        else:
            states.append(hand.decide(draw(st.sampled_from(hand.decisions[::-1]))))
    return states


def is_accepted(hand, decision):
    try:
        hand.decide(decision)
    except IllegalMove:
        return False
    return True


@seeded
@given(hand_histories())
def test_b18_no_total_goes_negative(states):
    hand = states[-1]
    assert min(hand.totals) >= 0
    for seat in hand.order:
        staked = sum(holding.stake for holding in hand.holdings_of(seat))
        assert staked <= hand.opening.totals[seat - 1]
        assert -staked <= hand.gain(seat) <= staked * 3 // 2
        assert len(hand.holdings_of(seat)) <= MAX_HOLDINGS


@seeded
@given(hand_histories())
def test_b12_the_table_holds_exactly_the_cards_drawn(states):
    for hand in states:
        held = [card for holding in hand.holdings for card in holding.cards]
        assert sorted([*held, *hand.dealer]) == sorted(hand.shoe[: hand.drawn])


@seeded
@given(hand_histories())
def test_b21_what_is_offered_is_accepted_and_is_a_real_choice(states):
    for hand in states:
        assert hand.decisions == tuple(d for d in Decision if is_accepted(hand, d))
        if hand.holding:
            assert len(hand.decisions) > 1
            assert basic_decision(hand) in hand.decisions
