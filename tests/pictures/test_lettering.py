import pytest

from bot.pictures.fonts import undrawable
from bot.pictures.palette import PALETTE, SERIES, Colour, ramp
from bot.pictures.text import figures, words

INKS = Colour.WHITE, Colour.PANEL


@pytest.mark.parametrize(
    "text", ["Zoé d’Œuf", "Zoe\u0301", "Łukasz Nguyễn", "Дмитрий", "Σοφία", "−1\u202f0\u00a0+½…·"]
)
def test_european_names_and_numbers_can_be_drawn(text):
    assert undrawable(text) == ""


@pytest.mark.parametrize(
    ("text", "missing"),
    [("Li 李李", "李"), ("Bob🎲", "🎲"), ("aمb", "م"), ("a\u200bb\n", "\u200b\n")],
)
def test_what_cannot_be_drawn_is_named_once(text, missing):
    assert undrawable(text) == missing


@pytest.mark.parametrize("room", [40, 100, 200])
def test_a_long_name_fits_its_room(room):
    assert words("W" * 20, 30, *INKS, room).width <= room


def test_a_tight_number_keeps_its_last_digit():
    one, other = (figures(f"1,000,000,00{digit}", 28, *INKS, 76) for digit in "01")
    assert one.width <= 76
    assert one.indices != other.indices


def test_an_accent_is_drawn_the_same_however_it_was_typed():
    assert words("Zoe\u0301", 30, *INKS).indices == words("Zoé", 30, *INKS).indices


def test_the_palette_fits_in_a_byte():
    assert len(PALETTE) <= 3 * 256


@pytest.mark.parametrize("ink", SERIES)
def test_each_series_colour_has_a_smooth_edge_on_a_panel(ink):
    shades = ramp(ink, Colour.PANEL)
    assert (shades[0], shades[-1], len(set(shades))) == (Colour.PANEL, ink, 8)
