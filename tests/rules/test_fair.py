"""The draws, against a second implementation that follows docs/fairness.md step by step."""

import hashlib
import hmac
from collections import Counter
from itertools import permutations

import pytest

from bot.rules.blackjack.hand import shoe
from bot.rules.fair import Draw, _below, seed_hash

NONCES = ("c0ffee00", "0badf00d", "12345678")
EXAMPLE = Draw("sabot", NONCES)


def documented_stream(seed, nonces, purpose):
    stream = b""
    for block in range(64):
        message = "|".join([",".join(sorted(nonces)), purpose, str(block)])
        stream += hmac.new(seed.encode("utf-8"), message.encode("utf-8"), hashlib.sha256).digest()
    return stream


def documented_shuffle(items, stream):
    items, i = list(items), 0
    while i < len(items) - 1:
        word, stream = int.from_bytes(stream[:4], "big"), stream[4:]
        left = len(items) - i
        if word < 2**32 // left * left:
            j = i + word % left
            items[i], items[j] = items[j], items[i]
            i += 1
    return tuple(items)


def test_the_documented_example():
    assert seed_hash("sabot") == "2681de5d9808d4aac823a5a53ba27f2843cfbacbd0cbaa839f27ef876c6ef52a"
    assert documented_stream("sabot", NONCES, "hand 1")[:32].hex() == (
        "0fde04e7c8e2f6c5acb076c9e2f89992a0407cebfe5f1d3a5d042ef0ac8119a3"
    )
    assert " ".join(EXAMPLE.seating(NONCES)) == "0badf00d 12345678 c0ffee00"
    assert " ".join(shoe(EXAMPLE, 1)[:8]) == "Ks As 4c Js 2h Td 3h Ad"


@pytest.mark.parametrize("seed", ["sabot", "clé", "f" * 64])
@pytest.mark.parametrize("number", [1, 24])
def test_b12_shoes_follow_the_documentation(seed, number):
    decks = [rank + suit for _ in range(6) for suit in "cdhs" for rank in "A23456789TJQK"]
    stream = documented_stream(seed, NONCES, f"hand {number}")
    assert shoe(Draw(seed, NONCES), number) == documented_shuffle(decks, stream)


@pytest.mark.parametrize("arrival", list(permutations(NONCES)))
def test_b5_seats_follow_the_documentation_whoever_arrives_first(arrival):
    expected = documented_shuffle(sorted(NONCES), documented_stream("sabot", NONCES, "seats"))
    assert Draw("sabot", arrival).seating(arrival) == expected


def test_b5_every_seating_is_about_as_likely():
    seatings = Counter(Draw(str(seed), NONCES).seating("ABC") for seed in range(6_000))
    assert len(seatings) == 6
    assert all(900 < times < 1_100 for times in seatings.values())


def test_one_nonce_changes_the_shoe():
    assert shoe(Draw("sabot", ("c0ffee01", *NONCES[1:])), 1) != shoe(EXAMPLE, 1)


def test_a_word_that_would_bias_the_draw_is_skipped():
    assert _below(3, iter([2**32 - 1, 5])) == 2
