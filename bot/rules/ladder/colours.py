"""L10: who has White."""

from enum import StrEnum

from bot.rules.fair import Draw
from bot.rules.ladder.ladder import Ladder
from bot.rules.ladder.player import Colour


class Ground(StrEnum):
    """The clause of L10 that settled a board."""

    REVERSED = "reversed"
    NO_THIRD = "no-third"
    EVENED = "evened"
    ALTERNATED = "alternated"
    HIGHER = "higher"
    LOTS = "lots"


def colours(ladder: Ladder, pair: tuple[str, str], draw: Draw) -> tuple[str, str, Ground]:
    """White, Black and why. Lots fall the same way however often a board is proposed."""
    higher, lower = sorted(pair, key=ladder.rank)
    lean, ground = _lean(ladder, higher, lower)
    if not lean:
        lean = draw.shuffled(Colour, f"colours {ladder.round} {higher} {lower}")[0]
    return (higher, lower, ground) if lean > 0 else (lower, higher, ground)


def _lean(ladder: Ladder, higher: str, lower: str) -> tuple[int, Ground]:
    """Positive to give the higher player White, negative for Black, and zero for lots."""
    games = ladder.players[higher].games
    if meetings := [game for game in games if game.opponent == lower]:
        return -meetings[-1].colour, Ground.REVERSED
    mine = [game.colour for game in games]
    theirs = [game.colour for game in ladder.players[lower].games]
    if _run(mine) or _run(theirs):
        lean = _run(theirs) - _run(mine)
        return lean, Ground.NO_THIRD if lean else Ground.LOTS
    clauses = (
        (sum(theirs) - sum(mine), Ground.EVENED),
        (sum(theirs[-1:]) - sum(mine[-1:]), Ground.ALTERNATED),
        (-(sum(mine) or sum(mine[-1:])), Ground.HIGHER),
    )
    return next((clause for clause in clauses if clause[0]), (0, Ground.LOTS))


def _run(history: list[Colour]) -> int:
    """The colour of the last two games, if they had the same."""
    return history[-1] if len(history) > 1 and history[-1] is history[-2] else 0
