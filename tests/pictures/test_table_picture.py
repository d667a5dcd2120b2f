import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.pictures.blackjack import HoldingScene, SeatScene, TableScene, draw_table
from bot.pictures.blackjack.layout import layout
from bot.pictures.cards import card_face, index_width
from bot.pictures.palette import Tone
from bot.rules.cards import DECK

HOLDING = HoldingScene(("8h", "Tc"), "18", "500")
SEAT = SeatScene("Amélie", "10,000", "2,000", (HOLDING,) * 4)
SIZES = range(2, 8)


def table(first=SEAT, seats=7, **facts):
    others = (SEAT,) * (seats - 1)
    scene = TableScene("Practice", "Hand 3/21", "50 – 2,500", "Dealer", ("9d",), "9", others)
    return replace(scene, seats=(first, *others), **facts)


def picture(scene):
    return Image.open(BytesIO(draw_table(scene))).convert("RGB")


@pytest.mark.parametrize(
    "fact",
    [
        {"title": "Tournament 12"},
        {"hand": "Hand 4/21"},
        {"limits": "50 – 5,000"},
        {"dealer_label": "Croupier"},
        {"dealer_cards": ("9h",)},
        {"dealer_value": "19"},
        {"past": True},
        {"motto": "Blackjack pays 3 to 2"},
    ],
    ids=str,
)
def test_each_fact_of_the_table_shows(fact):
    assert draw_table(table(seats=4, **fact)) != draw_table(table(seats=4))


@pytest.mark.parametrize("seats", [2, 7])
@pytest.mark.parametrize(
    "fact",
    [
        {"name": "Amelie"},
        {"total": "10,001"},
        {"bet": "2,500"},
        {"has_button": True},
        {"to_act": True},
        {"note": "Away"},
        {"out": True},
        {"gain": "+500"},
    ],
    ids=str,
)
def test_each_fact_of_a_seat_shows(fact, seats):
    assert draw_table(table(replace(SEAT, **fact), seats)) != draw_table(table(SEAT, seats))


@pytest.mark.parametrize(
    "fact",
    [
        {"cards": ("8d", "Tc")},
        {"value": "8/18"},
        {"stake": "550"},
        {"active": True},
        {"doubled": True},
        {"gain": "−500"},
        {"tone": Tone.LOSS},
    ],
    ids=str,
)
def test_each_fact_of_the_fourth_split_hand_shows(fact):
    seat = replace(SEAT, holdings=(*SEAT.holdings[:3], replace(HOLDING, **fact)))
    assert draw_table(table(seat)) != draw_table(table())


def test_a_new_bet_and_the_label_show_beside_the_last_hand():
    def past(bet, label):
        return draw_table(table(replace(SEAT, bet=bet, gain="+500"), past=True, past_label=label))

    assert len({past("", "Last"), past("50", "Last"), past("100", "Last"), past("", "")}) == 4


@pytest.mark.parametrize("seats", SIZES)
def test_size_depends_on_the_seats_alone_and_suits_discord(seats):
    empty = picture(table(SeatScene("A", "0"), seats, dealer_cards=()))
    full = table(SEAT, seats, motto="Blackjack pays 3 to 2")
    assert empty.size == picture(full).size
    assert empty.height <= 1.1 * empty.width
    assert len(draw_table(full)) <= 80_000


@pytest.mark.parametrize("seats", SIZES)
@pytest.mark.parametrize("holdings", [1, 2, 3, 4])
def test_the_most_crowded_seat_stays_in_its_place(seats, holdings):
    huge = "1\u202f000\u202f000\u202f000"
    holding = HoldingScene(DECK[:21], "11/21", huge, gain="−" + huge)
    crowded = SeatScene("W" * 20, huge, huge, (holding,) * holdings, True, True, "Éliminé")
    changed = ImageChops.difference(picture(table(crowded, seats)), picture(table(SEAT, seats)))
    left, top, right, bottom = changed.getbbox()
    box = layout(seats).seats[0]
    assert box.left <= left < right <= box.right
    assert box.top <= top < bottom <= box.bottom


@pytest.mark.parametrize("height", [48, 56, 80, 160])
def test_every_card_is_told_apart_by_its_index_alone(height):
    strip = (0, 0, index_width(height), height)
    assert len({card_face(card, height).indices.crop(strip).tobytes() for card in DECK}) == 52


@pytest.mark.parametrize("seats", [1, 8])
def test_an_impossible_table_is_refused(seats):
    with pytest.raises(ValueError, match="2 to 7 seats"):
        draw_table(table(seats=seats))


def test_threads_draw_pickled_scenes_as_one_thread_does():
    scenes = [table(replace(SEAT, name=f"Жанна {number}")) for number in range(8)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(draw_table, pickle.loads(pickle.dumps(scenes))))
    assert together == [draw_table(scene) for scene in scenes]
