import json
from pathlib import Path

import pytest

from bot.cli.holdem_history import lines
from bot.language import Language
from bot.rules.holdem.record import HoldemRecord, replay
from bot.rules.refusal import InvalidRecord
from tests.rules.refusals import refused

FIXTURES = sorted((Path(__file__).parents[2] / "fixtures").glob("holdem-*.jsonl"))
CASES = [json.loads(line) for path in FIXTURES for line in path.read_text("utf-8").splitlines()]
SHOVE = {
    "blinds": [50, 100],
    "holes": ["As Ad", "7c 2h"],
    "board": "Ah 8c 3d 3s Jh",
    "moves": ["raise 400", "call"],
}


def record(*hands, **changes):
    fields = {"players": ["Ana", "Bo"], "stacks": [900, 400], "button": 1, "hands": hands}
    return HoldemRecord.model_validate(fields | changes)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.get("why", "random play"))
def test_cases_from_a_separate_implementation(case):
    recorded = HoldemRecord.model_validate(case["record"])
    if case["expected"] == "refused":
        with pytest.raises(InvalidRecord, match="record-illegal-move"):
            replay(recorded)
    else:
        assert case["expected"].items() <= replay(recorded).model_dump(mode="json").items()


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"holes": ["As Ad", "As 2h"]}, "holdem-record-card-twice"),
        ({"holes": ["As Ad", "10c 2h"]}, "record-card-unknown"),
        ({"holes": ["As Ad", None]}, "holdem-record-hole"),
        ({"holes": ["As Ad", "7c 2h", "9c 9d"]}, "holdem-record-hole"),
        ({"board": "Ah 8c 3d 3s Jh 9c"}, "holdem-record-board"),
        ({"board": "", "blinds": [900, 900]}, "holdem-record-board"),
        ({"board": "Ah 8c 3d"}, "record-illegal-move"),
        ({"moves": ["fold", "fold"]}, "record-illegal-move"),
        ({"blinds": [100, 50]}, "holdem-record-blinds"),
        ({"seats": [1, 1]}, "holdem-record-seats"),
        ({"seats": [1, 3]}, "holdem-record-seats"),
        ({"button": 3}, "holdem-record-button"),
    ],
)
def test_a_hand_that_cannot_have_happened_is_refused_by_number(change, reason):
    with refused(reason, hand=1):
        replay(record(SHOVE | change))


def test_a_record_that_cannot_have_happened_is_refused():
    with refused("record-hand-after-end", hand=2):
        replay(record(SHOVE, SHOVE))
    with refused("record-hand-unfinished", hand=1):
        replay(record(SHOVE | {"moves": []}, SHOVE))
    with refused("holdem-record-stacks"):
        replay(record(SHOVE, stacks=[900]))


@pytest.mark.parametrize(("round_", "places"), [(None, (4, 3)), (1, (3, 4))])
def test_p8_hand_for_hand_busts_at_two_tables_are_ranked_by_their_stacks(round_, places):
    first = SHOVE | {"seats": [1, 2], "round": round_}
    second = SHOVE | {"table": 2, "seats": [3, 4], "round": round_}
    result = replay(record(first, second, players=list("ABCD"), stacks=[900, 400, 900, 300]))
    assert result.places == (None, places[0], None, places[1])
    assert result.stacks[-1] == (1300, 0, 1200, 0)


def test_a_history_reads_in_both_languages():
    english, french = ("\n".join(lines(record(SHOVE), language)) for language in Language)
    assert "Bo is all in for 400." in english
    assert "Ana shows As Ad. Full house, aces over 3s." in english
    assert "Ana remporte 800." in french
