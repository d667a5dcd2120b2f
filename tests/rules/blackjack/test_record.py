import json
from pathlib import Path

import pytest

from bot.rules.blackjack.record import BlackjackRecord, RecordedHand, replay, replayed_hands
from bot.rules.fair import seed_hash
from tests.rules.blackjack.positions import LIMITS, computer_tournament
from tests.rules.refusals import refused

FIXTURES = Path(__file__).parents[2] / "fixtures"
CASES = [
    pytest.param(json.loads(line), id=f"{path.stem}:{number}")
    for path in sorted(FIXTURES.glob("blackjack-*.jsonl"))
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
]
ANA_WINS = ("Ts Th 9d Kc 8c Td", "bet 100, bet 100, stand, stand")
SEEDED = computer_tournament()


def record(*hands, players=("Ana", "Bo")):
    recorded = [RecordedHand(cards=cards, moves=moves.split(", ")) for cards, moves in hands]
    return BlackjackRecord(rules=LIMITS, players=list(players), hands=recorded)


def with_deal(**changes):
    return SEEDED.model_copy(update={"deal": SEEDED.deal.model_copy(update=changes)})


@pytest.mark.parametrize("case", CASES)
def test_cases_from_a_separate_implementation(case):
    played = BlackjackRecord.model_validate(case["record"])
    if case["expected"] == "refused":
        with refused("record-illegal-move", hand=1):
            replay(played)
    else:
        assert case["expected"].items() <= replay(played).model_dump(mode="json").items()


def test_an_export_reads_back_and_its_deal_is_verified():
    result = replay(BlackjackRecord.model_validate_json(SEEDED.model_dump_json(indent=1)))
    assert (result.finished, len(result.stacks)) == (True, 21)
    assert (result.deal_verified, result.hash) == (True, seed_hash("a seed"))


def test_a_record_with_no_hands_is_a_tie_so_far():
    result = replay(record())
    assert (result.stacks, result.places, result.finished) == ([], (1, 1), False)
    assert not result.deal_verified


def test_the_last_hand_may_be_unfinished():
    aborted = record(ANA_WINS, ("", "bet 100"))
    assert [hand.turn for hand in replayed_hands(aborted)] == [None, 1]
    result = replay(aborted)
    assert (result.stacks, result.places, result.finished) == ([(1_100, 900)], (1, 2), False)


@pytest.mark.parametrize(
    ("hand", "reason", "facts"),
    [
        (("", "bet 100"), "record-hand-unfinished", {"move": 2}),
        ((ANA_WINS[0], ANA_WINS[1] + ", stand"), "record-illegal-move", {"move": 5}),
        (("Ts Th", "bet 100, bet 100"), "record-illegal-move", {"move": 2}),
        (("", "bet -50"), "record-illegal-move", {"move": 1}),
        (("Ts 10h", "bet 100"), "record-card-unknown", {"card": "10h"}),
        (("As " * 7, "bet 100"), "record-card-too-often", {"card": "As"}),
    ],
)
def test_a_broken_hand_is_named(hand, reason, facts):
    with refused(reason, hand=2, **facts):
        replay(record(ANA_WINS, hand, ANA_WINS))


def test_no_hand_follows_the_last():
    with refused("record-hand-after-end", hand=21):
        replay(record(*[ANA_WINS] * 21))


@pytest.mark.parametrize("players", ["", "A", "ABCDEFGH"])
def test_a_table_seats_two_to_seven(players):
    with refused("record-players", players=len(players)):
        replay(record(players=players))


def test_another_seed_does_not_fit_the_hash():
    with refused("deal-wrong-hash"):
        replay(with_deal(seed="another seed"))


def test_b5_swapped_seats_are_found_out():
    with refused("deal-wrong-seats"):
        replay(with_deal(nonces=SEEDED.deal.nonces[::-1]))


def test_a_dropped_nonce_is_found_out():
    with refused("deal-nonce-count", nonces=2, players=3):
        replay(with_deal(nonces=SEEDED.deal.nonces[:2]))


def test_b12_a_hand_from_another_shoe_is_found_out():
    hands = [*SEEDED.hands[:4], SEEDED.hands[5]]
    with refused("deal-wrong-card", hand=5):
        replay(SEEDED.model_copy(update={"hands": hands}))
