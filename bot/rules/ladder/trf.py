"""L18: the season's games as a FIDE Tournament Report File, version 2016."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from bot.rules.ladder.ladder import Ladder
from bot.rules.ladder.player import Colour, Player

_FIRST_ROUND_COLUMN = 92
_SPELT_OUT = str.maketrans(
    {"œ": "oe", "Œ": "Oe", "æ": "ae", "Æ": "Ae", "ß": "ss"}
    | dict(zip("øØłŁđĐı’–", "oOlLdDi'-", strict=True))
)


@dataclass(frozen=True, slots=True)
class Licence:
    name: str
    """As the federation files it: "Last, First"."""
    number: str | None


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    dates: Sequence[date]
    time_control: str
    arbiters: Sequence[str]
    """The chief comes first."""


def report(heading: Heading, ladder: Ladder, licences: Mapping[str, Licence]) -> str:
    """Starting ranks go by rating, and final ranks are the ladder's."""
    players = ladder.players
    seeded = sorted(players, key=lambda name: (-(players[name].rating or 0), licences[name].name))
    numbers = {name: number for number, name in enumerate(seeded, 1)}
    lines = [
        *_tournament(heading, ladder),
        *(_player(ladder, name, licences[name], numbers) for name in seeded),
    ]
    return "".join(f"{line}\r\n" for line in lines)


def _tournament(heading: Heading, ladder: Ladder) -> Iterator[str]:
    yield f"012 {heading.title}"
    yield f"042 {heading.dates[0]:%Y/%m/%d}"
    yield f"052 {heading.dates[-1]:%Y/%m/%d}"
    yield f"062 {len(ladder.order)}"
    yield f"072 {sum(player.rating is not None for player in ladder.players.values())}"
    yield "092 Individual: Ladder"
    yield from (f"102 {name}" for name in heading.arbiters[:1])
    yield from (f"112 {name}" for name in heading.arbiters[1:])
    yield f"122 {heading.time_control}"
    dates = "  ".join(f"{day:%y/%m/%d}" for day in heading.dates)
    yield "132".ljust(_FIRST_ROUND_COLUMN - 1) + dates


def _player(ladder: Ladder, name: str, licence: Licence, numbers: Mapping[str, int]) -> str:
    """Sex, title, federation and date of birth are not known, and are left blank."""
    player, filed_as = ladder.players[name], _unaccented(licence.name)
    rounds = "".join(f"  {_round(player, number, numbers)}" for number in range(1, ladder.round))
    return (
        f"001 {numbers[name]:4} {'':4} {filed_as:33.33} {player.rating or '':>4} {'':3} "
        f"{licence.number or '':>11} {'':10} {player.points:4.1f} {ladder.rank(name):4}{rounds}"
    )


def _unaccented(name: str) -> str:
    """As FIDE lists names. An accent is two bytes, which shifts a reader that counts in bytes."""
    letters = unicodedata.normalize("NFKD", name).translate(_SPELT_OUT)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _round(player: Player, number: int, numbers: Mapping[str, int]) -> str:
    outing = next((outing for outing in player.outings if outing.round == number), None)
    if outing is None:
        return "0000 - U" if number in player.byes else "0000 - Z"
    colour = "w" if outing.colour is Colour.WHITE else "b"
    code = ("- +" if outing.is_forfeit else "0=1")[int(2 * outing.points)]
    return f"{numbers[outing.opponent]:4} {colour} {code}"
