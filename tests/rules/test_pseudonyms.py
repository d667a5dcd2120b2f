from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.pseudonyms import MAX_LENGTH, MIN_LENGTH, candidates, folded, likeness, tidied
from bot.rules.refusal import Refusal


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Margot Li", "MARGÔT-LI"),
        ("Margot Li", "\u041c\u0430rg\u043et Li"),
        ("Margot Li", "M4rg07 L1"),
        ("Margot Li", "rnargot Ii"),
        ("Wes", "vv35"),
        ("Noa", "\u039d\u039f\u0391"),
        ("Søren", "Soren"),
        ("Łukasz", "Lukasz"),
        ("Наташа", "наташа"),
        ("Ace", "Ａｃｅ"),
    ],
)
def test_b1_look_alikes_are_one_pseudonym(one, other):
    assert likeness(one) == likeness(other)


def test_names_that_only_resemble_each_other_stay_apart():
    names = [
        "Ana",
        "Anna",
        "Ann",
        "Léo",
        "Léa",
        "Иван",
        "Инна",
        *(f"Guest {n}" for n in range(200)),
    ]
    assert len(set(map(likeness, names))) == len(names)


@pytest.mark.parametrize("name", ["Bot 2", "b0t-2", "\u0412\u043et 2", "Anon 12", "ANON_7"])
def test_b1_nobody_passes_for_a_computer_or_an_erased_member(name):
    with pytest.raises(Refusal, match="pseudonym-taken"):
        tidied(name)


@pytest.mark.parametrize("name", ["Botas", "Anonyme", "Bot"])
def test_names_that_only_begin_that_way_are_free(name):
    assert tidied(name) == name


def test_a_search_ignores_accents_but_not_letters():
    assert folded("Zürich-1") == "zurich1"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Ana  Lopez", ["Ana Lopez", "Ana L.", "Ana Lopez (2)"]),
        ("Marie-Christine de la Tour", ["Marie-Christine de l", "Marie-Christine (2)"]),
        ("Jean Baptiste Delacroix", ["Jean Baptiste D.", "Jean B. D."]),
    ],
)
def test_a_real_name_is_shortened_by_initials_then_numbered(name, expected):
    assert list(islice(candidates(name), len(expected))) == expected


@settings(derandomize=True, max_examples=60)
@given(st.text("ab é-", min_size=1, max_size=60).filter(likeness))
def test_every_candidate_has_a_pseudonym_s_length(name):
    assert all(MIN_LENGTH <= len(short) <= MAX_LENGTH for short in islice(candidates(name), 15))
