from enum import StrEnum


class Game(StrEnum):
    BLACKJACK = "blackjack"
