from dataclasses import replace

import pytest

from bot.rules.chat import Kind, LiveHand
from bot.rules.games import Game
from tests.rules.chat.chatter import ANA, BO, CY, finding

SEATED = frozenset({ANA, BO, CY})
BLACKJACK = LiveHand(Game.BLACKJACK, BO, SEATED)
POKER = LiveHand(Game.POKER, BO, SEATED)

ADVICE = [
    *(
        (BLACKJACK, text)
        for text in (
            "hit",
            "HIIIIT!",
            "just stand man",
            "you should double",
            "don't split those",
            "I would hit that",
            "bet 500",
            "bet the max",
            "hit, the dealer has a ten",
            "always split your aces",
            "stand on 17",
            "tire",
            "vas-y double",
            "tu devrais rester",
            "ne tire surtout pas",
            "faut splitter",
            "mise le max",
            "prends une carte",
            "à ta place je double",
        )
    ),
    *(
        (POKER, text)
        for text in (
            "fold",
            "call him he's bluffing",
            "go all in",
            "raise to 400",
            "couche-toi",
            "fais tapis",
            "relance",
            "tu dois suivre",
        )
    ),
]


@pytest.mark.parametrize(("hand", "text"), ADVICE)
def test_c4_advice_is_a_strike_when_addressed_and_otherwise_a_referral(hand, text):
    addressed = [
        finding(f"<@{BO}> {text}", hand=hand),
        finding(f"{text} bo peep", hand=hand),
        finding(text, hand=hand, replied_to=BO),
    ]
    assert {(f.verdict, f.kind, f.counts, f.target) for f in addressed} == {
        ("strike", Kind.COACHING, True, BO)
    }
    assert finding(text, hand=hand).verdict == "refer"


@pytest.mark.parametrize(
    "hand", [None, replace(BLACKJACK, practice=True), replace(BLACKJACK, to_act=ANA)]
)
def test_c4_is_silent_between_hands_at_practice_and_on_ones_own_turn(hand):
    assert finding(f"<@{BO}> you should hit", hand=hand).verdict == "ok"


@pytest.mark.parametrize("hand", [BLACKJACK, POKER])
@pytest.mark.parametrize(
    "text",
    [
        "je double",
        "I'll stand",
        "hit me",
        "nice call",
        "you should have hit",
        "t'aurais dû tirer",
        "your turn",
        "à toi de jouer",
        "I bet you win",
        "stay calm",
        "il reste 3 mains",
        "je suis là",
        "check your messages",
        "did you double last time",
        "belle carte",
        "good luck",
        "call me later",
        "passe une bonne soirée",
    ],
)
def test_c4_other_talk_to_the_player_is_fine(hand, text):
    assert finding(text, hand=hand, replied_to=BO).verdict == "ok"


def test_c4_a_question_is_referred_and_words_to_someone_else_are_fine():
    assert finding("double?", hand=BLACKJACK, replied_to=BO).verdict == "refer"
    assert finding("double", hand=BLACKJACK, replied_to=CY).verdict == "ok"


@pytest.mark.parametrize(
    "text",
    [
        "I have AK",
        "i've got pocket aces",
        "I folded 7 2",
        "i folded 72o",
        "I have Ah Kd",
        "I have A♠ K♦",
        "i got the ace of spades",
        "I have a pair of kings",
        "my cards are queen ten",
        "I have two hearts",
        "j'ai as roi",
        "j'ai une paire de dames",
        "j'ai jeté 9 4",
        "j'avais le roi de cœur",
        "j'ai QQ",
    ],
)
def test_c5_naming_hole_cards_is_a_strike_during_a_poker_hand_only(text):
    found = finding(text, hand=POKER)
    assert (found.verdict, found.kind, found.counts) == ("strike", Kind.CARDS, False)
    assert finding(text, hand=POKER, replied_to=CY).counts
    assert finding(text).verdict == finding(text, hand=BLACKJACK).verdict == "ok"


@pytest.mark.parametrize(
    "text",
    [
        "I have 2 questions",
        "I have 500 chips",
        "i have 5k",
        "I have to go at 9",
        "I had aces last hand",
        "wish I had aces",
        "another king on the board",
        "I have as many chips as you",
        "j'ai deux enfants",
        "j'ai 3 4 trucs à faire",
        "j'ai mal au cœur",
        "tu as raison",
        "j'avais les rois la main d'avant",
    ],
)
def test_c5_other_talk_during_a_hand_is_fine(text):
    assert finding(text, hand=POKER).verdict == "ok"


@pytest.mark.parametrize("text", ["AKs", "he has kings", "il a les as"])
def test_c5_cards_that_may_not_be_the_authors_are_referred(text):
    found = finding(text, hand=POKER)
    assert (found.verdict, found.kind) == ("refer", Kind.CARDS)


@pytest.mark.parametrize("text", ["let's check it down", "on check jusqu'au bout ?"])
def test_c5_an_offer_to_check_down_is_referred(text):
    found = finding(text, hand=POKER)
    assert (found.verdict, found.kind) == ("refer", Kind.COLLUSION)
    assert finding(text).verdict == "ok"


def test_c5_a_hint_is_an_offer_only_while_someone_is_all_in():
    assert finding("no more bets", hand=replace(POKER, all_in=True)).kind is Kind.COLLUSION
    assert finding("no more bets", hand=POKER).verdict == "ok"
