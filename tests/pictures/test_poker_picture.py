from dataclasses import replace
from itertools import combinations

import pytest

from bot.pictures.holdem import SeatScene, TableScene, draw_table
from bot.pictures.holdem.layout import WIDTH, layout

SEAT = SeatScene("W" * 20, "27,000", in_hand=True)
TABLE = TableScene("Table 1", "Level 1", "100 / 200", (SEAT,) * 10, (), "Pot 300", ("100",) * 9)


@pytest.mark.parametrize("seats", range(2, 11))
def test_nothing_on_the_table_covers_anything_else(seats):
    places = layout(seats)
    boxes = [*places.seats, places.pots, places.board, places.caption]
    assert len(places.seats) == seats
    assert all(0 < b.left < b.right < WIDTH and b.bottom < places.height for b in boxes)
    for a, b in combinations(boxes, 2):
        assert a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top


def test_every_fact_changes_the_picture():
    of_seat = {
        "stack": "26,000", "in_hand": False, "shown": ("As", "Kd"), "act": "Call", "bet": "200",
        "won": "+300", "has_button": True, "blind": "BB", "to_act": True, "note": "Away",
    }  # fmt: skip
    of_table = {
        "level": "Level 2", "blinds": "150 / 300", "board": ("2c", "7h", "8d"), "pot": "Pot 400",
        "pots": (*["100"] * 8, "200"), "winner": "Ana", "caption": "Pair of aces",
    }  # fmt: skip
    scenes = [
        TABLE,
        *(replace(TABLE, **{fact: value}) for fact, value in of_table.items()),
        *(
            replace(TABLE, seats=(replace(SEAT, **{fact: value}), *TABLE.seats[1:]))
            for fact, value in of_seat.items()
        ),
    ]
    assert len(set(map(draw_table, scenes))) == len(scenes)
