from bot.app import training
from bot.app.parts import Parts
from bot.club.blackjack.dealer import BlackjackDealer
from bot.club.blackjack.host import BlackjackHost
from bot.club.blackjack.practice import Practice
from bot.club.blackjack.rounds import Rounds
from bot.club.training.reviews import Reviews
from bot.rules.games import Game
from cogs.blackjack.commands import Blackjack
from cogs.blackjack.view import BlackjackView
from cogs.blackjack.words import terms


def install(parts: Parts) -> None:
    reviews = Reviews(parts.core)
    rounds = Rounds(parts.calendar, parts.floor, parts.bot.members)
    parts.calendar.hosts[Game.BLACKJACK] = BlackjackHost(parts.floor, rounds)
    parts.herald.terms[Game.BLACKJACK] = terms
    parts.floor.dealers[Game.BLACKJACK] = BlackjackDealer(parts.core, rounds, reviews)
    parts.screens.views[Game.BLACKJACK] = BlackjackView(parts.bot)
    parts.bot.features.append(Blackjack(parts.screens, Practice(parts.core, parts.floor)))
    training.install(parts, reviews)
