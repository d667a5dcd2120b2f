"""The numbers that a season is played by. The defaults are the rulebook's."""

from enum import StrEnum

from pydantic import BaseModel, model_validator

from bot.rules.refusal import InvalidSetting

MAX_ROUNDS = 20
MAX_PRIZES = 20


class Merit(StrEnum):
    """What a prize rewards."""

    RANK = "rank"
    SCORE = "score"
    PERCENTAGE = "percentage"
    GAMES = "games"


class Prize(BaseModel, frozen=True):
    key: str
    merit: Merit
    cents: int
    title: str | None = None
    """The rulebook's prizes have none: the catalogues name them by their key."""
    lowest: int | None = None
    highest: int | None = None

    def admits(self, rating: int | None) -> bool:
        """L16: an unrated player belongs to any band that has no floor."""
        if rating is None:
            return not self.lowest
        return (self.lowest or 0) <= rating <= (self.highest or rating)


BOOK_PRIZES = (
    Prize(key="first", merit=Merit.RANK, cents=7500),
    Prize(key="second", merit=Merit.RANK, cents=5000),
    Prize(key="third", merit=Merit.RANK, cents=2500),
    Prize(key="best_score", merit=Merit.SCORE, cents=2500),
    Prize(key="best_percentage", merit=Merit.PERCENTAGE, cents=2500),
    Prize(key="under_1600", merit=Merit.SCORE, cents=2500, lowest=1400, highest=1599),
    Prize(key="under_1400", merit=Merit.SCORE, cents=2500, lowest=1200, highest=1399),
    Prize(key="under_1200", merit=Merit.SCORE, cents=2500, highest=1199),
    Prize(key="attendance", merit=Merit.GAMES, cents=2500),
)


class Terms(BaseModel, frozen=True):
    rounds: int
    min_games: int
    prizes: tuple[Prize, ...] = BOOK_PRIZES

    @model_validator(mode="after")
    def _is_playable(self) -> "Terms":
        if not 1 <= self.rounds <= MAX_ROUNDS:
            raise InvalidSetting("ladder-terms-rounds", most=MAX_ROUNDS)
        if not 0 <= self.min_games <= self.rounds:
            raise InvalidSetting("ladder-terms-games", games=self.min_games, rounds=self.rounds)
        if not len(self.prizes) == len({prize.key for prize in self.prizes}) <= MAX_PRIZES:
            raise InvalidSetting("ladder-terms-prizes", most=MAX_PRIZES)
        if any(prize.highest and prize.highest < (prize.lowest or 0) for prize in self.prizes):
            raise InvalidSetting("ladder-terms-band")
        return self


BOOK = Terms(rounds=7, min_games=4)
