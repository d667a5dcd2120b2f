"""One seat: its cards above, its name plate and bet below."""

from dataclasses import replace

from bot.pictures.blackjack.holdings import TONE_INKS, draw_holdings
from bot.pictures.blackjack.scene import HoldingScene, SeatScene
from bot.pictures.canvas import Box, Canvas
from bot.pictures.cards import pip
from bot.pictures.chips import button, chip
from bot.pictures.palette import Colour
from bot.pictures.shapes import disc, draw_slab
from bot.pictures.text import figures, words

_TWO_LINES = 64
_BET_WIDTH = 108
_PADDING = 10


def draw_tray(canvas: Canvas, box: Box) -> None:
    """Ties a seat's cards to the plate below them rather than the one above."""
    draw_slab(canvas, box, 12, Colour.TRAY, Colour.FELT)


def draw_seat(canvas: Canvas, seat: SeatScene, box: Box, plate_height: int, past: bool) -> None:
    strip = Box(box.left, box.bottom - plate_height, box.width, plate_height)
    cards = Box(box.left + 4, box.top + 3, box.width - 8, box.height - plate_height - 4)
    if seat.holdings:
        draw_holdings(canvas, _holdings(seat), cards, past)
    elif not seat.out:
        _draw_betting_circle(canvas, seat, cards)
    has_slot = bool(seat.bet or _shows_net(seat, past))
    _draw_plate(canvas, seat, strip, has_slot)
    if has_slot:
        slot = Box(strip.right - _BET_WIDTH, strip.top, _BET_WIDTH, plate_height)
        _draw_slot(canvas, seat, slot.inset(4), past)


def _holdings(seat: SeatScene) -> tuple[HoldingScene, ...]:
    """A lone holding's gain is the seat's, whichever of the two was given."""
    match seat.holdings:
        case (only,) if seat.gain and not only.gain:
            return (replace(only, gain=seat.gain, tone=seat.tone),)
    return seat.holdings


def _shows_net(seat: SeatScene, past: bool) -> bool:
    """The sum of a split takes the bet's place, until there is a new bet to show."""
    return bool(seat.gain) and len(seat.holdings) != 1 and not (past and seat.bet)


def _draw_betting_circle(canvas: Canvas, seat: SeatScene, area: Box) -> None:
    size = min(area.height - 16, 132) // 4 * 4
    x, y = area.centre, area.middle - 2
    ring = Colour.GOLD if seat.to_act else Colour.PRINT
    canvas.centre(disc(size, ring, Colour.TRAY), x, y)
    canvas.centre(disc(size - 6, Colour.TRAY, ring), x, y)
    if not seat.bet:
        canvas.centre(pip("s", size // 3, ring, Colour.TRAY), x, y)
        return
    for offset, colour in ((size // 10, Colour.NAVY), (-size // 10, Colour.RED)):
        canvas.centre(chip(size // 4 * 2, colour), x + offset, y + offset // 2)


def _draw_plate(canvas: Canvas, seat: SeatScene, strip: Box, has_slot: bool) -> None:
    ground, name_ink, total_ink, note_ink = _plate_colours(seat)
    draw_slab(canvas, strip, 12, ground, Colour.TRAY)
    left = strip.left + _PADDING
    right = strip.right - (_BET_WIDTH + 2 if has_slot else _PADDING)
    if seat.has_button:
        puck = button(min(strip.height - 8, 48), ground)
        canvas.start(puck, strip.left + 4, strip.middle)
        left = strip.left + puck.width + 8
    room = right - left
    if strip.height >= _TWO_LINES:
        upper, lower = strip.middle - 16, strip.middle + 17
        total = figures(seat.total, 32, total_ink, ground, room * 2 // 3 if seat.note else room)
        canvas.start(words(seat.name, 30, name_ink, ground, room), left, upper)
        canvas.start(total, left, lower)
        if seat.note:
            canvas.end(words(seat.note, 24, note_ink, ground, room - total.width - 6), right, lower)
        return
    total = figures(seat.total, 28, total_ink, ground, room * 3 // 5)
    canvas.end(total, right, strip.middle)
    room -= total.width + 6
    if seat.note:
        canvas.start(words(seat.name, 22, name_ink, ground, room), left, strip.middle - 10)
        canvas.start(words(seat.note, 19, note_ink, ground, room), left, strip.middle + 11)
    else:
        canvas.start(words(seat.name, 26, name_ink, ground, room), left, strip.middle)


def _plate_colours(seat: SeatScene) -> tuple[Colour, Colour, Colour, Colour]:
    """The ground, then the inks of the name, the total and the note."""
    if seat.to_act:
        return Colour.GOLD, Colour.NIGHT, Colour.NIGHT, Colour.NIGHT
    if seat.out:
        return Colour.SHADE, Colour.PRINT, Colour.PRINT, Colour.CORAL
    return Colour.PANEL, Colour.WHITE, Colour.WHITE, Colour.ORANGE


def _draw_slot(canvas: Canvas, seat: SeatScene, slot: Box, past: bool) -> None:
    ground = Colour.NIGHT
    draw_slab(canvas, slot, 9, ground, _plate_colours(seat)[0])
    if _shows_net(seat, past):
        net = figures(seat.gain, 28, TONE_INKS[seat.tone], ground, slot.width - 6)
        canvas.centre(net, slot.centre, slot.middle)
    elif slot.height >= _TWO_LINES:
        canvas.centre(chip(26, Colour.RED, ground), slot.centre, slot.middle - 15)
        bet = figures(seat.bet, 30, Colour.GOLD, ground, slot.width - 6)
        canvas.centre(bet, slot.centre, slot.middle + 16)
    else:
        canvas.start(chip(24, Colour.RED, ground), slot.left + 4, slot.middle)
        bet = figures(seat.bet, 26, Colour.GOLD, ground, slot.width - 32)
        canvas.centre(bet, slot.centre + 13, slot.middle)
