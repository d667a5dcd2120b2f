from enum import StrEnum


class Game(StrEnum):
    BLACKJACK = "blackjack"
    POKER = "poker"
    LADDER = "ladder"
